/* A question over another screen. Any key answers it. */
#ifndef BREAKOUT_APP_UI_QUESTION_H
#define BREAKOUT_APP_UI_QUESTION_H

#include "app/app.h"

typedef struct Question {
    const char *heading;
    const char *message; /* may be NULL */
    const char *hints;
    /* Gets whichever key was pressed, once the question has been closed. */
    void (*answer)(void *context, App *app, const Report *key);
    void *context;
} Question;

void ask(App *app, Question question);
void ask_whether_to_quit(App *app, const char *message);

/* Asks whether to quit. The topmost screen that has its own question asks that one instead. */
void app_ask_to_quit(App *app);

#endif
