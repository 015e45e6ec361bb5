#include "view/widgets.h"

#include "base/text.h"

#include <stdio.h>

enum { HINT_GAP = 2 };

Rect rect_centred(const Canvas *canvas, int width, int height)
{
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

void draw_centred(Canvas *canvas, Rect area, int y, Style style, const char *text)
{
    const int width = min_int(text_width(text), area.width);
    canvas_text_within(canvas, area.x + (area.width - width) / 2, y, width, style, text);
}

void draw_title(Canvas *canvas, Rect edge, Style style, const char *title)
{
    char padded[LINE_SIZE + 2];
    snprintf(padded, sizeof padded, " %s ", title);
    draw_centred(canvas, edge, edge.y, style, padded);
}

void draw_pair(Canvas *canvas, int x, int y, int gap, const char *term, const char *meaning)
{
    canvas_text(canvas, x, y, INK(COLOUR_PADDLE), term);
    canvas_text(canvas, x + gap, y, INK(COLOUR_TEXT), meaning);
}

static int hints_width(const char *hints)
{
    int width = text_width(hints);
    for (; *hints; hints++)
        width += *hints == '|' ? HINT_GAP - 1 : 0;
    return width;
}

static int draw_slice(Canvas *canvas, int x, int y, Colour colour, Slice slice)
{
    char text[LINE_SIZE];
    text_copy_printable(text, sizeof text, slice);
    return canvas_text(canvas, x, y, INK(colour), text);
}

void draw_hints(Canvas *canvas, Rect area, int y, const char *hints)
{
    int x = area.x + (area.width - hints_width(hints)) / 2;
    for (Slice rest = slice_of(hints); rest.length > 0;) {
        Slice meaning = slice_take_until(&rest, '|');
        x = draw_slice(canvas, x, y, COLOUR_TEXT, slice_take_word(&meaning)) + 1;
        x = draw_slice(canvas, x, y, COLOUR_QUIET, meaning) + HINT_GAP;
    }
}

static void draw_edge(Canvas *canvas, Rect area, int y, const Glyph left, const Glyph right)
{
    const Style style = INK(COLOUR_QUIET);
    canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, canvas_pick(canvas, L"-──"), style);
    canvas_put(canvas, area.x, y, canvas_pick(canvas, left), style);
    canvas_put(canvas, area.x + area.width - 1, y, canvas_pick(canvas, right), style);
}

void draw_open_frame(Canvas *canvas, Rect area)
{
    for (int x = area.x; x < area.x + area.width; x += max_int(area.width - 1, 1))
        canvas_fill(canvas, (Rect){x, area.y, 1, area.height}, canvas_pick(canvas, L"|││"),
                    INK(COLOUR_QUIET));
    draw_edge(canvas, area, area.y, L"+┌┌", L"+┐┐");
}

void draw_panel(Canvas *canvas, Rect area, const char *title)
{
    canvas_fill(canvas, area, L' ', INK(COLOUR_TEXT));
    draw_open_frame(canvas, area);
    draw_edge(canvas, area, area.y + area.height - 1, L"+└└", L"+┘┘");
    if (title)
        draw_title(canvas, (Rect){area.x + 1, area.y, area.width - 2, 1},
                   (Style){COLOUR_TEXT, BOLD}, title);
}

Rect draw_page(Canvas *canvas, const char *title, const char *hints)
{
    const Rect page = rect_centred(canvas, min_int(PAGE_WIDTH, canvas->width), PAGE_HEIGHT);
    draw_panel(canvas, page, title);
    draw_hints(canvas, page, page.y + page.height - 2, hints);
    return (Rect){page.x + 3, page.y + 2, page.width - 6, page.height - 5};
}

void draw_dialog(Canvas *canvas, const char *heading, const char *message, const char *hints)
{
    draw_dialog_at(canvas, (canvas->height - DIALOG_HEIGHT) / 2, heading, message, hints);
}

void draw_dialog_at(Canvas *canvas, int y, const char *heading, const char *message,
                    const char *hints)
{
    const int widest = max_int(max_int(text_width(heading), hints_width(hints)),
                               message ? text_width(message) : 0);
    Rect box =
        rect_centred(canvas, min_int(widest + 6, canvas->width), DIALOG_HEIGHT + (message != NULL));
    box.y = y;
    const Rect inner = {box.x + 1, box.y, box.width - 2, box.height};
    draw_panel(canvas, box, NULL);
    draw_centred(canvas, inner, box.y + 1, (Style){COLOUR_TEXT, BOLD}, heading);
    if (message)
        draw_centred(canvas, inner, box.y + 2, INK(COLOUR_TEXT), message);
    draw_hints(canvas, inner, box.y + box.height - 2, hints);
}

void draw_too_small(Canvas *canvas, int width, int height)
{
    const Rect area = {0, 0, canvas->width, min_int(canvas->height, 2)}; /* clear of a dialog */
    char size[LINE_SIZE];
    snprintf(size, sizeof size, "Enlarge the window to %dx%d", width, height);
    if (text_width(size) > area.width)
        snprintf(size, sizeof size, "%dx%d", width, height);
    if (area.height > 1)
        draw_centred(canvas, area, area.y, (Style){COLOUR_TEXT, BOLD}, "PAUSED");
    draw_centred(canvas, area, area.y + area.height - 1, INK(COLOUR_TEXT), size);
}
