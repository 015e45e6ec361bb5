/* What the keys and the mouse mean. */
#ifndef BREAKOUT_APP_INPUT_KEYS_H
#define BREAKOUT_APP_INPUT_KEYS_H

#include "store/settings.h"
#include "term/report.h"

typedef enum Action {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_NUDGE_LEFT, /* these two move the paddle one column */
    ACTION_NUDGE_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_SERVE,
    ACTION_ENTER,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_YES,
    ACTION_HOME,
    ACTION_MOUSE,
    ACTION_GLIDE,
    ACTION_WATCHERS,
    ACTION_POINT,
    ACTION_CLICK,
    ACTION_COUNT,
} Action;

Action action_of(const Report *report);

/* Whether it is a press of this key, in either case and on any layout. */
bool key_is(const Report *report, Key key);

/* Space, Enter or a click. */
static inline bool action_confirms(Action action)
{
    return action == ACTION_SERVE || action == ACTION_ENTER || action == ACTION_CLICK;
}

/* The key that a hint names, such as "q" or "enter", or 0. */
Key key_named(Slice name);
Report key_press(Key key);

/* -1 for left, 1 for right, and 0 for any other. */
static inline int action_across(Action action)
{
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

/* -1 for up, 1 for down, and 0 for any other. */
static inline int action_down(Action action)
{
    return (action == ACTION_DOWN) - (action == ACTION_UP);
}

/* A move of the mouse, or a click. */
static inline bool action_points(Action action)
{
    return action == ACTION_POINT || action == ACTION_CLICK;
}

/* What a key means in play, where the player's own keys come before the usual ones. */
Action action_in_play(const Report *report, const Settings *settings);

#endif
