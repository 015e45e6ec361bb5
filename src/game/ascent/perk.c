#include "game/ascent/perk.h"

#include "base/text.h"
#include "game/setup/rules.h"

#include <string.h>

/* clang-format off */
const MistakeInfo MISTAKES[MISTAKE_COUNT] = {
    [NO_MISTAKE] = {.name = ""},
    [MISTAKE_MIDDLE] = {"a return from the middle", {ON_RETURN, .any = IS_STEEP}},
    [MISTAKE_EMPTY] = {"a return hits nothing", {ON_LANDING, .any = IS_EMPTY}},
    [MISTAKE_BANK] = {"a bank or steep shot", {ON_HIT, .any = IS_BANKED | IS_STEEP}},
    [MISTAKE_SAME_WAY] = {"two returns go the same way", {ON_RETURN, .none = IS_SWITCHED}},
    [MISTAKE_LEFT] = {"a return goes left", {ON_RETURN, .any = IS_LEFTWARD}},
    [MISTAKE_RIGHT] = {"a return goes right", {ON_RETURN, .none = IS_LEFTWARD}},
    [MISTAKE_CLOSE] = {"a steep shot hits", {ON_HIT, .any = IS_STEEP}},
    [MISTAKE_CROSSED] = {"a shot changes sides", {ON_HIT, IS_CROSSED, IS_NEARBY}},
    [MISTAKE_STAYED] = {"a shot hits the same spot", {ON_HIT, .any = IS_NEARBY}},
    [MISTAKE_RED] = {"a shot hits red", {ON_HIT, .any = IS_RED}},
    [MISTAKE_BLUE] = {"a shot hits blue", {ON_HIT, .any = IS_BLUE}},
    [MISTAKE_SAME] = {"a colour repeats", {ON_HIT, .any = IS_SAME}},
    [MISTAKE_OTHER] = {"the colour changes", {ON_HIT, ANY_COLOUR, IS_SAME}},
    [MISTAKE_CENTRE] = {"a shot hits the centre", {ON_HIT, .any = IS_CENTRE}},
    [MISTAKE_FLANK] = {"a shot hits a flank", {ON_HIT, .any = IS_FLANK}},
    [MISTAKE_RICH] = {"a return breaks three", {ON_LANDING, .any = IS_RICH}},
    [MISTAKE_SINGLE] = {"a return hits just one", {ON_LANDING, .any = IS_SINGLE}},
    [MISTAKE_DROP] = {"a ball falls", {.on = ON_BALL_LOST}},
};

#define STREAK(occasion, any, none, error) \
    .per = PER_STEP, .step = {occasion, any, none}, .mistake = MISTAKE_##error
#define EVERY(count, occasion) .step = {.on = (occasion)}, .every = (count)
#define EVERY_ANGLED(count, occasion) .step = {(occasion), .none = IS_STEEP}, .every = (count)
#define DOES(what, how_much) .act = ACT_##what, .strength = (how_much)

