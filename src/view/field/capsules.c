#include "view/field/capsules.h"

#include "game/game.h"
#include "view/paint/lettering.h"
#include "view/paint/pixels.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_NAME = 4 }; /* to which a name is cut in a narrow field */

static const struct {
    Glyph left, right;
    Colour colour;
} NATURES[] = {
    [NATURE_GOOD] = {{'(', L'▐', '('}, {')', L'▌', ')'}, COLOUR_GOOD},
    [NATURE_BAD] = {{'>', L'▶', 0}, {'<', L'◀', 0}, COLOUR_BAD},
    [NATURE_NEUTRAL] = {{'[', '[', 0}, {']', ']', 0}, HUE_VIOLET},
};

Colour power_colour(Power power)
{
    const bool points = isdigit((unsigned char)POWERS[power].name[0]);
    return points ? HUE_YELLOW : NATURES[POWERS[power].nature].colour;
}

/* Centred in a row, with spaces between the letters if there is room for them. */
static void draw_name(Canvas *canvas, Rect row, Power power, Style style)
{
    const char *name = POWERS[power].name;
    const int length = min_int((int)strlen(name), row.width);
    const int pitch = row.width >= 2 * length - 1 ? 2 : 1;
    const int x = row.x + (row.width - pitch * (length - 1) - 1) / 2;
    for (int i = 0; i < length; i++)
        canvas_put(canvas, x + pitch * i, row.y, name[i] >= 'a' ? name[i] - 'a' + 'A' : name[i],
                   style);
}

/* The lean look keeps to one colour and to ASCII, since a capsule is sent again for each row. */
static void draw_label(Canvas *canvas, Rect row, Power power)
{
    const Nature nature = POWERS[power].nature;
    const bool pill = canvas->look.rich && canvas->look.charset != CHARSET_ASCII;
    const Style ends = INK(look_moving_colour(&canvas->look, power_colour(power)));
    const Style middle = {ends.colour, pill ? FILLED | BOLD : PLAIN_TEXT};
    const Glyph left = NATURES[nature].left;
    const Glyph right = NATURES[nature].right;
    canvas_fill(canvas, row, L' ', middle);
    canvas_put(canvas, row.x, row.y, pill ? canvas_pick(canvas, left) : left.ascii, ends);
    canvas_put(canvas, row.x + row.width - 1, row.y,
               pill ? canvas_pick(canvas, right) : right.ascii, ends);
    draw_name(canvas, (Rect){row.x + 1, row.y, row.width - 2, 1}, power, middle);
}

int draw_capsule_label(Canvas *canvas, int x, int y, Power power)
{
    const int width = (int)strlen(POWERS[power].name) + 2;
    draw_label(canvas, (Rect){x, y, width, 1}, power);
    return x + width;
}

/* How far the outline is drawn in from each end: round, forked or square. */
static int indent(Nature nature, int row, int height)
{
    const int from_middle = abs(2 * row + 1 - height) / 2;
    if (nature == NATURE_BAD)
        return (height - 1) / 2 - from_middle;
    return nature == NATURE_GOOD && from_middle == (height - 1) / 2;
}

static void draw_pill(Canvas *canvas, Rect pixels, Power power)
{
    const Colour colour = power_colour(power);
    for (int row = 0; row < pixels.height; row++) {
        const int in = indent(POWERS[power].nature, row, pixels.height);
        const Shade edge = row == 0 ? SHADE_LIGHT : SHADE_DARK;
        fill_pixels(canvas, (Rect){pixels.x + in, pixels.y + row, pixels.width - 2 * in, 1},
                    row == 0 || row == pixels.height - 1 ? shaded(colour, edge) : colour);
    }
    const char *name = POWERS[power].name;
    if (pixels.height >= LETTER_HEIGHT + 2 && canvas->look.painted)
        draw_lettering(canvas, pixels.x + (pixels.width - lettering_width(name)) / 2,
                       pixels.y + (pixels.height - LETTER_HEIGHT) / 2, 1, name,
                       shaded(colour, SHADE_DEEP));
    else
        draw_name(canvas,
                  (Rect){pixels.x + 1, (pixels.y + pixels.height / 2) / 2, pixels.width - 2, 1},
                  power, (Style){colour, FILLED | BOLD});
}

void paint_capsule(const Scene *scene, const Sprite *sprite)
{
    const Viewport *viewport = scene->viewport;
    const Look *look = &scene->canvas->look;
    const Rect area = viewport_pixels(viewport, object_span(sprite->object));
    int y = viewport_y(viewport, sprite->object->position.y);
    /* Where bytes are short it falls two rows at once, until it is near the paddle. */
    const bool short_of_bytes = look->frugal || (!look->rich && scene->game->boss);
    if (short_of_bytes && y < viewport_banner_row(viewport))
        y -= (y - viewport->field.y) % 2;
    const int length = (int)strlen(POWERS[sprite->power].name);
    const int width = max_int(area.width, min_int(length, SHORTEST_NAME) + 2);
    const int x = clamp(area.x + (area.width - width) / 2, viewport->field.x,
                        viewport->field.x + viewport->field.width - width);
    /* Its height is made even, to put the name's row of cells in the middle. */
    const int height = (area.height + 1) / 2 * 2;
    if (height > 2 && look->rich && look->charset == CHARSET_UNICODE)
        draw_pill(scene->canvas, (Rect){x, 2 * y + 1 - height / 2, width, height}, sprite->power);
    else
        draw_label(scene->canvas, (Rect){x, y, width, 1}, sprite->power);
}
