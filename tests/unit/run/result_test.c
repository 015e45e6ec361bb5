#include "run/result.h"

#include "run/autosave.h"
#include "run/recording/playback.h"
#include "script.h"
#include "store/progress.h"
#include "store/scores.h"

#include <stdlib.h>

#define RESULTS ".local/state/breakout/results"

static Profile *profile;
static Script script;
static Run run;
static Autosave autosave;
static bool slowed, idle;

static Input take_input(void *context, Run *asking)
{
    Input input = autopilot_input(&((Script *)context)->pilot, asking->game);
    if (idle)
        input = (Input){.serve = true, .steer = -FULL_STEER};
    input.slowed = slowed;
    return input;
}

static void log_in(Home home, Assist assist)
{
    if (profile) {
        save_slot_close(&autosave.slot);
        run_end(&run);
        profile_close(profile);
    }
    profile = profile_open((ProfileSetup){.home = home, .name = "Ann"});
    run = (Run){.source = script_source(&script), .assist = assist};
    run.source.take_input = take_input;
}

static void begin(void)
{
    put_file("p.pack", "breakout pack 1\npar: 600\nlevel: A\n|rrr|\nlevel: B\n|ggg|\n");
    begin_levels(&run, "p.pack", 0, 3);
    autosave = autosave_begin(&run, profile);
}

static void play(int ticks)
{
    for (int i = 0; i < ticks && !run_level_is_done(&run); i++) {
        run_tick(&run);
        autosave_tick(&autosave);
    }
}

static void finish_level(void)
{
    play(SECONDS(600));
    ck_assert(run_level_is_done(&run));
}

static void go_on(void)
{
    run_next_level(&run);
    autosave_reach_level(&autosave);
}

/* With `killed`, the saved game is left as it was last written. */
static void leave_and_continue(bool killed)
{
    if (!killed)
        autosave_end(&autosave);
    log_in(HOME_XDG, ASSIST_NONE);
    SaveList saves = saved_games_list(profile);
    ck_assert(saves.count == 1 && autosave_continue(&autosave, &run, profile, saves.games[0].file));
    save_list_destroy(&saves);
}

/* Frees them at the next call. */
static Results kept(Results results)
{
    static Results last;
    free(last.list);
    return last = results;
}

static Category category_p(Assist assist)
{
    return (Category){"p", EASY, .first_level = 1, .edition = LATEST_EDITION, .assist = assist};
}

static Best best_of(Assist assist, int level)
{
    const Category category = category_p(assist);
    return results_best(kept(results_load(profile)), &category, level);
}

TEST(the_sample_of_results_gives_bests_and_totals)
{
    put_file(RESULTS, get_sample("version-1.results").text);
    log_in(HOME_XDG, ASSIST_NONE);
    const Results results = kept(results_load(profile));
    Category campaign = {"campaign", NORMAL, .first_level = 1, .built_in = true};
    const Best best = results_best(results, &campaign, 1);
    ck_assert(best.clears == 2 && best.points == 9100 && best.ticks == 2400);
    ck_assert(best.balls_lost == 0 && best.combo == 3 && best.medals == ALL_MEDALS);
    ck_assert_int_eq(results_best(results, &campaign, 3).clears, 0);
    campaign.edition = 1;
    const Best later = results_best(results, &campaign, 1);
    ck_assert(later.clears == 0 && later.medals == ALL_MEDALS);
    campaign.difficulty = HARD;
    ck_assert_int_eq(results_best(results, &campaign, 1).medals, 0);
    const Totals all = results_total(results);
    ck_assert(all.levels_cleared == 5 && all.games_lost == 1 && all.games_won == 1);
    ck_assert(all.flawless == 4 && all.longest_flawless == 3 && all.bricks == 222);
    const Totals game = results_total_of_game((Results){results.list, 2}, &results.list[2]);
    ck_assert(game.points == 22300 && game.balls_lost == 3 && game.medals == 2);
    ck_assert_int_eq(profile->warning_count, 0);
}
END_TEST

TEST(a_line_that_is_cut_anywhere_is_passed_over_and_the_next_is_kept)
{
    static const char LINE[] = "campaign\tnormal\t1\t7\t9100\t3720\t45\t1\t3\t4\tcleared";
    for (int length = 1; length < (int)sizeof LINE - 1; length += 3) {
        Path text;
        path_format(&text, "breakout results 1\n%.*s", length, LINE);
        put_file(RESULTS, text.text);
        log_in(HOME_XDG, ASSIST_NONE);
        ck_assert(results_add(profile, (LevelResult){category_p(ASSIST_NONE), 1, .game = 1}));
        ck_assert(kept(results_load(profile)).count == 1 && profile->warning_count == 1);
    }
}
END_TEST

TEST(two_processes_of_one_player_keep_each_others_results)
{
    Profile *other = profile_open((ProfileSetup){.home = HOME_XDG});
    log_in(HOME_XDG, ASSIST_NONE);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        results_add(medal % 2 ? other : profile,
                    (LevelResult){category_p(ASSIST_NONE), 1, 1 + medal, FATE_CLEARED,
                                  .medals = 1U << medal});
    ck_assert_int_eq(best_of(ASSIST_NONE, 1).medals, ALL_MEDALS);
    profile_close(other);
}
END_TEST

