#include "view/widgets.h"

#include "base/text.h"

#include <stdio.h>

Rect rect_centred(const Canvas *canvas, int width, int height)
{
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

void draw_centred(Canvas *canvas, Rect area, int y, Style style, const char *text)
{
    const int width = min_int(text_width(text), area.width);
    canvas_text_within(canvas, area.x + (area.width - width) / 2, y, width, style, text);
}

void draw_two_lines(Canvas *canvas, Rect area, Style style, const char *text)
{
    int split = 0;
    for (int i = 0; text_width(text) > area.width && i <= area.width; i++)
        split = text[i] == ' ' ? i + 1 : split;
    char first[LINE_SIZE];
    snprintf(first, sizeof first, "%.*s", max_int(split - 1, 0), text);
    draw_centred(canvas, area, area.y, style, first);
    draw_centred(canvas, area, area.y + 1, style, text + split);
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

static void draw_edge(Canvas *canvas, Rect area, int y, Glyph left, Glyph right)
{
    const Style style = INK(COLOUR_QUIET);
    canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, canvas_pick(canvas, LINE_GLYPH), style);
    canvas_put(canvas, area.x, y, canvas_pick(canvas, left), style);
    canvas_put(canvas, area.x + area.width - 1, y, canvas_pick(canvas, right), style);
}

void draw_open_frame(Canvas *canvas, Rect area)
{
    for (int x = area.x; x < area.x + area.width; x += max_int(area.width - 1, 1))
        canvas_fill(canvas, (Rect){x, area.y, 1, area.height},
                    canvas_pick(canvas, (Glyph){.ascii = '|', .unicode = L'│'}), INK(COLOUR_QUIET));
    draw_edge(canvas, area, area.y, (Glyph){.ascii = '+', .unicode = L'┌'},
              (Glyph){.ascii = '+', .unicode = L'┐'});
}

void draw_panel(Canvas *canvas, Rect area, const char *title)
{
    canvas_fill(canvas, area, L' ', INK(COLOUR_TEXT));
    draw_open_frame(canvas, area);
    draw_edge(canvas, area, area.y + area.height - 1, (Glyph){.ascii = '+', .unicode = L'└'},
              (Glyph){.ascii = '+', .unicode = L'┘'});
    if (title)
        draw_title(canvas, (Rect){area.x + 1, area.y, area.width - 2, 1},
                   (Style){COLOUR_TEXT, BOLD}, title);
}

Rect page_outline(const Canvas *canvas)
{
    return rect_centred(canvas, min_int(PAGE_WIDTH, canvas->width), PAGE_HEIGHT);
}

Rect page_inside(const Canvas *canvas)
{
    const Rect page = page_outline(canvas);
    return (Rect){page.x + 3, page.y + 2, page.width - 6, page.height - 5};
}

Rect draw_page(Canvas *canvas, const char *title)
{
    draw_panel(canvas, page_outline(canvas), title);
    return page_inside(canvas);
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
