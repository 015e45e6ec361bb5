#include "view/ui/notices.h"

#include "view/field/capsules.h"
#include "view/field/scenery.h"
#include "view/paint/lettering.h"
#include "view/ui/widgets.h"

#include <string.h>

static bool is_free_of_bricks(const Canvas *canvas, Rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell_at(canvas, x, y);
            if (!cell || cell->solid)
                return false;
        }
    }
    return true;
}

static Rect centred_above(Rect field, int y, int width, int height)
{
    return (Rect){field.x + (field.width - width) / 2, y - height, width, height};
}

void draw_world_card(Canvas *canvas, const Viewport *viewport, const World *world)
{
    const Look *look = &canvas->look;
    const Rect field = viewport->field;
    const Colour colour = look->painted ? ink_colour(look, world->caption) : COLOUR_TEXT;
    const int zoom = viewport->zoom;
    const int y = viewport_banner_row(viewport) - (4 * zoom - 1);
    const int width = lettering_width(world->title) * zoom;
    const Rect large = centred_above(field, y, width + 4, LETTER_HEIGHT * zoom / 2 + 3);
    const Rect small = centred_above(field, y, text_width(world->motto) + 2, 2);
    const bool lettered = look->rich && look->charset == CHARSET_UNICODE &&
                          large.width <= field.width && is_free_of_bricks(canvas, large);
    if (!lettered && !is_free_of_bricks(canvas, small))
        return;
    if (lettered) {
        canvas_paint(canvas, large, COLOUR_PANEL);
        draw_lettering(canvas, large.x + 2, 2 * large.y + 1, zoom, world->title, colour);
    } else {
        draw_centred(canvas, field, y - 2, (Style){colour, BOLD}, world->title);
    }
    draw_centred(canvas, field, y - 1, INK(COLOUR_QUIET), world->motto);
}

void draw_capsule_notice(Canvas *canvas, const Viewport *viewport, Power power)
{
    const Rect field = viewport->field;
    const int width = (int)strlen(POWERS[power].name) + 3 + text_width(POWERS[power].help);
    const int y = viewport_banner_row(viewport) - 1;
    const bool capitals = canvas->capitals;
    canvas->capitals = true;
    int x = field.x + max_int(field.width - width, 0) / 2;
    x = canvas_text(canvas, x, y, (Style){power_colour(power), BOLD}, POWERS[power].name);
    canvas->capitals = capitals;
    x = canvas_text(canvas, x, y, INK(COLOUR_TEXT), ": ");
    canvas_text_within(canvas, x, y, field.x + field.width - x, INK(COLOUR_TEXT),
                       POWERS[power].help);
}

void draw_steering_notice(Canvas *canvas, const Viewport *viewport)
{
    draw_centred(canvas, viewport->field, viewport_banner_row(viewport) - 2, INK(COLOUR_TEXT),
                 "the mouse or gliding (g) steers better");
}
