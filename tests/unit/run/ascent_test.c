#include "bots/autopilot.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "levels/library.h"
#include "run/autosave.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "store/ascents.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>

typedef struct Climber {
    Profile *profile;
    Autopilot pilot;
    int first_floor;
    Run run;
    Autosave autosave;
} Climber;

/* The autopilot steers, but the test chooses the perks. */
static Input steer(void *context, Run *run)
{
    Input input = autopilot_input(context, run->game);
    input.choice = NO_CHOICE;
    return input;
}

static Climber climber;

static void set_source(void)
{
    climber.run.source = (Source){.take_input = steer, .context = &climber.pilot};
}

static void set_out(Home home, int tier, bool daily)
{
    LevelSet set;
    ck_assert(library_open(&set, "ascent", (ReadOptions){0}, &(Error){0}));
    set.daily = daily;
    climber.profile = profile_open((ProfileSetup){.home = home, .name = "Ann"});
    set_source();
    Player player = player_new(1, EASY, climber.first_floor);
    player.climb = (Climb){.tier = tier, .open = ALL_FEATS};
    run_begin(&climber.run, set, player);
    climber.autosave = autosave_begin(&climber.run, climber.profile);
}

static void finish_floor(void)
{
    while (!game_finished(climber.run.game))
        run_tick(&climber.run);
    autosave_tick(&climber.autosave);
}

static void choose(int choice)
{
    run_choose(&climber.run, choice);
    autosave_tick(&climber.autosave);
}

static void leave_and_continue(bool recording_lost)
{
    autosave_end(&climber.autosave);
    run_end(&climber.run);
    if (recording_lost)
        ck_assert_int_eq(shell("rm .local/state/breakout/saves/*.recording").status, 0);
    set_source();
    SaveList saves = saved_games_list(climber.profile);
    ck_assert_int_eq(saves.count, 1);
    ck_assert(
        autosave_continue(&climber.autosave, &climber.run, climber.profile, saves.games[0].file));
    save_list_destroy(&saves);
    ck_assert_int_eq(climber.profile->warning_count, 0);
    run_tick(&climber.run);
}

TEST_EACH(leaving_during_a_choice_brings_no_other_deal_and_no_second_perk, 3)
{
    set_out(_i == 1 ? HOME_MEMORY : HOME_XDG, 2, false);
    finish_floor();
    const int choices[] = {NO_CHOICE, REROLL, TAKE_CARD + 1, TAKE_DOOR + 1};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        choose(choices[i]);
        const Player before = climber.run.game->player;
        leave_and_continue(_i == 2);
        const Player *after = &climber.run.game->player;
        ck_assert_mem_eq(&after->climb, &before.climb, sizeof before.climb);
        ck_assert(after->seed == before.seed && after->score == before.score);
        ck_assert_int_eq(ascent_is_choosing(climber.run.game), choices[i] < TAKE_DOOR);
    }
    ck_assert_int_eq(climber.run.game->player.climb.rerolls_used, 1);
    ck_assert_int_eq(climber.run.category.tier, 2);
}
END_TEST

static bool reproduces(Bytes text)
{
    Playback playback = {0};
    ck_assert(recording_read(&playback.recording, text, &(Error){0}));
    playback_begin(&playback, 0);
    const bool reproduced = playback_finish(&playback);
    playback_destroy(&playback);
    return reproduced;
}

TEST(a_floor_must_start_with_the_perks_and_deals_that_the_last_one_ended_with)
{
    static const char *const CLAIMS[] = {"\nrank 1: ", "\ndeals: ", "\ntier: ", "\nfeat 1: "};
    set_out(HOME_MEMORY, 1, false);
    finish_floor();
    choose(TAKE_CARD);
    choose(TAKE_DOOR);
    run_next_level(&climber.run);
    run_tick(&climber.run);
    const Slice text = run_recording(&climber.run);
    ck_assert(reproduces(bytes_copy(text)));
    for (int i = 0; i < COUNT_OF(CLAIMS); i++) {
        Bytes forged = bytes_copy(text);
        size_t at = forged.length;
        while (!slice_starts(slice_after(text, --at), CLAIMS[i]))
            continue;
        char *digit = forged.data + at + strlen(CLAIMS[i]);
        *digit = *digit == '1' ? '2' : '1';
        ck_assert_msg(!reproduces(forged), "%s", CLAIMS[i]);
    }
}
END_TEST

/* The checksums of both floors are right, so only comparing the floors can show the extra life. */
TEST_EACH(a_floor_must_start_with_the_lives_that_the_last_one_ended_with, 2)
{
    set_out(HOME_MEMORY, 1, false);
    finish_floor();
    choose(TAKE_CARD);
    choose(TAKE_DOOR);
    run_recording(&climber.run);
    climber.run.game->player.lives += _i;
    run_next_level(&climber.run);
    run_tick(&climber.run);
    ck_assert_int_eq(reproduces(bytes_copy(run_recording(&climber.run))), _i == 0);
}
END_TEST

