/* Each perk does what its card says. The rows here are written from the cards' words. */
#include "game/ascent/build.h"
#include "support/test.h"

enum { RANK = 2 };

/* clang-format off */
#define RETURN(traits) {ON_RETURN, traits, 0}
#define SHOT(traits) {ON_HIT, traits, 30}
#define SHOT_AT(column) {ON_HIT, 0, column}
#define LANDING(traits) {ON_LANDING, traits, 0}
#define BRICK(traits) {ON_BRICK, traits, 0}
#define JUST(occasion) {occasion, 0, 0}

/* After `before`, `gain` makes a step, `idle` does nothing, and `mistake` loses the streak. */
static const struct {
    const char *names;
    Trigger before, gain, idle, mistake;
    int times; /* that `gain` is needed, if more than once */
} COUNTERS[] = {
    {"bank pinball", {0}, SHOT(IS_BANKED), SHOT(0), RETURN(IS_STEEP), 1},
    {"sniper marksman", {0}, SHOT(0), RETURN(0), SHOT(IS_BANKED), 1},
    {"edge tightrope razor", {0}, RETURN(IS_WIDE), RETURN(0), RETURN(IS_STEEP), 1},
    {"pendulum metronome", RETURN(0), RETURN(IS_LEFTWARD), RETURN(IS_STEEP), RETURN(0), 1},
    {"port", {0}, RETURN(IS_LEFTWARD), RETURN(IS_LEFTWARD | IS_STEEP), RETURN(0), 1},
    {"starboard", {0}, RETURN(0), RETURN(IS_STEEP), RETURN(IS_LEFTWARD), 1},
    {"longshot", {0}, SHOT(IS_FAR_OFF), SHOT(0), SHOT(IS_STEEP), 1},
    {"steady", {0}, SHOT(0), SHOT(IS_STEEP), LANDING(IS_EMPTY), 2},
    {"chisel", SHOT_AT(2), SHOT_AT(10), SHOT_AT(19), SHOT_AT(40), 1},
    {"seesaw", SHOT_AT(2), SHOT_AT(50), SHOT_AT(35), SHOT_AT(40), 1},
    {"flanker", {0}, SHOT(IS_FLANK), SHOT(0), SHOT(IS_CENTRE), 1},
    {"keystone", {0}, SHOT(IS_CENTRE), SHOT(0), SHOT(IS_FLANK), 1},
    {"rooftop", {0}, JUST(ON_CEILING), SHOT(0), LANDING(IS_EMPTY), 1},
    {"ember inferno", {0}, SHOT(IS_YELLOW), SHOT(IS_GREEN), SHOT(IS_BLUE), 1},
    {"frost glacier", {0}, SHOT(IS_GREEN), SHOT(IS_YELLOW), SHOT(IS_RED), 1},
    {"suit", SHOT(IS_RED), SHOT(IS_RED), SHOT(IS_GEM), SHOT(IS_BLUE), 1},
    {"rainbow", SHOT(IS_RED), SHOT(IS_BLUE), SHOT(IS_GEM), SHOT(IS_BLUE), 1},
    {"picky", {0}, SHOT(IS_GREEN), SHOT(IS_RED), LANDING(IS_EMPTY), 1},
    {"glutton", {0}, LANDING(IS_RICH), LANDING(0), LANDING(IS_SINGLE), 1},
    {"surgeon", {0}, LANDING(IS_SINGLE), LANDING(0), LANDING(IS_RICH), 1},
    {"quarry", {0}, BRICK(IS_FALLEN), BRICK(IS_BLASTED), RETURN(IS_STEEP), 1},
    {"arsonist", {0}, BRICK(IS_BLASTED), BRICK(IS_FALLEN), RETURN(IS_STEEP), 1},
    {"juggler", {0}, RETURN(MANY_BALLS), RETURN(0), JUST(ON_BALL_LOST), 1},
    {"hammer", {0}, SHOT(IS_STRONG), SHOT(0), LANDING(IS_EMPTY), 1},
    {"clover", {0}, JUST(ON_CAPSULE), RETURN(IS_STEEP), {0}, 1},
    {"veteran", {0}, JUST(ON_FLOOR_CLEARED), JUST(ON_BALL_LOST), {0}, 1},
    {"hustler", {0}, SHOT(IS_BANKED), SHOT(0), {0}, 2},
    {"jeweller", {0}, BRICK(IS_GEM), BRICK(IS_RED), {0}, 1},
};

