/* What a ball earns between two returns: hits for the combo, bank shots and tunnels. */
#ifndef BREAKOUT_GAME_SCORE_FLIGHT_H
#define BREAKOUT_GAME_SCORE_FLIGHT_H

#include "game/objects/ball.h"

/* Whether a ball flies at least 18 degrees off the vertical. Only then can it bank. */
bool is_angled(Vector velocity);

/* What a return adds to the combo if it makes its first hit now. */
int combo_hits_for(const Game *game, Flight flight, Vector velocity);

/* The ball's new Flight after a harmless bounce that leaves it at this place and velocity. */
Flight flight_after_bounce(const Game *game, Flight flight, Vector position, Vector velocity);

/* Call when the ball leaves a paddle. */
void flight_begin(Ball *ball, const Game *game);

/* Call when the ball has harmed a brick or an enemy. */
void flight_note_hit(Ball *ball, Game *game);
void flight_note_hit_from_above(Ball *ball, Game *game);

/* A bank shot charges the ball to cut through bricks, until it turns back without a hit. */
void flight_note_bounce(Ball *ball, const Game *game);

/* Call when the ball is back at the paddle that it left. If it hit nothing, the combo ends. */
void flight_end(const Ball *ball, Game *game);

#endif
