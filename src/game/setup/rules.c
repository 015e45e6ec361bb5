#include "game/setup/rules.h"

#include "base/util.h"
#include "game/setup/edition.h"
#include "game/setup/level.h"

#include <stdio.h>
#include <string.h>

const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT] = {
    [EASY] = {"easy", 5, 14, PER_SECOND(22), PER_SECOND(34), 80},
    [NORMAL] = {"normal", 3, 11, PER_SECOND(28), PER_SECOND(44), 100},
    [HARD] = {"hard", 3, 8, PER_SECOND(34), PER_SECOND(56), 130},
};

const char *difficulty_name(int difficulty)
{
    return difficulty < DIFFICULTY_COUNT ? DIFFICULTIES[difficulty].name : NULL;
}

enum { FASTEST = PER_SECOND(120), LONGEST = SECONDS(600) };

/* Each row has a number's usual value, its least and its most. */
#define NUMBER(name) #name, MEMBER(Rules, name)
#define PART(owner, name) #name, MEMBER(owner, name)

static const Attribute NUMBERS[] = {
    {NUMBER(edition), 0, 0, LATEST_EDITION},
    {NUMBER(lives), 3, 1, MAX_LIVES},
    {NUMBER(points_percent), 100, 0, 1000},
    {NUMBER(unlimited_balls), 0, 0, 1},
    {NUMBER(paddle_width), 11, 1, MIN_FIELD_WIDTH - 6},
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
    {NUMBER(body_damage), 0, 0, 100},
    {NUMBER(warning_time), SECONDS(5) / 4, 1, LONGEST},
    {NUMBER(room_to_dodge), 11, 0, MAX_FIELD_WIDTH},
    {NUMBER(grace_time), SECONDS(2) / 3, 0, LONGEST},
    {NUMBER(attacks_lead), 0, 0, 1},
    {NUMBER(dying_time), 0, 0, SECONDS(10)},
    {NUMBER(first_rows), 5, 0, MAX_FIELD_HEIGHT},
    {NUMBER(few_rows), 2, 0, MAX_FIELD_HEIGHT},
    {NUMBER(hurried_descent), SECONDS(1), 1, LONGEST},
    {NUMBER(doubling_depth), 40, 1, 1000},
    {NUMBER(empty_percent), 25, 0, 100},
    {NUMBER(explosive_percent), 7, 0, 100},
    {NUMBER(most_living_percent), 6, 0, 100},
    {NUMBER(most_strong_percent), 40, 0, 100},
    {NUMBER(row_cost), 0, 0, 1000},
    {NUMBER(fallen_charge), 0, 0, 100},
    {NUMBER(row_wait), 0, 0, LONGEST},
    {NUMBER(row_interval), 0, 0, LONGEST},
    {NUMBER(rescue_delay), SECONDS(7), SECONDS(1), LONGEST},
    {NUMBER(boss_rescue_delay), 0, 0, LONGEST},
    {NUMBER(hits_to_ease_rescue), 6, 1, 1000},
    {NUMBER(rescue_spares_aim), 0, 0, 1},
    {NUMBER(gift_rows), 8, 0, MIN_FIELD_HEIGHT - 1},
    {NUMBER(hits_per_multiple), 3, 1, 100},
    {NUMBER(most_multiplier), 5, 1, 20},
    {NUMBER(weak_point_points), 400, 0, 50000},
    {NUMBER(bonus_per_multiple), 500, 0, 50000},
    {NUMBER(swarm_hits_per_multiple), 0, 0, 100},
    {NUMBER(angled_extra_hits), 0, 0, 100},
    {NUMBER(any_hit_keeps_combo), 0, 0, 1},
    {NUMBER(bank_points), 0, 0, 50000},
    {NUMBER(bank_pierce), 0, 0, 100},
    {NUMBER(tunnel_hits), 0, 0, 100},
    {NUMBER(tunnel_points), 0, 0, 50000},
    {NUMBER(cut_percent), 0, 0, 1000},
    {NUMBER(points_per_second), 0, 0, 1000},
    {NUMBER(spare_life_points), 0, 0, 50000},
    {NUMBER(finale_percent), 0, 0, 100},
    {NUMBER(finale_reload), 0, 0, LONGEST},
    {NUMBER(points_per_life), 0, 0, 100000000},
    {NUMBER(combo_for_deal), 4, 0, 20},
    {NUMBER(middle_columns), 3, 0, MIN_FIELD_WIDTH},
    {NUMBER(tip_columns), 1, 0, MIN_FIELD_WIDTH},
    {NUMBER(extra_points_percent), 0, 0, 500},
    {NUMBER(extra_luck), 0, 0, 100},
    {NUMBER(extra_damage), 0, 0, MAX_HITS},
    {NUMBER(good_pull), 0, 0, FASTEST},
    {NUMBER(bad_pull), 0, 0, FASTEST},
    {NUMBER(shots_per_minute), 0, 0, 600},
    {NUMBER(explosive_shots), 0, 0, 1},
    {NUMBER(shows_landing), 0, 0, 1},
};

