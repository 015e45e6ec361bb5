#include "view/preview.h"

#include "view/pixels.h"

static void light_brick(Canvas *canvas, Rect area, const Level *level, const Placement *placed)
{
    const Span span = placed->span;
    const Face *face = &placed->brick.face;
    const Colour colour = face->has_background ? face->background : placed->brick.colour;
    const int half_row = 2 * area.y + span.row * 2 * area.height / (level->height - CLEAR_ROWS + 1);
    const int left = span.column * area.width / level->width;
    const int right = (span.column + span.width) * area.width / level->width;
    for (int x = area.x + left; x < area.x + max_int(right, left + 1); x++) {
        const Cell *cell = &canvas->picture[half_row / 2 * canvas->width + x];
        const bool under_another =
            half_row % 2 == 1 && cell->glyph == L'▀' && canvas->look.colours == 256;
        if (under_another && colour != COLOUR_TEXT) /* two colours share the cell */
            canvas_put_face(canvas, x, half_row / 2, &(Face){{L'▀'}, colour, true, false},
                            cell->style.colour);
        else
            light_pixel(canvas, x, half_row, &BITMAP_HALVES, colour);
    }
}

void draw_preview(Canvas *canvas, Rect area, const Level *level)
{
    for (int i = 0; i < level->brick_count; i++) {
        const Placement *placed = &level->bricks[i];
        if (!brick_kind(&placed->brick)->hidden)
            light_brick(canvas, area, level, placed);
    }
}
