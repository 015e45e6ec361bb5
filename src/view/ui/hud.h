/*
 * What stands around the field. The top bar has the score, the combo, the level, a boss's health,
 * the clock and the lives. The bottom bar has the medals' goals, and beside them a notice, the
 * timers or the keys.
 */
#ifndef BREAKOUT_VIEW_UI_HUD_H
#define BREAKOUT_VIEW_UI_HUD_H

#include "view/field/viewport.h"
#include "view/ui/notices.h"
#include "view/ui/race_bars.h"

typedef struct Hud {
    const char *caption;
    Colour caption_colour;
    const char *hints;    /* the most needed first */
    int64_t best;         /* the score to beat, or 0 */
    bool medals;          /* can be won, so their goals show */
    bool urgent_hints;    /* they come before the timers */
    const Notice *notice; /* or NULL */
    const RaceBars *race; /* or NULL; they take the bottom bar while the ball is in play */
    const char *player;   /* whose game is being watched, or NULL */
    bool names_below;     /* a team's names take the bottom bar */
} Hud;

/*
 * With room to the right of the field, this draws a side panel too. With no free row under the
 * field, the middle of the top bar also holds what it can of the bottom one.
 */
void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const Hud *hud);

/* It grows hotter with the multiplier. */
Colour combo_colour(const Game *game);

#endif
