/* The paddle: half a row high, on the field's last row. */
#ifndef BREAKOUT_GAME_OBJECTS_PADDLE_H
#define BREAKOUT_GAME_OBJECTS_PADDLE_H

#include "game/objects/kinds.h"

typedef struct Paddle {
    Object object; /* on whole columns, so that it hits exactly where it is seen */
    Fixed exact_x;
    int width, usual_width;
    int ticks_at_rest;
    bool broken; /* which costs a life */
} Paddle;

extern const KindInfo PADDLE_KIND;

void paddle_create(Game *game);

/* Follows this tick's input. */
void paddle_move(Game *game);

/* Where its centre will be after paddle_move. */
Fixed paddle_next_x(const Game *game);

/* Adds columns or takes them away, within limits. */
void paddle_resize(Game *game, int columns);

/* An attack takes columns away, and breaks a paddle that has none to spare. */
void paddle_damage(Game *game, int columns);

/* A ghost paddle that has come to rest touches nothing. */
bool paddle_is_faded(const Game *game);
bool paddle_touches(const Game *game, const Object *object);

/* The height of the centre of a ball that rests on it. */
Fixed paddle_rest_y(const Paddle *paddle);

/*
 * The velocity of a ball that lands `offset` from the centre. One that lands exactly on the centre
 * goes to the side given by the sign of `drift`.
 */
Vector paddle_deflection(const Game *game, Fixed offset, Fixed drift);

#endif
