/* A world's sky and landscape, as the ground that everything else is drawn on. */
#ifndef BREAKOUT_VIEW_FIELD_SCENERY_H
#define BREAKOUT_VIEW_FIELD_SCENERY_H

#include "view/artwork/artwork.h"
#include "view/field/world.h"

#define PAGE_WORLD "castle"

enum { LAST_HOUR = 9 };

typedef struct Moment {
    int hour;  /* from 0 at a world's first level to LAST_HOUR at its tenth */
    int ticks; /* how far its slow movement has gone */
} Moment;

static inline int hour_of_level(int level_index)
{
    return level_index % (LAST_HOUR + 1);
}

Colour ink_colour(const Look *look, Ink ink);

/*
 * Empties `cells` and paints their part of the scenery, which is scaled to fill `area`. A look
 * that is not painted gets only empty cells.
 */
void draw_scenery(Canvas *canvas, Rect area, const World *world, Moment moment, Rect cells);

/* The scenery that this level has in play, standing still. Its index counts from 0. */
void draw_scenery_of(Canvas *canvas, Rect area, const Level *level, int index);

/* Over the whole backdrop. */
void draw_scenery_behind(Canvas *canvas, const char *world_name);

/* The cells that must be drawn again when the ticks have changed. Mostly there are none. */
Rect scenery_moved(const Look *look, Rect area, const World *world, int from_ticks, int to_ticks);

/* The staging for the whole scenery, as draw_scenery() would paint it with no limit on movement. */
Staging scenery_staging(Rect area, const World *world, Moment moment);

#endif
