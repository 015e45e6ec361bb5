/* How well the amateur aims with each kind of control, over a link. */
#include "bench.h"
#include "support/typist.h"

enum { SEEDS = 200 };

static Returns play_campaign(const LevelSet *campaign, Skill skill, Habit habit)
{
    Returns returns = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int level_index = 0; level_index < campaign->level_count; level_index++)
            typist_play_level(campaign, level_index, seed,
                              typist_new(skill, seed, habit, USUAL_ROUND_TRIP), &returns);
    }
    return returns;
}

static void compare_controls(const LevelSet *campaign, Skill skill)
{
    static const char *const NAMES[HABIT_COUNT] = {
        [HABIT_MOUSE] = "the mouse",
        [HABIT_TAPS] = "plain keys",
        [HABIT_HOLDS] = "plain keys, held for any move longer than the paddle",
        [HABIT_SLOW_TAPS] = "plain keys, five taps a second and no Shift",
        [HABIT_GLIDES] = "gliding",
    };
    double hits[HABIT_COUNT];
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        const Returns returns = play_campaign(campaign, skill, habit);
        hits[habit] = 100.0 * returns.hit / returns.aimed;
        printf(
            "  %s: %.1f%% of %d aimed balls hit (%.1f%% by chance), %.2f times the mouse's share; "
            "%.1f%% of balls returned\n",
            NAMES[habit], hits[habit], returns.aimed, 100.0 * returns.hit_by_chance / returns.aimed,
            hits[habit] / hits[HABIT_MOUSE],
            100.0 * returns.made / (returns.made + returns.missed));
    }
}

void bench_controls(void)
{
    LevelSet campaign = opened("campaign");
    puts("the amateur, with a round trip of 150 ms:");
    compare_controls(&campaign, USUAL_SKILL);
    puts("the same with no error of judgement, which leaves that of the controls:");
    compare_controls(&campaign, (Skill){.delay = USUAL_SKILL.delay});
    level_set_destroy(&campaign);
}
