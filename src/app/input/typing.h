/* A line of text as a player types it. */
#ifndef BREAKOUT_APP_INPUT_TYPING_H
#define BREAKOUT_APP_INPUT_TYPING_H

#include "term/report.h"
#include "view/paint/canvas.h"

typedef struct Typing {
    char text[64];
    size_t size; /* the most bytes that the text may take, with its terminator */
    int columns;
    bool offered; /* the text is a suggestion, which the first character replaces */
} Typing;

Typing typing_begin(const char *suggestion, size_t size, int columns);
void typing_take(Typing *typing, const Report *report);
void typing_draw(const Typing *typing, Canvas *canvas, int x, int y);

#endif
