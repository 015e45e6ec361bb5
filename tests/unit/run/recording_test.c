#include "run/recording/playback.h"
#include "script.h"

#include <stdlib.h>

static Script script;
static Run run;
static Playback playback;
static Error error;

static Slice record(const char *levels, int level_index, int seconds)
{
    run_end(&run);
    script = (Script){0};
    run.source = script_source(&script);
    begin_levels(&run, levels, level_index, 7);
    play_on(&run, SECONDS(seconds));
    return run_recording(&run);
}

static bool begin_playback(Slice text)
{
    playback_destroy(&playback);
    if (!recording_read(&playback.recording, bytes_copy(text), &error))
        return false;
    playback_begin(&playback, 0);
    return true;
}

static bool reproduces(Slice text)
{
    if (!begin_playback(text))
        return false;
    const bool same = playback_finish(&playback);
    error = playback.error;
    return same;
}

static void assert_ends_as_the_run_did(void)
{
    ck_assert_int_eq(playback.run.game->player.score, run.game->player.score);
    ck_assert_int_eq(playback.run.game->player.level_index, run.game->player.level_index);
    ck_assert_int_eq(playback.run.game->clock, run.game->clock);
    ck_assert_uint_eq(game_checksum(playback.run.game), game_checksum(run.game));
}

/* Together they have a swarm, each boss, drifters, descending rows, and every brick and power. */
static const struct {
    const char *name, *levels;
    int level_index, seconds;
} SAMPLES[] = {
    {"castle", "campaign", 8, 200},       {"garden", "campaign", 18, 200},
    {"void", "campaign", 29, 150},        {"endless", "endless", 0, 120},
    {"every-character", "./set", 0, 120}, {"ascent", "ascent", 0, 500},
};

TEST_EACH(a_game_on_a_bad_link_replays_exactly, COUNT_OF(SAMPLES))
{
    shell("cp \"$SOURCE/tests/samples/every-character.lbreakout\" set");
    const Slice text = record(SAMPLES[_i].levels, SAMPLES[_i].level_index, SAMPLES[_i].seconds);
    ck_assert_msg(reproduces(text), "%d: %s", error.line, error.cause);
    ck_assert_int_gt(run.game->player.score, 0);
    assert_ends_as_the_run_did();
}
END_TEST

TEST_EACH(the_kept_recordings_still_reproduce, COUNT_OF(SAMPLES))
{
    Path name;
    path_format(&name, "tests/samples/%s.recording", SAMPLES[_i].name);
    Bytes text;
    ck_assert(file_read(source_file(name.text).text, 1, &text, &error));
    ck_assert_msg(reproduces(bytes_slice(text)), "%d: %s", error.line, error.cause);
    ck_assert_int_gt(playback.recording.ticks, SECONDS(20));
    free(text.data);
}
END_TEST

/* Two short levels. */
static Slice record_two_levels(void)
{
    put_file("two", "breakout pack 1\nheight: 12\nscale: 26\nlevel: A\n|r--|\nlevel: B\n|9--|\n");
    const Slice text = record("./two", 0, 9);
    ck_assert_int_eq(run.game->player.level_index, 1);
    return text;
}

static Text as_text(Slice slice)
{
    Text text;
    snprintf(text.text, sizeof text.text, "%.*s", (int)slice.length, slice.bytes);
    return text;
}

TEST(a_recording_cut_at_any_byte_is_good_up_to_the_cut)
{
    const Text text = as_text(record_two_levels());
    const size_t first = (size_t)(strstr(text.text, "[input]\n") - text.text) + strlen("[input]\n");
    ck_assert(!reproduces((Slice){text.text, first - 1}));
    ASSERT_CONTAINS(error.cause, "cut short");
    int ticks = 0;
    for (size_t length = first; length <= strlen(text.text); length += 1 + length % 3) {
        ck_assert_msg(reproduces((Slice){text.text, length}), "at %zu: %s", length, error.cause);
        ck_assert_int_ge(playback.tick, ticks);
        ticks = playback.tick;
    }
    ck_assert_int_ge(ticks, SECONDS(8));
}
END_TEST

TEST(a_recording_can_be_followed_as_it_grows_byte_by_byte)
{
    const Slice text = record_two_levels();
    for (size_t i = 0; i < text.length; i++) {
        ck_assert(recording_extend(&playback.recording, (Slice){text.bytes + i, 1}, &error));
        if (playback.recording.chapter_count > 0 && !playback.run.game)
            playback_begin(&playback, 0);
        ck_assert(!playback.run.game || playback_finish(&playback));
    }
    assert_ends_as_the_run_did();
}
END_TEST

