/* A build is judged by playing it on a rough model of a floor, with the aim that the script has. */
#include "bots/chooser.h"

#include "base/util.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "game/ascent/outlook.h"

#include <stdlib.h>

enum {
    MODEL_FLOORS = 6,
    MODEL_BRICKS = 100,
    MODEL_RETURNS = 40,
    FLIGHT_ROWS = 14,
    HALF_PADDLE = 6
};

/* In percent of what the build scores now. */
enum { GAIN_WORTH_TAKING = 135, MARGIN_FOR_SECOND_DOOR = 90 };

/* The tangent of a return, in percent, for each column from the paddle's middle to its end. */
static const int SLOPES[] = {23, 33, 44, 56, 71, 90, 117};

typedef struct Model {
    Build build;
    Random random;
    Marksmanship aim;
    int pierce;
    Traits colours[FIELD_COLUMNS / 10];
    int bricks;
    int from;    /* the column in which the ball comes down */
    int juggles; /* the returns for which there will be several balls */
    int64_t paid;
} Model;

static int reflected(int column)
{
    column = abs(column) % (2 * FIELD_COLUMNS);
    return min_int(column, 2 * FIELD_COLUMNS - 1 - column);
}

static Attempt imagine(const Model *model, int offset, Random luck)
{
    const int from = model->from;
    offset = clamp(offset, from - (FIELD_COLUMNS - 1 - HALF_PADDLE), from - HALF_PADDLE);
    const bool leftwards = offset == 0 ? luck.state & 1 : offset < 0;
    const int slope = SLOPES[min_int(abs(offset), COUNT_OF(SLOPES) - 1)] * (leftwards ? -1 : 1);
    const int straight = from + slope * 2 * FLIGHT_ROWS / 100;
    const int column = reflected(straight);
    Attempt attempt = {traits_of_return((Vector){slope, -100}), .points = BRICK_POINTS,
                       .pierce = model->pierce};
    attempt.way |= model->juggles > 0 ? MANY_BALLS : 0;
    luck.state += (uint64_t)(column / 6);
    attempt.ceiling = random_chance(&luck, 10 + (MODEL_BRICKS - model->bricks) / 3);
    if (attempt.ceiling && random_chance(&luck, 25))
        return attempt;
    const Traits kind = random_chance(&luck, 4) ? IS_GEM : model->colours[column / 10];
    attempt.hit = (Trigger){ON_HIT,
                            kind | traits_of_column(column, from) |
                                (random_chance(&luck, 20) ? IS_STRONG : 0) |
                                (random_chance(&luck, 20) ? IS_HIGH : 0) |
                                (column != straight && abs(offset) > 1 ? IS_BANKED : 0),
                            column};
    return attempt;
}

/* One that errs keeps away from the paddle's ends, and so cannot choose the flattest returns. */
static int choose_offset(const Model *model, Random luck)
{
    static const int OFFSETS[] = {3, -3, 2, -2, 5, -5, 0};
    int best = 0;
    int64_t most = 0;
    for (int i = 0; i < (model->aim == AIMS_EXACTLY ? COUNT_OF(OFFSETS) : 4); i++) {
        Build build = model->build;
        const Attempt attempt = imagine(model, OFFSETS[i], luck);
        const int64_t worth = outlook_try(&build, &attempt).worth;
        if (worth > most) {
            most = worth;
            best = OFFSETS[i];
        }
    }
    return best;
}

/* Bricks that go with no aim at them. */
static void break_others(Model *model, int count, Traits how, Random *luck)
{
    for (; count > 0; count--, model->bricks--) {
        const int column = random_between(luck, 0, FIELD_COLUMNS - 1);
        const Traits kind = random_chance(luck, 4) ? IS_GEM : model->colours[column / 10];
        const Traits traits = how | kind | traits_of_column(column, column) |
                              (random_chance(luck, 30) ? IS_HIGH : 0) |
                              (model->juggles > 0 ? MANY_BALLS : 0);
        build_react(&model->build, (Trigger){ON_BRICK, .traits = traits});
        model->paid += build_award(&model->build, BRICK_POINTS, traits).total;
    }
}

