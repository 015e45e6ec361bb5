#include "view/field/versus_marks.h"

#include "view/ui/widgets.h"

enum { DANGER_ROWS = 4 };

static void draw_line(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    const Grid *grid = &game->grid;
    const int row = grid->height - CLEAR_ROWS;
    const bool near = !grid_is_empty(grid, (Span){0, row - DANGER_ROWS, grid->width});
    const Rect line = viewport_rect(viewport, (Span){0, row, grid->width});
    for (int x = line.x; x < line.x + line.width; x += 2)
        canvas_put(canvas, x, line.y, canvas_pick(canvas, near ? LINE_GLYPH : DOT_GLYPH),
                   INK(near ? COLOUR_BAD : COLOUR_QUIET));
}

/* On both sides of the frame, one mark for each row, from the ceiling down. */
static void draw_waiting_rows(Canvas *canvas, const Viewport *viewport, int rows)
{
    const Rect frame = viewport_frame(viewport);
    const Rect last = viewport_rect(viewport, (Span){0, rows - 1, 1});
    const wchar_t glyph = canvas_pick(canvas, (Glyph){.ascii = '!', .unicode = L'█'});
    for (int side = 0; side < 2; side++)
        canvas_fill(canvas,
                    (Rect){frame.x + side * (frame.width - 1), frame.y + 1, 1,
                           last.y + last.height - frame.y - 1},
                    glyph, INK(COLOUR_BAD));
}

void draw_versus_marks(Canvas *canvas, const Viewport *viewport, const Game *game,
                       const Event *attack)
{
    draw_line(canvas, viewport, game);
    if (game->versus.waiting > 0)
        draw_waiting_rows(canvas, viewport, game->versus.waiting);
    if (!attack)
        return;
    const Line text =
        line_format("%s %d", attack->kind == EVENT_ROWS_SENT ? "SENT" : "CANCELLED", attack->rows);
    const int y = viewport_rect(viewport, (Span){0, game->grid.height - CLEAR_ROWS - 1, 1}).y;
    draw_centred(canvas, viewport->field, y, (Style){attack->colour, BOLD}, text.text);
}
