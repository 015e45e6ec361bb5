#include "view/bricks.h"

#include <wchar.h>

enum { NARROWEST_WITH_JOINT = 3 };

static void draw_face(Canvas *canvas, Rect area, const Brick *brick)
{
    const wchar_t character = brick->face.text[0];
    const int width = max_int(wcwidth(character), 1);
    if ((canvas->look.charset == CHARSET_ASCII && character > L'~') || width > area.width) {
        canvas_fill(canvas, area, L'#', INK(brick->colour));
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x + width <= area.x + area.width; x += width)
            canvas_put_face(canvas, x, y, &brick->face, brick->colour);
    }
}

static void draw_plain(Canvas *canvas, Rect body, bool jointed, Colour colour)
{
    canvas_fill(canvas, body, canvas_pick(canvas, BLOCK_GLYPH), INK(colour));
    /* The joint is a sliver off the top, or off the side where no column can be spared. */
    if (jointed)
        canvas_fill(canvas, (Rect){body.x, body.y, body.width, 1}, canvas_pick(canvas, BRICK_GLYPH),
                    INK(colour));
    else
        canvas_fill(canvas, (Rect){body.x + body.width - 1, body.y, 1, body.height},
                    canvas_pick(canvas, (Glyph){.ascii = '#', .unicode = L'▊', .console = L'▌'}),
                    INK(colour));
}

static void draw_textured(Canvas *canvas, Rect body, const Brick *brick)
{
    const bool gift = brick->kind == BRICK_PLAIN && brick->armour == 0;
    const BrickKindInfo *kind = brick_kind(brick);
    const Glyph pattern = gift ? (Glyph){.ascii = '#', .unicode = ' '} : kind->pattern;
    const bool filled = kind->solid_colour && canvas->look.charset != CHARSET_ASCII;
    const bool numbered = brick->armour > 0 || kind->heals;
    for (int row = 0; row < body.height; row++) {
        /* A line under a filled brick is its joint. */
        const int joint = row == body.height - 1 ? UNDERLINED : PLAIN_TEXT;
        const Style style = {brick->colour, (uint16_t)(filled ? FILLED | joint : PLAIN_TEXT)};
        canvas_fill(canvas, (Rect){body.x, body.y + row, body.width, 1},
                    canvas_pick(canvas, pattern), style);
        if ((numbered || gift) && row == (body.height - 1) / 2)
            canvas_put(
                canvas, body.x + body.width / 2, body.y + row,
                gift ? canvas_pick(canvas, (Glyph){.ascii = '$', .unicode = L'◆', .console = L'♦'})
                     : L'1' + brick->armour,
                style);
    }
}

void draw_brick(Canvas *canvas, Rect area, const Brick *brick)
{
    const bool plain = brick->kind == BRICK_PLAIN && brick->armour == 0;
    if (plain && brick->face.text[0]) {
        draw_face(canvas, area, brick);
        return;
    }
    /* Walls are drawn with no joints, so that they read as one piece. */
    const bool jointed = area.width >= NARROWEST_WITH_JOINT && brick_counts(brick);
    const bool bracketed = jointed && canvas->look.charset == CHARSET_ASCII;
    Rect body = area;
    if (jointed) {
        body.width--;
        canvas_fill(canvas, (Rect){body.x + body.width, body.y, 1, body.height},
                    bracketed ? L']' : L' ', INK(brick->colour));
    }
    if (bracketed) {
        canvas_fill(canvas, (Rect){body.x++, body.y, 1, body.height}, L'[', INK(brick->colour));
        body.width--;
    }
    if (plain && brick->drop == POWER_NONE)
        draw_plain(canvas, body, jointed, brick->colour);
    else
        draw_textured(canvas, body, brick);
}
