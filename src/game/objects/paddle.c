#include "game/objects/paddle.h"

#include "base/util.h"
#include "game/engine/step.h"
#include "game/game.h"
#include "game/objects/shot.h"

#include <stdlib.h>

Fixed paddle_within_lane(const Paddle *paddle, Fixed x)
{
    const Fixed half = paddle->width * HALF_UNIT;
    return clamp(x, paddle->left + half, paddle->right - half);
}

static Fixed on_whole_columns(const Paddle *paddle, Fixed x)
{
    const Fixed half = paddle->width * HALF_UNIT;
    return column_at(x - half + HALF_UNIT) * UNIT + half;
}

static void place(Paddle *paddle, Fixed x)
{
    paddle->exact_x = paddle_within_lane(paddle, x);
    paddle->object.position.x = on_whole_columns(paddle, paddle->exact_x);
    paddle->object.shape.half_size = (Vector){paddle->width * HALF_UNIT, HALF_UNIT};
}

/* In a field wider than the standard one, the paddle is wider and faster in proportion. */
static Fixed scaled_to_width(const Game *game, Fixed length)
{
    return scaled(length, max_int(game->grid.width, STANDARD_WIDTH), STANDARD_WIDTH);
}

void paddle_fit_lane(Game *game, Paddle *paddle)
{
    const int first = game->grid.width * paddle->lane / lane_count(game);
    const int end = game->grid.width * (paddle->lane + 1) / lane_count(game);
    paddle->left = first * UNIT;
    paddle->right = end * UNIT;
    paddle->object.position.y = (game->grid.height - 1) * ROW_HEIGHT + HALF_UNIT;
    paddle->width = paddle->usual_width =
        min_int(lane_share(game, scaled_to_width(game, game->rules.paddle_width)), end - first);
    paddle->help = 0;
    place(paddle, (first + end) * HALF_UNIT);
}

void paddle_renew(Game *game, Paddle *paddle)
{
    paddle->broken = false;
    paddle_resize(game, paddle, paddle->usual_width + paddle->help - paddle->width);
}

static Fixed destination(const Game *game, const Paddle *paddle)
{
    const Input *input = &paddle->input;
    const Fixed stride = scaled_to_width(game, clamp(input->steer, -FULL_STEER, FULL_STEER));
    const Fixed pointed = clamp(input->column, 0, game->grid.width) * UNIT + HALF_UNIT;
    return paddle_within_lane(paddle, input->pointing ? pointed : paddle->exact_x + stride);
}

Fixed paddle_next_x(const Game *game)
{
    return on_whole_columns(game->paddle, destination(game, game->paddle));
}

void paddle_move(Game *game, Paddle *paddle)
{
    const Fixed before = paddle->exact_x;
    place(paddle, destination(game, paddle));
    paddle->object.velocity.x = paddle->exact_x - before;
    paddle->ticks_at_rest =
        paddle->exact_x == before ? min_int(paddle->ticks_at_rest + 1, SECONDS(1)) : 0;
}

void paddle_resize(Game *game, Paddle *paddle, int columns)
{
    const int room = (paddle->right - paddle->left) / UNIT;
    const int widest = paddle->usual_width + lane_share(game, game->rules.most_paddle_growth);
    paddle->width = min_int(
        clamp(paddle->width + columns, lane_share(game, game->rules.narrowest_paddle), widest),
        room);
    place(paddle, paddle->exact_x);
}

static bool is_brittle(const Game *game, const Paddle *paddle)
{
    return game->boss && paddle->width <= lane_share(game, game->rules.narrowest_paddle);
}

void paddle_damage(Game *game, Paddle *paddle, int columns)
{
    paddle->broken |= is_brittle(game, paddle);
    paddle_resize(game, paddle, -lane_share(game, columns));
}

bool paddle_is_faded(const Game *game, const Paddle *paddle)
{
    return game->timers[POWER_GHOST] > 0 && paddle->ticks_at_rest >= game->rules.ghost_delay;
}

Paddle *paddle_touching(const Game *game, const Object *object)
{
    Paddle *found = NULL;
    for (int lane = 0; lane < lane_count(game); lane++) {
        Paddle *paddle = game->paddles[lane];
        if (objects_overlap(object, &paddle->object) && !paddle_is_faded(game, paddle) &&
            (!found || object->position.x >= paddle->left))
            found = paddle;
    }
    return found;
}

Fixed paddle_rest_y(const Paddle *paddle)
{
    return paddle->object.position.y - paddle->object.shape.half_size.y - BALL_SIZE / 2;
}

Vector paddle_deflection(const Game *game, const Paddle *paddle, Fixed offset, Fixed drift)
{
    const Rules *rules = &game->rules;
    const Fixed reach = paddle->object.shape.half_size.x + BALL_SIZE / 2;
    const Fixed sine = rules->centre_sine + scaled(rules->tip_sine - rules->centre_sine,
                                                   min_int(abs(offset), reach), reach);
    const Fixed cosine = square_root((int64_t)UNIT * UNIT - (int64_t)sine * sine);
    const bool leftwards = (offset != 0 ? offset : drift) < 0;
    return (Vector){scaled(leftwards ? -sine : sine, game->ball_speed, UNIT),
                    scaled(-cosine, game->ball_speed, UNIT)};
}

static void update(void *object, void *context)
{
    Game *game = context;
    paddle_move(game, object);
    laser_update(game, object);
    /* A pool is visited from its end, so the first lane's paddle is the last to move. */
    if (object == game->paddles[0])
        pool_visit(&game->objects.pools[KIND_BALL], ball_prepare, game);
}

static void draw(const void *object, void *context)
{
    const Paddle *paddle = object;
    const Drawing *drawing = context;
    const int *timers = drawing->game->timers;
    if (timers[POWER_SAFETY_NET] > 0 && paddle->lane == lane_count(drawing->game) - 1)
        draw_sprite(drawing, (Sprite){SPRITE_SAFETY_NET, object, COLOUR_GOOD,
                                      .faint = timers[POWER_SAFETY_NET] <= SECONDS(1)});
    const bool faded = paddle_is_faded(drawing->game, paddle);
    const Colour usual =
        is_brittle(drawing->game, paddle) ? COLOUR_BAD : LANE_COLOURS[paddle->lane];
    const Colour colour = faded || timers[POWER_FREEZE] > 0 ? COLOUR_QUIET : usual;
    draw_sprite(drawing, (Sprite){SPRITE_PADDLE, object, colour, .faint = faded});
}

const KindInfo PADDLE_KIND = {sizeof(Paddle), MAX_LANES, update, NULL, draw};
