#include "view/paint/pixels.h"

#include <string.h>

enum { BLACK = 232 };

/* For anything but a ball or a paddle, which in ASCII have characters of their own. */
static const Halves BITMAP_HALVES = {
    .upper = {.ascii = '"', .unicode = L'▀', .console = L'█'},
    .lower = {.ascii = '.', .unicode = L'▄', .console = L'█'},
    .both = {.ascii = '#', .unicode = L'█'},
};

/* For a terminal that cannot give each half of a cell its own colour. */
static void encode_in_one_colour(const Look *look, Cell *cell, int half, const Halves *halves)
{
    const bool both = cell->pixels[!half] != COLOUR_CLEAR;
    cell->glyph = look_glyph(look, both ? halves->both : half ? halves->lower : halves->upper);
}

/* The half that was just lit is the glyph, and the other is the paper. */
static void encode_in_two_colours(const Look *look, Cell *cell, int half)
{
    cell->glyph = half ? L'▄' : L'▀';
    cell->paper = cell_half(cell, !half);
    if (!look->painted && cell->paper != COLOUR_CLEAR &&
        look_colour_number(look, cell->paper) == look_colour_number(look, cell->style.colour)) {
        cell->glyph = L'█';
        cell->paper = COLOUR_CLEAR;
    }
}

void light_pixel(Canvas *canvas, int x, int half_row, const Halves *halves, Colour colour)
{
    const Cell *there = canvas_cell_at(canvas, x, half_row >> 1);
    if (!there)
        return;
    const int half = half_row & 1;
    Cell cell = {.style = {colour, DECORATIVE}, .paper = COLOUR_CLEAR};
    memcpy(cell.ground, there->ground, sizeof cell.ground);
    cell.pixels[half] = colour;
    cell.pixels[!half] = there->pixels[!half];
    if (canvas->look.charset == CHARSET_UNICODE)
        encode_in_two_colours(&canvas->look, &cell, half);
    else
        encode_in_one_colour(&canvas->look, &cell, half, halves);
    canvas_put_cell(canvas, x, half_row >> 1, cell);
}

Colour pixel_colour(const Canvas *canvas, int x, int half_row)
{
    const Cell *cell = canvas_cell_at(canvas, x, half_row >> 1);
    return look_rgb(&canvas->look, cell ? cell_half(cell, half_row & 1) : COLOUR_CLEAR);
}

void blend_pixel(Canvas *canvas, int x, int half_row, Colour colour, int alpha)
{
    if (look_has_pixels(&canvas->look) && alpha > 0)
        light_pixel(canvas, x, half_row, &BITMAP_HALVES,
                    look_mix(&canvas->look, pixel_colour(canvas, x, half_row), colour, alpha));
    else if (alpha >= OPAQUE / 2)
        light_pixel(canvas, x, half_row, &BITMAP_HALVES, colour);
}

void fill_pixels(Canvas *canvas, Rect pixels, Colour colour)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            light_pixel(canvas, x, y, &BITMAP_HALVES, colour);
    }
}

Rect cells_of(Rect pixels)
{
    const int top = pixels.y >> 1;
    return (Rect){pixels.x, top, pixels.width, ((pixels.y + pixels.height + 1) >> 1) - top};
}

static Colour colour_of(const Look *look, char symbol, Colour given)
{
    if (symbol == '#' || symbol == '+' || symbol == '-')
        return symbol == '#' ? given : shaded(given, symbol == '+' ? SHADE_LIGHT : SHADE_DARK);
    if (symbol == 'k')
        return look_has_pixels(look) ? BLACK : COLOUR_CLEAR;
    /* White stays white on a light page, where the hue of that name is dark. */
    if (symbol == 'w' && look->painted)
        return shaded(look_is_light(look) ? HUE_SILVER : HUE_WHITE, SHADE_LIGHT);
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        if (symbol == HUES[hue].symbol)
            return (Colour)(HUE_FIRST + hue);
        if (symbol == HUES[hue].symbol - 'a' + 'A')
            return shaded((Colour)(HUE_FIRST + hue), SHADE_DARK);
    }
    return COLOUR_CLEAR;
}

Size bitmap_size(const char *const *rows)
{
    Size size = {0};
    for (; rows[size.height]; size.height++)
        size.width = max_int(size.width, (int)strlen(rows[size.height]));
    return size;
}

/* Which of `count` samples lies under the middle of a pixel. */
static int sample(int pixel, int pixels, int count)
{
    return (2 * pixel + 1) * count / (2 * pixels);
}

void draw_bitmap_in(Canvas *canvas, Rect pixels, const char *const *rows, Colour colour)
{
    const Size size = bitmap_size(rows);
    for (int y = 0; y < pixels.height && size.height > 0; y++) {
        const char *row = rows[sample(y, pixels.height, size.height)];
        const int length = (int)strlen(row);
        for (int x = 0; x < pixels.width; x++) {
            const int column = sample(x, pixels.width, size.width);
            const Colour found =
                column < length ? colour_of(&canvas->look, row[column], colour) : COLOUR_CLEAR;
            if (found != COLOUR_CLEAR)
                light_pixel(canvas, pixels.x + x, pixels.y + y, &BITMAP_HALVES, found);
        }
    }
}

void draw_bitmap(Canvas *canvas, int x, int half_row, int zoom, const char *const *rows,
                 Colour colour)
{
    const Size size = bitmap_size(rows);
    draw_bitmap_in(canvas, (Rect){x, half_row, size.width * zoom, size.height * zoom}, rows,
                   colour);
}
