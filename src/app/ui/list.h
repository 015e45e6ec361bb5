/* A box over another screen, with rows to choose from. Esc closes it. */
#ifndef BREAKOUT_APP_UI_LIST_H
#define BREAKOUT_APP_UI_LIST_H

#include "app/app.h"
#include "app/ui/menu.h"

typedef struct List {
    const char *title;
    int count, selected;
    void *context;
    MenuRowText *row;
    /* Calls app_pop() if the list is to close. If it fails, the list shows the error. */
    bool (*choose)(void *context, int index, Error *error);

    /* Each of these may be NULL. */
    bool (*adjust)(void *context, int index, int step, Error *error); /* by Left and Right */
    const char *(*help)(const void *context, int index);
    void (*release)(void *context); /* when the list closes */

    bool searchable; /* a letter goes to the next row that starts with it, and does not close it */
} List;

void list_open(App *app, List list);

#endif
