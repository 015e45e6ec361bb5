#include "app/ui/score_row.h"

#include <inttypes.h>

enum { FULL_WIDTH = 54, NARROW_WIDTH = 39, MARGINS = 10 };

int score_row_width(const Canvas *canvas)
{
    return canvas->width >= FULL_WIDTH + MARGINS ? FULL_WIDTH : NARROW_WIDTH;
}

Line progress_describe(const Category *category, int level, int row)
{
    if (category->kind == GAME_OF_ASCENT)
        return line_format("floor %d", level);
    return row > 0 ? line_format("row %d", row) : line_format("level %d", level);
}

void draw_score_row(Canvas *canvas, int x, int y, int rank, const Score *score, Style style)
{
    const int width = score_row_width(canvas);
    const int column = SCORE_NAME_COLUMN + SCORE_NAME_COLUMNS + 2;
    const Line level =
        width == FULL_WIDTH
            ? line_format("%-9s %s",
                          progress_describe(&score->category, score->level, score->row).text,
                          score->date)
            : line_format(score->row > 0 ? "r %d" : "lv %d", max_int(score->row, score->level));
    const Line digits = line_format("%" PRId64, score->points);
    const Line points = text_width(digits.text) > 11 ? number_in_brief(score->points) : digits;
    canvas_text_within(canvas, x, y, SCORE_NAME_COLUMN - 1, style,
                       line_format("%2d %11s", rank + 1, points.text).text);
    canvas_text_within(canvas, x + SCORE_NAME_COLUMN, y, SCORE_NAME_COLUMNS, style, score->name);
    canvas_text_within(canvas, x + column, y, width - column, INK(COLOUR_QUIET), level.text);
}
