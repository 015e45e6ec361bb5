/*
 * The field on screen. Its scenery, frame and bricks live on the backdrop, where only the rows in
 * which a brick has changed are painted again.
 */
#ifndef BREAKOUT_VIEW_FIELD_FIELD_H
#define BREAKOUT_VIEW_FIELD_FIELD_H

#include "game/game.h"
#include "view/field/scenery.h"
#include "view/field/viewport.h"

typedef struct FieldView {
    bool changed[MAX_FIELD_HEIGHT]; /* since the last frame, which may be many ticks ago */
    bool all_changed;

    /* As last drawn. */
    World world;
    Moment moment;
    Viewport viewport;
    bool dark;
} FieldView;

/* Call after every tick. */
void field_notice(FieldView *view, const Events *events);

void field_draw(FieldView *view, Canvas *canvas, const Viewport *viewport, const Game *game);

#endif
