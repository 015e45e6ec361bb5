/*
 * The bottom edge, shared out between players, and the passes that go from one to another. A game
 * alone has one lane, and then none of this changes anything.
 */
#ifndef BREAKOUT_GAME_MULTIPLAYER_LANES_H
#define BREAKOUT_GAME_MULTIPLAYER_LANES_H

#include "game/colour.h"
#include "game/objects/ball.h"
#include "game/objects/paddle.h"

/* Each time that a ball's chain of passes grows by this many, lightning strikes. */
enum { THUNDER_PASSES = 4 };

extern const Colour LANE_COLOURS[MAX_LANES];

int lane_count(const Game *game);

/* The paddle whose lane contains `x`. */
Paddle *lane_at(const Game *game, Fixed x);

/* Scales down a width that was meant for a single lane, to suit the number of lanes. */
int lane_share(const Game *game, int columns);

/* The usual number of balls: one for every two lanes. */
int lanes_usual_balls(const Game *game);

/* Makes the paddles, each in the middle of its lane. */
void lanes_divide(Game *game, int count);

/* Changes the number of lanes in mid-level. A lane is removed only before a serve. */
void lanes_change(Game *game, int count);

/* Puts the balls of a new life on the paddles. */
void lanes_serve(Game *game);

/* The ball has just left `game->paddle`, and came to it from `sender`. */
void lanes_note_return(Game *game, Ball *ball, Paddle *sender);
void lanes_note_miss(Game *game, const Ball *ball);

/* The neighbouring paddle in the direction of `drift`, or the lane's own if there is none. */
const Paddle *lane_towards(const Game *game, int lane, Fixed drift);

/* Curves a falling ball so that a pass never falls short, and nobody waits long for a ball. */
void lanes_guide_fall(Game *game, Ball *ball);

/* Call when all objects have moved. */
void lanes_update(Game *game);

#endif
