#include "game/ascent/twist.h"

/* clang-format off */
const TwistInfo TWISTS[TWIST_COUNT] = {
    [TWIST_ECLIPSE] = {"Eclipse", "Red and yellow bricks pay a third.", .taxed = IS_WARM},
    [TWIST_DROUGHT] = {"Drought", "Green and blue bricks pay a third.", .taxed = IS_COOL},
    [TWIST_FELT] = {"Felt", "A bank shot's flight pays a third.", .taxed = IS_BANKED},
    [TWIST_PURIST] = {"Purist", "Blasted or fallen bricks pay a third.", .taxed = IS_BLASTED | IS_FALLEN},
    [TWIST_TOLL] = {"Toll", "A return's first brick pays a third.", .taxed = IS_FIRST},
    [TWIST_SIEGE] = {"Siege", "Bricks on the flanks pay a third.", .taxed = IS_FLANK},
    [TWIST_RAFTERS] = {"Rafters", "The ceiling halves every streak.", .halves = {.on = ON_CEILING}},
    [TWIST_BOREDOM] = {"Boredom", "A repeated colour halves every streak.",
        .halves = {ON_HIT, .any = IS_SAME}},
    [TWIST_SILENCE] = {"Silence", .text = "Your first perk adds only half."},
    [TWIST_FLINT] = {"Flint", .text = "Perks add only half their points."},
    [TWIST_LEASH] = {"Leash", .text = "No streak goes past 4 steps."},
    [TWIST_FUMBLE] = {"Fumble", "A miss halves every streak.", .halves = {ON_LANDING, .any = IS_EMPTY}},
};
/* clang-format on */