/* It pays for one brick and not for the other, and acts at the last of so many triggers. */
static const struct {
    const char *names;
    Traits paid, unpaid;
    Trigger trigger;
    int times;
    Act act;
    int strength;
} PAYERS[] = {
    {"ruby", IS_YELLOW, .unpaid = IS_BLUE},
    {"sapphire", IS_GREEN, .unpaid = IS_RED},
    {"carom", IS_BANKED, .unpaid = IS_WIDE},
    {"opener", IS_FIRST, .unpaid = IS_PIERCED},
    {"lofty", IS_HIGH, .unpaid = IS_FLANK},
    {"outrider", IS_FLANK, .unpaid = IS_CENTRE},
    {"penthouse", IS_FROM_ABOVE, .unpaid = IS_HIGH},
    {"landslide", IS_FALLEN, .unpaid = IS_BLASTED},
    {"broad calm greed comet anchor", .paid = IS_RED},
    {"pierce", IS_PIERCED, IS_FIRST, RETURN(0), 1, ACT_PIERCE, 1},
    {"bullseye", IS_PIERCED, IS_FIRST, RETURN(IS_STEEP), 1, ACT_PIERCE, 2},
    {"drill", IS_BLASTED, IS_FALLEN, RETURN(0), 1, ACT_PIERCE, 2},
    {"fuse", IS_BLASTED, IS_FIRST, RETURN(0), 4, ACT_EXPLODE, 1},
    {"storm", IS_BLASTED, IS_FIRST, RETURN(0), 3, ACT_LIGHTNING, 2},
    {"tempest", IS_BLASTED, IS_FIRST, RETURN(0), 2, ACT_LIGHTNING, 2},
    {"cannon", IS_BLASTED, IS_FIRST, RETURN(0), 1, ACT_SHOOT, 1},
    {"chain", IS_BLASTED, IS_FIRST, SHOT(0), 3, ACT_SPARK, 2},
    {"twin", MANY_BALLS, IS_FIRST, RETURN(0), 6, ACT_ADD_BALLS, 1},
    {"circus", MANY_BALLS, IS_FIRST, RETURN(0), 4, ACT_ADD_BALLS, 1},
    {"echo", MANY_BALLS, IS_BANKED, SHOT(IS_BANKED), 3, ACT_ADD_BALLS, 1},
    {"net", IS_RED, 0, SHOT(0), 6, ACT_NET, 6},
    {"mason", IS_RED, 0, SHOT(0), 3, ACT_MEND, 2},
    {"primer", IS_RED, 0, JUST(ON_SERVE), 1, ACT_FEED, 4},
};

/*
 * How many times its bonus each adds, and the steps that Edge holds, in the build that readers_build
 * makes: Edge has made 10 steps, and Flanker has lost one and then made 3.
 */
static const struct {
    const char *names;
    int times, edge;
} READERS[] = {
    {"mirror", 10, 10}, {"abacus", 13, 10}, {"choir", 2, 10}, {"phoenix", 1, 10},
    {"ledger", 1, 10},  {"hermit", 2, 10},  {"crown", 3, 10}, {"heart", 4, 10},
    {"miser", 5, 10},   {"relay", 1, 12},   {"dynamo", 1, 10},
};
/* clang-format on */

static bool names(const char *list, Perk perk)
{
    for (Slice rest = slice_of(list); rest.length > 0;) {
        if (slice_is(slice_take_word(&rest), PERKS[perk].name))
            return true;
    }
    return false;
}

static Build holding(Perk perk)
{
    return (Build){{{perk, RANK, 0}}, .combo = 100, .called = IS_GREEN};
}

/* With a combo of 100 and a brick of 100 points, each part of a bonus shows plainly. */
static void assert_adds(const Build *build, Traits brick, int times)
{
    Build without = *build;
    without.slots[0] = (Held){0};
    const Award plain = build_award(&without, 100, brick);
    const Award award = build_award(build, 100, brick);
    const Perk perk = build->slots[0].perk;
    const Bonus each = perk_bonus(perk, RANK);
    const int64_t added = plain.multiplier + (int64_t)times * each.multiplier;
    const int64_t multiplier = (added * (100 + times * each.percent) + 99) / 100;
    ck_assert_msg(award.points == plain.points + (int64_t)times * each.points &&
                      award.multiplier == multiplier && award.total == award.points * multiplier,
                  "%s does not add %d times its bonus", PERKS[perk].name, times);
}

