#include "game/paddle.h"

#include "base/util.h"
#include "game/level.h"
#include "game/step.h"

#include <stdlib.h>

/* The sines of a return's angle from the vertical: 13 degrees at the centre, 58 at the tips. */
enum { CENTRE_SINE = UNIT * 22 / 100, TIP_SINE = UNIT * 85 / 100 };

enum { NARROWEST = 5, MOST_GROWTH = 12 };

static void place(Paddle *paddle, const Grid *grid, Fixed x)
{
    const Fixed half = paddle->width * HALF_UNIT;
    paddle->exact_x = clamp(x, half, grid->width * UNIT - half);
    paddle->object.position.x = column_at(paddle->exact_x - half + HALF_UNIT) * UNIT + half;
    paddle->object.shape.half_size = (Vector){half, HALF_UNIT};
}

Paddle paddle_create(const Grid *grid, int width)
{
    width = scaled(width, max_int(grid->width, STANDARD_WIDTH), STANDARD_WIDTH);
    Paddle paddle = {
        .object = {.exists = true, .position.y = (grid->height - 1) * ROW_HEIGHT + HALF_UNIT},
        .width = width,
        .usual_width = width,
    };
    place(&paddle, grid, grid->width * HALF_UNIT);
    return paddle;
}

void paddle_update(Paddle *paddle, const Grid *grid, const Input *input)
{
    /* A wide field takes no longer to cross than the standard one. */
    const Fixed stride = scaled(clamp(input->steer, -FULL_STEER, FULL_STEER),
                                max_int(grid->width, STANDARD_WIDTH), STANDARD_WIDTH);
    const Fixed pointed = clamp(input->column, 0, grid->width) * UNIT + HALF_UNIT;
    const Fixed before = paddle->exact_x;
    place(paddle, grid, input->pointing ? pointed : before + stride);
    paddle->object.velocity.x = paddle->exact_x - before;
    paddle->ticks_at_rest =
        paddle->exact_x == before ? min_int(paddle->ticks_at_rest + 1, SECONDS(1)) : 0;
}

void paddle_resize(Paddle *paddle, const Grid *grid, int columns)
{
    paddle->width = clamp(paddle->width + columns, NARROWEST, paddle->usual_width + MOST_GROWTH);
    place(paddle, grid, paddle->exact_x);
}

Fixed paddle_rest_y(const Paddle *paddle)
{
    return paddle->object.position.y - paddle->object.shape.half_size.y - BALL_SIZE / 2;
}

Vector paddle_deflection(const Paddle *paddle, Fixed offset, Fixed drift, Fixed speed)
{
    const Fixed reach = paddle->object.shape.half_size.x + BALL_SIZE / 2;
    const Fixed sine =
        CENTRE_SINE + scaled(TIP_SINE - CENTRE_SINE, min_int(abs(offset), reach), reach);
    const Fixed cosine = square_root((int64_t)UNIT * UNIT - (int64_t)sine * sine);
    const bool leftwards = (offset != 0 ? offset : drift) < 0;
    return (Vector){scaled(leftwards ? -sine : sine, speed, UNIT), scaled(-cosine, speed, UNIT)};
}
