#include "view/window.h"

#include "base/ncurses.h"

#include <wchar.h>

void window_clear(void)
{
    erase();
}

void window_ring_bell(void)
{
    beep();
}

static bool is_block(wchar_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▐';
}

/*
 * Outline fonts make blocks a little wider than their cells, and xterm leaves the overhang behind
 * as a trail. So the blanks beside a block that has gone are marked as stale, and are sent again.
 */
static void wipe_overhang(const Canvas *canvas, int x, int y)
{
    for (int beside = x - 1; beside <= x + 1; beside += 2) {
        if (canvas_glyph_at(canvas, beside, y) == L' ' && mvwinch(curscr, y, beside) == ' ') {
            waddchnstr(curscr, (const chtype[]){'?'}, 1);
            touchline(stdscr, y, 1);
        }
    }
}

static void write_cell(void *context, int x, int y, const Cell *cell, const Cell *before)
{
    const Canvas *canvas = context;
    const Look *look = &canvas->look;
    if (cell->glyph == L' ' && is_block(before->glyph))
        wipe_overhang(canvas, x, y);
    int foreground = look_colour_number(look, cell->style.colour);
    int background = TERMINAL_DEFAULT;
    attr_t attributes = cell->style.emphasis & BOLD ? A_BOLD : A_NORMAL;
    if (cell->style.colour == COLOUR_QUIET && foreground == TERMINAL_DEFAULT)
        attributes |= A_DIM;
    if (cell->style.emphasis & UNDERLINED)
        attributes |= A_UNDERLINE;
    if (cell->style.emphasis & FILLED || cell->has_paper) {
        background = cell->has_paper ? look_colour_number(look, cell->paper) : foreground;
        if (background == TERMINAL_DEFAULT) {
            attributes |= A_REVERSE;
            foreground = TERMINAL_DEFAULT;
        } else if (!cell->has_paper) {
            foreground = look_ink_on(look);
        }
    }
    const bool coloured = foreground != TERMINAL_DEFAULT || background != TERMINAL_DEFAULT;
    int pair = coloured ? max_int(alloc_pair(foreground, background), 0) : 0;

    cchar_t character;
    wchar_t text[FACE_LENGTH + 1] = {cell->glyph};
    wmemcpy(text + 1, cell->marks, COUNT_OF(cell->marks));
    setcchar(&character, text, attributes, 0, &pair);
    mvadd_wchnstr(y, x, &character, 1);
}

int window_update(Canvas *canvas)
{
    return canvas_flush(canvas, write_cell, canvas);
}
