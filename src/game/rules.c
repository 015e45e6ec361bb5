#include "game/rules.h"

#include "base/util.h"
#include "game/level.h"

#include <stdio.h>
#include <string.h>

const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT] = {
    [EASY] = {"easy", 5, 14, PER_SECOND(22), PER_SECOND(34), 80},
    [NORMAL] = {"normal", 3, 11, PER_SECOND(28), PER_SECOND(44), 100},
    [HARD] = {"hard", 3, 8, PER_SECOND(34), PER_SECOND(56), 130},
};

bool difficulty_named(Slice name, Difficulty *difficulty)
{
    const int found = FIND_NAMED(DIFFICULTIES, name);
    if (found >= 0)
        *difficulty = (Difficulty)found;
    return found >= 0;
}

enum { FASTEST = PER_SECOND(120), LONGEST = SECONDS(600) };

typedef struct Number {
    const char *name;
    size_t offset;
    int32_t usual, least, most;
} Number;

#define MEMBER(type, name) #name, offsetof(type, name)
#define NUMBER(name) MEMBER(Rules, name)

static const Number NUMBERS[] = {
    {NUMBER(lives), 3, 1, MAX_LIVES},
    {NUMBER(points_percent), 100, 0, 1000},
    {NUMBER(unlimited_balls), 0, 0, 1},
    {NUMBER(paddle_width), 11, 1, MIN_FIELD_WIDTH / 2},
    {NUMBER(narrowest_paddle), 5, 1, MIN_FIELD_WIDTH / 2},
    {NUMBER(most_paddle_growth), 12, 0, MIN_FIELD_WIDTH / 2},
    {NUMBER(centre_sine), UNIT * 22 / 100, UNIT / 5, UNIT * 9 / 10},
    {NUMBER(tip_sine), UNIT * 85 / 100, UNIT / 5, UNIT * 9 / 10},
    {NUMBER(ghost_delay), SECONDS(1) / 5, 0, SECONDS(1)},
    {NUMBER(start_speed), PER_SECOND(28), PER_SECOND(5), FASTEST},
    {NUMBER(top_speed), PER_SECOND(44), PER_SECOND(5), FASTEST},
    {NUMBER(speed_steps), 6, 1, 100},
    {NUMBER(speed_step_time), SECONDS(20), 1, LONGEST},
    {NUMBER(bounces_before_nudge), 7, 1, 100},
    {NUMBER(longest_hold), SECONDS(3), 0, LONGEST},
    {NUMBER(longest_idle_flight), SECONDS(10), 1, LONGEST},
    {NUMBER(weak_percent), 40, 0, 100},
    {NUMBER(fuse_time), SECONDS(15) / 100, 1, LONGEST},
    {NUMBER(healing_time), SECONDS(4), 1, LONGEST},
    {NUMBER(capsule_speed), PER_SECOND(5), PER_SECOND(1), FASTEST},
    {NUMBER(capsule_gravity), PER_SECOND(3) / TICKS_PER_SECOND, 0, PER_SECOND(1)},
    {NUMBER(magnet_pull), PER_SECOND(6), 0, FASTEST},
    {NUMBER(swarm_pull), PER_SECOND(18), 0, FASTEST},
    {NUMBER(most_lucky_capsules), 4, 0, 256},
    {NUMBER(split_interval), SECONDS(5), 1, LONGEST},
    {NUMBER(reload_time), SECONDS(15) / 100, 1, LONGEST},
    {NUMBER(shot_speed), PER_SECOND(36), PER_SECOND(1), FASTEST},
    {NUMBER(drifter_interval), SECONDS(5), 1, LONGEST},
    {NUMBER(stun_time), SECONDS(1) / 2, 0, LONGEST},
    {NUMBER(fury_per_phase), 40, 0, 200},
    {NUMBER(weak_point_damage), 4, 1, 100},
    {NUMBER(warning_time), SECONDS(5) / 4, 1, LONGEST},
    {NUMBER(room_to_dodge), 11, 0, MAX_FIELD_WIDTH},
    {NUMBER(grace_time), SECONDS(2) / 3, 0, LONGEST},
    {NUMBER(first_rows), 5, 0, MAX_FIELD_HEIGHT},
    {NUMBER(few_rows), 2, 0, MAX_FIELD_HEIGHT},
    {NUMBER(hurried_descent), SECONDS(1), 1, LONGEST},
    {NUMBER(doubling_depth), 40, 1, 1000},
    {NUMBER(empty_percent), 25, 0, 100},
    {NUMBER(explosive_percent), 7, 0, 100},
    {NUMBER(most_living_percent), 6, 0, 100},
    {NUMBER(most_strong_percent), 40, 0, 100},
    {NUMBER(rescue_delay), SECONDS(7), SECONDS(1), LONGEST},
    {NUMBER(hits_to_ease_rescue), 6, 1, 1000},
    {NUMBER(gift_rows), 8, 0, MIN_FIELD_HEIGHT - 1},
    {NUMBER(hits_per_multiple), 3, 1, 100},
    {NUMBER(most_multiplier), 5, 1, 20},
    {NUMBER(weak_point_points), 400, 0, 50000},
    {NUMBER(bonus_per_multiple), 500, 0, 50000},
};

