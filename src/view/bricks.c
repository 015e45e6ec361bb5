#include "view/bricks.h"

enum { NARROWEST_WITH_GAP = 3 };

void draw_brick(Canvas *canvas, Rect area, const Brick *brick)
{
    const Glyphs *glyphs = canvas->look.glyphs;
    const Style style = INK(brick->colour);
    const wchar_t solid = glyphs->brick_left ? glyphs->brick : glyphs->both_halves;
    const Rect last_column = {area.x + area.width - 1, area.y, 1, area.height};
    canvas_fill(canvas, area, solid, style);
    if (area.width < NARROWEST_WITH_GAP) {
        canvas_fill(canvas, last_column, glyphs->narrow_brick, style);
    } else if (glyphs->brick_left) {
        canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, glyphs->brick_left, style);
        canvas_fill(canvas, last_column, glyphs->brick_right, style);
    } else {
        /* The joints: a sliver off the top, and the last column. */
        canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, glyphs->brick, style);
        canvas_fill(canvas, last_column, L' ', style);
    }
}
