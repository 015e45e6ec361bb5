#include "game/engine/random.h"
#include "levels/pack/pack_writer.h"
#include "reading.h"

#include <ctype.h>

static Text sample(void)
{
    return get_sample("version-1.pack");
}

TEST(the_sample_of_version_1_opens_whole)
{
    const Text text = sample();
    const Level *level = read_level(text.text, 0);
    ck_assert_str_eq(level->name, "Drawn");
    ck_assert_str_eq(level->author, "The breakout project");
    ck_assert(level->luck == 5 && level->drifters == 2 && level->speed == 90 &&
              level->brick_count == 12);
    const Placement *joined = placed_at(level, 30, 0);
    ck_assert(joined->span.width == 12 && joined->brick.armour == 1 && joined->brick.points == 70 &&
              joined->brick.drop == POWER_WIDE);
    for (int kind = BRICK_EXPLOSIVE; kind <= BRICK_STEEL; kind++)
        ck_assert_int_eq(placed_at(level, 12 + 6 * kind, 1)->brick.kind, kind);

    level = read_level(text.text, 1);
    ck_assert(level->width == 60 && level->height == 20 && level->boss == SPECIES_HIVE &&
              level->boss_wounds == 3 && level->swarm == 10);
    ck_assert(bricks_equal(&placed_at(level, 4, 6)->brick,
                           &(Brick){HUE_SILVER, 100, .face = {L"字", HUE_BLUE, true, true}}));
    ck_assert_int_eq(placed_at(level, 8, 6)->brick.face.text[1], 0x301);
    ck_assert_int_eq(level_count_bricks(level), 4);
    ck_assert_int_eq(read_level(text.text, 2)->descent, 10);
}
END_TEST

TEST_EACH(a_pack_as_people_save_it_reads_as_the_clean_one, RESAVINGS + 1)
{
    Text text = _i < RESAVINGS ? resaved(sample().text, _i) : sample();
    for (char *byte = text.text; _i == RESAVINGS && *byte; byte++)
        *byte = (char)toupper((unsigned char)*byte);
    for (int i = 0; i < 3; i++) {
        Level clean = level_copy(read_level(sample().text, i));
        ck_assert(levels_have_same_bricks(&clean, read_level(text.text, i)));
        level_destroy(&clean);
    }
}
END_TEST

TEST_EACH(a_no_break_space_counts_as_a_space, 3)
{
    static const char *const SPACES[] = {"\u00A0", "\u2007", "\u202F"};
    static const char CLEAN[] = " breakout pack 1 \nlevel: A \n \nbrick Z: red, points 70 \n"
                                " |Z Z| \nat 0 9 4: blue\n";
    Text pasted;
    char *end = pasted.text;
    for (const char *byte = CLEAN; *byte; byte++)
        end += *byte == ' ' ? sprintf(end, "%s", SPACES[_i]) : sprintf(end, "%c", *byte);
    Level clean = level_copy(read_level(CLEAN, 0));
    ck_assert_int_eq(clean.brick_count, 3);
    ck_assert(levels_have_same_bricks(&clean, read_level(pasted.text, 0)));
    level_destroy(&clean);
}
END_TEST

#define START "breakout pack 1\nlevel: A\n"

static const char *const BAD_PACKS[][2] = {
    {"", "0: the file is empty"},
    {"breakout pack 2\n", "1: the file is version 2"},
    {"breakout pack one\n", "1: the file must begin with 'breakout pack 1'"},
    {"braekout pack 1\nlevel: A\n|r|\n", "1: the file must begin with"},
    {"level: A\n|r|\n", "1: the file must begin with"},
    {"breakout pack 1\n", "1: the file has no level"},
    {"breakout pack 1\n|r|\n", "2: a 'level:' line must come before"},
    {START, "2: the level has no map"},
    {START "|rZ|\n", "3: unknown brick 'Z'"},
    {START "|r\033|\n", "3: unknown brick '?'"},
    {START "|-r|\n", "3: '-' has no brick"},
    {START "|r|r\n", "3: text after the closing bar"},
    {START "rrr\n", "3: expected 'keyword: value'"},
    {START "colour: red\n", "3: unknown keyword 'colour'"},
    {START "name: B\n", "3: 'name' belongs before"},
    {START "width: 501\n", "3: 'width' takes a number from 30 to 500"},
    {START "boss: me\n", "3: 'boss' takes"},
    {START "boss: drifter\n", "3: 'boss' takes"},
    {START "brick A: hits 10\n", "3: 'hits' takes a number from 1 to 9"},
    {START "brick A: drops cake\n", "3: 'drops' takes"},
    {START "brick A: shows U+001B\n", "3: 'shows' takes"},
    {START "brick A: shiny\n", "3: 'shiny' does not describe"},
    {START "brick A: red\nbrick A: red\n", "4: brick 'A' is already defined"},
    {START "scale: 30\n|rrr|\n", "4: the row is too long"},
    {START "at 0 19 1: red\n", "3: bricks must stay in the top 19 rows"},
    {START "at 75 0 4: red\n", "3: the field is only 78 columns wide"},
    {START "at 38 0 1: red\n|r|\n", "3: the brick overlaps another"},
};

