#include "view/score_row.h"

#include "view/widgets.h"

#include <inttypes.h>
#include <stdio.h>

void draw_score_row(Canvas *canvas, int x, int y, int rank, const Score *score, Style style)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%2d %11" PRId64, rank + 1, score->points);
    canvas_text_within(canvas, x, y, SCORE_NAME_COLUMN - 1, style, text);
    canvas_text_within(canvas, x + SCORE_NAME_COLUMN, y, SCORE_NAME_COLUMNS, style, score->name);
    snprintf(text, sizeof text, "level %-3d %s", score->level, score->date);
    const int column = SCORE_NAME_COLUMN + SCORE_NAME_COLUMNS + 2;
    canvas_text_within(canvas, x + column, y, SCORE_ROW_WIDTH - column, INK(COLOUR_QUIET), text);
}
