#include "reading.h"

static Text sample(void)
{
    return get_sample("every-character.lbreakout");
}

/* The sample, through a sed script. */
static Text edited(const char *script)
{
    return shell("LC_ALL=C sed '%s' \"$SOURCE/tests/samples/every-character.lbreakout\"", script)
        .out;
}

TEST(every_brick_character_has_its_kind_strength_and_worth)
{
    static const int EXPECTED[20][3] = {
        {BRICK_STEEL, 1, 0},
        {BRICK_WALL, 1, 1000},
        {BRICK_CHAOTIC, 1, 1000},
        {BRICK_PLAIN, 1, 100},
        {BRICK_PLAIN, 2, 200},
        {BRICK_PLAIN, 3, 300},
        {BRICK_INVISIBLE, 4, 400},
        {BRICK_HEALING, 1, 200},
        {BRICK_HEALING, 2, 400},
        {BRICK_HEALING, 3, 600},
        [18] = {BRICK_EXPLOSIVE, 1, 200},
        {BRICK_GROWING, 1, 200},
    };
    const Level *level = read_level(sample().text, 0);
    ck_assert(level->width == 70 && level->height == 22);
    ck_assert_str_eq(level->name, "Every character");
    ck_assert_str_eq(level->author, "The breakout project");
    for (int i = 0; i < 26; i++) {
        const int *expected = i < 20 && EXPECTED[i][1] ? EXPECTED[i] : EXPECTED[3];
        const Placement *placed = placed_at(level, i % 14 * 5, 1 + i / 14);
        ck_assert_msg(placed->span.width == 5 && placed->brick.kind == expected[0] &&
                          placed->brick.armour + 1 == expected[1] &&
                          placed->brick.points == expected[2],
                      "brick %d", i);
    }
}
END_TEST

TEST(every_bonus_character_has_its_power)
{
    Slice names =
        slice_of("200 500 1000 2000 5000 10000 gold wide narrow life sticky energy ball floor "
                 "laser slow fast blast weak freeze dark chaos ghost magnet jinx joker time reset");
    const Level *level = read_level(sample().text, 0);
    for (int i = 0; i < 28; i++)
        ck_assert(slice_is(slice_take_word(&names),
                           POWERS[placed_at(level, i % 14 * 5, 3 + i / 14)->brick.drop].name));
    const Brick *dormant = &placed_at(level, 60, 2)->brick;
    ck_assert(dormant->kind == BRICK_GAP && dormant->drop == POWER_RANDOM);
}
END_TEST

static const char *const HARMLESS_EDITS[] = {
    "1d",
    "s/^Level:/LEVEL: 1/",
    "8s/$/dddd/",
    "s/\\.*$//",
    "s/\\./ /g",
    "1s/$/\\n/; $s/$/\\n\\n/",
    "$s/$/\\nthanks for playing\\nBonus: none/",
};

TEST_EACH(a_set_as_people_save_it_reads_as_the_clean_one, RESAVINGS + COUNT_OF(HARMLESS_EDITS))
{
    const Text text =
        _i < RESAVINGS ? resaved(sample().text, _i) : edited(HARMLESS_EDITS[_i - RESAVINGS]);
    Level clean = level_copy(read_level(sample().text, 0));
    const Level *level = read_level(text.text, 0);
    ck_assert(levels_have_same_bricks(&clean, level));
    ck_assert_str_eq(level->name, clean.name);
    level_destroy(&clean);
}
END_TEST

TEST(a_title_may_be_blank_or_latin_1_and_loses_its_controls)
{
    const Level *level = read_level(edited("3s/.*//; 4s/.*/Caf\\xE9\\x0E\\x1B[2J/").text, 0);
    ck_assert_str_eq(level->author, "");
    ck_assert_str_eq(level->name, "Café[2J");
    ck_assert_int_eq(read_set(edited("4s/.*/Caf\\xE9/").text, (ReadOptions){0})->warning_count, 0);
}
END_TEST

TEST(a_last_level_that_is_cut_short_is_left_out_with_a_warning)
{
    const Text one = sample();
    const char *level = strstr(one.text, "Level:");
    const int last_row = (int)strlen(level) - (int)strlen("..............\n");
    for (int kept = (int)strlen("Level:"); kept <= last_row; kept += 7) {
        Text text;
        sprintf(text.text, "%.2000s%.*s", one.text, kept, level);
        const LevelSet *set = read_set(text.text, (ReadOptions){0});
        ck_assert_int_eq(set->level_count, 1);
        const Text warnings = warnings_of(set);
        ck_assert_str_eq(warnings.text, "43: level 2 is cut short, and is left out\n");
    }
}
END_TEST

static const char *const DAMAGE[][2] = {
    {"10d", "5: 'Bricks:' is followed by 17 lines, not 18"},
    {"10p", "24: expected 'Bonus:'"},
    {"30,$d", "24: 'Bonus:' is followed by 5 lines"},
    {"5,$d", "4: the file ends where 'Bricks:' is due"},
    {"2d", "2: expected 'Level:'"},
    {"$s/$/"
     "\\nmore\\nLevel:\\n\\n\\nBricks:\\nBonus:\\n.\\n.\\n.\\n.\\n.\\n.\\n.\\n.\\n.\\n.\\n.\\n.\\n."
     "\\n.\\n.\\n.\\n.\\n./",
     "43: expected 'Level:', not 'more'"},
};

TEST_EACH(a_damaged_set_names_the_line_and_is_never_a_picture, COUNT_OF(DAMAGE))
{
    const Text failure = read_failure(edited(DAMAGE[_i][0]).text);
    ck_assert_msg(slice_starts(slice_of(failure.text), DAMAGE[_i][1]), "%.300s", failure.text);
}
END_TEST
