#include "game/ascent/outlook.h"

/* How many later bricks a change of the multiplier is reckoned to pay on. */
enum { BRICKS_AHEAD = 8 };

/* The traits of a first hit that the brick decides, and not the way to it. */
enum {
    OF_THE_BRICK = IS_NEARBY | IS_CROSSED | IS_SAME | IS_CALLED | ANY_COLOUR | IS_GEM | IS_STRONG |
                   IS_FLANK | IS_CENTRE
};

static void react(Build *build, Trigger trigger, Outlook *outlook)
{
    const Reaction reaction = build_react(build, trigger);
    outlook->loses |= reaction.halved_by != 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        outlook->steps[slot] += reaction.steps[slot];
        outlook->gains |=
            reaction.steps[slot] > 0 && PERKS[build->slots[slot].perk].per != PER_BRICK;
        outlook->loses |= reaction.lost[slot] > 0;
    }
}

Outlook outlook_try(Build *build, const Attempt *attempt)
{
    Outlook outlook = {0};
    if (!attempt->is_serve)
        react(build, (Trigger){ON_RETURN, .traits = attempt->way}, &outlook);
    int pierce = attempt->hit.traits & IS_BANKED ? attempt->pierce : 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        const PerkInfo *info = &PERKS[build->slots[slot].perk];
        pierce += info->act == ACT_PIERCE ? outlook.steps[slot] * info->strength : 0;
    }
    if (attempt->ceiling)
        react(build, (Trigger){ON_CEILING, .traits = attempt->way}, &outlook);
    const Traits traits = attempt->hit.traits | attempt->way;
    if (attempt->hit.on == ON_HIT) {
        react(build, (Trigger){ON_HIT, traits, attempt->hit.column}, &outlook);
        outlook.bricks = 1 + pierce;
    }
    for (int i = 0; i < outlook.bricks; i++) {
        const Traits own = traits | (i == 0 ? IS_FIRST : 0) | (i < pierce ? IS_PIERCED : 0);
        react(build, (Trigger){ON_BRICK, .traits = own}, &outlook);
        outlook.paid += build_award(build, i == 0 ? attempt->points : BRICK_POINTS, own).total;
    }
    react(build, (Trigger){ON_LANDING, .traits = attempt->way | traits_of_landing(outlook.bricks)},
          &outlook);

    /* Bricks are the resource, so a shot is judged by what each of them pays. */
    const Traits common = IS_BLASTED | IS_PIERCED | (traits & MANY_BALLS);
    outlook.worth = BRICKS_AHEAD * build_award(build, BRICK_POINTS, common).total +
                    4 * outlook.paid / (outlook.bricks + 1);
    return outlook;
}

Outlook outlook_of_course(const Game *game, const Course *course)
{
    const int from = column_at(course->corners[0].x);
    const int column = column_at(course->corners[course->corner_count - 1].x);
    Attempt attempt = {traits_of_return(course->velocity), .pierce = game->rules.bank_pierce,
                       .points = 3 * BRICK_POINTS, .is_serve = game->phase == PHASE_SERVING};
    if (course->target == TARGET_BRICK) {
        attempt.hit = ascent_trigger_of_hit(game, course->brick, from);
        attempt.points = field_brick(game, course->brick)->points;
    } else if (course->target != TARGET_NOTHING) {
        attempt.hit = (Trigger){ON_HIT, traits_of_column(column, from) | IS_HIGH, column};
    }
    for (int i = 1; i < course->corner_count; i++)
        attempt.ceiling |= course->corners[i].y <= UNIT;
    attempt.hit.traits |=
        (course->flight == FLIGHT_BANKED ? IS_BANKED : 0) | (attempt.ceiling ? IS_FROM_ABOVE : 0);
    Build build = game->ascent.build;
    return outlook_try(&build, &attempt);
}

bool outlook_wants_brick(const Game *game, BrickId id)
{
    const Build *build = &game->ascent.build;
    Trigger hit = ascent_trigger_of_hit(game, id, field_span(game, id).column);
    hit.traits = build_compare(build, hit) & OF_THE_BRICK;
    bool wanted = false;
    for (const Held *held = build->slots; held < build->slots + SLOTS; held++) {
        const PerkInfo *info = &PERKS[held->perk];
        if (condition_holds(MISTAKES[info->mistake].when, hit))
            return false;
        const Condition step = {ON_HIT, info->step.any, info->step.none};
        wanted |= step.any && condition_holds(step, hit);
    }
    return wanted;
}
