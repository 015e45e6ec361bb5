#include "game/multiplayer/lanes.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/game.h"
#include "game/objects/boss.h"
#include "game/objects/forecast.h"

/* Recordings of edition 1 depend on these. The benchmark "passes" measures them. */
enum {
    PASS_POINTS = 1500, /* times the chain's length and the combo's multiplier */
    LONGEST_PAID_CHAIN = 10,

    THUNDER_BOLTS = 3,
    LONG_WAIT = SECONDS(5),
    NEW_BALL_TIME = SECONDS(2),
    NET_SECONDS = 2,
    CURVE_PERCENT = 20, /* of its speed, that a falling ball gains sideways in a tick */
    STRAIGHT_ROWS = 6,  /* above the paddles, in which no ball curves */
    HELP_PER_MISS = 2,
    MOST_HELP = 6,
    RETURNS_TO_REPAY = 8,
};

const Colour LANE_COLOURS[MAX_LANES] = {COLOUR_PADDLE, HUE_ORANGE, HUE_GREEN, HUE_PINK};

int lane_count(const Game *game)
{
    return 1 + game->player.extra_lanes;
}

Paddle *lane_at(const Game *game, Fixed x)
{
    int lane = lane_count(game) - 1;
    while (lane > 0 && x < game->paddles[lane]->left)
        lane--;
    return game->paddles[lane];
}

int lane_share(const Game *game, int columns)
{
    static const int PERCENT[MAX_LANES] = {100, 85, 68, 56};
    return (columns * PERCENT[game->player.extra_lanes] + (columns < 0 ? -50 : 50)) / 100;
}

int lanes_usual_balls(const Game *game)
{
    return (lane_count(game) + 1) / 2;
}

void lanes_divide(Game *game, int count)
{
    Pool *pool = &game->objects.pools[KIND_PADDLE];
    while (pool->live > count)
        pool_release(pool, game->paddles[pool->live - 1]);
    for (int lane = pool->live; lane < count; lane++) {
        game->paddles[lane] = pool_take(pool);
        game->paddles[lane]->lane = lane;
    }
    game->player.extra_lanes = count - 1;
    game->paddle = game->paddles[0];
    for (int lane = 0; lane < count; lane++)
        paddle_fit_lane(game, game->paddles[lane]);
}

void lanes_change(Game *game, int count)
{
    const bool serving = game->phase == PHASE_SERVING;
    if (count == 0 || count == lane_count(game) || (count < lane_count(game) && !serving))
        return;
    lanes_divide(game, count);
    if (serving) {
        pool_clear(&game->objects.pools[KIND_BALL]);
        lanes_serve(game);
    } else if (game->phase == PHASE_PLAYING) { /* every paddle has just been moved */
        power_lengthen(game, POWER_SAFETY_NET, NET_SECONDS);
    }
}

void lanes_serve(Game *game)
{
    const int turn = game->player.level_index % MAX_LANES + game->stats.lives_lost;
    for (int i = 0; i < lanes_usual_balls(game); i++)
        ball_put_on_paddle(game, (turn + 2 * i) % lane_count(game));
}

/* A paddle grows with each miss and shrinks back with returns, which evens out unequal players. */
static void lend(Game *game, Paddle *paddle, int columns)
{
    const int help = clamp(paddle->help + columns, 0, lane_share(game, MOST_HELP));
    paddle_resize(game, paddle, help - paddle->help);
    paddle->help = help;
}

static void thunder(Game *game, const Ball *ball)
{
    game_report(game, EVENT_THUNDER, object_span(&ball->object), HUE_YELLOW)->count = ball->passes;
    if (game->boss && !boss_is_shielded(game))
        lightning_strike_boss(game, false);
    else
        lightning_strike_bricks(game, THUNDER_BOLTS);
}

/* A ball that only strays into another lane is no pass: it must have been sent that way. */
static bool is_pass(const Ball *ball, int from, int to)
{
    return from != to && (to < from) == (ball->drift < 0);
}

