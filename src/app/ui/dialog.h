/*
 * A box with a heading and a row of choices. The player picks a choice by its key, with the arrows
 * or with the mouse.
 */
#ifndef BREAKOUT_APP_UI_DIALOG_H
#define BREAKOUT_APP_UI_DIALOG_H

#include "app/input/keys.h"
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
 * Moves the highlight, and returns the report that the screen should act on. Enter becomes a press
 * of the highlighted choice's key. Other input is either passed on or used up.
 */
Report dialog_handle(Dialog *dialog, const Report *report);

/* `y` is the row of its top edge. */
Hints dialog_draw(const Dialog *dialog, Canvas *canvas, int y);

#endif
