#include "levels/challenge.h"

#include "levels/motif.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60, FOR_PATTERNS = 3000, FOR_TWISTS = 4000 };

/* From 0 to 99. A brick and its mirror image get the same, so that a wall stays symmetrical. */
static int lot_of(const Level *wall, Span span, const Random *random)
{
    const int across = abs(2 * span.column + span.width - wall->width) / span.width;
    Random own = random_for(random->state, (uint64_t)span.row * MAX_FIELD_WIDTH + (uint64_t)across);
    return random_between(&own, 0, 99);
}

static bool is_ordinary(const Brick *brick)
{
    return brick->kind == BRICK_PLAIN && brick->drop == POWER_NONE;
}

static void make_swarm(Level *wall, int index, Random *random)
{
    (void)random;
    wall->swarm = 50 + 15 * index;
    wall->luck = 2;
}

static void lay_powder(Level *wall, int index, Random *random)
{
    for (int i = 0; i < wall->brick_count; i++) {
        Placement *it = &wall->bricks[i];
        if (is_ordinary(&it->brick) && lot_of(wall, it->span, random) < 22 - 2 * index)
            it->brick = brick_of_kind(BRICK_EXPLOSIVE);
    }
}

static void hide_gold(Level *wall, int index, Random *random)
{
    static const struct {
        int below; /* the lot */
        Colour colour;
        uint8_t drop; /* a Power */
    } VEINS[] = {{8, HUE_CYAN, POWER_5000},
                 {28, HUE_YELLOW, POWER_2000},
                 {55, HUE_ORANGE, POWER_1000},
                 {100, HUE_SILVER, POWER_NONE}};
    (void)index;
    wall->luck = 0;
    for (int i = 0; i < wall->brick_count; i++) {
        Placement *it = &wall->bricks[i];
        int vein = 0;
        while (lot_of(wall, it->span, random) >= VEINS[vein].below)
            vein++;
        if (is_ordinary(&it->brick))
            it->brick =
                (Brick){VEINS[vein].colour, it->brick.points, .drop = (uint8_t)VEINS[vein].drop};
    }
}

/* Each hangs from the ceiling by a chain, with room for the ball between it and the next. */
static void hang_chandeliers(Level *wall, int index, Random *random)
{
    enum { WIDTH = 2, TIERS = 5 };
    const int count = 3 + index;
    const int pitch = wall->width / count / WIDTH;
    const int widest = pitch / 2 - 1;
    const int left = (wall->width - WIDTH * ((count - 1) * pitch + 1)) / 2;
    wall->brick_count = 0;
    wall->luck = 3;
    for (int i = 0; i < count; i++) {
        Random own = random_for(random->state, (uint64_t)min_int(i, count - 1 - i));
        const int chain = random_between(&own, 2, 4);
        const int hue = random_between(&own, 0, 7);
        const int rim = random_between(&own, 1, TIERS - 2); /* the widest tier */
        for (int row = 0; row < chain + TIERS; row++) {
            const int tier = row - chain;
            const int reach = tier < 0 ? 0 : max_int(widest - abs(tier - rim), 1);
            Brick brick = brick_with_hits(BRICK_PLAIN, tier == rim ? 3 : 1);
            brick.colour = tier < 0 ? HUE_SILVER : rainbow(hue + tier);
            for (int across = -reach; across <= reach; across++)
                level_add(wall, (Span){left + WIDTH * (i * pitch + across), row, WIDTH}, brick);
        }
    }
}

/* The bosses are larger than those that the patterns leave room for. */
static void make_room_for_boss(Level *wall, int index, Random *random)
{
    (void)index;
    (void)random;
    wall->speed = 90;
    for (int i = 0; i < wall->brick_count; i++)
        wall->bricks[i].span.row++;
}

