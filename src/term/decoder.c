#include "term/decoder.h"

#include "term/sequence.h"

#include <string.h>

#define ESCAPE_WAIT MILLIS(70)
#define LATE_ESCAPE_WAIT MILLIS(700)
#define SEQUENCE_WAIT MILLIS(1500)
#define MARKED_PASTE_WAIT MILLIS(2000)
#define UNMARKED_PASTE_WAIT MILLIS(50)

enum { ESC = 0x1B, BEL = 0x07, MOST_KEYS_TYPED_AT_ONCE = 12 };

static const Report NOTHING = {0};

static Report key(Key typed)
{
    return (Report){.kind = REPORT_KEY, .key = typed, .position = typed};
}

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
        if (byte == ESC)
            return enter(decoder, IN_ESCAPE);
        if (byte == '\n' || byte == '\b')
            return key(byte == '\n' ? KEYSYM_ENTER : KEYSYM_BACKSPACE);
        return byte ? key(byte) : NOTHING;
    }
    wchar_t character = 0;
    const size_t length = mbrtowc(&character, &byte, 1, &decoder->character);
    if (length == (size_t)-1)
        decoder->character = (mbstate_t){0};
    return length == 1 && character < KEYSYM_LEFT ? key(character) : NOTHING;
}

static Report abandon(Decoder *decoder, char byte)
{
    enter(decoder, IN_TEXT);
    return in_text(decoder, byte);
}

static Report in_late_escape(Decoder *decoder, char byte)
{
    if (byte != '[' && byte != 'O')
        return abandon(decoder, byte);
    decoder->introducer = byte;
    return enter(decoder, IN_SEQUENCE);
}

static Report in_escape(Decoder *decoder, char byte)
{
    if (byte == ESC)
        return key(KEYSYM_ESCAPE);
    if (byte == '[' || byte == 'O' || is_control(byte))
        return in_late_escape(decoder, byte);
    /* Anything else is a string's start, or a key with Alt, which means nothing here. */
    return enter(decoder, strchr("]P_^X", byte) ? IN_STRING : IN_TEXT);
}

static Report in_sequence(Decoder *decoder, char byte)
{
    if (is_control(byte))
        return abandon(decoder, byte);
    if (byte < '@' && byte > 0) {
        if (decoder->length < sizeof decoder->bytes)
            decoder->bytes[decoder->length++] = byte;
        return NOTHING;
    }
    const Slice parameters = {decoder->bytes, decoder->length};
    if (decoder->introducer == '[' && parameters.length == 0 && (byte == 'M' || byte == '['))
        return enter(decoder, byte == 'M' ? IN_OLD_MOUSE : IN_CONSOLE_KEY);
    enter(decoder, IN_TEXT);
    return parameters.length < sizeof decoder->bytes ? sequence_meaning(parameters, byte) : NOTHING;
}

static Report in_string(Decoder *decoder, char byte)
{
    if (byte == BEL)
        return enter(decoder, IN_TEXT);
    return byte == ESC || byte == CONTROL('c') ? abandon(decoder, byte) : NOTHING;
}

/* A terminal without mode 1006 sends three bytes, each a number plus 32. */
static Report in_old_mouse(Decoder *decoder, char byte)
{
    decoder->bytes[decoder->length++] = byte;
    if (decoder->length < 3)
        return NOTHING;
    enter(decoder, IN_TEXT);
    const unsigned char *numbers = (const unsigned char *)decoder->bytes;
    return sequence_mouse(numbers[0] - ' ', numbers[1] - ' ', numbers[2] - ' ', false);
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
    [IN_OLD_MOUSE] = {in_old_mouse, SEQUENCE_WAIT},
    [IN_CONSOLE_KEY] = {in_console_key, SEQUENCE_WAIT},
};

static Report unless_pasted(Decoder *decoder, Report report, Micros now)
{
    if (report.kind == REPORT_PASTE_BEGIN || report.kind == REPORT_PASTE_END) {
        decoder->pasting_until = report.kind == REPORT_PASTE_BEGIN ? now + MARKED_PASTE_WAIT : 0;
        return NOTHING;
    }
    return report.kind == REPORT_KEY && now < decoder->pasting_until ? NOTHING : report;
}

Report decoder_feed(Decoder *decoder, char byte, Micros now)
{
    if (now - decoder->state_since > STATES[decoder->state].wait)
        enter(decoder, IN_TEXT);
    if (decoder->state != IN_STRING || byte == ESC)
        decoder->state_since = now; /* so that typing cannot keep a stray string open */
    return unless_pasted(decoder, STATES[decoder->state].feed(decoder, byte), now);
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
    const bool goes_on = now < decoder->pasting_until && count > MOST_KEYS_TYPED_AT_ONCE * 8;
    if (different > MOST_KEYS_TYPED_AT_ONCE || goes_on) {
        const bool marked = decoder->pasting_until > now + UNMARKED_PASTE_WAIT;
        decoder->pasting_until = now + (marked ? MARKED_PASTE_WAIT : UNMARKED_PASTE_WAIT);
    }
}
