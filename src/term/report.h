/* Everything that can arrive from the terminal. */
#ifndef BREAKOUT_TERM_REPORT_H
#define BREAKOUT_TERM_REPORT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum ReportKind {
    REPORT_NONE,
    REPORT_KEY,
    REPORT_MOUSE,
    REPORT_FOCUS_LOST,
    REPORT_WINDOW_CHANGED, /* what it shows can no longer be trusted */
    /* The terminal's replies, which never leave term/. */
    REPORT_STATUS,
    REPORT_CURSOR,
    REPORT_KEYBOARD_FLAGS, /* `value` has the flags of the kitty protocol that are in force */
    REPORT_PALETTE,        /* `value` is the number of the colour that was asked for */
    REPORT_BACKGROUND,     /* `value` is its brightness, from 0 to 255 */
    REPORT_DIRECT_COLOUR,
} ReportKind;

/* A Unicode character, or one of these. */
typedef int32_t Key;

enum {
    KEYSYM_ENTER = '\r',
    KEYSYM_ESCAPE = 0x1B,
    KEYSYM_BACKSPACE = 0x7F,
    KEYSYM_LEFT = 0x110000,
    KEYSYM_RIGHT,
    KEYSYM_UP,
    KEYSYM_DOWN,
    KEYSYM_HOME,
    KEYSYM_END,
    KEYSYM_PAGE_UP,
    KEYSYM_PAGE_DOWN,
    KEYSYM_DELETE,
};

#define CONTROL(letter) ((letter)&0x1F)

typedef enum Stroke { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE } Stroke;

typedef enum Button {
    BUTTON_NONE,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_WHEEL_UP,
    BUTTON_WHEEL_DOWN,
} Button;

typedef struct Report {
    ReportKind kind;
    Stroke stroke; /* a mouse that moves repeats its button, which may be none */
    Key key;       /* as typed: shifted, or a control character */
    Key position;  /* the same for press and release; that of a US keyboard, where known */
    bool shift;    /* was down with a key that types no character, such as an arrow */
    Button button;
    int x, y; /* of the mouse or the cursor, from 0 */
    int value;
    /* This key may only be held down. Unlike STROKE_REPEAT, this is set on any terminal. */
    bool auto_repeat;
} Report;

#endif