/* Among so many balls nobody can aim, so nothing counts as a pass or a miss. */
static bool is_swarm(const Game *game)
{
    return game->objects.pools[KIND_BALL].live > lanes_usual_balls(game) + 1;
}

void lanes_note_return(Game *game, Ball *ball, Paddle *sender)
{
    Paddle *paddle = game->paddle;
    paddle->waited = 0;
    if (++paddle->deeds.returns % RETURNS_TO_REPAY == 0 && paddle->help > 0)
        lend(game, paddle, -1);
    ball->passes =
        is_pass(ball, sender->lane, paddle->lane) && !is_swarm(game) ? ball->passes + 1 : 0;
    ball->drift = ball->object.velocity.x;
    if (ball->passes == 0)
        return;
    sender->deeds.passes++;
    ball->pierce = 1 + (ball->passes % THUNDER_PASSES == 0);
    const int points = PASS_POINTS * min_int(ball->passes, LONGEST_PAID_CHAIN);
    Event *event =
        game_report(game, EVENT_PASS, object_span(&ball->object), LANE_COLOURS[paddle->lane]);
    event->count = ball->passes;
    /* They pay only while the level advances, and not in an ascent, where perks make the score. */
    if (game->rescue.strength == 0 && !game->ascent.on)
        event->points = score_add(game, PAID_PASSES, points * score_multiplier(game));
    if (ball->passes % THUNDER_PASSES == 0)
        thunder(game, ball);
}

void lanes_note_miss(Game *game, const Ball *ball)
{
    Paddle *paddle = lane_at(game, ball->miss_x);
    if (is_swarm(game))
        return;
    paddle->deeds.misses++;
    if (lane_count(game) > 1)
        lend(game, paddle, HELP_PER_MISS);
}

static const Paddle *longest_waiting(const Game *game)
{
    const Paddle *longest = game->paddles[0];
    for (int lane = 1; lane < lane_count(game); lane++) {
        if (game->paddles[lane]->waited > longest->waited)
            longest = game->paddles[lane];
    }
    return longest;
}

const Paddle *lane_towards(const Game *game, int lane, Fixed drift)
{
    return game->paddles[clamp(lane + (drift < 0 ? -1 : 1), 0, lane_count(game) - 1)];
}

void lanes_guide_fall(Game *game, Ball *ball)
{
    Object *body = &ball->object;
    if (lane_count(game) == 1 || ball->held || body->velocity.y < 0 ||
        paddle_rest_y(game->paddle) - body->position.y < STRAIGHT_ROWS * ROW_HEIGHT)
        return;
    const Landing landing = forecast_landing(game, body);
    const Paddle *below = lane_at(game, landing.x);
    const Paddle *paddle = longest_waiting(game);
    if (paddle->waited < LONG_WAIT)
        paddle = is_pass(ball, ball->lane, below->lane)
                     ? below
                     : lane_towards(game, ball->lane, ball->drift);
    if (paddle == below || (paddle->lane == ball->lane && paddle->waited < LONG_WAIT))
        return;
    const Fixed heading = body->position.x + body->velocity.x * landing.ticks;
    const Fixed turn =
        scaled(ball->speed, heading < paddle->left ? CURVE_PERCENT : -CURVE_PERCENT, 100);
    ball_aim(ball, (Vector){body->velocity.x + turn, body->velocity.y});
}

void lanes_update(Game *game)
{
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        if (event->kind == EVENT_BRICK_BROKEN && event->ball)
            game->paddles[event->ball->lane]->deeds.bricks++;
    }
    if (game->phase != PHASE_PLAYING || boss_is_dying(game))
        return;
    for (int lane = 0; lane < lane_count(game); lane++)
        game->paddles[lane]->waited++;
    const int balls = game->objects.pools[KIND_BALL].live;
    const bool short_of_balls = balls > 0 && balls < lanes_usual_balls(game);
    game->since_ball_lost = short_of_balls ? game->since_ball_lost + 1 : 0;
    if (game->since_ball_lost >= NEW_BALL_TIME)
        ball_put_on_paddle(game, longest_waiting(game)->lane);
}
