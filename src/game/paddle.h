/* The paddle: half a row high, on the field's last row. */
#ifndef BREAKOUT_GAME_PADDLE_H
#define BREAKOUT_GAME_PADDLE_H

#include "game/grid.h"
#include "game/input.h"
#include "game/object.h"

typedef struct Paddle {
    Object object; /* on whole columns: it hits exactly where it is seen */
    Fixed exact_x;
    int width;
} Paddle;

Paddle paddle_create(const Grid *grid, int width);
void paddle_update(Paddle *paddle, const Grid *grid, const Input *input);
Span paddle_span(const Paddle *paddle);

/* The height of the centre of a ball that rests on it. */
Fixed paddle_rest_y(const Paddle *paddle);

/* Where a ball goes that lands `offset` from the centre. Dead centre, it keeps to its `drift`. */
Vector paddle_deflection(const Paddle *paddle, Fixed offset, Fixed drift, Fixed speed);

#endif