/* The usual values of these are in the rows of POWERS and SPECIES. */
static const Number POWER_NUMBERS[] = {
    {MEMBER(PowerRules, columns), .most = MIN_FIELD_WIDTH},
    {MEMBER(PowerRules, odds), .most = 1000},
    {MEMBER(PowerRules, seconds), .most = 120},
    {MEMBER(PowerRules, amount), .most = 10000},
};

static const Number SPECIES_NUMBERS[] = {
    {MEMBER(SpeciesRules, health), .most = 98 * HEALTH_PER_WOUND},
    {MEMBER(SpeciesRules, points), .most = 100000},
    {MEMBER(SpeciesRules, speed), .most = PER_SECOND(60)},
    {MEMBER(SpeciesRules, attack_interval), .most = LONGEST},
    {MEMBER(SpeciesRules, attack_columns), .most = MIN_FIELD_WIDTH / 2},
    {MEMBER(SpeciesRules, attack_damage), .most = MIN_FIELD_WIDTH},
    {MEMBER(SpeciesRules, weak_columns), .most = MIN_FIELD_WIDTH},
};

/* POWER_NONE and SPECIES_NONE have no numbers. */
enum {
    POWER_NUMBER_COUNT = (POWER_COUNT - 1) * COUNT_OF(POWER_NUMBERS),
    SPECIES_NUMBER_COUNT = (SPECIES_COUNT - 1) * COUNT_OF(SPECIES_NUMBERS),
};

int32_t rules_get(const Rules *rules, size_t offset)
{
    int32_t value;
    memcpy(&value, (const char *)rules + offset, sizeof value);
    return value;
}

void rules_set(Rules *rules, size_t offset, int32_t value)
{
    memcpy((char *)rules + offset, &value, sizeof value);
}

Rules rules_for(Difficulty difficulty)
{
    Rules rules = {0};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        rules_set(&rules, NUMBERS[i].offset, NUMBERS[i].usual);
    for (int power = 0; power < POWER_COUNT; power++)
        rules.powers[power] = POWERS[power].usual;
    for (int species = 0; species < SPECIES_COUNT; species++)
        rules.species[species] = SPECIES[species].usual;

    const DifficultyInfo *info = &DIFFICULTIES[difficulty];
    rules.lives = info->lives;
    rules.paddle_width = info->paddle_width;
    rules.start_speed = info->start_speed;
    rules.top_speed = info->top_speed;
    rules.points_percent = info->points_percent;
    return rules;
}

int rule_count(void)
{
    return COUNT_OF(NUMBERS) + POWER_NUMBER_COUNT + SPECIES_NUMBER_COUNT;
}

/* `owner` is the power or species whose numbers begin at `base`, or "". */
static RuleNumber describe(const Number *number, const char *owner, size_t base)
{
    RuleNumber rule = {.offset = base + number->offset, number->least, number->most};
    snprintf(rule.name, sizeof rule.name, "%s%s%s", owner, owner[0] ? "." : "", number->name);
    return rule;
}

RuleNumber rule_number(int index)
{
    if (index < COUNT_OF(NUMBERS))
        return describe(&NUMBERS[index], "", 0);
    index -= COUNT_OF(NUMBERS);
    if (index < POWER_NUMBER_COUNT) {
        const int power = 1 + index / COUNT_OF(POWER_NUMBERS);
        return describe(&POWER_NUMBERS[index % COUNT_OF(POWER_NUMBERS)], POWERS[power].name,
                        offsetof(Rules, powers) + (size_t)power * sizeof(PowerRules));
    }
    index -= POWER_NUMBER_COUNT;
    const int species = 1 + index / COUNT_OF(SPECIES_NUMBERS);
    return describe(&SPECIES_NUMBERS[index % COUNT_OF(SPECIES_NUMBERS)], SPECIES[species].name,
                    offsetof(Rules, species) + (size_t)species * sizeof(SpeciesRules));
}