/* The cards call a return's first hit a shot. */
const PerkInfo PERKS[PERK_COUNT] = {
    {"none", "", .brief = ""},

    /* Streaks of angle and direction. */
    {"bank", "+# multiplier for each bank shot", "bank shots",
        HUE_CYAN, FEAT_NONE, {6, 0, 0}, STREAK(ON_HIT, IS_BANKED, 0, MIDDLE)},
    {"sniper", "+# multiplier for each angled, direct shot", "touch no wall",
        HUE_BLUE, FEAT_NONE, {9, 0, 0}, STREAK(ON_HIT, 0, IS_BANKED | IS_STEEP, BANK)},
    {"edge", "+# multiplier for each return from the paddle's ends", "use the ends",
        HUE_PINK, FEAT_NONE, {5, 0, 0}, STREAK(ON_RETURN, IS_WIDE, 0, MIDDLE)},
    {"pendulum", "+# multiplier for each angled return that switches direction", "left, right",
        HUE_VIOLET, FEAT_NONE, {9, 0, 0}, STREAK(ON_RETURN, IS_SWITCHED, IS_STEEP, SAME_WAY)},
    {"port", "+# multiplier for each angled return to the left", "send it left",
        HUE_VIOLET, FEAT_FOOTHOLD, {7, 0, 0}, STREAK(ON_RETURN, IS_LEFTWARD, IS_STEEP, RIGHT)},
    {"starboard", "+$ points a brick for each angled return to the right", "send it right",
        HUE_VIOLET, FEAT_FOOTHOLD, {0, 80, 0}, STREAK(ON_RETURN, 0, IS_LEFTWARD | IS_STEEP, LEFT)},
    {"longshot", "+# multiplier for each shot that goes 15 columns across", "shoot across",
        HUE_BLUE, FEAT_BRINK, {9, 0, 0}, STREAK(ON_HIT, IS_FAR_OFF, 0, CLOSE)},
    {"steady", "+# multiplier for every second angled shot", "angle, and hit",
        HUE_SILVER, FEAT_BRINK, {4, 0, 0}, STREAK(ON_HIT, 0, IS_STEEP, EMPTY), .every = 2},
    {"tightrope", "The multiplier grows @% for each return from the paddle's ends", "use the ends",
        HUE_PINK, FEAT_NONE, {0, 0, 16}, STREAK(ON_RETURN, IS_WIDE, 0, MIDDLE)},

    /* Streaks of place. */
    {"chisel", "+# multiplier for each angled shot within 8 columns of the last", "the same spot",
        HUE_BROWN, FEAT_TIMBER, {12, 0, 0}, STREAK(ON_HIT, IS_NEARBY, IS_STEEP, CROSSED)},
    {"seesaw", "+# multiplier for each angled shot at the other half of the field", "change sides",
        HUE_VIOLET, FEAT_NONE, {9, 0, 0}, STREAK(ON_HIT, IS_CROSSED, IS_STEEP, STAYED)},
    {"flanker", "+# multiplier for each angled shot at a flank", "hit the flanks",
        HUE_CYAN, FEAT_HEAT, {7, 0, 0}, STREAK(ON_HIT, IS_FLANK, IS_STEEP, CENTRE)},
    {"keystone", "+# multiplier for each angled shot at the centre", "hit the centre",
        HUE_BROWN, FEAT_HALFWAY, {16, 0, 0}, STREAK(ON_HIT, IS_CENTRE, IS_STEEP, FLANK)},
    {"rooftop", "+# multiplier for each angled return that hits the ceiling", "hit the ceiling",
        HUE_VIOLET, FEAT_ATTIC, {8, 0, 0}, STREAK(ON_CEILING, 0, IS_STEEP, EMPTY)},

    /* Streaks of colour. */
    {"ember", "+# multiplier for each angled shot at red or yellow", "red or yellow",
        HUE_RED, FEAT_NONE, {5, 0, 0}, STREAK(ON_HIT, IS_WARM, IS_STEEP, BLUE)},
    {"frost", "+# multiplier for each angled shot at green or blue", "green or blue",
        HUE_BLUE, FEAT_NONE, {5, 0, 0}, STREAK(ON_HIT, IS_COOL, IS_STEEP, RED)},
    {"suit", "+# multiplier for each angled shot at the same colour as the last", "same colour",
        HUE_GREEN, FEAT_PALETTE, {22, 0, 0}, STREAK(ON_HIT, IS_SAME, IS_STEEP, OTHER)},
    {"rainbow", "+# multiplier for each angled shot at another colour than the last", "a new colour",
        HUE_PINK, FEAT_PALETTE, {13, 0, 0}, STREAK(ON_HIT, ANY_COLOUR, IS_SAME | IS_STEEP, SAME)},
    {"picky", "+# multiplier for each angled shot at the colour that it asks for", "a named colour",
        HUE_YELLOW, FEAT_NONE, {4, 0, 0}, STREAK(ON_HIT, IS_CALLED, IS_STEEP, EMPTY)},

    /* Streaks of what a flight does. */
    {"glutton", "+# multiplier for each angled return that breaks three bricks", "three at a time",
        HUE_ORANGE, FEAT_JACKPOT, {16, 0, 0}, STREAK(ON_LANDING, IS_RICH, IS_STEEP, SINGLE)},
    {"surgeon", "+# multiplier for each angled return that hits just one brick", "one at a time",
        HUE_SILVER, FEAT_THRIFT, {12, 0, 0}, STREAK(ON_LANDING, IS_SINGLE, IS_STEEP, RICH)},
    {"quarry", "+# multiplier for each brick cut loose", "cut them loose",
        HUE_GREEN, FEAT_TIMBER, {5, 0, 0}, STREAK(ON_BRICK, IS_FALLEN, 0, MIDDLE)},
    {"arsonist", "+# multiplier for each brick that a blast, bolt or gun breaks", "blast them",
        HUE_ORANGE, FEAT_HAVOC, {7, 0, 0}, STREAK(ON_BRICK, IS_BLASTED, 0, MIDDLE)},
    {"juggler", "+# multiplier for each angled return in multiball", "keep them up",
        HUE_WHITE, FEAT_CIRCUS, {20, 0, 0}, STREAK(ON_RETURN, MANY_BALLS, IS_STEEP, DROP)},
    {"hammer", "Hits count twice, and each angled shot at a strong brick adds # multiplier", "strong bricks",
        HUE_BROWN, FEAT_CUSHION, {11, 0, 0}, STREAK(ON_HIT, IS_STRONG, IS_STEEP, EMPTY),
        .changes = {ADD(extra_damage, 1)}},

    /* Bricks that pay more. */
    {"ruby", "Red and yellow bricks are worth $ points more", "red or yellow",
        HUE_RED, FEAT_NONE, {0, 280, 0}, .only = IS_WARM},
    {"sapphire", "Green and blue bricks are worth $ points more", "green or blue",
        HUE_BLUE, FEAT_NONE, {0, 280, 0}, .only = IS_COOL},
    {"carom", "Each brick of a bank shot's flight is worth $ points more", "bank shots",
        HUE_CYAN, FEAT_NONE, {0, 320, 0}, .only = IS_BANKED},
    {"opener", "The first brick of each return is worth $ points more", "the first brick",
        HUE_YELLOW, FEAT_THRIFT, {0, 440, 0}, .only = IS_FIRST},
    {"lofty", "Bricks in the top three rows are worth $ points more", "the top rows",
        HUE_VIOLET, FEAT_ATTIC, {0, 600, 0}, .only = IS_HIGH},
    {"outrider", "The multiplier grows @% for bricks on the flanks", "hit the flanks",
        HUE_CYAN, FEAT_NONE, {0, 0, 120}, .only = IS_FLANK},
    {"penthouse", "The multiplier grows @% for bricks hit from above", "get on top",
        HUE_VIOLET, FEAT_ATTIC, {0, 0, 500}, .only = IS_FROM_ABOVE},
    {"landslide", "The multiplier grows @% for bricks cut loose", "cut them loose",
        HUE_GREEN, FEAT_TIMBER, {0, 0, 360}, .only = IS_FALLEN},

    /* Perks that act on the field. */
    {"pierce", "Each angled return pierces a brick, and pierced bricks are worth $ points more", "pierces",
        HUE_CYAN, FEAT_NONE, {0, 360, 0}, EVERY_ANGLED(1, ON_RETURN), .only = IS_PIERCED, DOES(PIERCE, 1)},
    {"bullseye", "A return from the middle pierces 2 bricks, and pierced bricks pay @% more",
        "use the middle", HUE_RED, FEAT_HEAT, {0, 0, 200}, .step = {ON_RETURN, .any = IS_STEEP},
        .only = IS_PIERCED, DOES(PIERCE, 2)},
    {"fuse", "Every fourth angled return explodes, and blasted bricks are worth $ points more", "explodes",
        HUE_ORANGE, FEAT_NONE, {0, 400, 0}, EVERY_ANGLED(4, ON_RETURN), .only = IS_BLASTED, DOES(EXPLODE, 1)},
    {"storm", "Every third angled return calls 2 bolts, and blasted bricks gain # multiplier", "lightning",
        HUE_YELLOW, FEAT_NONE, {34, 0, 0}, EVERY_ANGLED(3, ON_RETURN), .only = IS_BLASTED, DOES(LIGHTNING, 2)},
    {"cannon", "Each angled return fires a gun, and blasted bricks are worth $ points more", "fires",
        HUE_SILVER, FEAT_HAVOC, {0, 400, 0}, EVERY_ANGLED(1, ON_RETURN), .only = IS_BLASTED, DOES(SHOOT, 1)},
    {"chain", "Every third angled shot blasts 2 bricks of its colour, and blasted bricks pay @% more", "sparks",
        HUE_YELLOW, FEAT_HAVOC, {0, 0, 200}, EVERY_ANGLED(3, ON_HIT), .only = IS_BLASTED, DOES(SPARK, 2)},
    {"twin", "Every sixth angled return adds a ball, and in multiball bricks are worth $ points more",
        "a ball", HUE_WHITE, FEAT_NONE, {0, 300, 0}, EVERY_ANGLED(6, ON_RETURN), .only = MANY_BALLS,
        DOES(ADD_BALLS, 1)},
    {"echo", "Every third bank shot adds a ball, and in multiball bricks pay @% more",
        "a ball", HUE_WHITE, FEAT_CIRCUS, {0, 0, 100}, .step = {ON_HIT, .any = IS_BANKED},
        .every = 3, .only = MANY_BALLS, DOES(ADD_BALLS, 1)},
    {"net", "Every sixth shot lays a safety net for 6 seconds, and bricks are worth $ points more",
        "safety net", HUE_GREEN, FEAT_CIRCUS, {0, 190, 0}, EVERY(6, ON_HIT), DOES(NET, 6)},
    {"mason", "Every third angled shot rebuilds 2 bricks, and bricks are worth $ points more", "rebuilds",
        HUE_BROWN, FEAT_HALFWAY, {0, 80, 0}, EVERY_ANGLED(3, ON_HIT), DOES(MEND, 2)},

    /* Perks that change the rules. */
    {"broad", "The paddle is 2 columns wider, and bricks are worth $ points more", "a wider paddle",
        HUE_BLUE, FEAT_FOOTHOLD, {0, 130, 0}, .changes = {ADD(paddle_width, 2)}},
    {"calm", "The ball flies slower, and the multiplier grows @%", "a slower ball",
        HUE_BLUE, FEAT_FOOTHOLD, {0, 0, 40}, .changes = {FASTER(-3)}},
    {"greed", "The multiplier grows @%, but the paddle is 2 columns narrower", "a short paddle",
        HUE_YELLOW, FEAT_NONE, {0, 0, 100}, .changes = {ADD(paddle_width, -2)}},
    {"comet", "Bricks are worth $ points more, but the ball flies faster", "a faster ball",
        HUE_ORANGE, FEAT_BLAZE, {0, 260, 0}, .changes = {FASTER(3)}},
    {"clover", "More capsules drop, and each one caught adds $ points a brick on this floor",
        "catch capsules", HUE_GREEN, FEAT_TREASURE, {0, 60, 0}, PER_STEP, .step = {.on = ON_CAPSULE},
        .changes = {ADD(extra_luck, 8), ADD(good_pull, PER_SECOND(9))}},

    /* Perks that grow for the whole ascent. */
    {"veteran", "+$ points a brick for each floor cleared, kept for the whole ascent", "clear floors",
        HUE_SILVER, FEAT_SUMMIT, {0, 100, 0}, PER_LASTING_STEP, .step = {.on = ON_FLOOR_CLEARED}},
    {"hustler", "+$ points a brick for every second bank shot, kept for the whole ascent", "bank shots",
        HUE_CYAN, FEAT_CUSHION, {0, 18, 0}, PER_LASTING_STEP, .step = {ON_HIT, .any = IS_BANKED}, .every = 2},
    {"jeweller", "The multiplier grows @% for each gem broken, kept for the whole ascent", "break the gems",
        HUE_WHITE, FEAT_TREASURE, {0, 0, 7}, PER_LASTING_STEP, .step = {ON_BRICK, .any = IS_GEM}},

    /* Perks that read or feed the others. */
    {"mirror", "+# multiplier for each step of your longest streak", "a long streak",
        HUE_SILVER, FEAT_ROLL, {6, 0, 0}, .per = PER_LONGEST_STEP},
    {"abacus", "+$ points a brick for each step that your streaks hold", "long streaks",
        HUE_YELLOW, FEAT_NONE, {0, 26, 0}, .per = PER_STREAK_STEP},
    {"choir", "The multiplier grows @% for each streak of 2 steps or more", "many streaks",
        HUE_PINK, FEAT_NONE, {0, 0, 46}, .per = PER_RUNNING_STREAK},
    {"relay", "Every fifth step of a streak gives all streaks a step, and the multiplier gains #",
        "feeds all", HUE_GREEN, FEAT_ROLL, {2, 0, 0}, EVERY(5, ON_STEP), DOES(FEED, 1)},
    {"primer", "Each life starts your streaks at 4 steps, and bricks are worth $ points more",
        "a head start", HUE_ORANGE, FEAT_HEAT, {0, 50, 0}, EVERY(1, ON_SERVE), DOES(FEED, 4)},
    {"anchor", "A mistake takes only half of a streak, and the multiplier grows @%", "keeps half",
        HUE_SILVER, FEAT_BLAZE, {0, 0, 16}, .act = ACT_CUSHION},
    {"phoenix", "+# multiplier on this floor each time a streak is lost", "lost streaks",
        HUE_ORANGE, FEAT_JACKPOT, {6, 0, 0}, PER_STEP, .step = {.on = ON_STREAK_LOST}},
    {"dynamo", "Every fourth step of a streak calls a bolt, and blasted bricks pay @% more",
        "a bolt", HUE_YELLOW, FEAT_ALLOY, {0, 0, 200}, EVERY(4, ON_STEP), .only = IS_BLASTED,
        DOES(LIGHTNING, 1)},
    {"ledger", "The multiplier grows @% for every tenth step of a streak, kept for the whole ascent", "streak steps",
        HUE_BROWN, FEAT_BEYOND, {0, 0, 12}, PER_LASTING_STEP, EVERY(10, ON_STEP)},
    {"hermit", "The multiplier grows @% for each free slot", "free slots",
        HUE_SILVER, FEAT_ALLOY, {0, 0, 60}, .per = PER_FREE_SLOT},
    {"crown", "The multiplier grows @% for each rank that your perks have gained", "higher ranks",
        HUE_YELLOW, FEAT_MASTERY, {0, 0, 24}, .per = PER_EXTRA_RANK},
    {"heart", "The multiplier grows @% for each life that you have", "keep your lives",
        HUE_PINK, FEAT_SUMMIT, {0, 0, 14}, .per = PER_LIFE},
    {"miser", "+$ points a brick for each reroll that you have saved", "save rerolls",
        HUE_YELLOW, FEAT_MASTERY, {0, 70, 0}, .per = PER_REROLL},

    /* Fusions. */
    {"pinball", "+# multiplier and +$ points a brick for each bank shot", "bank shots",
        HUE_CYAN, FEAT_NONE, {7, 50, 0}, STREAK(ON_HIT, IS_BANKED, 0, MIDDLE),
        .parts = {"bank", "carom"}},
    {"inferno", "+# multiplier and +$ points a brick for each angled shot at red or yellow",
        "red or yellow", HUE_RED, FEAT_NONE, {5, 36, 0}, STREAK(ON_HIT, IS_WARM, IS_STEEP, BLUE),
        .parts = {"ember", "ruby"}},
    {"glacier", "+# multiplier and +$ points a brick for each angled shot at green or blue",
        "green or blue", HUE_BLUE, FEAT_NONE, {5, 36, 0}, STREAK(ON_HIT, IS_COOL, IS_STEEP, RED),
        .parts = {"frost", "sapphire"}},
    {"marksman", "+# multiplier and +$ points a brick for each angled, direct shot",
        "touch no wall", HUE_BLUE, FEAT_NONE, {10, 70, 0}, STREAK(ON_HIT, 0, IS_BANKED | IS_STEEP, BANK),
        .parts = {"sniper", "opener"}},
    {"metronome", "+# multiplier, and @% more, for each angled return that switches direction",
        "left, right", HUE_VIOLET, FEAT_NONE, {9, 0, 16},
        STREAK(ON_RETURN, IS_SWITCHED, IS_STEEP, SAME_WAY), .parts = {"pendulum", "seesaw"}},
    {"razor", "+# multiplier, and @% more, for each return from the paddle's ends", "use the ends",
        HUE_PINK, FEAT_NONE, {5, 0, 20}, STREAK(ON_RETURN, IS_WIDE, 0, MIDDLE),
        .parts = {"edge", "tightrope"}},
    {"drill", "Each angled return pierces 2 bricks, and pierced or blasted ones are worth $ points more",
        "pierces", HUE_ORANGE, FEAT_NONE, {0, 640, 0}, EVERY_ANGLED(1, ON_RETURN),
        .only = IS_PIERCED | IS_BLASTED, DOES(PIERCE, 2), .parts = {"pierce", "fuse"}},
    {"tempest", "Every second angled return calls 2 bolts, and blasted bricks gain # multiplier and @% more",
        "lightning", HUE_YELLOW, FEAT_NONE, {34, 0, 220}, EVERY_ANGLED(2, ON_RETURN), .only = IS_BLASTED,
        DOES(LIGHTNING, 2), .parts = {"storm", "chain"}},
    {"circus", "Every fourth angled return adds a ball, and in multiball bricks are worth $ points and @% more",
        "a ball", HUE_WHITE, FEAT_NONE, {0, 200, 60}, EVERY_ANGLED(4, ON_RETURN), .only = MANY_BALLS,
        DOES(ADD_BALLS, 1), .parts = {"twin", "echo"}},
};
/* clang-format on */

