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
    /* To close the list, this calls app_pop(). If it fails, the list shows the error. */
    bool (*choose)(void *context, int index, Error *error);

    /* Each of these may be NULL. */
    bool (*adjust)(void *context, int index, int step, Error *error); /* by Left and Right */
    const char *(*help)(const void *context, int index);
    void (*release)(void *context); /* when the list closes */

    bool searchable; /* a letter jumps to the next row that starts with it */
} List;

void list_open(App *app, List list);

#endif
