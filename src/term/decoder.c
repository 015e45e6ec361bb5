#include "term/decoder.h"

#include "base/text.h"
#include "base/util.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#define ESCAPE_WAIT MILLIS(70)
#define LATE_ESCAPE_WAIT MILLIS(700)
#define SEQUENCE_WAIT MILLIS(1500)
#define UNMARKED_PASTE_WAIT MILLIS(50)

enum { ESC = 0x1B, BEL = 0x07, MOST_KEYS_TYPED_AT_ONCE = 12 };
enum { MAX_PARAMETERS = 3, MAX_PARTS = 3, LARGEST_NUMBER = 0x10FFFF };

/* The kitty protocol's modifiers, and its codes for keys that are not characters. */
enum { SHIFT = 1, CTRL = 4, CAPS_LOCK = 64, NUM_LOCK = 128 };
enum { FIRST_FUNCTION_CODE = 57344, FIRST_KEYPAD_CODE = 57399, LAST_FUNCTION_CODE = 63743 };

/* "1:2;3" is {{1, 2}, {3}}. What is left out is 0. */
typedef struct Parameters {
    int at[MAX_PARAMETERS][MAX_PARTS];
} Parameters;

static const Report NOTHING = {0};

/* What a complete sequence means. */

static const struct {
    char final;
    int number; /* 0 for the forms that end in a letter of their own */
    Key key;
} NAMED_KEYS[] = {
    {'A', 0, KEYSYM_UP},    {'B', 0, KEYSYM_DOWN},    {'C', 0, KEYSYM_RIGHT},
    {'D', 0, KEYSYM_LEFT},  {'H', 0, KEYSYM_HOME},    {'F', 0, KEYSYM_END},
    {'M', 0, KEYSYM_ENTER}, {'~', 1, KEYSYM_HOME},    {'~', 3, KEYSYM_DELETE},
    {'~', 4, KEYSYM_END},   {'~', 5, KEYSYM_PAGE_UP}, {'~', 6, KEYSYM_PAGE_DOWN},
    {'~', 7, KEYSYM_HOME},  {'~', 8, KEYSYM_END},
};

/* clang-format off */
static const Key KEYPAD[] = {
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', KEYSYM_ENTER, '=',
    ',', KEYSYM_LEFT, KEYSYM_RIGHT, KEYSYM_UP, KEYSYM_DOWN, KEYSYM_PAGE_UP, KEYSYM_PAGE_DOWN,
    KEYSYM_HOME, KEYSYM_END, 0, KEYSYM_DELETE,
};
/* clang-format on */

static Report key(Key typed)
{
    if (typed == '\n' || typed == '\b')
        typed = typed == '\n' ? KEYSYM_ENTER : KEYSYM_BACKSPACE;
    return typed ? (Report){.kind = REPORT_KEY, .key = typed, .position = typed} : NOTHING;
}

static bool read_parameters(Slice text, Parameters *numbers)
{
    *numbers = (Parameters){0};
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        Slice parts = slice_take_until(&text, ';');
        for (int part = 0; part < MAX_PARTS; part++) {
            const Slice digits = slice_take_until(&parts, ':');
            if (digits.length && !slice_to_int(digits, 0, LARGEST_NUMBER, &numbers->at[i][part]))
                return false;
        }
    }
    return text.length == 0;
}

/* A terminal counts its columns and rows from 1. */
static Report mouse_report(int code, int x, int y, bool released)
{
    enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };
    static const Button BUTTONS[2][4] = {
        {BUTTON_LEFT, BUTTON_NONE, BUTTON_RIGHT, BUTTON_NONE},
        {BUTTON_WHEEL_UP, BUTTON_WHEEL_DOWN, BUTTON_NONE, BUTTON_NONE},
    };
    if (x < 1 || y < 1 || code < 0 || code >= EXTRA_BUTTONS)
        return NOTHING;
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
    const int on_keypad = number - FIRST_KEYPAD_CODE;
    if (final == 'u' && on_keypad >= 0 && on_keypad < COUNT_OF(KEYPAD))
        return KEYPAD[on_keypad];
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        const int wanted = NAMED_KEYS[i].number;
        if (NAMED_KEYS[i].final == final && (wanted ? number == wanted : number <= 1))
            return NAMED_KEYS[i].key;
    }
    return 0;
}

/*
 * The kitty protocol sends the key, the key shifted and the key on a US keyboard; then the
 * modifiers; and then the text, which alone knows about AltGr and dead keys.
 */
