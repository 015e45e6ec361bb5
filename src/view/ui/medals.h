/* How medals are drawn. A won medal differs from an open one in both shape and colour. */
#ifndef BREAKOUT_VIEW_UI_MEDALS_H
#define BREAKOUT_VIEW_UI_MEDALS_H

#include "game/score/medal.h"
#include "view/ui/widgets.h"

enum { LARGE_MEDAL_WIDTH = 11, LARGE_MEDAL_ROWS = 5 };

/* In one cell. */
void draw_medal(Canvas *canvas, int x, int y, bool won);

/* All three, side by side. */
void draw_medals(Canvas *canvas, int x, int y, Medals medals);
void draw_large_medal(Canvas *canvas, int x, int y, bool won);

typedef enum Wording { IN_FULL, IN_BRIEF } Wording;

/* What it asks for, in at most 13 columns. */
Line medal_describe(Medal medal, const Level *level, Wording wording);

/* The three goals in a row, each marked as reached, still open or missed. */
void draw_goals(Canvas *canvas, int x, int y, const Game *game, Wording wording);
int goals_width(const Game *game, Wording wording);

#endif
