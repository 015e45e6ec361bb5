#include "run/simulation.h"

#include "base/util.h"
#include "game/ascent/ascent.h"
#include "run/run.h"

Outcome simulate(const Level *level, Player player)
{
    Run run = {.source = autopilot_source(&(Autopilot){0})};
    const Rules rules = rules_of(&player);
    run_enter_level(&run, level, player, &rules);
    Game *game = run.game;
    Outcome outcome = {0};
    for (int lull = 0; !game_finished(game) && game->clock < LONGEST_SIMULATION;) {
        const int hits = game->stats.hits;
        if (level->descent == 0)
            game->player.lives = MAX_LIVES;
        run_tick(&run);
        lull = game->stats.hits == hits ? lull + 1 : 0;
        outcome.longest_lull = max_int(outcome.longest_lull, lull);
    }
    outcome.cleared = game->phase == PHASE_CLEARED;
    outcome.ticks = game->clock;
    outcome.lives_lost = game->stats.lives_lost;
    outcome.score = game->player.score;
    while (ascent_is_choosing(game))
        run_tick(&run);
    outcome.climb = game->player.climb;
    run_end(&run);
    return outcome;
}