static Key typed_character(const Parameters *numbers)
{
    const int *codes = numbers->at[0];
    const int modifiers = (max_int(numbers->at[1][0], 1) - 1) & ~NUM_LOCK;
    const Key text = numbers->at[2][0];
    const Key latin = codes[0] < 0x80 ? codes[0] : codes[2];
    if ((modifiers & ~(SHIFT | CAPS_LOCK)) == CTRL)
        return latin >= '[' && latin <= 'z' ? key(CONTROL(latin)).key : 0;
    if (text)
        return text;
    if (modifiers & ~(SHIFT | CAPS_LOCK))
        return 0;
    if (modifiers & SHIFT && codes[1])
        return codes[1];
    return modifiers ? (Key)towupper((wint_t)codes[0]) : codes[0];
}

static Report key_report(const Parameters *numbers, char final)
{
    const int *codes = numbers->at[0];
    const Key named = named_key(final, codes[0]);
    const int stroke = max_int(numbers->at[1][1], 1) - 1;
    const bool function_key = codes[0] >= FIRST_FUNCTION_CODE && codes[0] <= LAST_FUNCTION_CODE;
    if (stroke > STROKE_RELEASE || (!named && (final != 'u' || function_key)))
        return NOTHING;

    Report report = {.kind = REPORT_KEY, .stroke = (Stroke)stroke, .key = named, .position = named};
    report.shift = named && (max_int(numbers->at[1][0], 1) - 1) & SHIFT;
    if (!named) {
        report.key = typed_character(numbers);
        report.position = codes[2] ? codes[2] : codes[0];
    }
    return report.key || report.stroke == STROKE_RELEASE ? report : NOTHING;
}

/* `parameters` is all between "CSI" or "SS3" and the final byte. */
static Report sequence_report(Slice parameters, char final)
{
    const bool mouse = slice_starts(parameters, "<") && (final == 'M' || final == 'm');
    const bool flags = slice_starts(parameters, "?") && final == 'u';
    Parameters numbers;
    if (!read_parameters(slice_after(parameters, mouse || flags ? 1 : 0), &numbers))
        return NOTHING;
    if (mouse)
        return mouse_report(numbers.at[0][0], numbers.at[1][0], numbers.at[2][0], final == 'm');
    if (flags)
        return (Report){.kind = REPORT_KEYBOARD_FLAGS, .value = numbers.at[0][0]};
    if (final == 'n' && slice_is(parameters, "0"))
        return (Report){.kind = REPORT_STATUS};
    if (final == 'O' && parameters.length == 0)
        return (Report){.kind = REPORT_FOCUS_LOST};
    if (final == 'R')
        return (Report){
            .kind = REPORT_CURSOR, .x = numbers.at[1][0] - 1, .y = numbers.at[0][0] - 1};
    return key_report(&numbers, final);
}

/* Takes "RRRR/GGGG/BBBB", with one to four hexadecimal digits in each part. */
static Report background_report(Slice channels)
{
    static const int PERCENT_OF_BRIGHTNESS[] = {30, 59, 11};
    int total = 0;
    for (int i = 0; i < COUNT_OF(PERCENT_OF_BRIGHTNESS); i++) {
        const Slice digits = slice_take_until(&channels, '/');
        if (digits.length == 0)
            return NOTHING;
        const char leading[] = {digits.bytes[0], digits.bytes[digits.length > 1], '\0'};
        total += PERCENT_OF_BRIGHTNESS[i] * (uint8_t)strtol(leading, NULL, 16);
    }
    return (Report){.kind = REPORT_BACKGROUND, .value = total / 100};
}

/* `text` is all between "OSC" and the terminator. */
static Report string_report(Slice text)
{
    const Slice command = slice_take_until(&text, ';');
    Report palette = {.kind = REPORT_PALETTE};
    if (slice_is(command, "4") &&
        slice_to_int(slice_take_until(&text, ';'), 0, 255, &palette.value))
        return palette;
    if (slice_is(command, "11") && slice_starts(slice_take_until(&text, ':'), "rgb"))
        return background_report(text);
    return NOTHING;
}

