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