/* `points_percent` makes the days worth about the same, as the challenge's benchmark shows. */
/* clang-format off */
static const Twist TWISTS[WEEK_DAYS] = {
    {"Ricochet", "Bank shots cut deep and pay 5 times.", "city", {1, 4, 6}, NULL,
        {.points_percent = 82, .bank_points = 2500, .bank_pierce = 8}},
    {"Swarm", "The balls keep splitting.", "garden", {6, 7, 7}, make_swarm,
        {.points_percent = 110}},
    {"Powder", "One spark can take half the wall.", "desert", {4, 6, 7}, lay_powder,
        {.points_percent = 68}},
    {"Chandeliers", "Cut a chain: what falls pays 10 times.", "castle", {1, 1, 1}, hang_chandeliers,
        {.points_percent = 45, .cut_percent = 1000}},
    {"Gunship", "Your paddle never stops firing.", "void", {1, 6, 7}, NULL,
        {.points_percent = 49, .shots_per_minute = 120}},
    {"Boss rush", "All three bosses, one after another.", "peaks", {2, 5, 8}, make_room_for_boss,
        {.points_percent = 160, .body_damage = 5, .weak_point_damage = 14}},
    {"Gold rush", "Bright bricks drop points. Catch them.", "sea", {1, 3, 4}, hide_gold,
        {.points_percent = 100}},
};
/* clang-format on */

Day challenge_today(void)
{
    return (Day)(time(NULL) / DAY_SECONDS);
}

Day day_of_time(Micros time)
{
    return (Day)(time / MILLIS(1000) / DAY_SECONDS);
}

Day day_of_seed(uint64_t seed)
{
    struct tm date = {.tm_year = (int)(seed / 10000 % 10000) - 1900,
                      .tm_mon = (int)(seed / 100 % 100) - 1,
                      .tm_mday = (int)(seed % 100)};
    return (Day)(timegm(&date) / DAY_SECONDS);
}

Line day_date(Day day)
{
    const time_t start = (time_t)day * DAY_SECONDS;
    struct tm parts = {0};
    gmtime_r(&start, &parts);
    return line_format("%04d-%02d-%02d", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
}

int day_of_week(Day day)
{
    enum { THURSDAY = 3 }; /* on which 1970 began */
    return cycled(day % WEEK_DAYS, THURSDAY, WEEK_DAYS);
}

const Twist *twist_of(Day day)
{
    return &TWISTS[day_of_week(day)];
}

void twist_change_rules(const Twist *twist, Rules *rules)
{
    RuleTable table;
    const Record record = rules_record(rules, &table);
    for (const Attribute *it = record.attributes; it < record.attributes + record.count; it++) {
        if (attribute_number(it, &twist->rules) != 0)
            attribute_set_number(it, rules, attribute_number(it, &twist->rules));
    }
}

static bool recognises(Slice text, const char *name)
{
    (void)name;
    return slice_is(slice_trim(text), "breakout challenge 1");
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    (void)at;
    (void)error;
    snprintf(set->title, sizeof set->title, "Today's challenge");
    set->daily = true;
    return true;
}

static bool has_more(const Bookmark *at)
{
    return at->floor < CHALLENGE_WALLS;
}

static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Error *error)
{
    (void)error;
    const int index = at->floor++;
    const Twist *twist = twist_of(day_of_seed(set->seed));
    /* One seed never gives a pattern to two floors, so only a floor that repeats needs another. */
    const bool repeats = index > 0 && twist->floors[index] == twist->floors[index - 1];
    *level = motif_level(random_for(set->seed, FOR_PATTERNS + (uint64_t)repeats).state,
                         twist->floors[index]);
    snprintf(level->name, sizeof level->name, "%s", twist->name);
    snprintf(level->world, sizeof level->world, "%s", twist->world);
    level->speed = 85 + 5 * index;
    level->luck = 10;
    level->drifters = index;
    Random random = random_for(set->seed, FOR_TWISTS + (uint64_t)index);
    if (twist->rebuild)
        twist->rebuild(level, index, &random);
    level_sort(level);
    return true;
}

const Format CHALLENGE_FORMAT = {"challenge", recognises, begin, has_more, read_level, NULL};
