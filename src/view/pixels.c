#include "view/pixels.h"

enum { BOTH = 2 };

const Halves BITMAP_HALVES = {L"\"▀▀", L".▄▄", L"#██"};

void light_pixel(Canvas *canvas, int x, int half_row, const Halves halves, Colour colour)
{
    const int half = half_row & 1;
    const wchar_t there = canvas_glyph_at(canvas, x, half_row / 2);
    const bool both =
        there == canvas_pick(canvas, halves[!half]) || there == canvas_pick(canvas, halves[BOTH]);
    canvas_put(canvas, x, half_row / 2, canvas_pick(canvas, halves[both ? BOTH : half]),
               INK(colour));
}

void draw_bitmap(Canvas *canvas, int x, int half_row, int zoom, const char *const *rows,
                 Colour colour)
{

    for (int down = 0; rows[down / zoom]; down++) {
        for (int across = 0; rows[down / zoom][across / zoom]; across++) {
            if (rows[down / zoom][across / zoom] != ' ')
                light_pixel(canvas, x + across, half_row + down, BITMAP_HALVES, colour);
        }
    }
}
