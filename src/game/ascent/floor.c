#include "game/ascent/floor.h"

#include "base/util.h"
#include "game/ascent/ascent.h"
#include "game/ascent/build.h"
#include "game/engine/random.h"

#include <stdio.h>

/* Each use of the seed has a random stream of its own. */
enum {
    FOR_WALLS = 4000,
    FOR_BOSS_WALLS,
    FOR_HANDICAPS,
    FOR_REWARDS = 1 << 16,
    FOR_COLOURS = 1 << 17
};

enum { HALF = 8, BRICK_WIDTH = 4, WALL_ROWS = 9, WALLS_IN_A_LINE = 7, PITCH = HALF + 2 };
enum { PLAIN_WALLS = 14, BOSS_WALLS = 7, TOP_ROW = 1, TOP_ROW_UNDER_BOSS = 6, COLOURS = 4 };

/* clang-format off */
static const char *const WALL_NAMES[PLAIN_WALLS] = {
    "Ramparts", "Banners", "Crown", "Chandelier", "Twin Towers", "Ziggurat", "Butterfly",
    "Aqueduct", "Target", "Hourglass", "Organ", "Quilt", "Anchor", "Skull",
};

/*
 * The left half of each wall, with its middle column. Each of a to d is one of four colours, and a
 * capital takes two hits. A $ is a gem, a * explodes, and nothing breaks a #.
 */
static const char *const WALLS[][WALL_ROWS] = {
    {"A.A.A.A.  DDDDDDDD  .$..A..$  ..AAAAAA  A.A.A...  ...A.AA$  AAa....D",
     "AAAAAAAA  aa.bb.cc  .A..A..A  ..a..a.a  AAAAA...  ...AAAAA  Aaaaa..D",
     "bb$bbbbb  aa.bb.cc  .AA.AA.A  .bbb.a.a  aa$aa..$  ..bbbbbb  a$abba.D",
     "bbbbbb*b  aA.bB.cC  .aaaaaaa  Bb$bBcCc  aaaaaCCC  ..BBbBB$  aabbbbaD",
     "cccccccc  a$.b$.c$  .bbbbbbb  bbbbbcc$  bbbbbccc  .ccccccc  .aabbbb*",
     "CCcccccc  aA.bB.cC  .B$BBcCc  .bbb.ccc  bB*Bbccc  .CCC*Ccc  ..ccccdD",
     "dddddd..  aa.bb.cc  .bbbbcc*  ..D..DDD  bbbbbddd  dddddddd  .ccc$cdD",
     "ddddd...  aa.bb.cc  DDDddddd  .ddd.ddd  bbbbbd..  DDDddddd  cCCcccd.",
     "........  a...b.c.  dddddddd  .ddd..d*  bb.bb...  DDDddd..  ccccc..."},
    {"AAAAAAAA  ...AAAAA  AAAAAAAA  ......DD  aaaBBBcc  ......AA  ...AAAAA",
     "aaaaaaa$  .aaaaaaa  .aaaaaa$  ....C.DD  a$abbbcc  .....aa$  ..aaaaaa",
     "bb$bbbbb  aaabbbbb  ..aaaaaa  ..B.CCd$  aaabbbcc  ..bbbbbb  .aaaaaaa",
     "bb..bb.b  aabbbCCC  ....bbbb  ABBbccdd  DDDaaabb  $.....bB  Ba$$aaaa",
     "CCCCCCCC  a*bbcc$$  #.....b*  Aabbccdd  d*da$ab$  cc....bB  bb..bbbB",
     "ccc*cccc  aabbbccc  ....cccc  a$bb$cdd  dddaaabb  cCc..dd*  bbbbbb*.",
     "ddd.ddd.  aaabbbbb  ..ccCCcc  aabbccdd  cccDDDaa  cCcccddd  .cccCCcc",
     "dd...dd.  .ddddddd  .dd$dddd  aabbcc*d  cccdddaa  .cCCcddd  ...ddddd",
     "dd...dd.  ...ddddd  dddddddd  a.b.c.d.  cccdddaa  ...ccdDD  ...D.D.D"},
    /* Below a boss. */
    {"AA.AA.AA  AAAABBBB  A$AAAAAA  ABCDDCB$  AAAA..BB  $AABBBB.  .AAAAAA$",
     "AAAAAAA$  AA$ABBB$  BBBBBBBB  ABCDDCBA  AA$ABBBB  AAABBBBB  AABBBBBB",
     "BB$BBBBB  aaaabbbb  cc.cc.c$  a$cddcba  aaaabb*$  CCCc*ddd  aab$CCCC",
     "cccccc*c  CCcc*ddd  cc.cc.cc  abcd*cba  cccccDDD  cc$ccddd  aabbccd*",
     "dddddddd  ccccdddd  dd*ddddd  abcddcba  cccccddd  ccc..ddd  aabbccdd",
     "", "", "", ""},
};

/* In thousands. After the last, each target is GROWTH percent of the one before. */
static const int TARGETS[ASCENT_FLOORS] = {45, 120, 340, 880, 1800, 2600, 5200, 8200, 9400};
/* clang-format on */

enum { GEM_POINTS = 300, GROWTH = 160, SECOND_DOOR_PERCENT = 130, PERCENT_PER_TIER = 10 };

