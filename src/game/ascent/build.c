#include "game/ascent/build.h"

#include "base/util.h"
#include "game/ascent/ascent.h"
#include "game/ascent/floor.h"
#include "game/score/flight.h"

#include <stdlib.h>
#include <string.h>

/* In columns. */
enum { NEAR_DISTANCE = 8, FAR_DISTANCE = 15 };

enum { MOST_MEASURE = 2 * MOST_STEPS, RUNNING_STEPS = 2 };

Build build_for(const Player *player)
{
    const Climb *climb = &player->climb;
    Build build = {.handicaps = floor_handicaps(player, player->level_index),
                   .free_slots = climb_free_slots(climb),
                   .skips = climb->skips,
                   .rerolls = climb->rerolls,
                   .lives = player->lives,
                   .combo = 1};
    memcpy(build.slots, climb->slots, sizeof build.slots);
    return build;
}

Traits traits_of_return(Vector velocity)
{
    /* That is 32 degrees or more off the vertical. */
    const bool wide = 8 * (int64_t)abs(velocity.x) >= 5 * (int64_t)abs(velocity.y);
    return (is_angled(velocity) ? 0 : IS_STEEP) | (wide ? IS_WIDE : 0) |
           (velocity.x < 0 ? IS_LEFTWARD : 0);
}

Traits traits_of_landing(int bricks)
{
    static const Traits BY_BRICKS[] = {IS_EMPTY, IS_SINGLE, 0, IS_RICH};
    return BY_BRICKS[min_int(bricks, COUNT_OF(BY_BRICKS) - 1)];
}

Traits traits_of_column(int column, int from_column)
{
    const int outwards = abs(column - FIELD_COLUMNS / 2);
    return (outwards > FIELD_COLUMNS / 4 ? IS_FLANK : 0) |
           (outwards < FIELD_COLUMNS / 6 ? IS_CENTRE : 0) |
           (abs(column - from_column) >= FAR_DISTANCE ? IS_FAR_OFF : 0);
}

Traits build_compare(const Build *build, Trigger trigger)
{
    Traits traits = trigger.traits;
    if (trigger.on == ON_RETURN &&
        (!build->has_returned || (traits & IS_LEFTWARD) != build->last_way))
        traits |= IS_SWITCHED;
    if (trigger.on != ON_HIT)
        return traits;
    traits |=
        (traits & build->last_colour ? IS_SAME : 0) | (traits & build->called ? IS_CALLED : 0);
    if (build->has_hit && abs(trigger.column - build->last_column) <= NEAR_DISTANCE)
        traits |= IS_NEARBY;
    if (build->has_hit &&
        (trigger.column < FIELD_COLUMNS / 2) != (build->last_column < FIELD_COLUMNS / 2))
        traits |= IS_CROSSED;
    return traits;
}

static void remember(Build *build, Trigger trigger)
{
    if (trigger.on == ON_RETURN) {
        build->last_way = trigger.traits & IS_LEFTWARD;
        build->has_returned = true;
    } else if (trigger.on == ON_HIT) {
        if (trigger.traits & ANY_COLOUR)
            build->last_colour = trigger.traits & ANY_COLOUR;
        build->last_column = trigger.column;
        build->has_hit = true;
    }
}

static void add_steps(Build *build, int slot, int steps, Reaction *reaction)
{
    Held *held = &build->slots[slot];
    const bool leashed =
        handicap_is_among(build->handicaps, HANDICAP_LEASH) && perk_is_streak(held->perk);
    held->count = min_int(held->count + steps, leashed ? LEASH_STEPS : MOST_STEPS);
    reaction->steps[slot] += steps;
}

static void take_steps(Build *build, Trigger trigger, Reaction *reaction)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        const PerkInfo *info = &PERKS[build->slots[slot].perk];
        if (!condition_holds(info->step, trigger) || ++build->waits[slot] < info->every)
            continue;
        build->waits[slot] = 0;
        add_steps(build, slot, 1, reaction);
        for (int fed = 0; fed < SLOTS && info->act == ACT_FEED; fed++) {
            if (perk_is_streak(build->slots[fed].perk))
                add_steps(build, fed, info->strength, reaction);
        }
    }
}

