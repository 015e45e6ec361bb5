/* Finds the occasions among a tick's events, and hands each to the perks that wait for it. */
#include "game/ascent_0/perk.h"
#include "game/game.h"

#include <stdlib.h>

static void offer_to_perks(Game *game, OldOccasion occasion, const Event *event)
{
    for (OldPerk perk = NO_OLD_PERK + 1; perk < OLD_PERK_COUNT; perk++) {
        const OldPerkInfo *info = &OLD_PERKS[perk];
        const Strength *strength = &game->rules.perks[perk].strength;
        int *count = &game->perks.occasions[perk];
        if (info->on != occasion || strength->amount == 0 || ++*count < strength->every)
            continue;
        *count = 0;
        if (info->react(game, event, strength->amount))
            game_report(game, EVENT_PERK_ACTED, event->span, info->colour)->perk = (int)perk;
    }
}

static void on_serve(Game *game, const Event *event)
{
    if (game->ticks == game->first_serve + 1)
        offer_to_perks(game, OLD_ON_SERVE, event);
}

static void on_return(Game *game, const Event *event)
{
    const Object *paddle = &game->paddle->object;
    const Fixed offset = abs(event->ball->object.position.x - paddle->position.x);
    if (offset <= game->rules.middle_columns * HALF_UNIT)
        offer_to_perks(game, OLD_ON_RETURN_FROM_MIDDLE, event);
    if (offset >= paddle->shape.half_size.x - game->rules.tip_columns * UNIT)
        offer_to_perks(game, OLD_ON_RETURN_FROM_TIP, event);
    offer_to_perks(game, OLD_ON_RETURN, event);
}

static void on_bounce(Game *game, const Event *event)
{
    const Span at = event->span;
    if (event->ball->object.position.y <= UNIT)
        offer_to_perks(game, OLD_ON_CEILING, event);
    else if ((at.column == 0 || at.column == game->grid.width - 1) &&
             event->ball->flight == FLIGHT_BOUNCED && event->ball->charges == 0 &&
             event->ball->object.velocity.y < 0)
        offer_to_perks(game, OLD_ON_SIDE_WALL, event);
}

static void on_brick(Game *game, const Event *event)
{
    offer_to_perks(game, OLD_ON_ANY_BRICK, event);
    if (!event->ball)
        return;
    offer_to_perks(game, OLD_ON_BRICK, event);
    const bool matches = event->colour == game->perks.last_broken;
    game->perks.last_broken = matches ? COLOUR_END : event->colour;
    if (matches)
        offer_to_perks(game, OLD_ON_MATCHING_BRICK, event);
}

static void on_capsule(Game *game, const Event *event)
{
    if (POWERS[event->power].nature == NATURE_GOOD)
        offer_to_perks(game, OLD_ON_GOOD_CAPSULE, event);
}

void old_perks_react(Game *game)
{
    /* An event is one occasion, or has a function that tells which. */
    static const struct {
        OldOccasion occasion;
        void (*sort)(Game *game, const Event *event);
    } OCCASIONS[EVENT_KIND_COUNT] = {
        [EVENT_SERVED] = {.sort = on_serve},
        [EVENT_BALL_RETURNED] = {.sort = on_return},
        [EVENT_BALL_BOUNCED] = {.sort = on_bounce},
        [EVENT_BALL_SAVED] = {.occasion = OLD_ON_SAVE},
        [EVENT_BRICK_BROKEN] = {.sort = on_brick},
        [EVENT_LIGHTNING] = {.occasion = OLD_ON_LIGHTNING},
        [EVENT_CAPSULE_CAUGHT] = {.sort = on_capsule},
        [EVENT_COMBO_RAISED] = {.occasion = OLD_ON_COMBO},
        [EVENT_ATTACK_DODGED] = {.occasion = OLD_ON_DODGE},
    };
    /* The list grows as perks react, but never past MAX_EVENTS, so a chain of them ends. */
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        if (event->unearned)
            continue;
        if (OCCASIONS[event->kind].sort)
            OCCASIONS[event->kind].sort(game, event);
        else if (OCCASIONS[event->kind].occasion != OLD_ON_NOTHING)
            offer_to_perks(game, OCCASIONS[event->kind].occasion, event);
    }
}