/* The element at this place in a shuffle of `count`. The shuffle repeats past its end. */
static int shuffled(uint64_t seed, uint64_t purpose, int count, int place)
{
    int order[PLAIN_WALLS] = {0};
    Random random = random_for(seed, purpose);
    for (int i = 0; i < count; i++) {
        const int other = random_between(&random, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    return order[place % count];
}

_Static_assert((int)BOSS_HANDICAPS <= (int)PLAIN_WALLS, "shuffled() has room for the handicaps");

int floor_handicaps(const Player *player, int index)
{
    const int tier = player->climb.tier;
    const int count = floor_has_boss(index) ? 1 + (tier >= TIER_OF_TWO_HANDICAPS) : 0;
    int handicaps = (tier >= TIER_OF_FUMBLES) << HANDICAP_FUMBLE;
    for (int i = 0; i < count; i++)
        handicaps |= 1 << shuffled(player->seed, FOR_HANDICAPS, BOSS_HANDICAPS, index / 3 * 2 + i);
    return handicaps;
}

Player floor_beyond(Player player, int door)
{
    player.level_index++;
    player.climb.door = door;
    return player;
}

int64_t floor_target(const Player *player)
{
    int64_t target = INT64_C(1000) * TARGETS[min_int(player->level_index, ASCENT_FLOORS - 1)];
    for (int index = ASCENT_FLOORS; index <= player->level_index && target < MOST_AWARD; index++)
        target = target * GROWTH / 100;
    target = target * (player->climb.door ? SECOND_DOOR_PERCENT : 100) / 100;
    target = target * (100 + PERCENT_PER_TIER * (player->climb.tier - 1)) / 100;
    target = target * (100 + KITS[player->climb.kit].extra_target) / 100;
    int64_t unit = 1000; /* it is rounded to two digits */
    while (target / unit >= 100)
        unit *= 10;
    return (target + unit / 2) / unit * unit;
}

Reward floor_reward(const Player *player)
{
    Random random = random_for(player->seed, FOR_REWARDS + (uint64_t)player->level_index);
    return player->climb.door ? (Reward)random_between(&random, REWARD_LIFE, REWARD_PICK)
                              : REWARD_REROLL;
}

Traits traits_of_brick(const Brick *brick)
{
    static const Traits BY_HUE[HUE_COUNT] = {[HUE_RED - HUE_FIRST] = IS_RED,
                                             [HUE_YELLOW - HUE_FIRST] = IS_YELLOW,
                                             [HUE_GREEN - HUE_FIRST] = IS_GREEN,
                                             [HUE_BLUE - HUE_FIRST] = IS_BLUE,
                                             [HUE_WHITE - HUE_FIRST] = IS_GEM};
    const Traits colour = brick->colour >= HUE_FIRST ? BY_HUE[brick->colour - HUE_FIRST] : 0;
    return colour | (colour != IS_GEM && brick->kind == BRICK_PLAIN && brick->points > BRICK_POINTS
                         ? IS_STRONG
                         : 0);
}

static Brick brick_for(char symbol, const Colour colours[COLOURS])
{
    if (symbol == '$')
        return (Brick){HUE_WHITE, .points = GEM_POINTS};
    if (symbol == '*' || symbol == '#')
        return brick_of_kind(symbol == '*' ? BRICK_EXPLOSIVE : BRICK_STEEL);
    Brick brick = brick_with_hits(BRICK_PLAIN, symbol < 'a' ? 2 : 1);
    brick.colour = colours[(symbol - 'A') % ('a' - 'A')];
    return brick;
}

static void build_wall(Level *level, int wall, int top_row, const Colour colours[COLOURS])
{
    for (int row = 0; row < WALL_ROWS; row++) {
        const char *line = WALLS[wall / WALLS_IN_A_LINE][row];
        for (int column = 0; line[0] && column < 2 * HALF - 1; column++) {
            const char symbol =
                line[wall % WALLS_IN_A_LINE * PITCH + min_int(column, 2 * HALF - 2 - column)];
            if (symbol != '.')
                level_add(level, (Span){column * BRICK_WIDTH, top_row + row, BRICK_WIDTH},
                          brick_for(symbol, colours));
        }
    }
}

Level floor_make(const Player *player)
{
    static const char *const BOSS_NAMES[] = {"The Warden", "The Hive", "The Eye"};
    static const char *const WORLDS[] = {"desert", "peaks", "void"};
    static const Colour USED[COLOURS] = {HUE_RED, HUE_YELLOW, HUE_GREEN, HUE_BLUE};
    const int index = player->level_index;
    const int act = index / 3;
    const int place = (index - act) % PLAIN_WALLS * DOORS + player->climb.door;
    const bool boss = floor_has_boss(index);
    const int wall = boss ? PLAIN_WALLS + shuffled(player->seed, FOR_BOSS_WALLS, BOSS_WALLS, act)
                          : shuffled(player->seed, FOR_WALLS, PLAIN_WALLS, place);
    Colour colours[COLOURS];
    for (int i = 0; i < COLOURS; i++)
        colours[i] = USED[shuffled(player->seed, FOR_COLOURS + (uint64_t)wall, COLOURS, i)];

    Level level = level_blank();
    snprintf(level.name, sizeof level.name, "%s", boss ? BOSS_NAMES[act % 3] : WALL_NAMES[wall]);
    snprintf(level.world, sizeof level.world, "%s", WORLDS[min_int(act, 2)]);
    level.width = FIELD_COLUMNS;
    level.speed = boss ? 90 : 100;
    level.luck = 4;
    level.drifters = player->climb.tier >= TIER_OF_DRIFTERS;
    level.boss = boss ? (Species)(FIRST_BOSS + act % 3) : SPECIES_NONE;
    build_wall(&level, wall, boss ? TOP_ROW_UNDER_BOSS : TOP_ROW, colours);
    return level;
}
