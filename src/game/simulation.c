#include "game/simulation.h"

#include "base/util.h"
#include "game/autopilot.h"

Outcome simulate(const Level *level, Player player)
{
    Game *game = game_create(level, player);
    Autopilot pilot = {0};
    Outcome outcome = {0};
    for (int lull = 0; !game_finished(game) && game->clock < LONGEST_SIMULATION;) {
        const int hits = game->stats.hits;
        if (level->descent == 0)
            game->player.lives = MAX_LIVES;
        game_tick(game, autopilot_input(&pilot, game));
        lull = game->stats.hits == hits ? lull + 1 : 0;
        outcome.longest_lull = max_int(outcome.longest_lull, lull);
    }
    outcome.cleared = game->phase == PHASE_CLEARED;
    outcome.ticks = game->clock;
    outcome.lives_lost = game->stats.lives_lost;
    outcome.score = game->player.score;
    game_destroy(game);
    return outcome;
}