static void climb_to_the_end(void)
{
    for (;;) {
        finish_floor();
        while (ascent_is_choosing(climber.run.game))
            choose(chooser_choose(climber.run.game, AIMS_EXACTLY));
        if (run_is_over(&climber.run))
            return;
        run_next_level(&climber.run);
    }
}

/* The checksums are right, since each change is made before the game is recorded. */
TEST_EACH(an_ascent_is_genuine_only_with_its_real_start_and_floors, 4)
{
    set_out(HOME_MEMORY, 1, false);
    Player player = climber.run.game->player;
    Level level = floor_make(&player);
    player.climb.slots[1].perk = _i == 1 ? perk_named("razor") : NO_PERK;
    player.climb.points = _i == 2;
    level.brick_count -= _i == 3;
    const Rules rules = rules_of(&player);
    run_start_recording(&climber.run);
    run_enter_level(&climber.run, &level, player, &rules);
    run_tick(&climber.run);
    Recording recording = {0};
    Error error;
    ck_assert(recording_read(&recording, bytes_copy(run_recording(&climber.run)), &error));
    ck_assert_int_eq(recording_is_genuine(&recording, &error), _i == 0);
    recording_destroy(&recording);
    level_destroy(&level);
}
END_TEST

TEST_EACH(a_won_ascent_reproduces_unlocks_perks_and_opens_the_next_tier, 2)
{
    set_out(_i ? HOME_MEMORY : HOME_XDG, 1, false);
    climb_to_the_end();
    ck_assert(reproduces(bytes_copy(run_recording(&climber.run))));
    autosave_end(&climber.autosave);
    const Ascents ascents = profile_ascents(climber.profile);
    const Climb next = ascents_climb(&ascents);
    ck_assert(feat_is_among(next.open, FEAT_SUMMIT) && !feat_is_among(next.open, FEAT_BEYOND));
    ck_assert(next.unlocked == 0 && ascents_highest_open_tier(&ascents) == 2);
    ck_assert_int_eq(get_file(".local/state/breakout/ascents").text[0] != '\0', !_i);
}
END_TEST

TEST_EACH(a_win_is_stored_at_the_summit_and_later_floors_and_feats_when_the_climb_ends, 2)
{
    const int cleared = ASCENT_FLOORS + _i;
    set_out(HOME_XDG, 1, false);
    for (int floor = 1; floor <= cleared; floor++) {
        climber.run.game->player.climb.points = climber.run.game->ascent.target;
        finish_floor();
        const Ascents ascents = profile_ascents(climber.profile);
        ck_assert_int_eq(ascents.most_floors[0], floor < ASCENT_FLOORS ? 0 : ASCENT_FLOORS);
        choose(CLIMB_ON);
        choose(SKIP_DEAL);
        choose(TAKE_DOOR);
        run_next_level(&climber.run);
    }
    climber.run.game->player.climb.feats[FEAT_BLAZE] = 900;
    climber.run.game->player.lives = 0;
    climber.run.game->phase = PHASE_OVER;
    autosave_end(&climber.autosave);
    const Ascents ascents = profile_ascents(climber.profile);
    ck_assert_int_eq(ascents.most_floors[0], cleared);
    ck_assert_int_eq(ascents.feats[FEAT_BLAZE], 900);
    ck_assert_int_eq(ascents.entries, 2);
}
END_TEST

TEST_EACH(an_ascent_in_practice_or_from_a_later_floor_unlocks_nothing, 2)
{
    climber.run.assist = _i ? ASSIST_PRACTICE : ASSIST_NONE;
    climber.first_floor = _i ? 0 : ASCENT_FLOORS - 1;
    set_out(HOME_MEMORY, 1, false);
    climb_to_the_end();
    autosave_end(&climber.autosave);
    ck_assert(climber.autosave.finished);
    ck_assert_int_eq(profile_ascents(climber.profile).entries, 0);
}
END_TEST

TEST(the_ascent_of_the_day_has_the_date_for_its_seed_and_its_table)
{
    set_out(HOME_MEMORY, 1, true);
    const Line date = date_today();
    ck_assert_str_eq(climber.run.category.day, date.text);
    ck_assert_uint_eq(climber.run.game->player.seed / 10000, strtoull(date.text, NULL, 10));
}
END_TEST

TEST(version_1_ascents_open_and_a_damaged_line_is_passed_over)
{
    shell("mkdir -p .local/state/breakout; { cat \"$SOURCE/tests/samples/version-1.ascents\"; "
          "printf '7\\t9\\n'; } >.local/state/breakout/ascents");
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    const Ascents ascents = profile_ascents(profile);
    ck_assert(ascents.entries == 3 && ascents.most_floors[1] == 6);
    ck_assert_int_eq(ascents_highest_open_tier(&ascents), 2);
    const Climb climb = ascents_climb(&ascents);
    const Line next = ascents_next_unlock(&ascents);
    ck_assert(climb_has_unlocked(&climb, perk_named("suit")) && climb.open == 0);
    ck_assert_str_eq(next.text, "clear floor 3");
    ck_assert(profile->warning_count == 1 && profile->warnings[0].error.line == 5);
    profile_close(profile);
}
END_TEST
