#include "app/input/steering.h"

#include "base/util.h"

#include <stdlib.h>

/* No finger taps twice this fast, and no keyboard repeats more slowly than that. */
#define FASTEST_TAP MILLIS(60)
#define SLOWEST_REPEAT MILLIS(220)
#define LONGEST_REPEAT_DELAY MILLIS(1100)
/* Presses closer than this were bunched on the way. */
#define BUNCHED MILLIS(15)
#define REPEAT_JITTER MILLIS(50)

/*
 * A tap darts, then coasts for half a second. If the key is in fact held, the repeats begin while
 * the paddle still moves, which hides the keyboard's delay.
 */
enum { TAP = 5 * UNIT, COAST = 2 * UNIT, COAST_STEER = COAST / (SECONDS(1) / 2) + 1 };

static bool too_fast_for_taps(Micros gap)
{
    return gap >= BUNCHED && gap <= FASTEST_TAP;
}

/* Slow repeats are told from taps by their pattern: one long delay, and then an even beat. */
static bool is_repeat(const Steering *steering, Micros gap)
{
    const Micros *earlier = steering->gaps;
    if (steering->repeating)
        return gap <= earlier[0] + 2 * REPEAT_JITTER;
    const bool even = llabs(gap - earlier[0]) <= gap / 8 + MILLIS(2);
    const bool after_delay = earlier[1] > gap * 3 / 2 && earlier[1] > 2 * FASTEST_TAP &&
                             earlier[1] < LONGEST_REPEAT_DELAY;
    return (too_fast_for_taps(gap) && too_fast_for_taps(earlier[0])) ||
           (even && after_delay && gap > BUNCHED / 3 && gap <= SLOWEST_REPEAT);
}

static void press_plain(Steering *steering, Direction direction, Micros now)
{
    if (direction != steering->direction) {
        steering_stop(steering);
        steering->last_press = now - LONGEST_REPEAT_DELAY;
    }
    const Micros gap = now - steering->last_press;
    steering->last_press = now;
    const bool was_repeating = steering->repeating;
    steering->repeating = is_repeat(steering, gap);
    steering->gaps[1] = steering->gaps[0];
    /* Among repeats it is their average beat, which one bunched pair does not upset. */
    steering->gaps[0] =
        was_repeating && steering->repeating ? (3 * steering->gaps[0] + gap) / 4 : gap;

    steering->owed = steering->repeating ? 0 : min_int(steering->owed + TAP, 20 * TAP);
    steering->run_until = steering->repeating ? now + steering->gaps[0] + REPEAT_JITTER : 0;
}

static bool forget_key(Steering *steering, Key position)
{
    int kept = 0;
    for (int i = 0; i < steering->held_count; i++) {
        if (steering->held[i].position != position)
            steering->held[kept++] = steering->held[i];
    }
    const bool was_held = kept < steering->held_count;
    steering->held_count = kept;
    return was_held;
}

static void press_held(Steering *steering, Key position, Direction direction)
{
    /* A key that is down and up again between two ticks still counts for one. */
    if (!forget_key(steering, position))
        steering->owed = FULL_STEER;
    if (steering->held_count == MAX_HELD_KEYS)
        forget_key(steering, steering->held[0].position);
    steering->held[steering->held_count++] = (HeldKey){position, direction};
    steering->run_until = NEVER;
}

void steering_press(Steering *steering, Key position, Direction direction, Micros now)
{
    if (steering->method == METHOD_PLAIN)
        press_plain(steering, direction, now);
    else if (steering->method == METHOD_RELEASE)
        press_held(steering, position, direction);
    else
        steering->run_until = NEVER;
    steering->direction = direction;
    steering->pointing = false;
}

void steering_release(Steering *steering, Key position)
{
    if (!forget_key(steering, position))
        return;
    if (steering->held_count > 0)
        steering->direction = steering->held[steering->held_count - 1].direction;
    else
        steering->run_until = 0;
}

void steering_point(Steering *steering, int column)
{
    steering_stop(steering);
    steering->pointing = true;
    steering->column = column;
}

void steering_stop(Steering *steering)
{
    *steering = (Steering){.method = steering->method};
}

Input steering_input(Steering *steering, Micros now)
{
    Fixed distance = min_int(steering->owed, FULL_STEER);
    if (now < steering->run_until)
        distance = FULL_STEER;
    else if (steering->method == METHOD_PLAIN)
        distance = min_int(distance, max_int(steering->owed - COAST, COAST_STEER));
    steering->owed = max_int(steering->owed - distance, 0);
    return (Input){
        .steer = steering->direction * distance,
        .pointing = steering->pointing,
        .column = steering->column,
    };
}
