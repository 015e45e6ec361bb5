#include "app/input/keys.h"
#include "app/input/steering.h"
#include "run/ticker.h"
#include "screens/play/lessons.h"
#include "support/test.h"

/* What the standard paddle must travel from wall to wall. */
enum { FIELD = 67 * UNIT };

typedef struct Hand {
    Steering steering;
    Micros now, next_tick, last_moved;
    Fixed travelled;
} Hand;

static Hand hand_with(Method method)
{
    return (Hand){.steering.method = method, .now = MILLIS(5000), .next_tick = MILLIS(5000)};
}

static void pass(Hand *hand, Micros time)
{
    for (hand->now += time; hand->next_tick < hand->now; hand->next_tick += TICK_TIME) {
        const Fixed steer = steering_input(&hand->steering).steer;
        hand->travelled += steer;
        hand->last_moved = steer != 0 ? hand->next_tick : hand->last_moved;
    }
}

static void press(Hand *hand, Direction direction, Micros then)
{
    steering_press(&hand->steering, direction == LEFTWARDS ? KEYSYM_LEFT : KEYSYM_RIGHT, direction,
                   hand->now);
    pass(hand, then);
}

TEST(with_releases_the_paddle_crosses_in_time_and_stops_at_once)
{
    Hand hand = hand_with(METHOD_RELEASE);
    press(&hand, RIGHTWARDS, MILLIS(1200));
    ck_assert_int_ge(hand.travelled, FIELD);
    steering_release(&hand.steering, KEYSYM_RIGHT);
    const Micros released = hand.now;
    pass(&hand, MILLIS(500));
    ck_assert_int_le(hand.last_moved, released);
}
END_TEST

TEST(with_both_arrows_down_the_later_wins_and_then_the_other)
{
    Hand hand = hand_with(METHOD_RELEASE);
    press(&hand, RIGHTWARDS, MILLIS(100));
    press(&hand, LEFTWARDS, MILLIS(300));
    ck_assert_int_lt(hand.travelled, 0);
    steering_release(&hand.steering, KEYSYM_LEFT);
    pass(&hand, MILLIS(400));
    ck_assert_int_gt(hand.travelled, 0);
}
END_TEST

TEST(with_releases_a_brief_press_is_a_short_move)
{
    Hand hand = hand_with(METHOD_RELEASE);
    press(&hand, RIGHTWARDS, MILLIS(80));
    steering_release(&hand.steering, KEYSYM_RIGHT);
    pass(&hand, MILLIS(500));
    ASSERT_BETWEEN(hand.travelled, UNIT, 4 * UNIT);
}
END_TEST

TEST_EACH(a_tap_moves_four_columns_at_once_and_each_quick_tap_after_it_eight, 6)
{
    Hand hand = hand_with(METHOD_PLAIN);
    for (int i = 0; i <= _i; i++)
        press(&hand, RIGHTWARDS, MILLIS(120));
    ck_assert_int_eq(hand.travelled, (4 + 8 * _i) * UNIT);
    pass(&hand, MILLIS(200));
    press(&hand, RIGHTWARDS, MILLIS(1000));
    ck_assert_int_eq(hand.travelled, (8 + 8 * _i) * UNIT);
}
END_TEST

TEST_EACH(a_nudge_moves_one_column_and_nudges_that_arrive_together_add_up, 3)
{
    Hand hand = hand_with((Method)_i);
    steering_nudge(&hand.steering, LEFTWARDS);
    pass(&hand, MILLIS(500));
    ck_assert_int_eq(hand.travelled, -UNIT);
    for (int i = 0; i < 4; i++)
        steering_nudge(&hand.steering, RIGHTWARDS);
    pass(&hand, MILLIS(500));
    ck_assert_int_eq(hand.travelled, 3 * UNIT);
}
END_TEST

TEST_EACH(the_opposite_key_brakes_before_it_reverses, 2)
{
    Hand hand = hand_with(_i == 0 ? METHOD_PLAIN : METHOD_GLIDE);
    for (int i = 0; i < 10; i++)
        press(&hand, RIGHTWARDS, MILLIS(33));
    const Fixed braked_at = hand.travelled;
    press(&hand, LEFTWARDS, MILLIS(200));
    ck_assert_int_eq(hand.travelled, braked_at);
    press(&hand, LEFTWARDS, MILLIS(200));
    ck_assert_int_le(hand.travelled, braked_at - 4 * UNIT);
}
END_TEST

