/* A boss's attack. Its place on the paddle's row is marked first, and struck a moment later. */
#ifndef BREAKOUT_GAME_OBJECTS_ATTACK_H
#define BREAKOUT_GAME_OBJECTS_ATTACK_H

#include "game/objects/kinds.h"
#include "game/objects/paddle.h"
#include "game/objects/species.h"

typedef struct Attack {
    Object object; /* the place that it will strike */
    Species species;
    Vector source;
    int countdown; /* the ticks until it strikes; below 0 while a beam fades */
} Attack;

extern const KindInfo ATTACK_KIND;

/*
 * Marks `count` places, the first at `x` and the others to either side of it in turn, far enough
 * apart for the paddle to fit between them.
 */
void attack_announce(Game *game, const Enemy *boss, Fixed x, int count);

/* How long an attack that is announced now takes to strike. */
int attack_warning_time(const Game *game);

/* The ticks until the next attack strikes, or INT_MAX if none is coming. */
int attack_soonest(const Game *game);

/* How far the boss has wound up for its attack, on the scale that a Sprite uses. */
int attack_windup(const Game *game);

/* Whether an attack is coming within `margin` of a paddle whose centre is at `x`. */
bool attack_threatens(const Game *game, const Paddle *threatened, Fixed x, Fixed margin);

/* The nearest place to the paddle that is not threatened, or its own place if there is none. */
Fixed attack_shelter(const Game *game, const Paddle *paddle, Fixed margin);

#endif