/* The usual values of these are in the rows of POWERS, SPECIES and OLD_PERKS. */
static const Attribute POWER_NUMBERS[] = {
    {PART(PowerRules, columns), .most = MIN_FIELD_WIDTH},
    {PART(PowerRules, odds), .most = 1000},
    {PART(PowerRules, seconds), .most = 120},
    {PART(PowerRules, amount), .most = 10000},
};

static const Attribute SPECIES_NUMBERS[] = {
    {PART(SpeciesRules, health), .most = 98 * HEALTH_PER_WOUND},
    {PART(SpeciesRules, points), .most = 100000},
    {PART(SpeciesRules, speed), .most = PER_SECOND(60)},
    {PART(SpeciesRules, attack_interval), .most = LONGEST},
    {PART(SpeciesRules, attack_columns), .most = MIN_FIELD_WIDTH / 2},
    {PART(SpeciesRules, attack_damage), .most = MIN_FIELD_WIDTH},
    {PART(SpeciesRules, weak_columns), .most = MIN_FIELD_WIDTH},
    {PART(SpeciesRules, columns), .most = MIN_FIELD_WIDTH - 1},
    {PART(SpeciesRules, rows), .most = 5},
    {PART(SpeciesRules, shields), .most = 8},
    {PART(SpeciesRules, reward), .most = 100000},
};

static const Attribute PERK_NUMBERS[] = {
    {PART(OldPerkRules, most_rank), .most = 8},
    {PART(OldPerkRules, unlock), .most = 100},
    {"amount", MEMBER(OldPerkRules, strength.amount), .most = 32},
    {"every", MEMBER(OldPerkRules, strength.every), .most = 1000},
};

static const char *power_name(int power)
{
    return POWERS[power].name;
}

static const char *species_name(int species)
{
    return SPECIES[species].name;
}

static const char *old_perk_name(int perk)
{
    return OLD_PERKS[perk].name;
}

/* An array in the Rules, whose first element stands for none and has no numbers. */
typedef struct Family {
    const char *prefix;
    const char *(*name)(int element);
    size_t offset, element_size;
    int element_count;
    const Attribute *numbers;
    int number_count;
} Family;

#define FAMILY(array, type, count, numbers)                                                        \
    offsetof(Rules, array), sizeof(type), count, numbers, COUNT_OF(numbers)

static const Family FAMILIES[] = {
    {"", power_name, FAMILY(powers, PowerRules, POWER_COUNT, POWER_NUMBERS)},
    {"", species_name, FAMILY(species, SpeciesRules, SPECIES_COUNT, SPECIES_NUMBERS)},
    {"perk.", old_perk_name, FAMILY(perks, OldPerkRules, OLD_PERK_COUNT, PERK_NUMBERS)},
};

Rules rules_for(int edition, Difficulty difficulty)
{
    Rules rules = {0};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        attribute_set_number(&NUMBERS[i], &rules, NUMBERS[i].usual);
    for (int power = 0; power < POWER_COUNT; power++)
        rules.powers[power] = POWERS[power].usual;
    for (int species = 0; species < SPECIES_COUNT; species++)
        rules.species[species] = SPECIES[species].usual;

    const DifficultyInfo *info = &DIFFICULTIES[difficulty];
    rules.edition = edition;
    rules.lives = info->lives;
    rules.paddle_width = info->paddle_width;
    rules.start_speed = info->start_speed;
    rules.top_speed = info->top_speed;
    rules.points_percent = info->points_percent;
    edition_change_rules(&rules);
    return rules;
}

static void add_family(RuleTable *table, const Family *family)
{
    for (int element = 1; element < family->element_count; element++) {
        for (int i = 0; i < family->number_count; i++, table->count++) {
            Attribute *number = &table->numbers[table->count];
            *number = family->numbers[i];
            snprintf(table->names[table->count], sizeof *table->names, "%s%s.%s", family->prefix,
                     family->name(element), number->name);
            number->name = table->names[table->count];
            number->offset += family->offset + (size_t)element * family->element_size;
        }
    }
}

Record rules_record(Rules *rules, RuleTable *table)
{
    memcpy(table->numbers, NUMBERS, sizeof NUMBERS);
    table->count = COUNT_OF(NUMBERS);
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        add_family(table, &FAMILIES[i]);
    return (Record){table->numbers, table->count, rules};
}

void rules_keep_within_limits(Rules *rules)
{
    RuleTable table;
    rules_record(rules, &table);
    for (const Attribute *rule = table.numbers; rule < table.numbers + table.count; rule++)
        attribute_set_number(rule, rules,
                             clamp(attribute_number(rule, rules), rule->least, rule->most));
}
