#include "app/ui/score_row.h"

#include "view/ui/widgets.h"

#include <inttypes.h>
#include <stdio.h>

enum { FULL_WIDTH = 54, NARROW_WIDTH = 39, MARGINS = 10 };

int score_row_width(const Canvas *canvas)
{
    return canvas->width >= FULL_WIDTH + MARGINS ? FULL_WIDTH : NARROW_WIDTH;
}

void draw_score_row(Canvas *canvas, int x, int y, int rank, const Score *score, Style style)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%2d %11" PRId64, rank + 1, score->points);
    canvas_text_within(canvas, x, y, SCORE_NAME_COLUMN - 1, style, text);
    canvas_text_within(canvas, x + SCORE_NAME_COLUMN, y, SCORE_NAME_COLUMNS, style, score->name);
    if (score_row_width(canvas) == FULL_WIDTH)
        snprintf(text, sizeof text, "level %-3d %s", score->level, score->date);
    else
        snprintf(text, sizeof text, "lv %d", score->level);
    const int column = SCORE_NAME_COLUMN + SCORE_NAME_COLUMNS + 2;
    canvas_text_within(canvas, x + column, y, score_row_width(canvas) - column, INK(COLOUR_QUIET),
                       text);
}
