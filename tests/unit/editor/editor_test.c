#include "editor/brush.h"
#include "editor/pack_file.h"
#include "editor/selection.h"
#include "game/engine/random.h"
#include "levels/pack/description.h"
#include "support/sandbox.h"
#include "support/test.h"

static PackFile pack;
static FileError failure;

static bool open_pack(const char *file, const char *start)
{
    pack_file_close(&pack);
    return pack_file_open(&pack, file, start, (ReadOptions){0}, &failure);
}

static int use(Brush brush, Tool tool, int column, int row)
{
    const Level *before = document_level(&pack.document);
    const Span span = brush_span(&brush, before, column, row);
    const Level level = brush_apply(&brush, tool, before, span, span);
    document_replace(&pack.document, level, false);
    return level.brick_count;
}

static Text saved(void)
{
    ck_assert(pack_file_save(&pack, &failure.error));
    return get_file(pack.file.text);
}

TEST(painting_mirrors_and_a_fill_stops_at_other_bricks)
{
    ck_assert(open_pack("new.pack", NULL));
    const Brush red = {{.colour = HUE_RED, .points = 100}, 6, .mirrored = true};
    for (int column = 0; column <= 36; column += 6)
        use(red, TOOL_PAINT, column, 2);
    ck_assert_int_eq(use((Brush){brick_of_kind(BRICK_EXPLOSIVE), .width = 6}, TOOL_FILL, 0, 0), 39);
    ck_assert_int_eq(use(red, TOOL_ERASE, 7, 1), 37);
    const Text text = saved();
    ASSERT_CONTAINS(text.text, "|*************|\n|*.*********.*|\n|rrrrrrrrrrrrr|\n");
}
END_TEST

static void edit_at_random(Random *random)
{
    Document *document = &pack.document;
    document->selected = random_between(random, 0, document->count - 1);
    Brush brush = {brick_of_kind((BrickKind)random_between(random, 0, BRICK_GAP)), .width = 1};
    brush.width = random_between(random, 1, 13);
    brush.mirrored = random_chance(random, 50);
    brush.off_grid = random_chance(random, 50);
    brush.brick.drop = (uint8_t)random_between(random, 0, 3);
    const int what = random_between(random, 0, 9);
    if (what == 0)
        document_insert(document, level_copy(document_level(document)));
    else if (what == 1)
        document_delete(document);
    else if (what == 2)
        document_move(document, 1);
    else
        use(brush, (Tool)(what % TOOL_COUNT), what * 8, random_between(random, 0, 20));
}

TEST_EACH(random_edits_read_back_the_same_and_undo_and_redo_exactly, 10)
{
    Random random = {(uint64_t)_i};
    ck_assert(open_pack("classic", NULL));
    const Text before = saved();
    for (int i = 0; i < 30; i++)
        edit_at_random(&random);
    const Text after = saved();
    ck_assert(strcmp(before.text, after.text) != 0);
    while (document_undo(&pack.document))
        ck_assert(document_is_changed(&pack.document));
    ck_assert(strcmp(saved().text, before.text) == 0);
    while (document_redo(&pack.document))
        continue;
    ck_assert(strcmp(saved().text, after.text) == 0);

    PackFile again;
    ck_assert(pack_file_open(&again, "classic.pack", NULL, (ReadOptions){0}, &failure));
    ck_assert_int_eq(again.document.count, pack.document.count);
    for (int i = 0; i < again.document.count; i++)
        ck_assert(levels_have_same_bricks(&again.document.levels[i], &pack.document.levels[i]));
    pack_file_close(&again);
}
END_TEST

static const Level *start_from(const char *rows)
{
    Path text;
    path_format(&text, "breakout pack 1\nlevel: A\nscale: 6\n%s", rows);
    put_file("p.pack", text.text);
    ck_assert(open_pack("p.pack", NULL));
    return document_level(&pack.document);
}

static void assert_rows(Level level, const char *rows)
{
    ck_assert(document_replace(&pack.document, level, false));
    const Text text = saved();
    ASSERT_CONTAINS(text.text, rows);
}

TEST_EACH(a_stroke_fills_the_line_between_two_far_reports, 2)
{
    const Level *level = start_from("|.|\n");
    const Brush red = {{.colour = HUE_RED, .points = 100}, .width = 6};
    const Span ends[] = {{0, 0, 6}, {48, 2, 6}};
    assert_rows(brush_apply(&red, TOOL_PAINT, level, ends[_i], ends[1 - _i]),
                _i == 0 ? "|rr...........|\n|..rrrr.......|\n|......rrr....|\n"
                        : "|rrr..........|\n|...rrrr......|\n|.......rr....|\n");
}
END_TEST

