#include "run/simulation.h"

#include "base/util.h"
#include "game/ascent/ascent.h"
#include "game/ascent/deal.h"

static Input ask_bot(void *bot, Run *run)
{
    return bot_input(bot, run->game);
}

Source bot_source(Bot *bot)
{
    return (Source){NULL, ask_bot, bot, .script = SCRIPT_NAMES[bot->script]};
}

static Outcome play(Run *run, Bot *bot, int most_ticks, bool immortal)
{
    Game *game = run->game;
    *bot = bot_new(bot->script, game);
    const int64_t score_before = game->player.score;
    Outcome outcome = {0};
    for (int lull = 0; !game_finished(game) && game->clock < most_ticks;) {
        const int hits = game->stats.hits;
        if (immortal)
            game->player.lives = MAX_LIVES;
        run_tick(run);
        lull = game->stats.hits == hits ? lull + 1 : 0;
        outcome.longest_lull = max_int(outcome.longest_lull, lull);
    }
    outcome.cleared = game->phase == PHASE_CLEARED;
    outcome.ticks = game->clock;
    outcome.lives_lost = game->stats.lives_lost;
    outcome.score = game->player.score - score_before;
    while (ascent_is_choosing(game))
        run_tick(run);
    outcome.climb = game->player.climb;
    return outcome;
}

Outcome simulate(const Level *level, Player player)
{
    Bot bot = {.script = SCRIPT_AUTOPILOT};
    Run run = {.source = bot_source(&bot)};
    const Rules rules = rules_of(&player);
    run_enter_level(&run, level, player, &rules);
    const Outcome outcome = play(&run, &bot, LONGEST_SIMULATION, level->descent == 0);
    run_end(&run);
    return outcome;
}

Outcome simulate_level(Run *run, Bot *bot)
{
    return play(run, bot, RECORDING_MOST_TICKS - run->recorder.ticks, false);
}