static void check_counter(Perk perk, int row)
{
    Build build = holding(perk);
    build_react(&build, COUNTERS[row].before);
    build.slots[0].count = 0;
    for (int i = 0; i < COUNTERS[row].times; i++) {
        assert_adds(&build, 0, 0);
        build_react(&build, COUNTERS[row].gain);
    }
    assert_adds(&build, 0, 1);
    build.slots[0].count = 7;
    build_react(&build, COUNTERS[row].idle);
    assert_adds(&build, 0, 7);
    ck_assert_int_eq(perk_is_streak(perk), COUNTERS[row].mistake.on != ON_NOTHING);
    build_react(&build, COUNTERS[row].mistake);
    assert_adds(&build, 0, perk_is_streak(perk) ? 0 : 7);
}

static void check_payer(Perk perk, int row)
{
    Build build = holding(perk);
    assert_adds(&build, PAYERS[row].paid, 1);
    assert_adds(&build, PAYERS[row].unpaid, PAYERS[row].unpaid == 0);
    for (int i = 1; i <= 2 * PAYERS[row].times; i++)
        ck_assert_int_eq(build_react(&build, PAYERS[row].trigger).steps[0],
                         i % PAYERS[row].times == 0);
    ck_assert(PAYERS[row].times == 0 ||
              (PERKS[perk].act == PAYERS[row].act && PERKS[perk].strength == PAYERS[row].strength));
}

static void repeat(Build *build, Trigger trigger, int times)
{
    for (int i = 0; i < times; i++)
        build_react(build, trigger);
}

static Build readers_build(Perk perk)
{
    Build build = holding(perk);
    build.slots[1] = (Held){perk_named("edge"), .rank = 3};
    build.slots[2] = (Held){perk_named("flanker"), .rank = 1};
    build.free_slots = 2;
    build.lives = 4;
    build.rerolls = 5;
    repeat(&build, (Trigger)SHOT(IS_FLANK), 1);
    repeat(&build, (Trigger)SHOT(IS_CENTRE), 1);
    repeat(&build, (Trigger)SHOT(IS_FLANK), 3);
    repeat(&build, (Trigger)RETURN(IS_WIDE), 10);
    return build;
}

static void check_reader(Perk perk, int row)
{
    Build build = readers_build(perk);
    ck_assert_int_eq(build.slots[1].count, READERS[row].edge);
    const Bonus each = perk_bonus(perk, RANK);
    const Bonus bonus = build_bonus(&build, 0);
    const int times = READERS[row].times;
    ck_assert_msg(bonus.multiplier == times * each.multiplier &&
                      bonus.points == times * each.points && bonus.percent == times * each.percent,
                  "%s", PERKS[perk].name);
}

TEST_EACH(a_perk_does_what_its_card_says, PERK_COUNT - 1)
{
    const Perk perk = _i + 1;
    int checks = 0;
    for (int row = 0; row < COUNT_OF(COUNTERS); row++) {
        if (names(COUNTERS[row].names, perk) && ++checks)
            check_counter(perk, row);
    }
    for (int row = 0; row < COUNT_OF(PAYERS); row++) {
        if (names(PAYERS[row].names, perk) && ++checks)
            check_payer(perk, row);
    }
    for (int row = 0; row < COUNT_OF(READERS); row++) {
        if (names(READERS[row].names, perk) && ++checks)
            check_reader(perk, row);
    }
    ck_assert_msg(checks == 1, "%s has %d rows here", PERKS[perk].name, checks);

    const PerkInfo *info = &PERKS[perk];
    ck_assert_int_eq(strchr(info->text, '#') != NULL, info->bonus.multiplier > 0);
    ck_assert_int_eq(strchr(info->text, '$') != NULL, info->bonus.points > 0);
    ck_assert_int_eq(strchr(info->text, '@') != NULL, info->bonus.percent > 0);
    const Bonus lower = perk_bonus(perk, RANK - 1);
    const Bonus higher = perk_bonus(perk, RANK);
    ck_assert_int_gt(higher.multiplier + higher.points + higher.percent,
                     lower.multiplier + lower.points + lower.percent);
}
END_TEST

TEST(an_anchor_keeps_half_and_a_dynamo_fires_at_every_fourth_step)
{
    Build build = readers_build(perk_named("anchor"));
    ck_assert_int_eq(build_react(&build, (Trigger)RETURN(IS_STEEP)).lost[1], 5);
    ck_assert_int_eq(build.slots[1].count, 5);
    ck_assert_int_eq(readers_build(perk_named("dynamo")).slots[0].count, 14 / 4);
}
END_TEST

