/* A power on its way down to the paddle. */
#ifndef BREAKOUT_GAME_OBJECTS_CAPSULE_H
#define BREAKOUT_GAME_OBJECTS_CAPSULE_H

#include "game/objects/kinds.h"
#include "game/objects/power.h"

typedef struct Capsule {
    Object object;
    Power power;
    bool from_rescue; /* the rescue dropped it, so it pays nothing */
} Capsule;

extern const KindInfo CAPSULE_KIND;

/* Returns NULL for POWER_NONE, or if there is no room. */
Capsule *capsule_drop(Game *game, Vector position, Power power);

/* Drops what the brick held, or else what gold or the level's luck gives. */
void capsule_drop_from_brick(Game *game, Span span, Power held);

#endif
