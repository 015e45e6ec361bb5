#include "view/pixels.h"

const Halves BITMAP_HALVES = {
    .upper = {.ascii = '"', .unicode = L'▀'},
    .lower = {.ascii = '.', .unicode = L'▄'},
    .both = {.ascii = '#', .unicode = L'█'},
};

void light_pixel(Canvas *canvas, int x, int half_row, const Halves *halves, Colour colour)
{
    const bool lower = half_row & 1;
    const wchar_t own = canvas_pick(canvas, lower ? halves->lower : halves->upper);
    const wchar_t other = canvas_pick(canvas, lower ? halves->upper : halves->lower);
    const wchar_t both = canvas_pick(canvas, halves->both);
    const wchar_t there = canvas_glyph_at(canvas, x, half_row / 2);
    canvas_put(canvas, x, half_row / 2, there == other || there == both ? both : own, INK(colour));
}

void draw_bitmap(Canvas *canvas, int x, int half_row, int zoom, const char *const *rows,
                 Colour colour)
{
    for (int down = 0; rows[down / zoom]; down++) {
        for (int across = 0; rows[down / zoom][across / zoom]; across++) {
            if (rows[down / zoom][across / zoom] != ' ')
                light_pixel(canvas, x + across, half_row + down, &BITMAP_HALVES, colour);
        }
    }
}
