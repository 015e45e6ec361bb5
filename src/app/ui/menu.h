/* A list to choose from, by keys or by mouse. It scrolls when it must. */
#ifndef BREAKOUT_APP_UI_MENU_H
#define BREAKOUT_APP_UI_MENU_H

#include "app/input/keys.h"
#include "base/text.h"
#include "view/paint/canvas.h"

typedef struct Menu {
    int count;
    int selected;
    int first;     /* the first row in view */
    bool inactive; /* the selection is in another menu, so none is shown */
} Menu;

typedef struct MenuRow {
    Line label;
    Line value; /* on the right; may be empty */
    bool is_heading;
} MenuRow;

typedef MenuRow MenuRowText(const void *context, int index);

int menu_first_in_view(const Menu *menu, Rect area);

/* Returns whether the selected row was chosen. */
bool menu_handle(Menu *menu, Rect area, Action action, const Report *report);
void menu_draw(const Menu *menu, Canvas *canvas, Rect area, MenuRowText *text, const void *context);

#endif