/* The answer to modes_ask_direct_colour, in each way that terminals write it. */
static Report selected_colour_report(Slice text)
{
    static const char *const ENDINGS[] = {"48;2;1;2;3m", "48:2:1:2:3m", "48:2::1:2:3m",
                                          "48:2:1:1:2:3m"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        const size_t length = strlen(ENDINGS[i]);
        if (text.length >= length &&
            slice_is((Slice){text.bytes + text.length - length, length}, ENDINGS[i]))
            return (Report){.kind = REPORT_DIRECT_COLOUR};
    }
    return NOTHING;
}

/* Where a sequence begins and ends. Each state has a function, which takes the next byte. */

static Report enter(Decoder *decoder, DecoderState state)
{
    decoder->state = state;
    decoder->length = 0;
    return NOTHING;
}

static bool is_control(char byte)
{
    return (unsigned char)byte < ' ';
}

static Report in_text(Decoder *decoder, char byte)
{
    if ((unsigned char)byte < 0x80) {
        decoder->character = (mbstate_t){0};
        return byte == ESC ? enter(decoder, IN_ESCAPE) : key(byte);
    }
    wchar_t character = 0;
    const size_t length = mbrtowc(&character, &byte, 1, &decoder->character);
    if (length == (size_t)-1)
        decoder->character = (mbstate_t){0};
    return length == 1 && (Key)character < KEYSYM_LEFT ? key((Key)character) : NOTHING;
}

static Report abandon(Decoder *decoder, char byte)
{
    enter(decoder, IN_TEXT);
    return in_text(decoder, byte);
}

static void collect(Decoder *decoder, char byte)
{
    if (decoder->length < sizeof decoder->bytes)
        decoder->bytes[decoder->length++] = byte;
}

static Report in_late_escape(Decoder *decoder, char byte)
{
    if (byte != '[' && byte != 'O' && byte != ']')
        return abandon(decoder, byte);
    decoder->introducer = byte;
    return enter(decoder, byte == ']' ? IN_STRING : IN_SEQUENCE);
}

static Report in_escape(Decoder *decoder, char byte)
{
    if (byte == ESC)
        return key(KEYSYM_ESCAPE);
    if (is_control(byte) || strchr("[O]", byte))
        return in_late_escape(decoder, byte);
    /* Anything else starts another kind of string, or is a key with Alt, which is not used. */
    decoder->introducer = byte;
    return enter(decoder, strchr("P_^X", byte) ? IN_STRING : IN_TEXT);
}

static Report in_sequence(Decoder *decoder, char byte)
{
    if (is_control(byte))
        return abandon(decoder, byte);
    if ((unsigned char)byte < '@') {
        collect(decoder, byte);
        return NOTHING;
    }
    const Slice parameters = {decoder->bytes, decoder->length};
    if (decoder->introducer == '[' && parameters.length == 0 && (byte == 'M' || byte == '['))
        return enter(decoder, byte == 'M' ? IN_OLD_MOUSE : IN_CONSOLE_KEY);
    enter(decoder, IN_TEXT);
    return parameters.length < sizeof decoder->bytes ? sequence_report(parameters, byte) : NOTHING;
}

static Report end_string(Decoder *decoder)
{
    const Slice text = {decoder->bytes, decoder->length};
    enter(decoder, IN_TEXT);
    if (decoder->introducer == 'P')
        return selected_colour_report(text);
    return decoder->introducer == ']' ? string_report(text) : NOTHING;
}

static Report in_string(Decoder *decoder, char byte)
{
    if (byte == BEL)
        return end_string(decoder);
    if (byte == CONTROL('c'))
        return abandon(decoder, byte);
    if (byte == ESC)
        decoder->state = IN_STRING_END;
    else
        collect(decoder, byte);
    return NOTHING;
}

static Report in_string_end(Decoder *decoder, char byte)
{
    if (byte == '\\')
        return end_string(decoder);
    enter(decoder, IN_ESCAPE);
    return in_escape(decoder, byte);
}

/* A terminal without mode 1006 sends three bytes, each a number plus 32. */
static Report in_old_mouse(Decoder *decoder, char byte)
{
    decoder->bytes[decoder->length++] = byte;
    if (decoder->length < 3)
        return NOTHING;
    enter(decoder, IN_TEXT);
    const unsigned char *numbers = (const unsigned char *)decoder->bytes;
    return mouse_report(numbers[0] - ' ', numbers[1] - ' ', numbers[2] - ' ', false);
}

/* The Linux console's F1 to F5 are "CSI [" and a letter. */
static Report in_console_key(Decoder *decoder, char byte)
{
    return is_control(byte) ? abandon(decoder, byte) : enter(decoder, IN_TEXT);
}

