#include "view/paint/window.h"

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
        if (canvas_glyph_at(canvas, beside, y) == L' ' &&
            (mvwinch(curscr, y, beside) & A_CHARTEXT) == ' ') {
            waddchnstr(curscr, (const chtype[]){'?'}, 1);
            touchline(stdscr, y, 1);
        }
    }
}

/* An ncurses without extended colours, such as macOS's, keeps a cell's pair in eight bits. */
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS
enum { MOST_PAIRS = 8192 };
#else
enum { MOST_PAIRS = 256 };
#endif

/*
 * Does what alloc_pair does, which ncurses 6.0 lacks. ncurses' own pairs serve as a hash table, in
 * which black on black marks a free place. Those two colours therefore have a pair of their own.
 */
static short pair_of(int foreground, int background)
{
    enum { DEFAULT_PAIR, BLACK_PAIR, FIRST_HASHED_PAIR, MOST_TRIES = 64 };
    if (foreground == TERMINAL_DEFAULT && background == TERMINAL_DEFAULT)
        return DEFAULT_PAIR;
    if (foreground == COLOR_BLACK && background == COLOR_BLACK) {
        init_pair(BLACK_PAIR, COLOR_BLACK, COLOR_BLACK);
        return BLACK_PAIR;
    }
    const int places = max_int(min_int(COLOR_PAIRS, MOST_PAIRS) - FIRST_HASHED_PAIR, 1);
    const int hash = ((foreground + 1) * 257 + background + 1) * 7919;
    short pair = DEFAULT_PAIR;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        pair = (short)(FIRST_HASHED_PAIR + (hash + tries) % places);
        short ink = COLOR_BLACK;
        short paper = COLOR_BLACK;
        pair_content(pair, &ink, &paper);
        if (ink == foreground && paper == background)
            return pair;
        if (ink == COLOR_BLACK && paper == COLOR_BLACK)
            break;
    }
    /* If no place was free, the last one tried changes its colours. */
    init_pair(pair, (short)foreground, (short)background);
    return pair;
}

/* What ncurses needs to draw a glyph. */
typedef struct Pen {
    int foreground, background;
    attr_t attributes;
} Pen;

static Pen pen_for(const Look *look, const Cell *cell)
{
    const Colour colour = cell->style.colour;
    const bool filled = cell->style.emphasis & FILLED;
    Pen pen = {is_block(cell->glyph) ? look_colour_number(look, colour)
                                     : look_text_number(look, colour),
               look_colour_number(look, filled ? colour : cell->paper),
               (cell->style.emphasis & BOLD ? A_BOLD : A_NORMAL) |
                   (cell->style.emphasis & UNDERLINED ? A_UNDERLINE : A_NORMAL)};
    if (!filled && look_is_dim(look, cell->paper)) {
        pen.background = COLOR_BLACK;
    } else if (pen.background == TERMINAL_DEFAULT && (filled || cell->paper != COLOUR_CLEAR)) {
        /* The paper is to be the terminal's text colour, which only reversing can give. */
        pen.background = filled ? TERMINAL_DEFAULT : pen.foreground;
        pen.foreground = TERMINAL_DEFAULT;
        pen.attributes |= A_REVERSE;
        return pen;
    }
    if (cell->glyph == L' ' && look->painted)
        pen.foreground = TERMINAL_DEFAULT;
    else if (filled)
        pen.foreground = look_ink_on(look, colour);
    else if (pen.foreground == TERMINAL_DEFAULT &&
             (colour == COLOUR_QUIET || look_is_dim(look, colour)))
        pen.attributes |= A_DIM;
    return pen;
}

static void write_cell(void *context, int x, int y, const Cell *cell, const Cell *before)
{
    const Canvas *canvas = context;
    /* In a painted look, only the ball is bright enough for its overhang to show. */
    if (is_block(before->glyph) && !is_block(cell->glyph) &&
        (!canvas->look.painted || before->style.colour == COLOUR_BALL))
        wipe_overhang(canvas, x, y);
    const Pen pen = pen_for(&canvas->look, cell);
    cchar_t character;
    wchar_t text[FACE_LENGTH + 1] = {cell->glyph};
    wmemcpy(text + 1, cell->marks, COUNT_OF(cell->marks));
    setcchar(&character, text, pen.attributes, pair_of(pen.foreground, pen.background), NULL);
    mvadd_wchnstr(y, x, &character, 1);
}

int window_update(Canvas *canvas)
{
    return canvas_flush(canvas, write_cell, canvas);
}
