#include "store/saves/save.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>

static FileError failure;

static bool parse_sample(Save *save, const char *sample)
{
    const Text text = shell("cat \"$SOURCE/tests/samples/%s\"", sample).out;
    return save_parse(save, slice_of(text.text), &failure.error);
}

TEST(the_saved_games_of_version_1_open_whole)
{
    Save save;
    ck_assert(parse_sample(&save, "version-1.save"));
    ck_assert(save.heading.player.score == 1234 && save.heading.player.lives == 2 &&
              save.heading.player.seed == 42 && save.heading.player.difficulty == HARD);
    ck_assert(save.level.brick_count == 1 && save.level.bricks[0].brick.face.text[0] == L'h' &&
              save.set.brick_count == 2);
    save_destroy(&save);
    ck_assert(parse_sample(&save, "version-1-built-in.save"));
    ck_assert(save.heading.player.level_index == 9 && save.level.boss_wounds == 5 &&
              save.level.brick_count == 4 && save.set.built_in);
    save_destroy(&save);
}
END_TEST

static const char *const OLD_PICTURES[] = {"hi\033[2J", "\033[30mhi", "h\xE9", "one\rtwo"};

TEST_EACH(a_picture_that_the_first_release_saved_opens_though_less_of_it_shows_now,
          COUNT_OF(OLD_PICTURES))
{
    Text text =
        shell("sed 's/^level: 1$/level: 2/; $d' \"$SOURCE/tests/samples/version-1.save\"").out;
    sprintf(strchr(text.text, '\0'), "%s", OLD_PICTURES[_i]);
    Save save;
    ck_assert_msg(save_parse(&save, slice_of(text.text), &failure.error), "%s",
                  failure.error.cause);
    ck_assert(save.heading.player.score == 1234 && save.level.brick_count == 1);
    ck_assert_int_lt(save.heading.player.level_index, save.set.level_count);
    ck_assert_str_eq(save.set.name, "notes");
    save_destroy(&save);
}
END_TEST

TEST_EACH(a_saved_picture_keeps_the_layout_of_the_window_that_it_began_in, 2)
{
    /* One line, or several levels of lines, that are wider than a standard field. */
    const Text text = shell("seq -f %%0100g %d", _i ? 70 : 1).out;
    const ReadOptions window = {.width = 120, .height = 40};
    Save played = {.heading = {.category = {"p", NORMAL, .first_level = 1}, .player.lives = 1}};
    ck_assert(
        level_set_read(&played.set, bytes_copy(slice_of(text.text)), "p", window, &failure.error));
    played.level = level_set_level(&played.set, played.set.level_count - 1);
    const Bytes written = bytes_written(save_write, &played);

    Save continued;
    ck_assert_msg(save_parse(&continued, bytes_slice(written), &failure.error), "%s",
                  failure.error.cause);
    ck_assert_int_eq(continued.set.level_count, played.set.level_count);
    Level last = level_set_level(&continued.set, continued.set.level_count - 1);
    ck_assert(levels_have_same_bricks(&last, &played.level));
    level_destroy(&last);
    save_destroy(&continued);
    save_destroy(&played);
    free(written.data);
}
END_TEST

TEST(a_saved_game_that_is_cut_short_anywhere_is_refused)
{
    const Text text = get_sample("version-2.save");
    Save save;
    for (size_t length = 0; length < strlen(text.text) - 1; length++)
        ck_assert_msg(!save_parse(&save, (Slice){text.text, length}, &(Error){0}), "%zu", length);
    ck_assert(save_parse(&save, slice_of(text.text), &(Error){0}) && save.set.level_count == 2);
    save_destroy(&save);
}
END_TEST

TEST(a_version_1_game_stays_under_the_old_scoring_when_it_is_saved_again)
{
    Save save;
    const Text sample = get_sample("version-1-built-in.save");
    ck_assert(save_parse(&save, slice_of(sample.text), &(Error){0}));
    const Bytes text = bytes_written(save_write, &save);
    SaveHeading heading;
    ck_assert(save_parse_heading(&heading, bytes_slice(text), &(Error){0}));
    ck_assert(heading.version == 3 && heading.category.old_scoring);
    free(text.data);
    save_destroy(&save);
}
END_TEST
