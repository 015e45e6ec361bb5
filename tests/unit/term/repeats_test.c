#include "support/test.h"
#include "term/repeats.h"

/* In `marks`, '-' is a press, 'r' a repeat, and 'R' a repeat that is then reported as a press. */
static const struct {
    const char *keys;
    int gaps[4];
    const char *marks;
} TYPING[] = {
    {"qqqqq", {660, 40, 40, 40}, "-rrrr"},   /* held, with the usual settings of X */
    {"qqqqq", {1000, 200, 0, 210}, "-rrrr"}, /* held, with slow repeats on an uneven link */
    {"qq", {0}, "--"},
    {"qq", {120}, "-R"},
    {"qqq", {500, 500}, "-RR"},
    {"qq", {1200}, "--"},
    {"qyq", {100, 100}, "---"},
    {"qqqq", {500, 30, 600}, "-rrR"}, /* held, let go, and pressed again */
};

TEST_EACH(a_held_key_is_marked_and_a_second_press_can_be_retried, COUNT_OF(TYPING))
{
    Repeats repeats = {0};
    Micros now = MILLIS(5000);
    char marks[8] = "";
    for (int i = 0; TYPING[_i].keys[i]; i++) {
        Report key = {REPORT_KEY, .key = TYPING[_i].keys[i], .position = TYPING[_i].keys[i]};
        repeats_mark(&repeats, &key, now);
        marks[i] = key.auto_repeat ? 'r' : '-';
        repeats_retry(&repeats);
        now += MILLIS(TYPING[_i].keys[i + 1] ? TYPING[_i].gaps[i] : 250);
        const Report again = repeats_expire(&repeats, now);
        if (again.key == key.key && !again.auto_repeat)
            marks[i] = 'R';
    }
    ck_assert_str_eq(marks, TYPING[_i].marks);
    ck_assert(repeats_deadline(&repeats) == NEVER);
}
END_TEST