TEST(each_medal_is_won_at_its_threshold_and_no_further)
{
    Game game = {.phase = PHASE_CLEARED, .level = {.par = 60, .combo = 3}};
    game.ticks = SECONDS(61) - 1;
    game.stats.best_multiplier = 3;
    ck_assert_int_eq(medals_earned(&game), ALL_MEDALS);
    game.ticks++;
    ck_assert_int_eq(medals_earned(&game), 1 << MEDAL_NO_LOSS | 1 << MEDAL_COMBO);
    game.stats = (LevelStats){.lives_lost = 1, .best_multiplier = 2};
    ck_assert_int_eq(medals_earned(&game), 0);
    game.ticks--;
    ck_assert_int_eq(medals_earned(&game), 1 << MEDAL_TIME);
    game.phase = PHASE_OVER;
    ck_assert_int_eq(medals_earned(&game), 0);
}
END_TEST

/* In a folder, in memory, and in memory because the file cannot be written. */
TEST_EACH(a_cleared_level_leaves_its_result_and_opens_the_next, 3)
{
    if (_i == 2)
        put_file(RESULTS "/in the way", "");
    log_in(_i == 1 ? HOME_MEMORY : HOME_XDG, ASSIST_NONE);
    begin();
    finish_level();
    const Best best = best_of(ASSIST_NONE, 1);
    ck_assert(best.clears == 1 && best.medals == ALL_MEDALS);
    ck_assert(best.points == run.game->player.score && best.ticks == run.game->ticks);
    ck_assert_int_eq(profile_level_reached(profile, "p"), 2);
    ck_assert_int_eq(get_file(RESULTS).text[0] != '\0', _i == 0);
}
END_TEST

TEST(a_game_continued_at_a_result_counts_once_and_is_summed_whole)
{
    log_in(HOME_XDG, ASSIST_NONE);
    begin();
    finish_level();
    leave_and_continue(false);
    finish_level();
    ck_assert(run_store_result(&run, profile) && kept(results_load(profile)).count == 1);
    go_on();
    finish_level();
    const LevelResult last = run_result(&run);
    const Totals totals = results_total_of_game(kept(results_load_others(profile, &last)), &last);
    ck_assert(totals.levels_cleared == 2 && totals.bricks == 6 && totals.games_won == 1);
    ck_assert(totals.points == run.game->player.score && kept(results_load(profile)).count == 2);
}
END_TEST

TEST(a_level_taken_up_from_a_snapshot_sets_no_best_but_the_next_does)
{
    log_in(HOME_XDG, ASSIST_NONE);
    begin();
    play(SECONDS(2));
    autosave_end(&autosave);
    ck_assert_int_eq(shell("rm .local/state/breakout/saves/*.rec*").status, 0);
    leave_and_continue(true);
    play(SECONDS(1));
    leave_and_continue(false);
    finish_level();
    go_on();
    finish_level();
    ck_assert(best_of(ASSIST_NONE, 1).clears == 0 && best_of(ASSIST_NONE, 2).medals == ALL_MEDALS);
}
END_TEST

static void assert_kept_apart(Assist assist)
{
    finish_level();
    go_on();
    finish_level();
    Playback playback = {0};
    ck_assert(recording_read(&playback.recording, bytes_copy(run_recording(&run)), &(Error){0}));
    playback_begin(&playback, 0);
    ck_assert(playback_finish(&playback));
    ck_assert_int_eq(playback.run.category.assist, assist);
    playback_destroy(&playback);
    autosave_end(&autosave);
    Scores scores = scores_load(profile, false);
    ck_assert_int_eq(scores.count, 1);
    ck_assert_int_eq(scores.list[0].category.assist, assist);
    scores_destroy(&scores);
    ck_assert(best_of(ASSIST_NONE, 1).clears == 0 && best_of(assist, 2).clears == 1);
    ck_assert_int_eq(results_total(kept(results_load(profile))).medals, 0);
}

TEST_EACH(a_game_that_was_slow_for_one_tick_stays_slow, 2)
{
    log_in(HOME_XDG, ASSIST_NONE);
    begin();
    play(SECONDS(2));
    slowed = true;
    play(1);
    slowed = false;
    play(SECONDS(1) / 2);
    leave_and_continue(_i);
    assert_kept_apart(ASSIST_SLOW);
}
END_TEST

TEST(practice_has_unlimited_balls_and_stays_practice_when_continued)
{
    log_in(HOME_XDG, ASSIST_PRACTICE);
    put_file("hard.pack", "breakout pack 1\nlevel: A\nboss: warden\n|.|\n");
    begin_levels(&run, "hard.pack", 0, 3);
    autosave = autosave_begin(&run, profile);
    const int lives = run.game->player.lives;
    idle = true;
    play(SECONDS(60));
    ck_assert(run.game->stats.lives_lost > lives && run.game->player.lives == lives);
    autosave_discard(&autosave);

    idle = false;
    log_in(HOME_XDG, ASSIST_PRACTICE);
    begin();
    play(SECONDS(2));
    leave_and_continue(false);
    slowed = true;
    assert_kept_apart(ASSIST_PRACTICE);
    ck_assert(run.game->rules.unlimited_balls);
}
END_TEST

TEST(the_longest_name_still_shows_its_assist)
{
    Category category = {.day = "2030-01-01", .assist = ASSIST_PRACTICE};
    memset(category.pack, 'x', sizeof category.pack - 1);
    const Line label = category_label(&category);
    ASSERT_CONTAINS(label.text, "x 2030-01-01 (practice)");
}
END_TEST
