/* One row of a score table. */
#ifndef BREAKOUT_APP_UI_SCORE_ROW_H
#define BREAKOUT_APP_UI_SCORE_ROW_H

#include "store/scores.h"
#include "view/paint/canvas.h"

enum { SCORE_NAME_COLUMN = 16, SCORE_NAME_COLUMNS = 16 };

/* A narrow window leaves out the date. */
int score_row_width(const Canvas *canvas);

/* `rank` counts from 0. */
void draw_score_row(Canvas *canvas, int x, int y, int rank, const Score *score, Style style);

/* How far a game has come: "level 4", "floor 4", or where the rows descend "row 63". */
Line progress_describe(const Category *category, int level, int row);

#endif