TEST(there_are_enough_perks_of_each_kind)
{
    int streaks = 0;
    int readers = 0;
    int fusions = 0;
    int starters = 0;
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++) {
        const PerkInfo *info = &PERKS[perk];
        ck_assert_int_eq(perk_named(info->name), perk);
        ck_assert(!perk_is_fusion(perk) ||
                  perks_fusion(perk_named(info->parts[0]), perk_named(info->parts[1])) == perk);
        fusions += perk_is_fusion(perk);
        streaks += !perk_is_fusion(perk) && perk_is_streak(perk) && info->bonus.multiplier > 0;
        starters += !perk_is_fusion(perk) && info->feat == FEAT_NONE;
        readers += perk_needs_streak(perk) || info->per == PER_EXTRA_RANK;
    }
    ck_assert(PERK_COUNT - 1 - fusions >= 60 && streaks >= 20 && readers >= 10 && fusions >= 8);
    ASSERT_BETWEEN(starters, 18, 22);
}
END_TEST

TEST(cards_say_which_perks_help_and_which_fight)
{
    static const char *const PAIRS[][2] = {
        {"ember", "ruby"},  {"storm", "arsonist"}, {"edge", "mirror"},  {"bank", "sniper"},
        {"ember", "frost"}, {"port", "starboard"}, {"suit", "rainbow"}, {"bullseye", "edge"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const Perk one = perk_named(PAIRS[i][0]);
        const Perk other = perk_named(PAIRS[i][1]);
        ck_assert_msg(perks_work_together(one, other) == (i < 3) &&
                          perks_clash(one, other) == (i >= 3),
                      "%s and %s", PAIRS[i][0], PAIRS[i][1]);
    }
}
END_TEST

/* clang-format off */
static const struct {
    Trigger trigger;
    Traits brick;
    int steps, percent; /* left of 10 steps, and paid of the usual */
} BENT[HANDICAP_COUNT] = {
    [HANDICAP_ECLIPSE] = {{0}, IS_RED, 10, 33},        [HANDICAP_DROUGHT] = {{0}, IS_BLUE, 10, 33},
    [HANDICAP_FELT] = {{0}, IS_BANKED, 10, 33},        [HANDICAP_PURIST] = {{0}, IS_FALLEN, 10, 33},
    [HANDICAP_TOLL] = {{0}, IS_FIRST, 10, 33},         [HANDICAP_SIEGE] = {{0}, IS_FLANK, 10, 33},
    [HANDICAP_RAFTERS] = {JUST(ON_CEILING), 0, 5, 100}, [HANDICAP_BOREDOM] = {SHOT(IS_RED), 0, 5, 100},
    [HANDICAP_SILENCE] = {{0}, 0, 10, 50},             [HANDICAP_FLINT] = {{0}, 0, 10, 50},
    [HANDICAP_LEASH] = {{0}, 0, 4, 100},               [HANDICAP_FUMBLE] = {LANDING(IS_EMPTY), 0, 5, 100},
};
/* clang-format on */

TEST_EACH(a_handicap_bends_the_rule_that_it_names, HANDICAP_COUNT)
{
    Build build = holding(perk_named("starboard"));
    build.handicaps = 1 << _i;
    build.last_colour = IS_RED;
    repeat(&build, (Trigger)RETURN(0), 10);
    build_react(&build, BENT[_i].trigger);
    ck_assert_int_eq(build.slots[0].count, BENT[_i].steps);
    const int64_t bent = build_award(&build, 1, BENT[_i].brick).total;
    build.handicaps = 0;
    ck_assert_int_eq(100 * bent / build_award(&build, 1, BENT[_i].brick).total, BENT[_i].percent);
}
END_TEST

TEST(the_shares_add_up_and_the_largest_award_does_not_overflow)
{
    Build build = readers_build(perk_named("choir"));
    const Award award = build_award(&build, 100, 0);
    ck_assert_int_eq(award.shares[0] + award.shares[1] + award.shares[2], award.total - 10000);
    static const char *const LARGEST[SLOTS] = {"razor", "metronome", "ledger", "pinball", "abacus"};
    for (int slot = 0; slot < SLOTS; slot++)
        build.slots[slot] = (Held){perk_named(LARGEST[slot]), MOST_RANK, MOST_STEPS};
    ck_assert_int_eq(build_award(&build, UINT16_MAX, 0).total, MOST_AWARD);
}
END_TEST