TEST(off_the_grid_a_brick_starts_in_any_column_and_its_mirror_image_is_exact)
{
    start_from("|.|\n");
    ck_assert_int_eq(use((Brush){.width = 20, true, true}, TOOL_PAINT, 7, 0), 2);
    const Placement *bricks = document_level(&pack.document)->bricks;
    ck_assert(bricks[0].span.column == 7 && bricks[1].span.column == 51);
}
END_TEST

TEST(selected_bricks_are_moved_over_others_and_flipped)
{
    const Level *level = start_from("|rg-y.........|\n|bbbbb........|\n");
    Level chosen = level_inside(level, area_between((Span){6, 0, 6}, (Span){0, 0, 6}));
    Level rest = level_cleared_under(level, &chosen);
    Level flipped = level_flipped(&chosen);
    Level moved = level_shifted(&flipped, 18, 1);
    assert_rows(level_covered(&rest, &moved), "|...y.........|\n|bbbg-r.......|\n");
    level_destroy(&chosen);
    level_destroy(&rest);
    level_destroy(&flipped);
    level_destroy(&moved);
}
END_TEST

/* A value other than the usual one, found from the table alone. */
static Path unusual_value(const Attribute *attribute)
{
    Path value = {"é"};
    if (attribute->most > 0)
        path_format(&value, "%d", attribute->most);
    else if (attribute->choice)
        path_format(&value, "%s", attribute->choice(1));
    return value;
}

static const Attribute *keyword_at(int index)
{
    return index < PACK_KEYWORD_COUNT ? &PACK_KEYWORDS[index]
                                      : &LEVEL_KEYWORDS[index - PACK_KEYWORD_COUNT];
}

TEST(every_keyword_can_be_set_saved_and_undone)
{
    for (int i = 0; i < PACK_KEYWORD_COUNT + LEVEL_KEYWORD_COUNT; i++) {
        const Attribute *keyword = keyword_at(i);
        const Path value = unusual_value(keyword);
        start_from("|r|\n");
        const Text before = saved();
        ck_assert(
            document_set(&pack.document, keyword, slice_of(value.text), false, &failure.error));
        Path line;
        path_format(&line, "\n%s: %s\n", keyword->name, value.text);
        const Text after = saved();
        ASSERT_CONTAINS(after.text, line.text);
        ck_assert(document_undo(&pack.document) && strcmp(saved().text, before.text) == 0);
    }
}
END_TEST

static bool set_keyword(const char *name, const char *value)
{
    const Attribute *keyword = LEVEL_KEYWORDS;
    while (strcmp(keyword->name, name) != 0)
        keyword++;
    return document_set(&pack.document, keyword, slice_of(value), false, &failure.error);
}

TEST(a_resized_field_keeps_its_bricks_centred_and_never_cuts_them_off)
{
    start_from("|rrrrrrr|\n|.|\n|.|\n|.|\n|.|\n|.|\n|.|\n|.|\n|.|\n|g......|\n");
    ck_assert(!set_keyword("width", "41"));
    ck_assert_str_eq(failure.error.cause, "the bricks need a width of 42");
    ck_assert(!set_keyword("height", "12") && !set_keyword("speed", "fast"));
    ck_assert(set_keyword("speed", "100") && !document_is_changed(&pack.document));
    ck_assert(set_keyword("width", "55") && set_keyword("height", "13"));
    const Text text = saved();
    ASSERT_CONTAINS(text.text, "scale: 6\n|.rrrrrrr.|\n");
}
END_TEST

TEST(every_trait_can_be_set_and_taken_away)
{
    for (int i = 0; i < TRAIT_COUNT; i++) {
        const Attribute *trait = trait_at(i);
        const Brick usual = brick_of_kind(BRICK_HEALING);
        const Path value = unusual_value(trait);
        Brick brick = usual;
        ck_assert(trait_set(trait, &brick, slice_of(value.text), &failure.error));
        const Line got = trait_get(trait, &brick);
        ck_assert_str_eq(got.text, value.text);
        ck_assert(!trait_set(trait, &brick, slice_of("1, steel"), &failure.error));
        ck_assert(trait_set(trait, &brick, slice_of(""), &failure.error));
        ck_assert_msg(bricks_equal(&brick, &usual), "%s", trait->name);
    }
}
END_TEST

TEST(every_choice_that_a_list_explains_has_its_words)
{
    for (int i = 0; i <= TRAIT_COUNT; i++) {
        const Attribute *attribute = i < TRAIT_COUNT ? trait_at(i) : &BRUSH_SETTINGS[BRUSH_KIND];
        for (int choice = 0; attribute->explain && attribute->choice(choice); choice++)
            ck_assert_msg(attribute->explain(choice), "%s", attribute->choice(choice));
    }
}
END_TEST
