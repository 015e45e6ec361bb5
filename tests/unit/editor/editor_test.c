#include "editor/brush.h"
#include "editor/pack_file.h"
#include "game/random.h"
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
    const Level level = brush_apply(&brush, tool, before, brush_span(&brush, before, column, row));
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
    const Brush red = {{.colour = HUE_RED, .points = 100}, 6, true};
    for (int column = 0; column <= 36; column += 6)
        use(red, TOOL_PAINT, column, 2);
    ck_assert_int_eq(use((Brush){brick_of_kind(BRICK_EXPLOSIVE), 6, false}, TOOL_FILL, 0, 0), 39);
    ck_assert_int_eq(use(red, TOOL_ERASE, 7, 1), 37);
    const Text text = saved();
    ASSERT_CONTAINS(text.text, "|*************|\n|*.*********.*|\n|rrrrrrrrrrrrr|\n");
}
END_TEST

static void edit_at_random(Random *random)
{
    Document *document = &pack.document;
    document->selected = random_between(random, 0, document->count - 1);
    Brush brush = {brick_of_kind((BrickKind)random_between(random, 0, BRICK_GAP)), 1, false};
    brush.width = random_between(random, 1, 13);
    brush.mirrored = random_chance(random, 50);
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

TEST(a_file_of_another_format_is_never_written_over)
{
    put_file("notes", "hello\n");
    put_file("notes.pack", "breakout pack 1\n# mine\nlevel: A\n|r|\n");
    ck_assert(open_pack("notes", NULL));
    ck_assert_str_eq(pack.file.text, "notes-2.pack");
    put_file("notes-2.pack", "came later\n");
    ck_assert(!pack_file_save(&pack, &failure.error));
    ck_assert(!open_pack("notes", "campaign"));
    ck_assert(!open_pack("notes-2.pack", NULL));
    ck_assert(strcmp(shell("cat notes notes-2.pack").out.text, "hello\ncame later\n") == 0);

    ck_assert(open_pack("notes.pack", NULL));
    const Text text = saved();
    ASSERT_CONTAINS(text.text, "# mine\n");
}
END_TEST

TEST(work_set_aside_is_recovered_until_it_is_saved)
{
    ck_assert(open_pack("new.pack", "classic"));
    use((Brush){.width = 6}, TOOL_ERASE, 0, 2);
    ck_assert(pack_file_set_aside(&pack, &failure));
    ck_assert(open_pack("./new.pack", NULL) && pack.recovered &&
              document_is_changed(&pack.document));
    ck_assert_int_eq(document_level(&pack.document)->brick_count, 90);
    saved();
    ck_assert(open_pack("new.pack", NULL) && !pack.recovered);
}
END_TEST
