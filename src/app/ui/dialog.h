/*
 * A box with a heading and a row of choices. The arrows and the mouse can pick one, as its key can.
 */
#ifndef BREAKOUT_APP_UI_DIALOG_H
#define BREAKOUT_APP_UI_DIALOG_H

#include "app/input/keys.h"
#include "base/error.h"
#include "view/ui/hints.h"

enum { DIALOG_HEIGHT = 5 }; /* without a message */

typedef struct Dialog {
    const char *heading;
    const char *message; /* may be NULL */
    Line choices;        /* written as hints */
    int highlighted;     /* at first -1, so that a stray Enter chooses nothing */
} Dialog;

Dialog dialog_create(const char *heading, const char *message, const char *choices);

/*
 * Moves the highlight, and returns what the screen should act on: the report itself, a press of
 * the highlighted choice's key in place of Enter, or nothing.
 */
Report dialog_handle(Dialog *dialog, const Report *report);

/* `y` is the row of its top edge. */
Hints dialog_draw(const Dialog *dialog, Canvas *canvas, int y);

/* What was wrong with a level file, low in the field but above the hints for serving. */
void draw_file_warnings(Canvas *canvas, Rect field, const Error *warnings, int count);

#endif
