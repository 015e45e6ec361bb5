#include "view/paint/light.h"

#include "view/paint/pixels.h"

#include <stdlib.h>

/* Light below this keeps the glyph of a cell, such as a star or the fine edge of a hill. */
enum { STRONG = 80 };

Spot spot_disc(Vector centre, Fixed diameter, Colour colour, int alpha)
{
    return (Spot){centre, .radius = (diameter - UNIT) / 2, .blur = UNIT, .colour = colour,
                  .alpha = alpha};
}

Rect spot_pixels(const Spot *spot)
{
    const Fixed reach = spot->radius + spot->blur - HALF_UNIT;
    const int x = column_at(spot->centre.x - spot->stretch - reach);
    const int y = column_at(spot->centre.y - reach);
    return (Rect){x, y, column_at(spot->centre.x + spot->stretch + reach) - x + 1,
                  column_at(spot->centre.y + reach) - y + 1};
}

/* Within 4% of the true length, which is close enough for light and needs no square root. */
static Fixed rough_length(Fixed across, Fixed down)
{
    const Fixed most = max_int(across, down);
    return max_int(most, most - most / 8 + min_int(across, down) / 2);
}

int spot_alpha(const Spot *spot, int x, int half_row)
{
    const Fixed across = max_int(abs(x * UNIT + HALF_UNIT - spot->centre.x) - spot->stretch, 0);
    const Fixed down = abs(half_row * UNIT + HALF_UNIT - spot->centre.y);
    const Fixed outside = rough_length(across, down) - spot->radius;
    const Fixed left = spot->blur - (spot->hollow ? abs(outside) : max_int(outside, 0));
    if (left <= 0)
        return 0;
    const int alpha = scaled(spot->alpha, left, spot->blur);
    /* A wide blur falls off on a curve, or its rim would show. */
    return spot->blur > 2 * UNIT ? scaled(alpha, left, spot->blur) : alpha;
}

static void light_cell(Canvas *canvas, int x, int y, const Spot *spot, const int alphas[2])
{
    const Look *look = &canvas->look;
    const Cell *unlit = &canvas->backdrop[y * canvas->width + x];
    Cell cell = canvas->picture[y * canvas->width + x];
    const bool was_lit = cell_is_lit(&cell);
    if ((canvas->covered[y * canvas->width + x] && !was_lit) || (unlit->solid && !spot->on_bricks))
        return;
    bool brighter = false;
    for (int half = 0; half < 2; half++) {
        if (alphas[half] > cell.light[half]) {
            cell.light[half] = (uint16_t)alphas[half];
            cell.ground[half] = look_mix(look, cell_half(unlit, half), spot->colour, alphas[half]);
            brighter = true;
        }
    }
    if (!brighter)
        return;
    if (unlit->solid ||
        (!is_halves(unlit->glyph) && max_int(cell.light[0], cell.light[1]) < STRONG)) {
        const int alpha = (cell.light[0] + cell.light[1]) / 2;
        cell.style.colour = look_mix(look, unlit->style.colour, spot->colour, alpha);
        cell.paper = look_mix(look, unlit->paper, spot->colour, alpha);
    } else {
        cell_show_ground(look, &cell);
    }
    canvas_set_cell(canvas, x, y, cell);
}

void draw_spot(Canvas *canvas, Spot spot)
{
    const Look *look = &canvas->look;
    const Rect cells = cells_of(spot_pixels(&spot));
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const int alphas[] = {look_round_alpha(look, spot_alpha(&spot, x, 2 * y)),
                                  look_round_alpha(look, spot_alpha(&spot, x, 2 * y + 1))};
            const Cell *cell = alphas[0] || alphas[1] ? canvas_cell_at(canvas, x, y) : NULL;
            if (cell && look_has_pixels(look))
                light_cell(canvas, x, y, &spot, alphas);
            else if (cell && !cell->solid)
                canvas_put(canvas, x, y, canvas_pick(canvas, DOT_GLYPH),
                           (Style){spot.colour, DECORATIVE});
        }
    }
}

void draw_glow(Canvas *canvas, Spot spot)
{
    spot.on_bricks = true;
    if (canvas->look.glow && look_has_pixels(&canvas->look))
        draw_spot(canvas, spot);
}
