#include "game/setup/player.h"

#include "game/ascent/ascent.h"
#include "game/input.h"

enum { FAR = 2000000000, MOST_USED = 100000 };

#define PERK(number)                                                                               \
    "perk " #number, MEMBER(Player, climb.taken[(number)-1]), RANGE(0, OLD_PERK_COUNT - 1)

/* clang-format off */
#define SLOT(n) \
    {"slot " #n, .choice = perk_name, MEMBER(Player, climb.slots[(n)-1].perk)}, \
    {"rank " #n, MEMBER(Player, climb.slots[(n)-1].rank), RANGE(0, MOST_RANK)}, \
    {"count " #n, MEMBER(Player, climb.slots[(n)-1].count), RANGE(0, MOST_STEPS)}
#define FEAT(n) {"feat " #n, MEMBER(Player, climb.feats[n]), RANGE(0, FAR)}

static const Attribute ATTRIBUTES[] = {
    {"seed", MEMBER(Player, seed)},
    {"score", MEMBER(Player, score)},
    {"stage", MEMBER(Player, level_index), RANGE(0, FAR)},
    {"lap", MEMBER(Player, lap), RANGE(0, FAR)},
    {"depth", MEMBER(Player, depth), RANGE(0, FAR)},
    {"lives", MEMBER(Player, lives), RANGE(0, MAX_LIVES)},
    {"extra lanes", MEMBER(Player, extra_lanes), RANGE(0, MAX_LANES - 1)},
    {"resumed", MEMBER(Player, resumed), RANGE(0, 1)},
    {"tier", MEMBER(Player, climb.tier), RANGE(0, TIER_COUNT)},
    {"unlocked", MEMBER(Player, climb.unlocked), RANGE(0, ALL_UNLOCKED)},
    {"deals", MEMBER(Player, climb.rerolls), RANGE(0, MOST_REROLLS)},
    {"deals used", MEMBER(Player, climb.rerolls_used), RANGE(0, MOST_USED)},
    {"kit", .choice = kit_name, MEMBER(Player, climb.kit)},
    {"open", MEMBER(Player, climb.open), RANGE(0, ALL_FEATS)},
    {"floor points", MEMBER(Player, climb.points)},
    {"best return", MEMBER(Player, climb.best_return)},
    {"floors", MEMBER(Player, climb.floors), RANGE(0, FAR)},
    {"door", MEMBER(Player, climb.door), RANGE(0, DOORS - 1)},
    {"step", MEMBER(Player, climb.choosing), RANGE(0, RETIRED)},
    {"picks", MEMBER(Player, climb.picks), RANGE(0, 2)},
    {"skips", MEMBER(Player, climb.skips), RANGE(0, MOST_USED)},
    SLOT(1), SLOT(2), SLOT(3), SLOT(4), SLOT(5),
    FEAT(1), FEAT(2), FEAT(3), FEAT(4), FEAT(5), FEAT(6), FEAT(7), FEAT(8), FEAT(9), FEAT(10),
    FEAT(11), FEAT(12), FEAT(13), FEAT(14), FEAT(15), FEAT(16), FEAT(17), FEAT(18), FEAT(19),
    {PERK(1)}, {PERK(2)}, {PERK(3)}, {PERK(4)}, {PERK(5)}, {PERK(6)}, {PERK(7)}, {PERK(8)},
};
/* clang-format on */

_Static_assert(FEAT_COUNT == 20, "each feat has an attribute, and a Climb has no padding");

Player player_new(uint64_t seed, Difficulty difficulty, int level_index)
{
    return (Player){
        .seed = seed,
        .difficulty = difficulty,
        .level_index = level_index,
        .lives = DIFFICULTIES[difficulty].lives,
    };
}

Record player_record(Player *player)
{
    return RECORD(ATTRIBUTES, player);
}
