/* What skill is worth in the campaign: each level's points, and who beats the bosses. */
#include "bench.h"
#include "support/scripts.h"
#include "support/typist.h"

#include <stdlib.h>

enum { SEEDS = 200, LEVELS = 30 };

typedef struct Result {
    int64_t points;
    int seconds, lives_lost;
    bool won;
} Result;

static Result play(const LevelSet *campaign, int level_index, int seed, ScriptKind script,
                   bool immortal)
{
    Level level = level_set_level(campaign, level_index);
    Game *game = game_create(&level, player_new((uint64_t)seed, NORMAL, level_index));
    script_play(script, game, immortal);
    const Result result = {game->player.score, game->clock / TICKS_PER_SECOND,
                           game->stats.lives_lost, game->phase == PHASE_CLEARED};
    game_destroy(game);
    level_destroy(&level);
    return result;
}

static void bench_points(const LevelSet *campaign)
{
    static int64_t by_level[LEVELS][SEEDS];
    int64_t richest[SEEDS];
    int64_t poorest_boss[SEEDS];
    int64_t advantage[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        int64_t points[LEVELS];
        int64_t aimed = 0;
        int64_t followed = 0;
        int64_t boss = INT64_MAX;
        for (int level_index = 0; level_index < LEVELS; level_index++) {
            aimed += by_level[level_index][seed] = points[level_index] =
                play(campaign, level_index, seed, SCRIPT_AUTOPILOT, true).points;
            followed += play(campaign, level_index, seed, SCRIPT_FOLLOWER, true).points;
            if (level_index % LEVELS_PER_WORLD == LEVELS_PER_WORLD - 1 &&
                points[level_index] < boss)
                boss = points[level_index];
        }
        const int64_t median = percentile(points, LEVELS, 50);
        richest[seed] = 100 * points[LEVELS - 1] / median;
        poorest_boss[seed] = 100 * boss / median;
        advantage[seed] = 100 * aimed / followed;
    }
    for (int level_index = 0; level_index < LEVELS; level_index++)
        printf("  level %2d pays the autopilot %6d, from %6d to %6d\n", level_index + 1,
               (int)percentile(by_level[level_index], SEEDS, 50),
               (int)percentile(by_level[level_index], SEEDS, 0),
               (int)percentile(by_level[level_index], SEEDS, 100));
    print_spread("the richest level, as a percentage of the median level", richest, SEEDS);
    print_spread("the poorest boss, likewise", poorest_boss, SEEDS);
    print_spread("the autopilot's campaign, as a percentage of the follower's", advantage, SEEDS);
}

static void bench_boss(const LevelSet *campaign, int level_index)
{
    for (ScriptKind script = 0; script < SCRIPT_COUNT; script++) {
        Result sum = {0};
        int wins = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            const Result result = play(campaign, level_index, seed, script, false);
            wins += result.won;
            sum.seconds += result.seconds;
            sum.lives_lost += result.lives_lost;
        }
        printf("level %d, %s: wins %d of %d, and on average takes %d s and loses %.1f lives\n",
               level_index + 1, SCRIPT_NAMES[script], wins, SEEDS, sum.seconds / SEEDS,
               (double)sum.lives_lost / SEEDS);
    }
    Returns typed = {0};
    for (int seed = 0; seed < SEEDS; seed++)
        typist_play_level(campaign, level_index, (uint64_t)seed,
                          typist_new(USUAL_SKILL, (uint64_t)seed, HABIT_TAPS, SECONDS(1) / 4),
                          &typed);
    printf("level %d on the worst keyboard, with a round trip of 250 ms: unharmed by %.1f%% of %d "
           "attacks, and %.1f%% of balls returned\n",
           level_index + 1, 100 - 100.0 * typed.struck / typed.attacks, typed.attacks,
           100.0 * typed.made / (typed.made + typed.missed));
}

void bench_skill(void)
{
    LevelSet campaign = opened("campaign");
    for (int level_index = LEVELS_PER_WORLD - 1; level_index < LEVELS;
         level_index += LEVELS_PER_WORLD)
        bench_boss(&campaign, level_index);
    bench_points(&campaign);
    level_set_destroy(&campaign);
}
