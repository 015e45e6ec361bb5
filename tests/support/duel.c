#include "support/duel.h"

typedef struct Side {
    Amateur script;
    int round_trip;
    int rows_arrived, rows_passed_on;
    Run run;
} Side;

static Input take_input(void *context, Run *run)
{
    Side *side = context;
    Input input = amateur_input(&side->script, run->game);
    input.late_catch = side->round_trip;
    input.rows = side->rows_arrived;
    side->rows_arrived = 0;
    return input;
}

static int lowest_row(const Game *game)
{
    int row = game->grid.height - 1;
    while (row > 0 && grid_is_empty(&game->grid, (Span){0, row, game->grid.width}))
        row--;
    return row;
}

DuelResult duel(Duellist first, Duellist second, uint64_t seed)
{
    Side sides[2];
    for (int i = 0; i < 2; i++) {
        Duellist player = i == 0 ? first : second;
        player.skill.delay += player.round_trip;
        sides[i] = (Side){amateur_new(player.skill, 2 * seed + (uint64_t)i), player.round_trip,
                          .run.source = {.take_input = take_input, .context = &sides[i]}};
        versus_round_begin(&sides[i].run, seed);
    }
    int deficits[2] = {0, 0};
    int turn = (int)(seed % 2);
    for (; !run_is_over(&sides[!turn].run); turn = !turn) {
        Side *side = &sides[turn];
        run_tick(&side->run);
        const Game *game = side->run.game;
        sides[!turn].rows_arrived += game->versus.sent - side->rows_passed_on;
        side->rows_passed_on = game->versus.sent;
        if (game->clock % SECONDS(1) == 0)
            deficits[turn] =
                max_int(deficits[turn], lowest_row(game) - lowest_row(sides[!turn].run.game));
    }
    const DuelResult result = {turn, sides[turn].run.game->clock, deficits[turn],
                               sides[0].rows_passed_on + sides[1].rows_passed_on};
    run_end(&sides[0].run);
    run_end(&sides[1].run);
    return result;
}
