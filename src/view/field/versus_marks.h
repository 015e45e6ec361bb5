/*
 * What a field in versus has that others lack: the line that the rows must not cross, the rows that
 * wait to come in, and word of an attack.
 */
#ifndef BREAKOUT_VIEW_FIELD_VERSUS_MARKS_H
#define BREAKOUT_VIEW_FIELD_VERSUS_MARKS_H

#include "game/game.h"
#include "view/field/viewport.h"

/* `attack` is a recent event with rows in it, or NULL. */
void draw_versus_marks(Canvas *canvas, const Viewport *viewport, const Game *game,
                       const Event *attack);

#endif
