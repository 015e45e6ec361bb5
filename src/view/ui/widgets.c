#include "view/ui/widgets.h"

#include "game/engine/units.h"
#include "view/field/scenery.h"

#include <inttypes.h>

enum { SHEET_ALPHA = OPAQUE * 27 / 32 };

Rect rect_centred(const Canvas *canvas, int width, int height)
{
    width = min_int(width, canvas->width);
    height = min_int(height, canvas->height);
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

Rect rect_inset(Rect area, int columns, int rows)
{
    return (Rect){area.x + columns, area.y + rows, area.width - 2 * columns,
                  area.height - 2 * rows};
}

void draw_centred(Canvas *canvas, Rect area, int y, Style style, const char *text)
{
    const int width = min_int(text_width(text), area.width);
    canvas_text_within(canvas, area.x + (area.width - width) / 2, y, width, style, text);
}

Line take_wrapped_line(Slice *rest, int width)
{
    *rest = slice_trim(*rest);
    const Slice all = *rest;
    Line line = {""};
    for (Slice ahead = all; ahead.length > 0; *rest = ahead) {
        const Slice word = slice_take_word(&ahead);
        const Line longer =
            line_of((Slice){all.bytes, (size_t)(word.bytes - all.bytes) + word.length});
        if (line.text[0] && text_width(longer.text) > width)
            break;
        line = longer;
    }
    return line;
}

static int draw_lines(Canvas *canvas, Rect area, Style style, const char *text, bool centred)
{
    int lines = 0;
    for (Slice rest = slice_of(text); rest.length > 0 && lines < area.height; lines++) {
        const Line line = take_wrapped_line(&rest, area.width);
        if (centred)
            draw_centred(canvas, area, area.y + lines, style, line.text);
        else
            canvas_text_within(canvas, area.x, area.y + lines, area.width, style, line.text);
    }
    return lines;
}

int draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text)
{
    return draw_lines(canvas, area, style, text, true);
}

int draw_paragraph(Canvas *canvas, Rect area, Style style, const char *text)
{
    return draw_lines(canvas, area, style, text, false);
}

Rect draw_section(Canvas *canvas, Rect area, const char *heading, const char *text)
{
    canvas_text_within(canvas, area.x, area.y, area.width, (Style){COLOUR_TEXT, BOLD}, heading);
    const int used =
        2 + draw_paragraph(canvas, (Rect){area.x, area.y + 1, area.width, area.height - 1},
                           INK(COLOUR_QUIET), text);
    return (Rect){area.x, area.y + used, area.width, area.height - used};
}

int wrapped_height(const char *text, int width)
{
    int lines = 0;
    for (Slice rest = slice_of(text); rest.length > 0; lines++)
        take_wrapped_line(&rest, width);
    return lines;
}

void draw_title(Canvas *canvas, Rect edge, Style style, const char *title)
{
    draw_centred(canvas, edge, edge.y, style, line_format(" %s ", title).text);
}

void draw_pair(Canvas *canvas, int x, int y, int gap, const char *term, const char *meaning)
{
    canvas_text(canvas, x, y, INK(COLOUR_PADDLE), term);
    canvas_text(canvas, x + gap, y, INK(COLOUR_TEXT), meaning);
}

void draw_at_ends(Canvas *canvas, Rect row, Style label_style, const char *label, Style style,
                  const char *figure)
{
    const int x = row.x + row.width - text_width(figure);
    canvas_text_within(canvas, row.x, row.y, x - row.x - 1, label_style, label);
    canvas_text(canvas, x, row.y, style, figure);
}

void draw_bar(Canvas *canvas, Rect row, int part, int whole, Colour colour)
{
    static const Glyph EMPTY = {.ascii = '.', .unicode = L'─'};
    static const Glyph FULL = {.ascii = '#', .unicode = L'━', .console = L'═'};
    const bool thick = look_has_pixels(&canvas->look);
    canvas_fill(canvas, row, canvas_pick(canvas, thick ? FULL : EMPTY),
                (Style){COLOUR_LINE, DECORATIVE});
    whole = max_int(whole, 1);
    row.width = (clamp(part, 0, whole) * row.width + whole - 1) / whole;
    canvas_fill(canvas, row, canvas_pick(canvas, FULL), INK(colour));
}

void draw_selection(Canvas *canvas, Rect row)
{
    canvas_paint(canvas, row, COLOUR_RAISED);
    canvas_put(canvas, row.x, row.y, canvas_pick(canvas, (Glyph){.ascii = '>', .unicode = L'▸'}),
               (Style){COLOUR_PADDLE, BOLD});
}

typedef enum BorderPart { ACROSS, DOWN, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT } BorderPart;

static wchar_t border_glyph(const Look *look, Border border, BorderPart part)
{
    static const wchar_t *const UNICODE[BORDER_COUNT] = {
        [BORDER_ROUND] = L"─│╭╮╰╯", [BORDER_DOUBLE] = L"═║╔╗╚╝", [BORDER_HEAVY] = L"━┃┏┓┗┛"};
    return look_glyph(look, (Glyph){L"-|++++"[part], UNICODE[border][part], L"─│┌┐└┘"[part]});
}

