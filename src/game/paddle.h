/* The paddle: half a row high, on the field's last row. */
#ifndef BREAKOUT_GAME_PADDLE_H
#define BREAKOUT_GAME_PADDLE_H

#include "game/grid.h"
#include "game/input.h"
#include "game/object.h"

typedef struct Paddle {
    Object object; /* on whole columns: it hits exactly where it is seen */
    Fixed exact_x;
    int width, usual_width;
    int ticks_at_rest;
} Paddle;

Paddle paddle_create(const Grid *grid, int width);
void paddle_update(Paddle *paddle, const Grid *grid, const Input *input);

/* Adds columns or takes them away, within limits. */
void paddle_resize(Paddle *paddle, const Grid *grid, int columns);

/* The height of the centre of a ball that rests on it. */
Fixed paddle_rest_y(const Paddle *paddle);

/* Where a ball goes that lands `offset` from the centre. Dead centre, it keeps to its `drift`. */
Vector paddle_deflection(const Paddle *paddle, Fixed offset, Fixed drift, Fixed speed);

#endif