const char *perk_name(int perk)
{
    return perk < PERK_COUNT ? PERKS[perk].name : NULL;
}

Perk perk_named(const char *name)
{
    return max_int(FIND_NAMED(PERKS, slice_of(name)), NO_PERK);
}

Bonus perk_bonus(Perk perk, int rank)
{
    const Bonus first = PERKS[perk].bonus;
    return (Bonus){first.multiplier * (rank + 1) / 2, first.points * (rank + 1) / 2,
                   first.percent * (rank + 1) / 2};
}

static bool is_part(Perk fusion, Perk perk)
{
    return strcmp(PERKS[fusion].parts[0], PERKS[perk].name) == 0 ||
           strcmp(PERKS[fusion].parts[1], PERKS[perk].name) == 0;
}

Perk perks_fusion(Perk one, Perk other)
{
    for (Perk fusion = PERK_COUNT - 1; perk_is_fusion(fusion); fusion--) {
        if (one != other && is_part(fusion, one) && is_part(fusion, other))
            return fusion;
    }
    return NO_PERK;
}

bool perk_needs_streak(Perk perk)
{
    const PerkInfo *info = &PERKS[perk];
    return (info->per >= PER_STREAK_STEP && info->per <= PER_RUNNING_STREAK) ||
           info->step.on == ON_STEP || info->step.on == ON_STREAK_LOST || info->act == ACT_FEED ||
           info->act == ACT_CUSHION;
}