static const struct {
    Report (*feed)(Decoder *decoder, char byte);
    Micros wait; /* for the next byte */
} STATES[DECODER_STATE_COUNT] = {
    [IN_TEXT] = {in_text, 0},
    [IN_ESCAPE] = {in_escape, SEQUENCE_WAIT},
    [IN_LATE_ESCAPE] = {in_late_escape, LATE_ESCAPE_WAIT},
    [IN_SEQUENCE] = {in_sequence, SEQUENCE_WAIT},
    [IN_STRING] = {in_string, SEQUENCE_WAIT},
    [IN_STRING_END] = {in_string_end, SEQUENCE_WAIT},
    [IN_OLD_MOUSE] = {in_old_mouse, SEQUENCE_WAIT},
    [IN_CONSOLE_KEY] = {in_console_key, SEQUENCE_WAIT},
};

/* Pastes, which are dropped. */

static bool just_read(const Decoder *decoder, const char *mark)
{
    uint64_t recent = decoder->recent;
    for (size_t left = strlen(mark); left > 0; left--, recent >>= 8) {
        if ((uint8_t)recent != (uint8_t)mark[left - 1])
            return false;
    }
    return true;
}

/*
 * A marked paste lasts until its closing mark, however slow the link is and wherever it stalls. In
 * case that mark never comes, a Ctrl-C that follows a pause also ends it.
 */
static void follow_paste_marks(Decoder *decoder, char byte, Micros now)
{
    const bool interrupted = byte == CONTROL('c') && now - decoder->last_byte > ESCAPE_WAIT;
    decoder->last_byte = now;
    decoder->recent = decoder->recent << 8 | (uint8_t)byte;
    if (just_read(decoder, "\033[200~"))
        decoder->in_marked_paste = true;
    else if (interrupted || just_read(decoder, "\033[201~"))
        decoder->in_marked_paste = false;
}

static Report unless_pasted(const Decoder *decoder, Report report, Micros now)
{
    if (report.kind == REPORT_KEY && report.stroke != STROKE_RELEASE)
        return decoder->in_marked_paste || now < decoder->unmarked_paste_until ? NOTHING : report;
    return report.kind == REPORT_MOUSE && decoder->in_marked_paste ? NOTHING : report;
}

Report decoder_feed(Decoder *decoder, char byte, Micros now)
{
    if (now - decoder->state_since > STATES[decoder->state].wait)
        enter(decoder, IN_TEXT);
    if (decoder->state != IN_STRING || byte == ESC)
        decoder->state_since = now; /* so that typing cannot keep a stray string open */
    const Report report = STATES[decoder->state].feed(decoder, byte);
    follow_paste_marks(decoder, byte, now);
    /* Some terminals send Enter as CR LF, and the CR has been reported already. */
    if (just_read(decoder, "\033[201~") || just_read(decoder, "\r\n"))
        return NOTHING;
    return unless_pasted(decoder, report, now);
}

Micros decoder_deadline(const Decoder *decoder)
{
    return decoder->state == IN_ESCAPE ? decoder->state_since + ESCAPE_WAIT : NEVER;
}

Report decoder_expire(Decoder *decoder, Micros now)
{
    if (now < decoder_deadline(decoder))
        return NOTHING;
    enter(decoder, IN_LATE_ESCAPE);
    return unless_pasted(decoder, key(KEYSYM_ESCAPE), now);
}

void decoder_preview(Decoder *decoder, const char *bytes, size_t count, Micros now)
{
    Decoder trial = *decoder;
    bool seen[0x80] = {false};
    int different = 0;
    for (size_t i = 0; i < count; i++) {
        const bool plain = trial.state == IN_TEXT && (unsigned char)bytes[i] < sizeof seen;
        if (decoder_feed(&trial, bytes[i], now).kind == REPORT_KEY && plain) {
            different += !seen[(unsigned char)bytes[i]];
            seen[(unsigned char)bytes[i]] = true;
        }
    }
    /* A long paste fills one read after another, and lasts as long as they do. */
    const bool goes_on = now < decoder->unmarked_paste_until && count > MOST_KEYS_TYPED_AT_ONCE * 8;
    if (different > MOST_KEYS_TYPED_AT_ONCE || goes_on)
        decoder->unmarked_paste_until = now + UNMARKED_PASTE_WAIT;
}
