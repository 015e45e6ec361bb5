#include "levels/pack/keywords.h"

#include "view/field/world.h"

#include <stdio.h>

static bool read_name(void *subject, Slice value)
{
    PackHeading *heading = subject;
    text_copy_printable(heading->title, sizeof heading->title, value);
    return value.length > 0;
}

static const char *name_of(const void *subject)
{
    const PackHeading *heading = subject;
    return heading->title;
}

static bool read_repeat(void *subject, Slice value)
{
    PackHeading *heading = subject;
    heading->repeats = slice_is(value, "yes");
    return heading->repeats || slice_is(value, "no");
}

static const char *repeat_of(const void *subject)
{
    const PackHeading *heading = subject;
    return no_or_yes(heading->repeats);
}

static const char *seed_choice(int index)
{
    static const char *const WORDS[] = {"any", "date", NULL};
    return WORDS[index];
}

static bool read_seed(void *subject, Slice value)
{
    PackHeading *heading = subject;
    heading->daily = slice_is(value, "date");
    return heading->daily || slice_is(value, "any");
}

static const char *seed_of(const void *subject)
{
    const PackHeading *heading = subject;
    return seed_choice(heading->daily);
}

static bool read_author(void *subject, Slice value)
{
    Level *level = subject;
    text_copy_printable(level->author, sizeof level->author, value);
    return true;
}

static const char *author_of(const void *subject)
{
    const Level *level = subject;
    return level->author;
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

#define NUMBER(keyword, member, from, to, what)                                                    \
    {                                                                                              \
        {keyword, what, .least = (from), .most = (to)}, .offset = offsetof(Level, member)          \
    }

/* clang-format off */
const Keyword KEYWORDS[] = {
    {{"name", "the pack's title", .expected = "some text"},
        .whole_pack_only = true, .read = read_name, .word = name_of},
    {{"repeat", "the first level follows the last", "yes or no", .choice = no_or_yes},
        .whole_pack_only = true, .read = read_repeat, .word = repeat_of},
    {{"seed", "with date, one game a day for all", "date or any", .choice = seed_choice},
        .whole_pack_only = true, .read = read_seed, .word = seed_of},
    {{"author", "shown as the level starts", .expected = "some text"},
        .read = read_author, .word = author_of},
    {{"boss", "its death clears the level", "warden, hive, eye or none", .choice = boss_choice},
        .read = read_boss, .word = boss_of},
    {{"world", "its scenery", "castle, city, desert, garden, peaks, plain, sea, void or any",
        .choice = world_choice}, .read = read_world, .word = world_of},
    NUMBER("width", width, MIN_FIELD_WIDTH, MAX_FIELD_WIDTH, "of the field, in columns"),
    NUMBER("height", height, MIN_FIELD_HEIGHT, MAX_FIELD_HEIGHT, "of the field, in rows"),
    NUMBER("speed", speed, 50, 200, "the ball's, as a percentage"),
    NUMBER("luck", luck, 0, 100, "percentage of bricks with a drop"),
    NUMBER("swarm", swarm, 0, 1000, "splits drop above so many bricks"),
    NUMBER("drifters", drifters, 0, MAX_DRIFTERS, "how many may be about at once"),
    NUMBER("wounds", boss_wounds, 0, 99, "that the boss starts with"),
    NUMBER("descent", descent, 0, 600, "seconds between new rows, or 0"),
    NUMBER("finale", finale, 0, MAX_FIELD_WIDTH * MAX_FIELD_HEIGHT, "bricks left at the finale, or 0"),
    NUMBER("par", par, 0, 3600, "seconds for a medal; with 0, no medals"),
    NUMBER("combo", combo, 0, 99, "the multiplier that earns a medal"),
};
/* clang-format on */

const int KEYWORD_COUNT = COUNT_OF(KEYWORDS);

const Keyword *keyword_named(Slice name)
{
    const int found = FIND_NAMED(KEYWORDS, name);
    return found < 0 ? NULL : &KEYWORDS[found];
}

bool keyword_set(const Keyword *keyword, void *subject, Slice value, int line, Error *error)
{
    const Attribute *attribute = &keyword->attribute;
    void *number = (char *)subject + keyword->offset;
    const bool valid = keyword->read
                           ? keyword->read(subject, value)
                           : slice_to_int(value, attribute->least, attribute->most, number);
    return valid || attribute_refuse(attribute, value, line, error);
}

void keyword_get(const Keyword *keyword, const void *subject, char value[VALUE_SIZE])
{
    const int *number = (const void *)((const char *)subject + keyword->offset);
    if (keyword->word)
        snprintf(value, VALUE_SIZE, "%s", keyword->word(subject));
    else
        snprintf(value, VALUE_SIZE, "%d", *number);
}
