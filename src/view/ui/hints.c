#include "view/ui/hints.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2 };

/* Keeps the first `words` of one hint, the first of which is its key. */
static void shorten(Hints *hints, int index, int words)
{
    char *cut = hints->text;
    for (; index > 0; cut++)
        index -= *cut == '|';
    while (*cut && *cut != '|' && (*cut != ' ' || --words > 0))
        cut++;
    const char *next = cut + strcspn(cut, "|");
    memmove(cut, next, strlen(next) + 1);
}

/* In a narrow row, meanings are cut to a word, and then dropped. Every key stays, to be clicked. */
static void fit(Hints *hints)
{
    const int count = hints_count(hints->text);
    for (int words = 2; words > 0 && hints->row.width > 0; words--) {
        for (int i = 0; i < count && hints_width(hints->text) > hints->row.width; i++)
            shorten(hints, i, words);
    }
}

Hints hints_in(Rect area, int y, const char *format, ...)
{
    Hints hints = {.row = {area.x, y, area.width, 1}, .highlighted = -1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(hints.text, sizeof hints.text, format, arguments);
    va_end(arguments);
    fit(&hints);
    return hints;
}

Hints page_hints(const Canvas *canvas, const char *format, ...)
{
    const Rect page = page_outline(canvas);
    Line line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return hints_in(rect_inset(page, 1, 0), page.y + page.height - 1, "%s", line.text);
}

int hints_count(const char *text)
{
    int count = 0;
    for (Slice rest = slice_of(text); rest.length > 0; count++)
        slice_take_until(&rest, '|');
    return count;
}

int hints_width(const char *text)
{
    return text_width(text) + (hints_count(text) - 1) * (GAP - 1);
}

static int first_column(const Hints *hints)
{
    return hints->row.x + (hints->row.width - hints_width(hints->text)) / 2;
}

int hints_find(const Hints *hints, int x, int y)
{
    Slice rest = slice_of(hints->text);
    x -= first_column(hints);
    for (int index = 0; y == hints->row.y && x >= 0 && rest.length > 0; index++) {
        const int width = text_width(line_of(slice_take_until(&rest, '|')).text);
        if (x < width)
            return index;
        x -= width + GAP;
    }
    return -1;
}

Slice hints_key_name(const Hints *hints, int index)
{
    Slice rest = slice_of(hints->text);
    for (int i = 0; i < index; i++)
        slice_take_until(&rest, '|');
    return slice_take_word(&rest);
}

void draw_hints(Canvas *canvas, Hints hints)
{
    int x = first_column(&hints);
    const int y = hints.row.y;
    canvas_fill(canvas, (Rect){x, y, hints_width(hints.text), 1}, L' ', INK(COLOUR_TEXT));
    Slice rest = slice_of(hints.text);
    for (int index = 0; rest.length > 0; index++) {
        Slice hint = slice_take_until(&rest, '|');
        if (index == hints.highlighted) {
            x = canvas_text(canvas, x, y, (Style){COLOUR_PADDLE, FILLED}, line_of(hint).text) + GAP;
        } else {
            x = canvas_text(canvas, x, y, INK(COLOUR_TEXT), line_of(slice_take_word(&hint)).text) +
                1;
            x = canvas_text(canvas, x, y, INK(COLOUR_QUIET), line_of(hint).text) + GAP;
        }
    }
}