TEST_EACH(seeking_either_way_gives_the_game_as_it_was_then, 3)
{
    const int ticks[] = {SECONDS(1), SECONDS(8), SECONDS(2), 0, SECONDS(7), SECONDS(6)};
    ck_assert(begin_playback(record_two_levels()));
    for (int i = 0; i <= 2 * _i + 1; i++)
        playback_seek(&playback, ticks[i]);
    record("./two", 0, ticks[2 * _i + 1] / TICKS_PER_SECOND);
    assert_ends_as_the_run_did();
}
END_TEST

static Text edited(const char *script_for_sed)
{
    put_file("clean", as_text(record_two_levels()).text);
    return shell("sed '%s' clean", script_for_sed).out;
}

static const char *const RESAVED[] = {
    "s/$/\\r/", "1s/^/\\xEF\\xBB\\xBF/", "s/$/  /", "G", "s/.*/\\U&/", "$!b; s/$/\\n\\n/",
};

TEST_EACH(a_recording_as_people_save_it_plays_as_the_clean_one, COUNT_OF(RESAVED))
{
    ck_assert_msg(reproduces(slice_of(edited(RESAVED[_i]).text)), "%d: %s", error.line,
                  error.cause);
    assert_ends_as_the_run_did();
}
END_TEST

static const char *const DAMAGE[][2] = {
    {"1s/2/3/", "the file is version 3"},
    {"s/^difficulty: .*/difficulty: brutal/", "'difficulty' cannot be 'brutal'"},
    {"s/^speed_steps: .*/speed_steps: 0/", "'speed_steps' takes a number from 1 to 100, not '0'"},
    {"/^speed_steps/d", "'speed_steps' is missing"},
    {"s/^weak_percent/later_number/", "unknown keyword 'later_number'"},
    {"/^\\[player/d", "unknown keyword 'seed'"},
    {"s/^|r/|Z/", "unknown brick 'Z'"},
    {"s/=$/=7z/", "the input is damaged at '7z'"},
    {"s/=$/=999c/", "the input is damaged at '999c'"},
    {"s/=$/=99999999./", "each second must end with a checksum"},
    {"s/[0-9]*=$//", "each second must end with a checksum"},
    {"s/^start_speed: .*/start_speed: 30000/", "stops reproducing at second 1"},
    {"0,/^seed: .*/s//&\\nscore: 5/", "stops reproducing at second 1"},
    {"s/^score: [1-9].*/score: 999999/", "stops reproducing at second 4"},
};

TEST_EACH(a_damaged_recording_gets_its_line_and_cause, COUNT_OF(DAMAGE))
{
    ck_assert(!reproduces(slice_of(edited(DAMAGE[_i][0]).text)));
    ASSERT_CONTAINS(error.cause, DAMAGE[_i][1]);
    ck_assert_int_gt(error.line, 0);
}
END_TEST

TEST(a_recording_that_is_too_long_is_refused_before_it_is_played)
{
    ck_assert(begin_playback(record_two_levels()));
    bool read = true;
    for (int second = 0; second < 12 * 60 * 60 && read; second++)
        read = recording_extend(&playback.recording, slice_of("60.0=\n"), &error);
    ck_assert(!read);
    ASSERT_CONTAINS(error.cause, "12 hours");
}
END_TEST

static Input shake_the_mouse(void *context, Run *shaken)
{
    (void)context;
    const int tick = shaken->recorder.ticks;
    return (Input){.pointing = true,
                   .column = 10 + tick % 60,
                   .serve = tick % 100 == 0,
                   .late_catch = 10 + tick / 20 % 2};
}

TEST(five_minutes_of_a_mouse_that_never_rests_take_under_100_kb)
{
    record("classic", 0, 0);
    run.source.take_input = shake_the_mouse;
    for (int i = 0; i < SECONDS(300); i++)
        run_tick(&run);
    ASSERT_BETWEEN(run_recording(&run).length, 60000, 99999);
}
END_TEST

TEST(a_copy_follows_only_the_game_that_it_began_with)
{
    RecordingCopy copy;
    ck_assert(recording_copy_open(&copy, "copy"));
    recording_copy_update(&copy, slice_of("one game"));
    ck_assert(recording_copy_accepts(&copy, slice_of("one game, continued")));
    ck_assert(!recording_copy_accepts(&copy, slice_of("another, longer game")));
    recording_copy_close(&copy);
}
END_TEST
