#include "game/ascent/handicap.h"

/* clang-format off */
const HandicapInfo HANDICAPS[HANDICAP_COUNT] = {
    [HANDICAP_ECLIPSE] = {"Eclipse", "Red and yellow bricks pay a third.", .taxed = IS_WARM},
    [HANDICAP_DROUGHT] = {"Drought", "Green and blue bricks pay a third.", .taxed = IS_COOL},
    [HANDICAP_FELT] = {"Felt", "A bank shot's flight pays a third.", .taxed = IS_BANKED},
    [HANDICAP_PURIST] = {"Purist", "Blasted or fallen bricks pay a third.", .taxed = IS_BLASTED | IS_FALLEN},
    [HANDICAP_TOLL] = {"Toll", "A return's first brick pays a third.", .taxed = IS_FIRST},
    [HANDICAP_SIEGE] = {"Siege", "Bricks on the flanks pay a third.", .taxed = IS_FLANK},
    [HANDICAP_RAFTERS] = {"Rafters", "The ceiling halves every streak.", .halves = {.on = ON_CEILING}},
    [HANDICAP_BOREDOM] = {"Boredom", "A repeated colour halves streaks.",
        .halves = {ON_HIT, .any = IS_SAME}},
    [HANDICAP_SILENCE] = {"Silence", .text = "Your first perk adds only half."},
    [HANDICAP_FLINT] = {"Flint", .text = "Perks add only half their points."},
    [HANDICAP_LEASH] = {"Leash", .text = "No streak goes past 4 steps."},
    [HANDICAP_FUMBLE] = {"Fumble", "A miss halves every streak.", .halves = {ON_LANDING, .any = IS_EMPTY}},
};
/* clang-format on */
