#include "game/ascent/deal.h"
#include "levels/library.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "run/team.h"
#include "support/test.h"

#include <stdlib.h>

static Run run;
static Team team;

static TeamNews say(Line line)
{
    return team_apply(&team, slice_of(line.text));
}

static void begin(const char *pack, int level)
{
    run_begin(&run, library_built_in(pack), player_new(5, NORMAL, level - 1));
    team = team_begin(&run);
    say(line_format("join 11 ann"));
    say(line_format("join 22 bob"));
}

static TeamNews tick(void)
{
    return say(team_tick_line(&team, 0));
}

/* Both are away, except to serve, so the computer plays. */
static void play_level(void)
{
    while (!run_level_is_done(&run)) {
        const bool serves = run.game->phase == PHASE_SERVING;
        say(team_input_line(11, (Input){.serve = serves}, !serves));
        say(team_input_line(22, (Input){0}, !serves));
        tick();
    }
    say(team_input_line(11, (Input){0}, false));
    say(team_input_line(22, (Input){0}, false));
}

TEST(only_the_first_line_for_a_tick_counts)
{
    begin("campaign", 1);
    const Line line = team_tick_line(&team, 0);
    ck_assert_int_eq(say(line), TEAM_TICKED);
    ck_assert_int_eq(say(line), TEAM_NO_NEWS);
    ck_assert_int_eq(run.game->clock, 1);
}
END_TEST

TEST(a_line_moves_only_its_writers_paddle)
{
    begin("campaign", 1);
    tick();
    const Fixed left = run.game->paddles[0]->exact_x;
    const Fixed right = run.game->paddles[1]->exact_x;
    say(team_input_line(22, (Input){UNIT, .lanes = 4, .hold = true}, false));
    say(team_input_line(33, (Input){.steer = UNIT}, false));
    say(line_format("tick 1 0 %d %d", -UNIT, -UNIT));
    ck_assert(run.game->paddles[0]->exact_x == left &&
              run.game->paddles[1]->exact_x == right + UNIT);
    ck_assert(lane_count(run.game) == 2 && run.game->clock == 2);
}
END_TEST

TEST(the_computer_takes_a_silent_lane_in_half_a_second_and_gives_it_back)
{
    begin("campaign", 1);
    for (int i = 0; i <= SECONDS(1) / 2; i++) {
        say(team_input_line(11, (Input){0}, false));
        tick();
        ck_assert_int_eq(run.game->paddles[1]->input.played_by, i < 30 ? BY_PERSON : BY_COMPUTER);
        ck_assert_int_eq(run.game->paddles[1]->input.unseen, i >= 12 && i < 30);
    }
    say(line_format("join 33 cy"));
    say(line_format("join 44 bob"));
    say(line_format("join 55 di"));
    say(line_format("join 66 ed"));
    ck_assert(team_find(&team, 33) == 2 && team_find(&team, 44) == 1 &&
              team_find(&team, 66) == NO_LANE);
}
END_TEST

TEST_EACH(a_teams_game_is_one_genuine_recording_that_a_newcomer_can_take_up, 3)
{
    begin("campaign", 10 * (_i + 1) - 1);
    say(line_format("join 33 cy"));
    play_level();
    say(team_input_line(11, (Input){.serve = true}, false));
    ck_assert_int_eq(tick(), TEAM_NO_NEWS);
    say(team_input_line(22, (Input){.serve = true}, false));
    ck_assert_int_eq(tick(), TEAM_NEXT_LEVEL);
    play_level();
    ck_assert(run.game->phase == PHASE_CLEARED && run.game->level.boss != SPECIES_NONE);

    Playback playback = {0};
    Error error = {0};
    ck_assert(recording_read(&playback.recording, bytes_copy(run_recording(&run)), &error));
    playback_begin(&playback, 0);
    ck_assert(playback_finish(&playback));
    ck_assert_msg(recording_is_genuine(&playback.recording, &error), "%s", error.cause);
    ck_assert_int_eq(playback.run.game->player.score, run.game->player.score);
    ck_assert_int_eq(playback.run.category.team, run.category.team);
    playback_destroy(&playback);

    const Bytes heading = team_heading(&run);
    Run newcomer = {0};
    ck_assert_uint_eq(team_heading_length(bytes_slice(heading)), heading.length);
    ck_assert(!team_read_heading(&newcomer, (Slice){heading.data, heading.length - 1}));
    ck_assert(team_read_heading(&newcomer, bytes_slice(heading)));
    ck_assert_uint_eq(game_checksum(newcomer.game), game_checksum(run.game));
    run_end(&newcomer);
    free(heading.data);
}
END_TEST

TEST(in_an_ascent_the_players_take_turns_to_choose)
{
    begin("ascent", 1);
    for (int floor = 0; floor < 2; floor++) {
        play_level();
        ck_assert_int_eq(team_chooser(&team), floor);
        ck_assert_int_eq(say(line_format("choose %d %d", floor ? 11 : 22, TAKE_CARD)),
                         TEAM_NO_NEWS);
        while (run.game->player.climb.choosing == CHOOSING_PERK)
            ck_assert_int_eq(say(line_format("choose %d %d", floor ? 22 : 11, TAKE_CARD)),
                             TEAM_TICKED);
        say(line_format("choose %d %d", floor ? 22 : 11, TAKE_DOOR));
        ck_assert_int_eq(tick(), TEAM_NEXT_LEVEL);
    }
}
END_TEST