Traits perk_wants(Perk perk)
{
    const Traits wanted = PERKS[perk].step.any | PERKS[perk].only;
    return wanted == ANY_COLOUR ? 0 : wanted;
}

Traits perk_makes(Perk perk)
{
    static const Traits MADE[ACT_COUNT] = {
        [ACT_PIERCE] = IS_PIERCED | IS_RICH, [ACT_EXPLODE] = IS_BLASTED,
        [ACT_ADD_BALLS] = MANY_BALLS,        [ACT_SHOOT] = IS_BLASTED,
        [ACT_LIGHTNING] = IS_BLASTED,        [ACT_SPARK] = IS_BLASTED};
    const Traits wanted = perk_wants(perk);
    return MADE[PERKS[perk].act] | (wanted & IS_BANKED ? IS_PIERCED | IS_RICH | IS_FLANK : 0) |
           (wanted & IS_WIDE ? IS_FAR_OFF : 0) | (PERKS[perk].step.on == ON_CEILING ? IS_HIGH : 0) |
           (wanted & IS_FROM_ABOVE ? IS_HIGH : 0);
}

static bool helps(Perk giver, Perk taker)
{
    return ((perk_wants(giver) | perk_makes(giver)) & perk_wants(taker)) ||
           (perk_is_streak(giver) && perk_needs_streak(taker));
}

bool perks_work_together(Perk one, Perk other)
{
    return one != other && one != NO_PERK && other != NO_PERK && !perks_clash(one, other) &&
           (helps(one, other) || helps(other, one) || perks_fusion(one, other) != NO_PERK);
}

static bool spoils(Perk giver, Perk taker)
{
    const Condition mistake = MISTAKES[PERKS[taker].mistake].when;
    const Traits brought = perk_wants(giver) | perk_makes(giver);
    const Traits avoided = PERKS[giver].step.none;
    return (brought & mistake.any) || (avoided & mistake.none) ||
           (mistake.none == IS_SWITCHED && ((brought | avoided) & IS_LEFTWARD));
}

bool perks_clash(Perk one, Perk other)
{
    return one != other && (spoils(one, other) || spoils(other, one));
}
