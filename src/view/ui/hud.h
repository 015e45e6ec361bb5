/* What stands around the field: the score, the level, the lives, timers and a boss's health. */
#ifndef BREAKOUT_VIEW_UI_HUD_H
#define BREAKOUT_VIEW_UI_HUD_H

#include "game/game.h"
#include "view/field/viewport.h"

typedef struct Hud {
    const char *caption;
    Colour caption_colour;
    const char *hints; /* under the field, if there is a row for them and no timer needs it */
    int64_t best;      /* the score to beat, or 0 */
} Hud;

/* With room to the right of the field, this draws a side panel too. */
void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const Hud *hud);

/* It grows hotter with the multiplier. */
Colour combo_colour(const Game *game);

#endif
