#include "editor/pack_file.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <inttypes.h>
#include <sys/wait.h>
#include <unistd.h>

#define UNSAVED ".local/state/breakout/unsaved/"
#define ORIGINAL "breakout pack 1\nlevel: Original\n|r|\n"
#define THEIRS "breakout pack 1\nlevel: Theirs\n|g|\n"

static PackFile pack, second;
static FileError failure;

static bool open_in(PackFile *editor, const char *file)
{
    pack_file_close(editor);
    return pack_file_open(editor, file, NULL, (ReadOptions){0}, &failure);
}

static void rename_level(PackFile *editor, const char *name)
{
    Level level = level_copy(document_level(&editor->document));
    snprintf(level.name, sizeof level.name, "%s", name);
    ck_assert(document_replace(&editor->document, level, false));
}

static void leave_work(const char *file, const char *name)
{
    ck_assert(open_in(&pack, file));
    rename_level(&pack, name);
    ck_assert(pack_file_back_up(&pack, &failure));
}

static void assert_opens_as(const char *file, const char *name, bool recovered)
{
    ck_assert(open_in(&pack, file));
    ck_assert_str_eq(document_level(&pack.document)->name, name);
    ck_assert_int_eq(pack.recovered, recovered);
    ck_assert_int_eq(document_is_changed(&pack.document), recovered);
}

TEST(a_file_of_another_format_is_never_written_over)
{
    put_file("notes", "hello\n");
    put_file("notes.pack", "breakout pack 1\n# mine\nlevel: A\n|r|\n");
    ck_assert(open_in(&pack, "notes"));
    ck_assert_str_eq(pack.file.text, "notes-2.pack");
    put_file("notes-2.pack", "came later\n");
    ck_assert(!pack_file_save(&pack, &failure.error));
    ck_assert(!pack_file_open(&second, "notes", "campaign", (ReadOptions){0}, &failure));
    ck_assert(!open_in(&pack, "notes-2.pack"));
    ck_assert(strcmp(shell("cat notes notes-2.pack").out.text, "hello\ncame later\n") == 0);

    ck_assert(open_in(&pack, "notes.pack") && pack_file_save(&pack, &failure.error));
    const Text text = get_file("notes.pack");
    ASSERT_CONTAINS(text.text, "# mine\n");
}
END_TEST

static const char *const CONVERSIONS[][2] = {{"ISO-8859-1", "iconv -f UTF-8 -t ISO-8859-1"},
                                             {"UTF-16", "iconv -f UTF-8 -t UTF-16"},
                                             {NULL, "cat; printf '\\032'"}};

TEST_EACH(a_pack_that_had_to_be_decoded_is_saved_with_no_conflict, COUNT_OF(CONVERSIONS))
{
    shell("printf 'breakout pack 1\\nlevel: Café\\n|r|\\n' | (%s) >p.pack", CONVERSIONS[_i][1]);
    const ReadOptions reading = {.encoding = CONVERSIONS[_i][0]};
    ck_assert(pack_file_open(&pack, "p.pack", NULL, reading, &failure));
    ck_assert_msg(pack_file_save(&pack, &failure.error), "%s", failure.error.cause);
    assert_opens_as("p.pack", "Café", false);
}
END_TEST

TEST(a_read_only_pack_is_edited_as_a_copy)
{
    enum { NOBODY = 65534 };
    put_file("p.pack", ORIGINAL);
    shell("chmod 444 p.pack; chmod 777 .");
    if (fork() == 0) {
        /* Root can write to any file. Where it cannot become another user, it saves in place. */
        if (getuid() == 0 && setuid(NOBODY) != 0)
            put_file("p-2.pack", ORIGINAL);
        _exit(!open_in(&pack, "p.pack") || !pack_file_save(&pack, &failure.error));
    }
    int status = 0;
    ck_assert(wait(&status) > 0 && status == 0);
    assert_opens_as("p-2.pack", "Original", false);
}
END_TEST

static const char *const SPELLINGS[] = {"../p.pack", "./../in/../p.pack", "../link/p.pack"};

TEST_EACH(work_is_recovered_by_any_spelling_of_the_path_until_it_is_saved, 2 * COUNT_OF(SPELLINGS))
{
    if (_i % 2)
        put_file("p.pack", ORIGINAL);
    leave_work("p.pack", "Mine");
    ck_assert(shell("mkdir in; ln -s . link").status == 0 && chdir("in") == 0);
    assert_opens_as(SPELLINGS[_i / 2], "Mine", true);
    ck_assert(pack_file_save(&pack, &failure.error));
    assert_opens_as("../p.pack", "Mine", false);
}
END_TEST

TEST_EACH(a_change_on_disk_is_never_saved_over_and_both_versions_survive, 4)
{
    const bool after_hang_up = _i & 1;
    const bool replaces = _i & 2;
    put_file("p.pack", ORIGINAL);
    leave_work("p.pack", "Mine");
    ck_assert(!pack_file_has_conflict(&pack));
    put_file("p.pack", THEIRS);
    if (after_hang_up)
        assert_opens_as("p.pack", "Mine", true);
    ck_assert(pack_file_has_conflict(&pack) && !pack_file_save(&pack, &failure.error));

    Path kept;
    ck_assert(pack_file_save_both(&pack, replaces, &kept, &failure.error));
    ck_assert(!pack_file_has_conflict(&pack));
    assert_opens_as(replaces ? "p.pack" : "p-2.pack", "Mine", false);
    assert_opens_as(replaces ? "p-old.pack" : "p.pack", "Theirs", false);
}
END_TEST

