/* A box over a race or a challenge: how the last try went, and the table that it was for. */
#ifndef BREAKOUT_SCREENS_RACE_STANDINGS_H
#define BREAKOUT_SCREENS_RACE_STANDINGS_H

#include "app/app.h"
#include "app/ui/menu.h"

typedef struct Standings {
    Line title;
    Line figure; /* in large digits; may be empty */
    Colour colour;
    Line verdict, note;
    const char *hints; /* those before the last are left out where there is no room */

    void *context;
    int details_rows; /* between the note and the table */
    void (*draw_details)(const void *context, Canvas *canvas, Rect area);
    int count, selected;
    MenuRowText *row;

    /* Handles a key, with Enter passed as 'r'. It must close the box itself. A failure is shown. */
    bool (*act)(void *context, Key key, int selected, Error *error);
    bool leaves; /* Esc closes the screen under it too */
} Standings;

void standings_open(App *app, Standings standings);

/* With a `place` of -1, the row has none. */
MenuRow standings_row(int place, const char *name, bool own, Line figure);

#endif