static void draw_edge(Canvas *canvas, Rect edge, Border border, BorderPart left, Colour colour)
{
    const Look *look = &canvas->look;
    canvas_fill(canvas, edge, border_glyph(look, border, ACROSS), INK(colour));
    canvas_put(canvas, edge.x, edge.y, border_glyph(look, border, left), INK(colour));
    canvas_put(canvas, edge.x + edge.width - 1, edge.y, border_glyph(look, border, left + 1),
               INK(colour));
}

void draw_open_border(Canvas *canvas, Rect area, Border border, Colour colour)
{
    for (int x = area.x; x < area.x + area.width; x += max_int(area.width - 1, 1))
        canvas_fill(canvas, (Rect){x, area.y, 1, area.height},
                    border_glyph(&canvas->look, border, DOWN), INK(colour));
    draw_edge(canvas, (Rect){area.x, area.y, area.width, 1}, border, TOP_LEFT, colour);
}

void draw_box(Canvas *canvas, Rect area, Border border, Colour colour, Colour ground)
{
    canvas_paint(canvas, area, ground);
    draw_open_border(canvas, area, border, colour);
    draw_edge(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, border, BOTTOM_LEFT,
              colour);
}

void draw_panel(Canvas *canvas, Rect area, const char *title)
{
    draw_box(canvas, area, BORDER_ROUND, COLOUR_LINE, COLOUR_PANEL);
    if (title)
        draw_title(canvas, rect_inset(area, 1, 0), (Style){COLOUR_ACCENT, BOLD}, title);
}

/* Fewer colours than 24 bits give would show the scenery behind it as blotches. */
void draw_sheet(Canvas *canvas, Rect area, const char *title)
{
    const Look *look = &canvas->look;
    if (!look->painted) {
        draw_panel(canvas, area, title);
        return;
    }
    canvas_panel(canvas, area, COLOUR_PANEL, look->colours == ALL_COLOURS ? SHEET_ALPHA : OPAQUE);
    if (title)
        draw_title(canvas, area, (Style){COLOUR_ACCENT, BOLD}, title);
}

Rect page_outline(const Canvas *canvas)
{
    return rect_centred(canvas, PAGE_WIDTH, PAGE_HEIGHT + 1);
}

Rect page_inside(const Canvas *canvas)
{
    const Rect page = page_outline(canvas);
    const int side = page.width < PAGE_WIDTH ? 2 : 3;
    const int top = clamp(page.height - PAGE_HEIGHT + 2, 1, 3);
    return (Rect){page.x + side, page.y + top, page.width - 2 * side, page.height - top - 3};
}

/* Where the look is painted, the title and the hints each get a bar, as they do in play. */
Rect draw_page(Canvas *canvas, const char *title)
{
    const Rect page = page_outline(canvas);
    const Rect inside = page_inside(canvas);
    if (!canvas->look.painted) {
        canvas_paint(canvas, page, COLOUR_PAGE);
        draw_panel(canvas, (Rect){page.x, page.y, page.width, page.height - 1}, title);
        return inside;
    }
    if (canvas->bare)
        draw_scenery_behind(canvas, PAGE_WORLD);
    const int below = page.height > PAGE_HEIGHT ? 1 : 2; /* rows of the sheet, under the inside */
    draw_sheet(canvas,
               (Rect){inside.x - 2, inside.y - 1, inside.width + 4, inside.height + 1 + below},
               NULL);
    for (int y = page.y; y < page.y + page.height; y += page.height - 1)
        canvas_paint(canvas, (Rect){page.x, y, page.width, 1}, COLOUR_PAGE);
    draw_title(canvas, page, (Style){COLOUR_ACCENT, BOLD}, title);
    return inside;
}

void draw_too_small(Canvas *canvas, int width, int height)
{
    const Rect area = {0, 0, canvas->width, min_int(canvas->height, 2)}; /* clear of a dialog */
    Line size = line_format("Enlarge the window to %dx%d", width, height);
    if (text_width(size.text) > area.width)
        size = line_format("%dx%d", width, height);
    if (area.height > 1)
        draw_centred(canvas, area, area.y, (Style){COLOUR_TEXT, BOLD}, "PAUSED");
    draw_centred(canvas, area, area.y + area.height - 1, INK(COLOUR_TEXT), size.text);
}

void draw_labelled(Canvas *canvas, Rect row, const char *label, Line figure)
{
    draw_at_ends(canvas, row, INK(COLOUR_QUIET), label, (Style){COLOUR_TEXT, BOLD}, figure.text);
}

Line time_describe(int64_t ticks)
{
    const int seconds = (int)(ticks / TICKS_PER_SECOND % 60);
    const int64_t minutes = ticks / TICKS_PER_SECOND / 60;
    if (minutes < 60)
        return line_format("%d:%02d", (int)minutes, seconds);
    return line_format("%" PRId64 ":%02d:%02d", minutes / 60, (int)(minutes % 60), seconds);
}
