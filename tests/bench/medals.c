/* How often a script with a person's delay and error wins each medal of the campaign. */
#include "bench.h"
#include "bots/amateur.h"
#include "game/medal.h"
#include "run/simulation.h"

enum { SEEDS = 100, LEVELS = 30 };

static Game *played(const Level *level, int level_index, uint64_t seed, Difficulty difficulty)
{
    Game *game = game_create(level, player_new(seed, difficulty, level_index));
    Amateur amateur = amateur_new(USUAL_SKILL, seed);
    while (!game_finished(game) && game->clock < LONGEST_SIMULATION)
        game_tick(game, amateur_input(&amateur, game));
    return game;
}

/* Gives the percentage of games that won each medal, and then all three. */
static void measure(const Level *level, int level_index, Difficulty difficulty,
                    int64_t shares[MEDAL_COUNT + 1][LEVELS])
{
    int64_t seconds[SEEDS];
    int64_t combos[SEEDS];
    int won[MEDAL_COUNT + 1] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Game *game = played(level, level_index, (uint64_t)seed, difficulty);
        const bool cleared = game->phase == PHASE_CLEARED;
        seconds[seed] = (cleared ? game->ticks : LONGEST_SIMULATION) / TICKS_PER_SECOND;
        combos[seed] = cleared ? game->stats.best_multiplier : 0;
        for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
            won[medal] += medals_hold(medals_earned(game), medal);
        won[MEDAL_COUNT] += medals_earned(game) == ALL_MEDALS;
        game_destroy(game);
    }
    for (int i = 0; i <= MEDAL_COUNT; i++)
        shares[i][level_index] = 100 * won[i] / SEEDS;
    if (difficulty == NORMAL)
        printf("  level %2d: par %3d (a quarter take %3d), combo %d (a sixth reach %d); "
               "won in %2d%%, %2d%%, %2d%%\n",
               level_index + 1, level->par, (int)percentile(seconds, SEEDS, 25), level->combo,
               (int)percentile(combos, SEEDS, 83), (int)shares[MEDAL_TIME][level_index],
               (int)shares[MEDAL_NO_LOSS][level_index], (int)shares[MEDAL_COMBO][level_index]);
}

void bench_medals(void)
{
    static const char *const NAMES[] = {"time", "no ball lost", "combo", "all three"};
    LevelSet campaign = opened("campaign");
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int64_t shares[MEDAL_COUNT + 1][LEVELS];
        for (int level_index = 0; level_index < LEVELS; level_index++) {
            Level level = level_set_level(&campaign, level_index);
            measure(&level, level_index, difficulty, shares);
            level_destroy(&level);
        }
        for (int i = 0; i <= MEDAL_COUNT; i++) {
            printf("%s, percentage of a level's games that win ", DIFFICULTIES[difficulty].name);
            print_spread(NAMES[i], shares[i], LEVELS);
        }
    }
    level_set_destroy(&campaign);
}
