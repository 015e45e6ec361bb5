#include "levels/pack/keywords.h"

#include "view/field/world.h"

#include <stdio.h>

static const char *seed_choice(int index)
{
    static const char *const WORDS[] = {"any", "date", NULL};
    return WORDS[index];
}

static const char *boss_choice(int index)
{
    const int species = index == 0 ? SPECIES_NONE : FIRST_BOSS + index - 1;
    return species < SPECIES_COUNT ? SPECIES[species].name : NULL;
}

static bool read_boss(void *subject, Slice value)
{
    Level *level = subject;
    const int species = FIND_NAMED(SPECIES, value);
    level->boss = (Species)max_int(species, 0);
    return species == SPECIES_NONE || species >= FIRST_BOSS;
}

static const char *boss_of(const void *subject)
{
    const Level *level = subject;
    return SPECIES[level->boss].name;
}

static const char *world_choice(int index)
{
    return index == 0 ? "any" : world_name(index - 1);
}

static bool read_world(void *subject, Slice value)
{
    Level *level = subject;
    const int world = world_find(value);
    snprintf(level->world, sizeof level->world, "%s", world >= 0 ? world_name(world) : "");
    return world >= 0 || slice_is(value, world_choice(0));
}

static const char *world_of(const void *subject)
{
    const Level *level = subject;
    return level->world[0] ? level->world : world_choice(0);
}

/* clang-format off */
#define NUMBER(keyword, member, from, to, what) {keyword, what, MEMBER(Level, member), RANGE(from, to)}

const Attribute PACK_KEYWORDS[PACK_KEYWORD_COUNT] = {
    {"name", "the pack's title", "some text", MEMBER(PackHeading, title), .least = 1},
    {"repeat", "start again after the last level", "yes or no", no_or_yes,
        MEMBER(PackHeading, repeats)},
    {"seed", "date gives everyone the same game each day", "date or any", seed_choice,
        MEMBER(PackHeading, daily)},
};

const Attribute LEVEL_KEYWORDS[] = {
    {"author", "shown as the level starts", "some text", MEMBER(Level, author)},
    {"boss", "beating the boss clears the level", "warden, hive, eye or none", boss_choice,
        .read = read_boss, .word = boss_of},
    {"world", "the scenery behind the bricks", "castle, city, desert, garden, peaks, plain, sea, void or any",
        world_choice, .read = read_world, .word = world_of},
    NUMBER("width", width, MIN_FIELD_WIDTH, MAX_FIELD_WIDTH, "the field's width, in columns"),
    NUMBER("height", height, MIN_FIELD_HEIGHT, MAX_FIELD_HEIGHT, "the field's height, in rows"),
    NUMBER("speed", speed, 50, 200, "the ball's speed, as a percentage"),
    NUMBER("luck", luck, 0, 100, "percentage of bricks that drop a capsule"),
    NUMBER("swarm", swarm, 0, 1000, "aim for one ball per this many bricks"),
    NUMBER("drifters", drifters, 0, MAX_DRIFTERS, "the most drifting enemies at one time"),
    NUMBER("wounds", boss_wounds, 0, 99, "the damage that the boss starts with"),
    NUMBER("descent", descent, 0, 600, "seconds between new rows; 0 for none"),
    NUMBER("finale", finale, 0, MAX_FIELD_WIDTH * MAX_FIELD_HEIGHT, "bricks left at the finale; 0 for a quarter"),
    NUMBER("par", par, 0, 3600, "seconds to earn a medal; 0 for no medals"),
    NUMBER("combo", combo, 0, 99, "the multiplier that earns a medal"),
};
/* clang-format on */

const int LEVEL_KEYWORD_COUNT = COUNT_OF(LEVEL_KEYWORDS);
