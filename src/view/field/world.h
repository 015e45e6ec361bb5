/*
 * A world is the scenery, the frame and the card that a level is shown with. It changes no rule.
 * Each is a text file in worlds/, compiled in; breakout(5) gives the format.
 */
#ifndef BREAKOUT_VIEW_FIELD_WORLD_H
#define BREAKOUT_VIEW_FIELD_WORLD_H

#include "base/error.h"
#include "base/text.h"
#include "game/setup/level.h"
#include "view/paint/canvas.h"

#define PLAIN_WORLD "plain"

/* Of xterm's 256 colours. */
typedef struct Ink {
    int on_dark, on_light;
} Ink;

typedef struct World {
    const char *name;
    char title[NAME_SIZE], motto[NAME_SIZE];
    int border; /* 0 round, 1 double, 2 heavy */
    Ink frame, caption;
    Slice picture;  /* its artwork */
    Rect moving;    /* the only part of the picture that changes with time */
    int step_ticks; /* between two paintings of that part */
} World;

/* NULL after the last. */
const char *world_name(int index);

/* Returns its index, or -1. */
int world_find(Slice name);

/* Reads the keywords, but not the picture. The world points into `text`, which must outlast it. */
bool world_read(World *world, Slice text, Error *error);
World world_at(int index);

/* The world that a level asks for, by its keyword or by a name like "Castle: Keep"; or -1. */
int world_asked_for(const Level *level);

/* The world for a level that names none. Levels take the worlds in turn, by index. */
int world_in_turn(int level_index);

/* The world that a level is shown in, whether or not it asks for one. */
World world_of_level(const Level *level, int level_index, bool is_picture);

#endif
