#include "term/sequence.h"

#include "base/util.h"

#include <wctype.h>

enum { MAX_FIELDS = 3, MAX_PARTS = 3, LARGEST_NUMBER = 0x10FFFF };
enum { SHIFT = 1, CTRL = 4, CAPS_LOCK = 64, NUM_LOCK = 128 };
enum { FIRST_FUNCTION_CODE = 57344, LAST_FUNCTION_CODE = 63743 };

/* "1:2;3" is {{1, 2}, {3}}. What is left out is 0. */
typedef struct Fields {
    int at[MAX_FIELDS][MAX_PARTS];
} Fields;

static const struct {
    char final;
    int number; /* 0 for the forms that end in a letter of their own */
    Key key;
} NAMED_KEYS[] = {
    {'A', 0, KEYSYM_UP},        {'B', 0, KEYSYM_DOWN},     {'C', 0, KEYSYM_RIGHT},
    {'D', 0, KEYSYM_LEFT},      {'H', 0, KEYSYM_HOME},     {'F', 0, KEYSYM_END},
    {'M', 0, KEYSYM_ENTER},     {'~', 1, KEYSYM_HOME},     {'~', 3, KEYSYM_DELETE},
    {'~', 4, KEYSYM_END},       {'~', 5, KEYSYM_PAGE_UP},  {'~', 6, KEYSYM_PAGE_DOWN},
    {'u', 57414, KEYSYM_ENTER}, {'u', 57417, KEYSYM_LEFT}, {'u', 57418, KEYSYM_RIGHT},
    {'u', 57419, KEYSYM_UP},    {'u', 57420, KEYSYM_DOWN},
};

static const struct {
    const char *parameters;
    char final;
    ReportKind kind;
} FIXED_REPORTS[] = {
    {"0", 'n', REPORT_STATUS},
    {"", 'O', REPORT_FOCUS_LOST},
    {"200", '~', REPORT_PASTE_BEGIN},
    {"201", '~', REPORT_PASTE_END},
};

static bool read_fields(Slice text, Fields *fields)
{
    *fields = (Fields){0};
    for (int field = 0; field < MAX_FIELDS; field++) {
        Slice parts = slice_take_until(&text, ';');
        for (int part = 0; part < MAX_PARTS; part++) {
            const Slice digits = slice_take_until(&parts, ':');
            if (digits.length && !slice_to_int(digits, 0, LARGEST_NUMBER, &fields->at[field][part]))
                return false;
        }
    }
    return text.length == 0;
}

Report sequence_mouse(int code, int x, int y, bool released)
{
    enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };
    static const Button BUTTONS[2][4] = {
        {BUTTON_LEFT, BUTTON_NONE, BUTTON_RIGHT, BUTTON_NONE},
        {BUTTON_WHEEL_UP, BUTTON_WHEEL_DOWN, BUTTON_NONE, BUTTON_NONE},
    };
    if (x < 1 || y < 1 || code < 0 || code >= EXTRA_BUTTONS)
        return (Report){0};
    const Stroke moved_or_pressed = code & MOTION ? STROKE_REPEAT : STROKE_PRESS;
    return (Report){
        .kind = REPORT_MOUSE,
        .stroke = released ? STROKE_RELEASE : moved_or_pressed,
        .button = BUTTONS[(code & WHEEL) != 0][code & BUTTON_BITS],
        .x = x - 1,
        .y = y - 1,
    };
}

static Key named_key(char final, int number)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        const int wanted = NAMED_KEYS[i].number;
        if (NAMED_KEYS[i].final == final && (wanted ? number == wanted : number <= 1))
            return NAMED_KEYS[i].key;
    }
    return 0;
}

/* `codes` are those of the kitty protocol: the key, the key shifted, the key on a US keyboard. */
static Key typed_character(const int codes[MAX_PARTS], int modifiers)
{
    const Key latin = codes[0] < 0x80 ? codes[0] : codes[2];
    if (modifiers & CTRL)
        return latin >= 'a' && latin <= 'z' ? CONTROL(latin) : 0;
    if (modifiers & ~(SHIFT | CAPS_LOCK | NUM_LOCK))
        return 0;
    if (modifiers & SHIFT && codes[1])
        return codes[1];
    return modifiers & (SHIFT | CAPS_LOCK) ? (Key)towupper((wint_t)codes[0]) : codes[0];
}

static Report key_report(const Fields *fields, char final)
{
    const int *codes = fields->at[0];
    const Key named = named_key(final, codes[0]);
    const int stroke = max_int(fields->at[1][1], 1) - 1;
    const bool function_key = codes[0] >= FIRST_FUNCTION_CODE && codes[0] <= LAST_FUNCTION_CODE;
    if (stroke > STROKE_RELEASE || (!named && (final != 'u' || function_key)))
        return (Report){0};

    Report report = {.kind = REPORT_KEY, .stroke = (Stroke)stroke, .key = named, .position = named};
    if (!named) {
        report.key = typed_character(codes, max_int(fields->at[1][0], 1) - 1);
        report.position = codes[2] ? codes[2] : codes[0];
    }
    return report.key || report.stroke == STROKE_RELEASE ? report : (Report){0};
}

Report sequence_meaning(Slice parameters, char final)
{
    for (int i = 0; i < COUNT_OF(FIXED_REPORTS); i++) {
        if (FIXED_REPORTS[i].final == final && slice_is(parameters, FIXED_REPORTS[i].parameters))
            return (Report){.kind = FIXED_REPORTS[i].kind};
    }
    if (slice_starts(parameters, "?"))
        return (Report){.kind = final == 'u' ? REPORT_KEYBOARD_PROTOCOL : REPORT_NONE};

    const bool mouse = slice_starts(parameters, "<") && (final == 'M' || final == 'm');
    Fields fields;
    if (!read_fields(slice_after(parameters, mouse ? 1 : 0), &fields))
        return (Report){0};
    if (mouse)
        return sequence_mouse(fields.at[0][0], fields.at[1][0], fields.at[2][0], final == 'm');
    if (final == 'R')
        return (Report){.kind = REPORT_CURSOR, .x = fields.at[1][0] - 1, .y = fields.at[0][0] - 1};
    return key_report(&fields, final);
}
