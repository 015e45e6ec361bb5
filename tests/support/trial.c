#include "support/trial.h"

#include "run/simulation.h"
#include "support/typist.h"

static Bot bot_for(Entrant entrant, const Game *game)
{
    if (entrant == ENTRANT_FOLLOWER || entrant == ENTRANT_AUTOPILOT)
        return bot_new(entrant == ENTRANT_FOLLOWER ? SCRIPT_FOLLOWER : SCRIPT_AUTOPILOT, game);
    Bot bot = bot_new(SCRIPT_AMATEUR, game);
    if (entrant == ENTRANT_CLUMSY)
        bot.amateur =
            amateur_new((Skill){USUAL_SKILL.delay, 2 * USUAL_SKILL.error}, game->random.state);
    bot.amateur.pilot.aimless = entrant == ENTRANT_AIMLESS;
    return bot;
}

Trial trial_play(const LevelSet *set, Player player, Entrant entrant)
{
    Level level = level_set_level(set, player.level_index);
    Game *game = game_create(&level, run_first_player(set, player));
    Bot bot = bot_for(entrant, game);
    Typist typist = typist_new(USUAL_SKILL, game->random.state, HABIT_TAPS, USUAL_ROUND_TRIP);
    int ending_began = 0;
    while (!game_finished(game) && game->clock < LONGEST_SIMULATION) {
        game_tick(game,
                  entrant == ENTRANT_TYPIST ? typist_input(&typist, game) : bot_input(&bot, game));
        if (ending_began == 0 && 5 * game->bricks.target_count <= game->bricks.first_count)
            ending_began = game->ticks;
    }
    const Trial trial = {.won = game->phase == PHASE_CLEARED,
                         .ticks = game->ticks,
                         .last_fifth = ending_began > 0 ? game->ticks - ending_began : 0,
                         .medals = medals_earned(game),
                         .stats = game->stats,
                         .player = game->player};
    game_destroy(game);
    level_destroy(&level);
    return trial;
}