TEST_EACH(of_editors_that_save_one_pack_at_the_same_moment_only_one_succeeds, 2)
{
    enum { EDITORS = 6, ROUNDS = 8 };
    for (int round = 0; round < ROUNDS; round++) {
        if (_i == 0)
            put_file("p.pack", ORIGINAL);
        else
            unlink("p.pack");
        ck_assert(open_in(&pack, "p.pack"));
        rename_level(&pack, "Mine");
        int start[2];
        ck_assert_int_eq(pipe(start), 0);
        for (int i = 0; i < EDITORS; i++) {
            if (fork() != 0)
                continue;
            close(start[1]); /* once all have done so, every read returns */
            _exit(read(start[0], &(char){0}, 1) == 0 && pack_file_save(&pack, &failure.error));
        }
        close(start[0]);
        close(start[1]);
        int saves = 0;
        for (int status = 0; wait(&status) > 0;)
            saves += WEXITSTATUS(status);
        ck_assert_int_eq(saves, 1);
        assert_opens_as("p.pack", "Mine", false);
    }
}
END_TEST

TEST(two_editors_on_one_pack_both_keep_their_work)
{
    put_file("p.pack", ORIGINAL);
    ck_assert(open_in(&second, "p.pack"));
    leave_work("p.pack", "Older");
    rename_level(&second, "Newer");
    ck_assert(pack_file_back_up(&second, &failure));

    assert_opens_as("p.pack", "Newer", true);
    ck_assert_int_eq(pack.waiting, 1);
    ck_assert(pack_file_save(&pack, &failure.error));
    assert_opens_as("p.pack", "Older", true);
    ck_assert(pack_file_has_conflict(&pack));
}
END_TEST

TEST_EACH(discarding_recovered_work_does_not_take_it_from_an_editor_that_is_open, 2)
{
    leave_work("p.pack", "Mine");
    ck_assert(open_in(&second, "p.pack") && second.recovered);
    if (_i == 1) {
        rename_level(&pack, "Later");
        ck_assert(pack_file_back_up(&pack, &failure));
    }
    pack_file_discard(&second);
    if (_i == 0)
        ck_assert(pack_file_back_up(&pack, &failure));
    assert_opens_as("p.pack", _i == 0 ? "Mine" : "Later", true);
    ck_assert_int_eq(pack.waiting, 0);
}
END_TEST

/* Puts a sample where version 1 kept the work on p.pack. */
static Path install_work(const char *sample)
{
    Path folder;
    Path file;
    ck_assert(getcwd(folder.text, sizeof folder.text));
    path_format(&file, "%s/p.pack", folder.text);
    const Fingerprint hash = slice_hash(slice_of(file.text));
    path_format(&file, UNSAVED "%016" PRIx64 ".pack", hash);
    put_file(file.text, get_sample(sample).text);
    return file;
}

TEST(the_samples_of_unsaved_work_open_whole)
{
    ck_assert(slice_hash(slice_of("/tmp/sample/p.pack")) == UINT64_C(0x43AF5640E5813568));
    put_file("p.pack", ORIGINAL);
    install_work("version-1.unsaved");
    ck_assert(shell("mkdir in").status == 0);
    assert_opens_as("in/../p.pack", "Mine", true);
    ck_assert_int_eq(pack.document.count, 2);
    ck_assert(!pack_file_has_conflict(&pack));
    ck_assert(shell("touch -t 200001010000 " UNSAVED "*").status == 0);
    ck_assert(open_in(&pack, "p.pack") && pack_file_has_conflict(&pack));

    install_work("version-2.unsaved");
    assert_opens_as("p.pack", "Mine", true);
    ck_assert(pack.document.count == 2 && pack_file_save(&pack, &failure.error));
    assert_opens_as("p.pack", "Mine", false);
}
END_TEST

TEST(damaged_work_is_reported_and_left_alone)
{
    put_file("p.pack", ORIGINAL);
    const Path file = install_work("version-1.scores");
    assert_opens_as("p.pack", "Original", false);
    ASSERT_CONTAINS(failure.file.text, file.text);
    ck_assert(pack_file_save(&pack, &failure.error) && access(file.text, F_OK) == 0);
}
END_TEST

TEST(a_level_past_the_limit_is_refused_and_the_pack_opens_again)
{
    ck_assert(open_in(&pack, "p.pack"));
    while (pack.document.count < MAX_DOCUMENT_LEVELS - 1)
        document_append(&pack.document, level_blank());
    ck_assert(document_insert(&pack.document, level_blank()));
    ck_assert(!document_insert(&pack.document, level_blank()));
    ck_assert(pack_file_save(&pack, &failure.error) && open_in(&pack, "p.pack"));
    ck_assert_int_eq(pack.document.count, MAX_DOCUMENT_LEVELS);
}
END_TEST

static Level level_of(int bricks)
{
    Level level = level_blank();
    for (int i = 0; i < bricks; i++)
        level_add(&level, (Span){i % STANDARD_WIDTH, i / STANDARD_WIDTH, 1}, (Brick){0});
    return level;
}

TEST(a_brick_past_the_limit_is_refused)
{
    Document *document = &pack.document;
    for (int i = 0; i < MAX_DOCUMENT_BRICKS / 1000; i++)
        document_append(document, level_of(1000));
    ck_assert(!document_replace(document, level_of(1001), false));
    ck_assert(!document_insert(document, level_of(1)) && !document_is_changed(document));
    ck_assert(document_replace(document, level_of(999), false));
    ck_assert(document_insert(document, level_of(1)));
}
END_TEST
