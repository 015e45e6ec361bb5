#include "view/bricks.h"

#include <wchar.h>

enum { NARROWEST_WITH_JOINT = 3 };

const Glyph BRICK_GLYPH = L"#█▇";

typedef struct Texture {
    Glyph glyph;
    bool filled; /* the glyph is cut out of the colour */
} Texture;

static const Texture TEXTURES[BRICK_KIND_COUNT] = {
    [BRICK_PLAIN] = {L"-══", true}, /* with armour */
    [BRICK_EXPLOSIVE] = {L"***", true}, [BRICK_HEALING] = {L"+++", true},
    [BRICK_GROWING] = {L"!↕↕", true},   [BRICK_INVISIBLE] = {L"???", false},
    [BRICK_WALL] = {L"%▒▒", false},     [BRICK_CHAOTIC] = {L"@≈▞", false},
    [BRICK_STEEL] = {L"X╬╬", false},    [BRICK_GAP] = {L".··", false},
};

static const Texture GIFT = {L"#  ", true};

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
    canvas_fill(canvas, body, canvas_pick(canvas, L"#██"), INK(colour));
    /* The joint is a sliver off the top, or off the side where no column can be spared. */
    if (jointed)
        canvas_fill(canvas, (Rect){body.x, body.y, body.width, 1}, canvas_pick(canvas, BRICK_GLYPH),
                    INK(colour));
    else
        canvas_fill(canvas, (Rect){body.x + body.width - 1, body.y, 1, body.height},
                    canvas_pick(canvas, L"#▌▊"), INK(colour));
}

static void draw_textured(Canvas *canvas, Rect body, const Brick *brick)
{
    const bool gift = brick->kind == BRICK_PLAIN && brick->armour == 0;
    const Texture *texture = gift ? &GIFT : &TEXTURES[brick->kind];
    const bool filled = texture->filled && canvas->look.charset != CHARSET_ASCII;
    const bool numbered = brick->armour > 0 || brick->kind == BRICK_HEALING;
    for (int row = 0; row < body.height; row++) {
        /* A line under a filled brick is its joint. */
        const int joint = row == body.height - 1 ? UNDERLINED : PLAIN_TEXT;
        const Style style = {brick->colour, (uint16_t)(filled ? FILLED | joint : PLAIN_TEXT)};
        canvas_fill(canvas, (Rect){body.x, body.y + row, body.width, 1},
                    canvas_pick(canvas, texture->glyph), style);
        if ((numbered || gift) && row == (body.height - 1) / 2)
            canvas_put(canvas, body.x + body.width / 2, body.y + row,
                       gift ? canvas_pick(canvas, L"$♦◆") : L'1' + brick->armour, style);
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