TEST_EACH(a_bad_pack_gets_its_line_and_cause, COUNT_OF(BAD_PACKS))
{
    const Text failure = read_failure(BAD_PACKS[_i][0]);
    ck_assert_msg(slice_starts(slice_of(failure.text), BAD_PACKS[_i][1]), "%.300s", failure.text);
}
END_TEST

static void write_alone(FILE *stream, const void *level)
{
    pack_write_heading(stream, &(PackHeading){"Title", true, true});
    pack_write_level(stream, level);
}

static Brick random_brick(Random *random, int variety)
{
    Brick brick = brick_of_kind((BrickKind)random_between(random, 0, BRICK_KIND_COUNT - 1));
    if (variety > 0)
        brick.drop = (uint8_t)random_between(random, 0, POWER_COUNT - 1);
    if (variety > 1) {
        brick.colour = (Colour)random_between(random, 0, HUE_END - 1);
        brick.armour = (uint8_t)random_between(random, 0, MAX_HITS - 1);
        brick.points = (uint16_t)random_between(random, 0, 50000);
    }
    if (variety > 2)
        brick.face = (Face){{L", |字#"[random_between(random, 0, 4)], 0x301},
                            brick.colour,
                            brick.armour > 4,
                            brick.armour % 2};
    return brick;
}

TEST_EACH(what_is_written_reads_back_the_same, 40)
{
    Random random = {(uint64_t)_i};
    Level level = {"A: | #name",
                   "字",
                   "void",
                   random_between(&random, 30, 90),
                   22,
                   .speed = 50 + _i,
                   .luck = _i,
                   .swarm = _i,
                   .drifters = _i % 7,
                   .boss = _i % 4 ? (Species)(FIRST_BOSS + _i % 4 - 1) : SPECIES_NONE,
                   .boss_wounds = _i,
                   .descent = _i};
    const int unit = 1 + _i % 7;
    for (int row = 0; row < 19; row++) {
        for (Span span = {_i % 3, row, 0}; (span.column += span.width) + 2 * unit <= level.width;) {
            span.width = unit * random_between(&random, 1, 2);
            if (random_chance(&random, _i * 2))
                level_add(&level, span, random_brick(&random, _i % 4));
        }
    }
    LevelSet set;
    ck_assert(level_set_read(&set, bytes_written(write_alone, &level), "", (ReadOptions){0},
                             &(Error){0}));
    Level again = level_set_level(&set, 0);
    ck_assert(set.repeats && set.daily && strcmp(set.title, "Title") == 0);
    ck_assert(levels_have_same_bricks(&level, &again));
    ck_assert_str_eq(level.name, again.name);
    ck_assert_str_eq(level.author, again.author);
    ck_assert_mem_eq(&level.width, &again.width,
                     offsetof(Level, descent) + sizeof(int) - offsetof(Level, width));
    level_destroy(&level);
    level_destroy(&again);
    level_set_destroy(&set);
}
END_TEST

TEST(classic_is_a_plain_wall_whose_higher_rows_are_worth_more)
{
    const Level *level =
        read_level(get_file(source_file("src/levels/built_in/classic.pack").text).text, 0);
    ck_assert_int_eq(level->luck, 0);
    for (int i = 0; i < level->brick_count; i++) {
        const Placement *placed = &level->bricks[i];
        ck_assert(placed->span.row < 9 && placed->brick.kind == BRICK_PLAIN &&
                  placed->brick.armour == 0 && placed->brick.drop == POWER_NONE);
        ck_assert(i < 13 || placed->brick.points < level->bricks[i - 13].brick.points);
    }
}
END_TEST
