#include "run/versus_round.h"

const StrengthInfo STRENGTHS[STRENGTH_COUNT] = {
    [STRENGTH_WEAK] = {"weak", {.delay = SECONDS(2) / 5, .error = UNIT * 7 / 2}},
    [STRENGTH_FAIR] = {"fair", {.delay = SECONDS(1) / 4, .error = UNIT * 9 / 4}},
    [STRENGTH_STRONG] = {"strong", {.delay = SECONDS(1) / 8, .error = UNIT}},
};

const Category VERSUS_CATEGORY = {"versus", NORMAL, 1, .built_in = true, GAME_OF_VERSUS};

/* Tuned by the versus benchmark. */
Rules versus_rules(void)
{
    Rules rules = rules_for(0, NORMAL);
    rules.lives = 1;
    rules.paddle_width = 9;
    rules.most_multiplier = 3;
    rules.longest_hold = SECONDS(1);
    rules.first_rows = 6;
    rules.few_rows = 3;
    rules.doubling_depth = 9;
    rules.most_living_percent = 0;
    rules.row_cost = 13;
    rules.fallen_charge = 3;
    rules.row_wait = SECONDS(3);
    rules.row_interval = SECONDS(1) / 2;
    /* These would only give points, or would decide a round by luck. */
    static const Power LEFT_OUT[] = {POWER_500, POWER_1000, POWER_2000, POWER_LIFE, POWER_ENERGY};
    for (int i = 0; i < COUNT_OF(LEFT_OUT); i++)
        rules.powers[LEFT_OUT[i]].odds = 0;
    return rules;
}

LevelSet versus_set(void)
{
    return (LevelSet){.title = "Versus", .level_count = 1};
}

Level versus_level(void)
{
    Level level = level_blank();
    level.width = VERSUS_WIDTH;
    level.descent = 18;
    level.luck = 6;
    return level;
}

void versus_round_begin(Run *run, uint64_t seed)
{
    run->category = VERSUS_CATEGORY;
    run->set = versus_set();
    const Level level = versus_level();
    const Rules rules = versus_rules();
    Player player = player_new(seed, NORMAL, 0);
    player.lives = rules.lives;
    run_start_recording(run);
    run_enter_level(run, &level, player, &rules);
}
