/*
 * The bottom edge, shared out between players, and the passes that go from one to another. A game
 * alone has one lane, and then none of this changes anything.
 */
#ifndef BREAKOUT_GAME_LANES_H
#define BREAKOUT_GAME_LANES_H

#include "game/colour.h"
#include "game/objects/ball.h"
#include "game/objects/paddle.h"

/* Each time that a ball's chain of passes grows by this many, lightning strikes. */
enum { THUNDER_PASSES = 5 };

extern const Colour LANE_COLOURS[MAX_LANES];

int lane_count(const Game *game);

/* The paddle whose lane has this place. */
Paddle *lane_at(const Game *game, Fixed x);

/* A width that suits one lane, made smaller to suit the lanes that there are. */
int lane_share(const Game *game, int columns);

/* One for every two lanes. */
int lanes_usual_balls(const Game *game);

/* Makes the paddles, each in the middle of its lane. */
void lanes_divide(Game *game, int count);

/* The same in mid-level, as an Input asks. A lane goes only while the balls wait to be served. */
void lanes_change(Game *game, int count);

/* Puts the balls of a new life on the paddles. */
void lanes_serve(Game *game);

/* The ball has just left `game->paddle`, and came to it from `sender`. */
void lanes_note_return(Game *game, Ball *ball, Paddle *sender);
void lanes_note_miss(Game *game, const Ball *ball);

/* The neighbour on the side that `drift` points to, or where there is none the lane's own paddle.
 */
const Paddle *lane_towards(const Game *game, int lane, Fixed drift);

/* Curves a falling ball so that a pass never falls short, and nobody waits long for a ball. */
void lanes_guide_fall(Game *game, Ball *ball);

/* Call when all objects have moved. */
void lanes_update(Game *game);

#endif
