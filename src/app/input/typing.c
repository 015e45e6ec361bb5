#include "app/input/typing.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

Typing typing_begin(const char *suggestion, size_t size, int columns)
{
    Typing typing = {.size = size, .columns = columns, .offered = true};
    text_copy_printable(typing.text, size, slice_of(suggestion));
    return typing;
}

static void erase_character(char *text)
{
    size_t kept = 0;
    for (Slice rest = slice_of(text); rest.length > 0; slice_take_character(&rest))
        kept = (size_t)(rest.bytes - text);
    text[kept] = '\0';
}

void typing_take(Typing *typing, const Report *report)
{
    const Key key = report->kind == REPORT_KEY ? report->key : 0;
    if (key == KEYSYM_BACKSPACE) {
        erase_character(typing->text);
    } else if (key == CONTROL('u')) {
        typing->text[0] = '\0';
    } else if (key >= ' ' && key < KEYSYM_LEFT && wcwidth((wchar_t)key) >= 0) {
        char longer[2 * sizeof typing->text];
        const int length = snprintf(longer, sizeof longer, "%s%lc",
                                    typing->offered ? "" : typing->text, (wint_t)key);
        if (length > 0 && (size_t)length < typing->size && text_width(longer) <= typing->columns)
            memcpy(typing->text, longer, (size_t)length + 1);
    } else {
        return;
    }
    typing->offered = false;
}

void typing_draw(const Typing *typing, Canvas *canvas, int x, int y)
{
    const Style style = {COLOUR_ACCENT, typing->offered ? FILLED : BOLD};
    x = canvas_text_within(canvas, x, y, typing->columns, style, typing->text);
    canvas_put(canvas, x, y, L'_', (Style){COLOUR_ACCENT, BOLD});
}
