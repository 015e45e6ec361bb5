#include "game/ascent/feat.h"

/* clang-format off */
const FeatInfo FEATS[FEAT_COUNT] = {
    [FEAT_FOOTHOLD] = {"Foothold", "clear floor #", .goal = 3},
    [FEAT_HALFWAY] = {"Thin Air", "clear floor #", .goal = 6},
    [FEAT_SUMMIT] = {"Summit", "clear floor #", .goal = 9},
    [FEAT_BEYOND] = {"Beyond", "clear floor #", .goal = 11},
    [FEAT_HEAT] = {"Heat", "reach a multiplier of #", .goal = 200},
    [FEAT_BLAZE] = {"Blaze", "reach a multiplier of #", .goal = 800},
    [FEAT_JACKPOT] = {"Jackpot", "score # with one return", .goal = 2500000},
    [FEAT_THRIFT] = {"Thrift", "clear a floor with # bricks left", .goal = 100},
    [FEAT_ROLL] = {"On a Roll", "take a streak to # steps", .goal = 16},
    [FEAT_ALLOY] = {"Alloy", "clear a floor with # fusions", .goal = 2},
    [FEAT_MASTERY] = {"Mastery", "clear a floor with # perks of rank III", .goal = 3},
    [FEAT_CUSHION] = {"Cushion", "make # bank shots on one wall", 13, {ON_HIT, .any = IS_BANKED}},
    [FEAT_BRINK] = {"Brink", "make # returns from the ends on one wall", 22,
        {ON_RETURN, .any = IS_WIDE}},
    [FEAT_PALETTE] = {"Palette", "repeat a colour # times on one wall", 24, {ON_HIT, .any = IS_SAME}},
    [FEAT_ATTIC] = {"Attic", "break # bricks from above on one wall", 25,
        {ON_BRICK, .any = IS_FROM_ABOVE}},
    [FEAT_TIMBER] = {"Timber", "cut # bricks loose on one wall", 50, {ON_BRICK, .any = IS_FALLEN}},
    [FEAT_HAVOC] = {"Havoc", "blast # bricks on one wall", 50, {ON_BRICK, .any = IS_BLASTED}},
    [FEAT_CIRCUS] = {"Circus", "juggle for # returns on one wall", 20,
        {ON_RETURN, .any = MANY_BALLS}},
    [FEAT_TREASURE] = {"Treasure", "break # gems on one wall", 5, {ON_BRICK, .any = IS_GEM}},
};
/* clang-format on */

Line feat_describe(Feat feat, int progress)
{
    Slice after = slice_of(FEATS[feat].task);
    const Slice before = slice_take_until(&after, '#');
    const Line goal = number_describe(FEATS[feat].goal);
    const Line best = line_format(" (best %s)", number_describe(progress).text);
    return line_format("%s%s%s%s", line_of(before).text, goal.text, line_of(after).text,
                       progress > 0 ? best.text : "");
}

int feats_done(const int progress[FEAT_COUNT])
{
    int done = 0;
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++)
        done |= (progress[feat] >= FEATS[feat].goal) << feat;
    return done;
}
