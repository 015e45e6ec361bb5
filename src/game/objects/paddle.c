#include "game/objects/paddle.h"

#include "base/util.h"
#include "game/engine/step.h"
#include "game/game.h"
#include "game/objects/shot.h"

#include <stdlib.h>

static Fixed kept_inside(const Game *game, Fixed x)
{
    const Fixed half = game->paddle->width * HALF_UNIT;
    return clamp(x, half, game->grid.width * UNIT - half);
}

static Fixed on_whole_columns(const Paddle *paddle, Fixed x)
{
    const Fixed half = paddle->width * HALF_UNIT;
    return column_at(x - half + HALF_UNIT) * UNIT + half;
}

static void place(Game *game, Fixed x)
{
    Paddle *paddle = game->paddle;
    paddle->exact_x = kept_inside(game, x);
    paddle->object.position.x = on_whole_columns(paddle, paddle->exact_x);
    paddle->object.shape.half_size = (Vector){paddle->width * HALF_UNIT, HALF_UNIT};
}

/* In a field wider than the standard one, the paddle is wider and faster in proportion. */
static Fixed scaled_to_width(const Game *game, Fixed length)
{
    return scaled(length, max_int(game->grid.width, STANDARD_WIDTH), STANDARD_WIDTH);
}

void paddle_create(Game *game)
{
    Paddle *paddle = game->paddle = pool_take(&game->objects.pools[KIND_PADDLE]);
    paddle->object.position.y = (game->grid.height - 1) * ROW_HEIGHT + HALF_UNIT;
    paddle->width = paddle->usual_width = scaled_to_width(game, game->rules.paddle_width);
    place(game, game->grid.width * HALF_UNIT);
}

static Fixed destination(const Game *game)
{
    const Input *input = &game->input;
    const Fixed stride = scaled_to_width(game, clamp(input->steer, -FULL_STEER, FULL_STEER));
    const Fixed pointed = clamp(input->column, 0, game->grid.width) * UNIT + HALF_UNIT;
    return kept_inside(game, input->pointing ? pointed : game->paddle->exact_x + stride);
}

Fixed paddle_next_x(const Game *game)
{
    return on_whole_columns(game->paddle, destination(game));
}

void paddle_move(Game *game)
{
    Paddle *paddle = game->paddle;
    const Fixed before = paddle->exact_x;
    place(game, destination(game));
    paddle->object.velocity.x = paddle->exact_x - before;
    paddle->ticks_at_rest =
        paddle->exact_x == before ? min_int(paddle->ticks_at_rest + 1, SECONDS(1)) : 0;
}

void paddle_resize(Game *game, int columns)
{
    Paddle *paddle = game->paddle;
    paddle->width =
        clamp(paddle->width + columns, game->rules.narrowest_paddle,
              min_int(paddle->usual_width + game->rules.most_paddle_growth, game->grid.width));
    place(game, paddle->exact_x);
}

static bool is_brittle(const Game *game)
{
    return game->boss && game->paddle->width <= game->rules.narrowest_paddle;
}

void paddle_damage(Game *game, int columns)
{
    game->paddle->broken |= is_brittle(game);
    paddle_resize(game, -columns);
}

bool paddle_is_faded(const Game *game)
{
    return game->timers[POWER_GHOST] > 0 && game->paddle->ticks_at_rest >= game->rules.ghost_delay;
}

bool paddle_touches(const Game *game, const Object *object)
{
    return objects_overlap(object, &game->paddle->object) && !paddle_is_faded(game);
}

Fixed paddle_rest_y(const Paddle *paddle)
{
    return paddle->object.position.y - paddle->object.shape.half_size.y - BALL_SIZE / 2;
}

Vector paddle_deflection(const Game *game, Fixed offset, Fixed drift)
{
    const Rules *rules = &game->rules;
    const Fixed reach = game->paddle->object.shape.half_size.x + BALL_SIZE / 2;
    const Fixed sine = rules->centre_sine + scaled(rules->tip_sine - rules->centre_sine,
                                                   min_int(abs(offset), reach), reach);
    const Fixed cosine = square_root((int64_t)UNIT * UNIT - (int64_t)sine * sine);
    const bool leftwards = (offset != 0 ? offset : drift) < 0;
    return (Vector){scaled(leftwards ? -sine : sine, game->ball_speed, UNIT),
                    scaled(-cosine, game->ball_speed, UNIT)};
}

static void update(void *object, void *context)
{
    (void)object;
    Game *game = context;
    paddle_move(game);
    laser_update(game);
    pool_visit(&game->objects.pools[KIND_BALL], ball_prepare, game);
}

static void draw(const void *object, void *context)
{
    const Drawing *drawing = context;
    const int *timers = drawing->game->timers;
    if (timers[POWER_SAFETY_NET] > 0)
        draw_sprite(drawing, (Sprite){SPRITE_SAFETY_NET, object, COLOUR_GOOD,
                                      .faint = timers[POWER_SAFETY_NET] <= SECONDS(1)});
    const bool faded = paddle_is_faded(drawing->game);
    const Colour usual = is_brittle(drawing->game) ? COLOUR_BAD : COLOUR_PADDLE;
    const Colour colour = faded || timers[POWER_FREEZE] > 0 ? COLOUR_QUIET : usual;
    draw_sprite(drawing, (Sprite){SPRITE_PADDLE, object, colour, .faint = faded});
}

const KindInfo PADDLE_KIND = {sizeof(Paddle), 1, update, NULL, draw};
