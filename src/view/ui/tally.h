/* The list of what has paid in a level. */
#ifndef BREAKOUT_VIEW_UI_TALLY_H
#define BREAKOUT_VIEW_UI_TALLY_H

#include "game/score/score.h"
#include "view/ui/widgets.h"

int tally_rows(const LevelStats *stats);

/* As many lines as the area has rows. A wide one also says how often each paid. */
void draw_tally(Canvas *canvas, Rect area, const LevelStats *stats);

#endif
