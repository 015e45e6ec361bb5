/* Bytes in, however they are split, and reports out: keys, the mouse and the terminal's replies. */
#ifndef BREAKOUT_TERM_DECODER_H
#define BREAKOUT_TERM_DECODER_H

#include "base/clock.h"
#include "term/report.h"

#include <wchar.h>

typedef enum DecoderState {
    IN_TEXT,
    IN_ESCAPE,
    IN_LATE_ESCAPE, /* already reported as the Esc key, but a sequence may yet follow */
    IN_SEQUENCE,
    IN_STRING,
    IN_STRING_END, /* after an ESC in a string */
    IN_OLD_MOUSE,
    IN_CONSOLE_KEY,
    DECODER_STATE_COUNT,
} DecoderState;

typedef struct Decoder {
    DecoderState state;
    Micros state_since;
    char introducer; /* the byte after ESC */
    char bytes[48];
    size_t length;
    mbstate_t character;

    Micros last_byte;
    uint64_t recent; /* the last bytes, the newest lowest, to find the marks of a paste in */
    bool in_marked_paste;
    Micros unmarked_paste_until;
} Decoder;

/* REPORT_NONE until the byte completes something. */
Report decoder_feed(Decoder *decoder, char byte, Micros now);

/* When to call decoder_expire, if no byte comes first: only a wait shows that Esc came alone. */
Micros decoder_deadline(const Decoder *decoder);
Report decoder_expire(Decoder *decoder, Micros now);

/* Lets the decoder see a whole read in advance, to spot a paste that the terminal did not mark. */
void decoder_preview(Decoder *decoder, const char *bytes, size_t count, Micros now);

#endif