static void play_return(Model *model)
{
    static const int BLASTED_BY[ACT_COUNT] = {
        [ACT_EXPLODE] = 4, [ACT_SHOOT] = 1, [ACT_LIGHTNING] = 1, [ACT_SPARK] = 1};
    Random luck = {random_next(&model->random)};
    const int error = random_between(&luck, -3, 3) + random_between(&luck, -2, 2);
    model->colours[random_between(&luck, 0, COUNT_OF(model->colours) - 1)] =
        (Traits)IS_RED << random_between(&luck, 0, 3);
    model->build.called = model->colours[random_between(&luck, 0, COUNT_OF(model->colours) - 1)];
    const bool errs =
        model->aim == AIMS_ROUGHLY || (model->aim == AIMS_NOT_AT_ALL && abs(error) > 3);
    const int offset = model->aim == AIMS_NOT_AT_ALL ? 0 : choose_offset(model, luck);
    const Attempt attempt = imagine(model, offset + errs * error, luck);
    const Outlook outlook = outlook_try(&model->build, &attempt);
    model->paid += outlook.paid;
    model->bricks -= outlook.bricks;

    luck.state++;
    const int across = (offset + errs * error) * 11 + (offset == 0 ? 12 : 0);
    model->from = random_chance(&luck, 15) ? random_between(&luck, 0, FIELD_COLUMNS - 1)
                                           : reflected(model->from + across);
    const Traits flight = attempt.way | (attempt.hit.traits & IS_BANKED);
    break_others(model, random_chance(&luck, 10) ? 6 : 0, IS_FALLEN, &luck);
    break_others(model, random_chance(&luck, 7) ? 6 : 0, IS_BLASTED, &luck);
    break_others(model, attempt.ceiling ? 2 : 0, flight | IS_FROM_ABOVE | IS_HIGH, &luck);
    if (random_chance(&luck, 15))
        build_react(&model->build, (Trigger){.on = ON_CAPSULE});
    if (model->juggles > 0 && --model->juggles == 0)
        build_react(&model->build, (Trigger){.on = ON_BALL_LOST});
    for (int slot = 0; slot < SLOTS; slot++) {
        const PerkInfo *info = &PERKS[model->build.slots[slot].perk];
        const int done = outlook.steps[slot] * info->strength;
        break_others(model, done * BLASTED_BY[info->act], IS_BLASTED, &luck);
        model->bricks += info->act == ACT_MEND ? done : 0;
        model->juggles += info->act == ACT_ADD_BALLS ? 4 * done : 0;
    }
}

/* What the build scores on a floor. A paddle or ball that loses lives counts against it. */
static int64_t rate(const Player *player, Marksmanship aim)
{
    const Rules rules = rules_of(player);
    const Player next = floor_beyond(*player, 0);
    Model model = {.random = {player->seed}, .aim = aim, .pierce = rules.bank_pierce};
    Build first = build_for(&next);
    first.handicaps &= 1 << HANDICAP_FUMBLE;
    first.combo = aim == AIMS_NOT_AT_ALL ? 2 : 3;
    for (int floor = 0; floor < MODEL_FLOORS; floor++) {
        for (int slot = 0; slot < SLOTS; slot++) {
            if (PERKS[first.slots[slot].perk].per == PER_LASTING_STEP)
                first.slots[slot].count =
                    floor % 3 ? model.build.slots[slot].count : player->climb.slots[slot].count;
        }
        model.build = first;
        model.bricks = MODEL_BRICKS;
        for (int i = 0; i < COUNT_OF(model.colours); i++)
            model.colours[i] = (Traits)IS_RED << (i + floor) % 4;
        build_react(&model.build, (Trigger){.on = ON_SERVE});
        for (int i = 0; i < MODEL_RETURNS && model.bricks > 0; i++)
            play_return(&model);
        build_react(&model.build, (Trigger){.on = ON_FLOOR_CLEARED});
    }
    const int ease = 8 * rules.paddle_width - 5 * rules.start_speed / PER_SECOND(1);
    const int percent = aim == AIMS_ROUGHLY ? clamp(126 + ease, 20, 200) : 100;
    return model.paid / MODEL_FLOORS / 100 * percent;
}

static int choose_perk(const Player *player, Marksmanship aim)
{
    const Deal deal = ascent_deal(player);
    Player skipper = *player;
    skipper.climb.skips++;
    int64_t most = rate(&skipper, aim);
    int best = SKIP_DEAL;
    for (int card = 0; card < deal.count; card++) {
        const bool swaps = climb_must_swap_for(&player->climb, deal.cards[card]);
        for (int slot = 0; slot < (swaps ? climb_slot_count(&player->climb) : 1); slot++) {
            Player taker = *player;
            climb_take(&taker.climb, deal.cards[card], slot);
            const int64_t rating = rate(&taker, aim);
            if (rating > most) {
                most = rating;
                best = swaps ? SWAP_CARD + card * SLOTS + slot : TAKE_CARD + card;
            }
        }
    }
    const bool poor = most < rate(player, aim) / 100 * GAIN_WORTH_TAKING;
    return poor && player->climb.rerolls > 0 ? REROLL : best;
}

int chooser_choose(const Game *game, Marksmanship aim)
{
    const Player *player = &game->player;
    if (!game->ascent.on)
        return TAKE_CARD;
    if (player->climb.choosing == CHOOSING_PERK)
        return choose_perk(player, aim);
    if (player->climb.choosing == CHOOSING_AT_SUMMIT)
        return RETIRE;
    const Player bold = floor_beyond(*player, 1);
    return TAKE_DOOR + (ascent_door_count(player) > 1 &&
                        rate(player, aim) > floor_target(&bold) / 100 * MARGIN_FOR_SECOND_DOOR);
}
