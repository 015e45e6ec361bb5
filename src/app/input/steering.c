#include "app/input/steering.h"

#include "base/util.h"

/* No finger taps twice this fast, so presses that do are a held key's repeats. */
#define FASTEST_TAP MILLIS(60)
#define QUICK_TAP MILLIS(250)

/*
 * Without key releases, a held key is silent for about half a second, and lag spoils a timed stop.
 * Taps suffer from neither, so a tap that quickly follows another goes twice as far.
 */
enum {
    TAP_STRIDE = 4 * UNIT,
    REPEAT_STRIDE = 5 * UNIT,      /* outlasts the wait for the next repeat */
    MOST_OWED = 3 * TAP_STRIDE,    /* so that the paddle stops soon after the last press */
    ACCELERATION = FULL_STEER / 8, /* so that the briefest press of a held key is a short move */
};

static void press_plain(Steering *steering, Micros now)
{
    const Micros gap = now - steering->last_press;
    const Fixed stride = gap <= QUICK_TAP ? 2 * TAP_STRIDE : TAP_STRIDE;
    /* One short gap may be two taps that the network delivered together. */
    const bool repeating = gap <= FASTEST_TAP && steering->last_gap <= FASTEST_TAP;
    steering->owed = repeating ? REPEAT_STRIDE : min_int(steering->owed + stride, MOST_OWED);
    steering->tapping = gap > FASTEST_TAP && gap <= QUICK_TAP;
    steering->last_press = now;
    steering->last_gap = gap;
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
    /* A key that is down and up again between two ticks still moves the paddle a column. */
    if (!forget_key(steering, position))
        steering->owed = UNIT;
    if (steering->held_count == MAX_HELD_KEYS)
        forget_key(steering, steering->held[0].position);
    steering->held[steering->held_count++] = (HeldKey){position, direction};
    if (direction != steering->direction || steering->speed == 0)
        steering->speed = ACCELERATION;
}

void steering_press(Steering *steering, Key position, Direction direction, Micros now)
{
    if (steering->method != METHOD_RELEASE && direction != steering->direction) {
        const bool brakes = steering->owed > 0 || steering->speed > 0;
        steering_stop(steering);
        if (brakes)
            return;
        steering->last_press = now - 2 * QUICK_TAP;
    }
    if (steering->method == METHOD_PLAIN)
        press_plain(steering, now);
    else if (steering->method == METHOD_RELEASE)
        press_held(steering, position, direction);
    else
        steering->speed = max_int(steering->speed, ACCELERATION);
    steering->direction = direction;
    steering->pointing = steering->nudging = false;
}

void steering_nudge(Steering *steering, Direction direction)
{
    const Fixed owed = direction == steering->direction ? steering->owed : 0;
    steering_stop(steering);
    steering->direction = direction;
    steering->owed = owed + UNIT;
    steering->nudging = true;
}

void steering_release(Steering *steering, Key position)
{
    if (!forget_key(steering, position))
        return;
    if (steering->held_count > 0)
        steering->direction = steering->held[steering->held_count - 1].direction;
    else
        steering->speed = 0;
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

Input steering_input(Steering *steering)
{
    if (steering->speed > 0)
        steering->speed = min_int(steering->speed + ACCELERATION, FULL_STEER);
    const Fixed distance =
        steering->speed > 0 ? steering->speed : min_int(steering->owed, FULL_STEER);
    steering->owed = max_int(steering->owed - distance, 0);
    return (Input){
        .steer = steering->direction * distance,
        .pointing = steering->pointing,
        .column = steering->column,
    };
}
