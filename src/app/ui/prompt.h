/* A box in which a line of text is typed, or spelt out on a table of characters. */
#ifndef BREAKOUT_APP_UI_PROMPT_H
#define BREAKOUT_APP_UI_PROMPT_H

#include "app/app.h"
#include "app/input/typing.h"

typedef struct Prompt {
    char title[NAME_SIZE];
    Typing typing;
    /* If it fails, the prompt stays open and shows the error. It may close the prompt itself. */
    bool (*accept)(void *context, const char *text, Error *error);
    void *context;
    void (*release)(void *context); /* when the prompt closes; may be NULL */
} Prompt;

void prompt_open(App *app, Prompt prompt);

#endif
