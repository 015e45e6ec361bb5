/* The field on screen. Bricks live on the backdrop, and only those that changed are painted. */
#ifndef BREAKOUT_VIEW_FIELD_H
#define BREAKOUT_VIEW_FIELD_H

#include "game/game.h"
#include "view/viewport.h"

enum { MAX_CHANGED_SPANS = 256 };

typedef struct FieldView {
    Span changed[MAX_CHANGED_SPANS]; /* since the last frame, which may be many ticks ago */
    int changed_count;
    bool all_changed;
    bool dark;
} FieldView;

/* Call after every tick. */
void field_notice(FieldView *view, const Events *events);

void field_draw(FieldView *view, Canvas *canvas, const Viewport *viewport, const Game *game);

#endif