static void punish(Build *build, Trigger trigger, Reaction *reaction)
{
    bool cushioned = false;
    for (int slot = 0; slot < SLOTS; slot++)
        cushioned |= PERKS[build->slots[slot].perk].act == ACT_CUSHION;
    for (int slot = 0; slot < SLOTS; slot++) {
        Held *held = &build->slots[slot];
        if (held->count == 0 || !perk_is_streak(held->perk))
            continue;
        if (condition_holds(MISTAKES[PERKS[held->perk].mistake].when, trigger))
            reaction->lost[slot] = held->count - (cushioned ? held->count / 2 : 0);
        held->count -= reaction->lost[slot];
        for (Handicap handicap = 0; build->handicaps >> handicap && held->count > 0; handicap++) {
            if (handicap_is_among(build->handicaps, handicap) &&
                condition_holds(HANDICAPS[handicap].halves, trigger)) {
                held->count /= 2;
                reaction->halved_by |= 1 << handicap;
            }
        }
    }
}

Reaction build_react(Build *build, Trigger trigger)
{
    Reaction reaction = {0};
    trigger.traits = build_compare(build, trigger);
    remember(build, trigger);
    punish(build, trigger, &reaction);
    take_steps(build, trigger, &reaction);
    const Reaction direct = reaction;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (direct.steps[slot] > 0 && perk_is_streak(build->slots[slot].perk))
            take_steps(build, (Trigger){.on = ON_STEP}, &reaction);
        if (direct.lost[slot] > 0)
            take_steps(build, (Trigger){.on = ON_STREAK_LOST}, &reaction);
    }
    return reaction;
}

void build_lose_streaks(Build *build)
{
    for (Held *held = build->slots; held < build->slots + SLOTS; held++) {
        if (perk_is_streak(held->perk))
            held->count = 0;
    }
}

static int measure(const Build *build, const Held *own)
{
    const Measure per = PERKS[own->perk].per;
    int values[] = {[PER_BRICK] = 1,
                    [PER_STEP] = own->count,
                    [PER_LASTING_STEP] = own->count,
                    [PER_FREE_SLOT] = build->free_slots,
                    [PER_LIFE] = build->lives,
                    [PER_REROLL] = build->rerolls};
    for (int slot = 0; slot < SLOTS && per > PER_LASTING_STEP; slot++) {
        const Held *held = &build->slots[slot];
        const int steps = perk_is_streak(held->perk) ? held->count : 0;
        values[PER_STREAK_STEP] += steps;
        values[PER_LONGEST_STEP] = max_int(values[PER_LONGEST_STEP], steps);
        values[PER_RUNNING_STREAK] += steps >= RUNNING_STEPS;
        values[PER_EXTRA_RANK] += max_int(held->rank - 1, 0);
    }
    return min_int(values[per], MOST_MEASURE);
}

Bonus build_bonus(const Build *build, int slot)
{
    const Held *held = &build->slots[slot];
    const Bonus each = perk_bonus(held->perk, held->rank);
    const int times = measure(build, held);
    const int silence = slot == 0 && handicap_is_among(build->handicaps, HANDICAP_SILENCE) ? 2 : 1;
    const int flint = handicap_is_among(build->handicaps, HANDICAP_FLINT) ? 2 : 1;
    return (Bonus){each.multiplier * times / silence, each.points * times / silence / flint,
                   each.percent * times / silence};
}

/* Multiplies two positive numbers, up to MOST_AWARD. The first test saves a slow division. */
static int64_t product(int64_t a, int64_t b)
{
    if ((a | b) < INT32_MAX && a * b < MOST_AWARD)
        return a * b;
    return a > MOST_AWARD / b ? MOST_AWARD : a * b;
}

static void credit(Award *award, int slot, int divisor)
{
    const int64_t total = product(award->points, award->multiplier) / divisor;
    award->shares[slot] += total - award->total;
    award->total = total;
}

/* All that is added comes before all that multiplies, so the order of the slots does not matter. */
Award build_award(const Build *build, int points, Traits traits)
{
    int divisor = 1;
    for (Handicap handicap = 0; build->handicaps >> handicap; handicap++) {
        if (handicap_is_among(build->handicaps, handicap) && (traits & HANDICAPS[handicap].taxed))
            divisor *= 3;
    }
    Award award = {max_int(points, 1) + SKIP_POINTS * build->skips, .multiplier = build->combo};
    award.total = award.points * award.multiplier / divisor;
    int percents[SLOTS] = {0};
    for (int slot = 0; slot < SLOTS; slot++) {
        const Perk perk = build->slots[slot].perk;
        if (perk == NO_PERK || (PERKS[perk].only && !(traits & PERKS[perk].only)))
            continue;
        const Bonus bonus = build_bonus(build, slot);
        award.points += bonus.points;
        award.multiplier += bonus.multiplier;
        percents[slot] = bonus.percent;
        credit(&award, slot, divisor);
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        if (percents[slot] == 0)
            continue;
        award.multiplier += (product(award.multiplier, percents[slot]) + 99) / 100;
        credit(&award, slot, divisor);
    }
    award.points /= divisor;
    return award;
}