TEST_EACH(a_held_plain_key_crosses_in_time_at_any_repeat_rate, 3)
{
    const Micros interval = MILLIS(1000) / (30 - 10 * _i);
    Hand hand = hand_with(METHOD_PLAIN);
    const Micros start = hand.now;
    press(&hand, RIGHTWARDS, MILLIS(500));
    while (hand.travelled < FIELD)
        press(&hand, RIGHTWARDS, interval);
    ck_assert_int_le(hand.now - start, MILLIS(1500));
    const Micros last_press = hand.now - interval;
    pass(&hand, MILLIS(1000));
    ck_assert_int_le(hand.last_moved - last_press, interval + MILLIS(80));
}
END_TEST

TEST(a_glide_goes_on_until_it_is_stopped_and_the_pointer_takes_over)
{
    Hand hand = hand_with(METHOD_GLIDE);
    press(&hand, LEFTWARDS, MILLIS(1000));
    ck_assert_int_le(hand.travelled, -FIELD);
    steering_point(&hand.steering, 12);
    const Input input = steering_input(&hand.steering);
    ck_assert(input.steer == 0 && input.pointing && input.column == 12);
    press(&hand, RIGHTWARDS, 0);
    ck_assert(!steering_input(&hand.steering).pointing);
}
END_TEST

TEST(keys_work_in_any_layout_and_the_players_own_come_first)
{
    ck_assert_int_eq(action_of(&(Report){REPORT_KEY, .key = 'A', .position = 'a'}), ACTION_LEFT);
    ck_assert_int_eq(action_of(&(Report){REPORT_KEY, .key = 1092, .position = 'a'}), ACTION_LEFT);
    ck_assert_int_eq(action_of(&(Report){REPORT_KEY, STROKE_REPEAT, .key = 'q'}), ACTION_NONE);
    Settings settings = settings_usual();
    settings.values[SETTING_LEFT_KEY] = 'q';
    ck_assert_int_eq(action_in_play(&(Report){REPORT_KEY, .key = 'Q'}, &settings), ACTION_LEFT);
    ck_assert_int_eq(action_in_play(&(Report){REPORT_KEY, .key = 'a'}, &settings), ACTION_LEFT);
}
END_TEST

TEST(shift_nudges_but_caps_lock_does_not)
{
    const Settings settings = settings_usual();
    const Report shifted = {REPORT_KEY, .key = KEYSYM_RIGHT, .position = KEYSYM_RIGHT,
                            .shift = true};
    ck_assert_int_eq(action_in_play(&shifted, &settings), ACTION_NUDGE_RIGHT);
    ck_assert_int_eq(action_of(&shifted), ACTION_RIGHT);
    ck_assert_int_eq(action_in_play(&(Report){REPORT_KEY, .key = ','}, &settings),
                     ACTION_NUDGE_LEFT);
    ck_assert_int_eq(action_in_play(&(Report){REPORT_KEY, .key = 'D'}, &settings), ACTION_RIGHT);
}
END_TEST

static Line lesson_now(Lessons *lessons, const Game *game, const Hand *hand)
{
    const Look look = look_for(0, CHARSET_ASCII, THEME_DARK);
    lessons_follow(lessons, game, &hand->steering);
    return lessons_notice(lessons, game, &look).title;
}

#define ASSERT_LESSON(title) ck_assert(strcmp(lesson_now(&lessons, game, &hand).text, title) == 0)

TEST_EACH(each_lesson_stays_until_it_is_followed_and_suits_the_controls, 3)
{
    const bool mouse = _i == 2;
    Level level = level_blank();
    level_add(&level, (Span){0, 0, 1}, brick_of_kind(BRICK_PLAIN));
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    Hand hand = hand_with(_i == 1 ? METHOD_RELEASE : METHOD_PLAIN);
    Lessons lessons = lessons_for_newcomer();
    ASSERT_LESSON("arrows");
    if (mouse)
        steering_point(&hand.steering, 9);
    else
        press(&hand, LEFTWARDS, MILLIS(900));
    ASSERT_LESSON("space");
    game_tick(game, (Input){.serve = true});
    ASSERT_LESSON("AIM");
    combo_add_hits(game, game->rules.hits_per_multiple);
    if (_i == 0) {
        press(&hand, LEFTWARDS, MILLIS(150));
        ASSERT_LESSON("tap arrows");
        press(&hand, LEFTWARDS, MILLIS(150));
    }
    if (!mouse) {
        ASSERT_LESSON("shift arrows");
        steering_nudge(&hand.steering, LEFTWARDS);
    }
    ASSERT_LESSON("");
    game->player.level_index++;
    ASSERT_LESSON("BANK IT");
    game->stats.tally[PAID_BANK].count++;
    ASSERT_LESSON("");
    game_destroy(game);
    level_destroy(&level);
}
END_TEST
