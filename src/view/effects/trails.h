/* The trail behind each ball, which grows longer and hotter with the combo, and the glow. */
#ifndef BREAKOUT_VIEW_EFFECTS_TRAILS_H
#define BREAKOUT_VIEW_EFFECTS_TRAILS_H

#include "game/game.h"
#include "view/field/viewport.h"

enum { TRAIL_TICKS = 36, MOST_TRAILS = 6 };

/* Where the balls were at one tick. */
typedef struct TrailMark {
    Vector places[MOST_TRAILS];
    uint8_t lanes[MOST_TRAILS];
    int count;
} TrailMark;

typedef struct Trails {
    TrailMark marks[TRAIL_TICKS]; /* the newest first */
} Trails;

/* Call after every tick of the game. */
void trails_follow(Trails *trails, const Game *game);

void trails_draw(const Trails *trails, const Scene *scene);

#endif
