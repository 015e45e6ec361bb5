/* What passing is worth to a team of scripts, and how long each of them waits for a ball. */
#include "bench.h"
#include "bots/amateur.h"
#include "run/simulation.h"

#include <stdlib.h>

enum { SEEDS = 200 };

typedef struct Squad {
    const char *name;
    int lanes;
    Passing passing;
    int clumsy; /* how many of them, from the left, have twice the amateur's error */
} Squad;

typedef struct Totals {
    int64_t points, ticks;
    int won, lives_lost, thunders;
    Deeds deeds[MAX_LANES];
    int64_t longest_waits[SEEDS]; /* of any player in each game, in ticks */
} Totals;

/* Each seed plays one level, so that the seeds go round the campaign. */
static void play(const LevelSet *campaign, Squad squad, int seed, Totals *totals)
{
    Player player = player_new((uint64_t)seed, NORMAL, seed % campaign->level_count);
    player.extra_lanes = squad.lanes - 1;
    Level level = level_set_level(campaign, player.level_index);
    Game *game = game_create(&level, run_first_player(campaign, player));
    Amateur amateurs[MAX_LANES];
    for (int lane = 0; lane < squad.lanes; lane++) {
        Skill skill = USUAL_SKILL;
        skill.error *= 1 + (lane < squad.clumsy);
        amateurs[lane] = amateur_new(skill, game->random.state + (uint64_t)lane);
        amateurs[lane].pilot.lane = lane;
        amateurs[lane].pilot.passing = squad.passing;
    }
    while (!game_finished(game) && game->clock < LONGEST_SIMULATION) {
        Inputs inputs = {0};
        for (int lane = 0; lane < squad.lanes; lane++) {
            inputs.of[lane] = amateur_input(&amateurs[lane], game);
            if (game->paddles[lane]->waited > totals->longest_waits[seed])
                totals->longest_waits[seed] = game->paddles[lane]->waited;
        }
        game_tick_lanes(game, inputs);
        totals->thunders += game->events.happened[EVENT_THUNDER];
    }
    totals->points += game->player.score;
    totals->ticks += game->ticks;
    totals->won += game->phase == PHASE_CLEARED;
    totals->lives_lost += game->stats.lives_lost;
    for (int lane = 0; lane < squad.lanes; lane++)
        deeds_add(&totals->deeds[lane], game->paddles[lane]->deeds);
    game_destroy(game);
    level_destroy(&level);
}

void bench_passes(void)
{
    static const Squad SQUADS[] = {
        {"two who try not to pass", 2, PASSES_UNWILLINGLY, 0},
        {"two who pay no heed to passes", 2, PASSES_BY_CHANCE, 0},
        {"two who pass", 2, PASSES_ON_PURPOSE, 0},
        {"two who pass, the left one clumsy", 2, PASSES_ON_PURPOSE, 1},
        {"three who pass", 3, PASSES_ON_PURPOSE, 0},
        {"four who pay no heed to passes", 4, PASSES_BY_CHANCE, 0},
        {"four who pass", 4, PASSES_ON_PURPOSE, 0},
        {"one alone", 1, PASSES_BY_CHANCE, 0},
        {"one alone, clumsy", 1, PASSES_BY_CHANCE, 1},
    };
    LevelSet campaign = opened("campaign");
    int64_t first_points = 0;
    for (const Squad *squad = SQUADS; squad < SQUADS + COUNT_OF(SQUADS); squad++) {
        Totals totals = {0};
        for (int seed = 0; seed < SEEDS; seed++)
            play(&campaign, *squad, seed, &totals);
        first_points = squad == SQUADS ? totals.points : first_points;
        printf("%s: %.0f points a level (%.2f times the first), %d%% cleared, in %.0f s, with %.1f "
               "lives lost and %.1f thunders\n",
               squad->name, (double)totals.points / SEEDS,
               (double)totals.points / (double)first_points, 100 * totals.won / SEEDS,
               (double)totals.ticks / SECONDS(SEEDS), (double)totals.lives_lost / SEEDS,
               (double)totals.thunders / SEEDS);
        printf("  a level's longest wait for a return: %.1f s at the 95th percentile, %.1f s at "
               "worst\n  of their balls, each returned:",
               (double)percentile(totals.longest_waits, SEEDS, 95) / TICKS_PER_SECOND,
               (double)percentile(totals.longest_waits, SEEDS, 100) / TICKS_PER_SECOND);
        for (const Deeds *it = totals.deeds; it < totals.deeds + squad->lanes; it++)
            printf("  %d%%", 100 * it->returns / (it->returns + it->misses));
        putchar('\n');
    }
    level_set_destroy(&campaign);
}
