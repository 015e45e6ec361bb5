#include "game/multiplayer/versus.h"

#include "base/util.h"
#include "game/bricks/cluster.h"
#include "game/bricks/descent.h"
#include "game/game.h"

bool versus_is_on(const Game *game)
{
    return game->rules.row_cost > 0;
}

static void add_charge(Game *game, int charge, Span where)
{
    Versus *versus = &game->versus;
    versus->charge += charge;
    const int rows = versus->charge / game->rules.row_cost;
    const int cancelled = min_int(rows, versus->waiting);
    versus->charge %= game->rules.row_cost;
    versus->waiting -= cancelled;
    versus->sent += rows - cancelled;
    if (cancelled > 0)
        game_report(game, EVENT_ROWS_CANCELLED, where, COLOUR_GOOD)->rows = cancelled;
    if (rows > cancelled)
        game_report(game, EVENT_ROWS_SENT, where, COLOUR_ACCENT)->rows = rows - cancelled;
}

/* Returns how many bricks fell. */
static int drop_if_cut_off(Game *game, int column, int row)
{
    Cluster cluster;
    cluster_gather(game, &cluster, column, row);
    if (cluster.attached)
        return 0;
    for (int i = 0; i < cluster.count; i++) {
        const Brick brick = *field_brick(game, cluster.bricks[i]);
        const Span span = field_span(game, cluster.bricks[i]);
        field_remove(game, cluster.bricks[i]);
        game_report(game, EVENT_BRICK_BROKEN, span, brick.colour)->points =
            score_add(game, PAID_CUT, brick.points);
    }
    return cluster.count;
}

void versus_drop_cut_off(Game *game, Span broken)
{
    if (!versus_is_on(game))
        return;
    int fallen = drop_if_cut_off(game, broken.column, broken.row + 1);
    fallen += drop_if_cut_off(game, broken.column - 1, broken.row);
    fallen += drop_if_cut_off(game, broken.column + broken.width, broken.row);
    fallen += drop_if_cut_off(game, broken.column, broken.row - 1);
    if (!game->unearned)
        add_charge(game, fallen * game->rules.fallen_charge, broken);
}

void versus_note_combo(Game *game)
{
    Span above_paddle = object_span(&game->paddle->object);
    above_paddle.row -= CLEAR_ROWS;
    if (versus_is_on(game))
        add_charge(game, score_multiplier(game) - 1, above_paddle);
}

static bool take_waiting_row(Game *game)
{
    Versus *versus = &game->versus;
    if (versus->waiting == 0)
        versus->wait_left = game->rules.row_wait;
    versus->waiting = min_int(versus->waiting + game->input.rows, MOST_WAITING_ROWS);
    if (versus->waiting == 0 || --versus->wait_left > 0)
        return false;
    versus->waiting--;
    versus->wait_left = game->rules.row_interval;
    return true;
}

bool versus_update(Game *game)
{
    const bool missed = game->objects.pools[KIND_BALL].live == 0;
    if (missed) {
        game->rally_ticks = 0;
        combo_end(game, COMBO_BALL_LOST);
        ball_put_on_paddle(game, 0);
    }
    /* A ball that waits for a distant player breaks nothing, so the rows wait with it. */
    const Ball *lowest = ball_lowest(game);
    const bool waiting = lowest && lowest->missed && lowest->waited <= game->input.late_catch;
    bool overrun = !waiting && descent_update(game);
    for (int rows = missed + take_waiting_row(game); rows > 0 && !overrun; rows--)
        overrun = descent_add_grey_row(game);
    return overrun;
}
