#include "app/input/keys.h"

#include "base/util.h"

#include <wctype.h>

static const struct {
    Key keys[3];
    bool repeats; /* a held key acts again */
} BINDINGS[ACTION_COUNT] = {
    [ACTION_LEFT] = {{KEYSYM_LEFT, 'a', 'h'}, true},
    [ACTION_RIGHT] = {{KEYSYM_RIGHT, 'd', 'l'}, true},
    /* For terminals that send an arrow in the same way with Shift as without. */
    [ACTION_NUDGE_LEFT] = {{',', '<'}, true},
    [ACTION_NUDGE_RIGHT] = {{'.', '>'}, true},
    [ACTION_UP] = {{KEYSYM_UP, 'w', 'k'}, true},
    [ACTION_DOWN] = {{KEYSYM_DOWN, 's', 'j'}, true},
    [ACTION_SERVE] = {{' '}, false},
    [ACTION_ENTER] = {{KEYSYM_ENTER}, false},
    [ACTION_BACK] = {{KEYSYM_ESCAPE}, false},
    [ACTION_PAUSE] = {{'p'}, false},
    [ACTION_HELP] = {{'?'}, false},
    [ACTION_QUIT] = {{'q'}, false},
    [ACTION_YES] = {{'y'}, false},
    [ACTION_HOME] = {{'t'}, false},
    [ACTION_MOUSE] = {{'m'}, false},
    [ACTION_GLIDE] = {{'g'}, false},
    [ACTION_WATCHERS] = {{'v'}, false},
};

static Action unless_repeated(Action action, const Report *report)
{
    return report->stroke == STROKE_PRESS || BINDINGS[action].repeats ? action : ACTION_NONE;
}

/* On a Cyrillic or Greek layout, a letter's place stands in for the letter. */
static Key plain_key(const Report *report)
{
    return report->key < 0x80 ? (Key)towlower((wint_t)report->key) : report->position;
}

bool key_is(const Report *report, Key key)
{
    return report->kind == REPORT_KEY && report->stroke == STROKE_PRESS && plain_key(report) == key;
}

static Action action_of_key(const Report *report)
{
    const Key key = plain_key(report);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < COUNT_OF(BINDINGS[action].keys); i++) {
            if (BINDINGS[action].keys[i] == key && key != 0)
                return unless_repeated(action, report);
        }
    }
    return ACTION_NONE;
}

Action action_of(const Report *report)
{
    static const Action OF_BUTTON[] = {
        [BUTTON_NONE] = ACTION_POINT,      [BUTTON_LEFT] = ACTION_CLICK,
        [BUTTON_RIGHT] = ACTION_POINT,     [BUTTON_WHEEL_UP] = ACTION_UP,
        [BUTTON_WHEEL_DOWN] = ACTION_DOWN,
    };
    if (report->stroke == STROKE_RELEASE)
        return ACTION_NONE;
    if (report->kind == REPORT_KEY)
        return action_of_key(report);
    return report->stroke == STROKE_PRESS ? OF_BUTTON[report->button] : ACTION_POINT;
}

static Action own_or_usual_action(const Report *report, const Settings *settings)
{
    static const Action OWN[SETTING_COUNT] = {
        [SETTING_LEFT_KEY] = ACTION_LEFT,
        [SETTING_RIGHT_KEY] = ACTION_RIGHT,
        [SETTING_SERVE_KEY] = ACTION_SERVE,
        [SETTING_PAUSE_KEY] = ACTION_PAUSE,
    };
    for (int setting = 0; setting < SETTING_COUNT && report->kind == REPORT_KEY; setting++) {
        if (OWN[setting] != ACTION_NONE &&
            settings->values[setting] == (int)towlower((wint_t)report->key))
            return unless_repeated(OWN[setting], report);
    }
    return action_of(report);
}

Action action_in_play(const Report *report, const Settings *settings)
{
    const Action action = own_or_usual_action(report, settings);
    if (!report->shift || action_across(action) == 0)
        return action;
    return action == ACTION_LEFT ? ACTION_NUDGE_LEFT : ACTION_NUDGE_RIGHT;
}

Key key_named(Slice name)
{
    static const struct {
        const char *name;
        Key key;
    } NAMES[] = {
        {"space", ' '},         {"enter", KEYSYM_ENTER},
        {"esc", KEYSYM_ESCAPE}, {"backspace", KEYSYM_BACKSPACE},
        {"tab", '\t'},          {"arrows", KEYSYM_RIGHT},
        {"←→", KEYSYM_RIGHT},   {"↑↓", KEYSYM_DOWN},
    };
    const int found = FIND_NAMED(NAMES, name);
    if (found >= 0)
        return NAMES[found].key;
    return name.length == 1 ? (unsigned char)name.bytes[0] : 0;
}

Report key_press(Key key)
{
    return (Report){.kind = REPORT_KEY, .key = key, .position = key};
}
