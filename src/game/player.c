#include "game/player.h"

#include "game/ascent/ascent.h"

enum { FAR = 2000000000 };

#define PERK(number)                                                                               \
    "perk " #number, MEMBER(Player, climb.taken[(number)-1]), RANGE(0, PERK_COUNT - 1)

static const Attribute ATTRIBUTES[] = {
    {"seed", MEMBER(Player, seed)},
    {"score", MEMBER(Player, score)},
    {"stage", MEMBER(Player, level_index), RANGE(0, FAR)},
    {"lap", MEMBER(Player, lap), RANGE(0, FAR)},
    {"depth", MEMBER(Player, depth), RANGE(0, FAR)},
    {"lives", MEMBER(Player, lives), RANGE(0, MAX_LIVES)},
    {"resumed", MEMBER(Player, resumed), RANGE(0, 1)},
    {"tier", MEMBER(Player, climb.tier), RANGE(0, TIER_COUNT)},
    {"unlocked", MEMBER(Player, climb.unlocked), RANGE(0, ALL_UNLOCKED)},
    {"deals", MEMBER(Player, climb.deals), RANGE(0, ASCENT_FLOORS)},
    {"deals used", MEMBER(Player, climb.deals_used), RANGE(0, ASCENT_FLOORS)},
    {PERK(1)},
    {PERK(2)},
    {PERK(3)},
    {PERK(4)},
    {PERK(5)},
    {PERK(6)},
    {PERK(7)},
    {PERK(8)},
};

Record player_record(Player *player)
{
    return RECORD(ATTRIBUTES, player);
}
