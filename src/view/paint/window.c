#include "view/paint/window.h"

#include "base/ncurses.h"

#include <stdlib.h>
#include <wchar.h>

enum { SPARE_PAIRS = 1024, BYTES_TO_END_FRAME = 13 };

/* A frame's bytes on a very slow link. More changes than these are a new picture, and go whole. */
enum { RATION = 60, LONGEST_GAP = 5, MOST_RATIONED_CELLS = 600 };

/* Two colours this far apart make any flaw in a font's blocks show. */
enum { STARK = 80 };

static const Fitted BLANK = {.glyph = L' ', .ink = TERMINAL_DEFAULT, .paper = TERMINAL_DEFAULT};

Window window_create(const Canvas *canvas)
{
    const int count = canvas->width * canvas->height;
    const Window window = {allocate((size_t)count, sizeof(Shown)),
                           pairs_create(count + SPARE_PAIRS),
                           .changes = allocate((size_t)count, sizeof(int))};
    for (int i = 0; i < count; i++)
        window.cells[i].fitted = BLANK;
    erase();
    return window;
}

void window_destroy(Window *window)
{
    free(window->cells);
    free(window->changes);
    pairs_destroy(&window->pairs);
    *window = (Window){0};
}

void window_ring_bell(void)
{
    beep();
}

/*
 * Outline fonts make blocks a little wider than their cells, and xterm leaves the overhang behind
 * as a trail. So a cell beside a block that has gone is marked as stale, and is sent again.
 */
static void wipe_overhang(const Canvas *canvas, int x, int y)
{
    const wchar_t glyph = canvas_glyph_at(canvas, x, y);
    if ((glyph == L' ' || (canvas->look.painted && is_block(glyph))) && wmove(curscr, y, x) == OK) {
        waddchnstr(curscr, (const chtype[]){'?'}, 1);
        touchline(stdscr, y, 1);
    }
}

/*
 * On scenery it shows only to the right of something bright. The glow look has the bytes to wipe
 * all of it, and the rich one what the ball and the paddle leave.
 */
static void wipe_overhangs(const Canvas *canvas, int x, int y, const Fitted *old, const Fitted *new)
{
    const Look *look = &canvas->look;
    if (!is_block(old->glyph))
        return;
    if (!look->painted && !is_block(new->glyph)) {
        wipe_overhang(canvas, x - 1, y);
        wipe_overhang(canvas, x + 1, y);
    } else if (look->painted && number_distance(old->ink, new->paper) > STARK &&
               old->ink != new->ink &&
               (look->glow ||
                (!look->frugal && (old->ink == look_colour_number(look, COLOUR_BALL) ||
                                   old->ink == look_colour_number(look, COLOUR_PADDLE))))) {
        wipe_overhang(canvas, x + 1, y);
    }
}

static bool same_style(const Fitted *a, const Fitted *b)
{
    return a->ink == b->ink && a->paper == b->paper && a->bold == b->bold &&
           a->underlined == b->underlined && a->dim == b->dim && a->reversed == b->reversed;
}

static int bytes_to_select(int number)
{
    return number == TERMINAL_DEFAULT ? 4 : number < 16 ? 5 : number < 256 ? 11 : 17;
}

/* About what ncurses will send for a cell, after the one that it sent last. */
static int bytes_for(const Fitted *fitted, const Fitted *last, bool adjacent)
{
    enum { CURSOR_MOVE = 7, UTF8_BLOCK = 3 };
    return (adjacent ? 0 : CURSOR_MOVE) + (fitted->glyph > L'~' ? UTF8_BLOCK : 1) +
           (same_style(fitted, last)
                ? 0
                : bytes_to_select(fitted->ink) + bytes_to_select(fitted->paper));
}

static void write_cell(Window *window, const Canvas *canvas, int index, Fitted fitted)
{
    const int x = index % canvas->width;
    const int y = index / canvas->width;
    Shown *shown = &window->cells[index];
    wipe_overhangs(canvas, x, y, &shown->fitted, &fitted);
    pairs_release(&window->pairs, shown->pair);
    *shown = (Shown){fitted, pairs_take(&window->pairs, fitted.ink, fitted.paper),
                     canvas->picture[index].style.emphasis & URGENT};
    if (fitted.glyph == 0)
        return;
    wchar_t text[FACE_LENGTH + 1] = {fitted.glyph};
    wmemcpy(text + 1, canvas->picture[index].marks, FACE_LENGTH - 1);
    const attr_t attributes = (fitted.bold ? A_BOLD : 0) | (fitted.underlined ? A_UNDERLINE : 0) |
                              (fitted.dim ? A_DIM : 0) | (fitted.reversed ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, text, attributes, (short)shown->pair, NULL);
    mvadd_wchnstr(y, x, &character, 1);
}

static int half_of(const Fitted *fitted, int half)
{
    return fitted->glyph == (half ? L'▄' : L'▀') ? fitted->ink : fitted->paper;
}

/* Whether one cell can stand in for the other. A cell with text never can. */
static bool looks_alike(const Fitted *a, const Fitted *b, int tolerance)
{
    if (a->underlined || b->underlined || a->reversed || b->reversed || a->bold != b->bold)
        return false;
    if (a->glyph != b->glyph && number_distance(half_of(a, 0), half_of(a, 1)) > STARK)
        return false;
    if (is_halves(a->glyph) && is_halves(b->glyph))
        return number_distance(half_of(a, 0), half_of(b, 0)) <= tolerance &&
               number_distance(half_of(a, 1), half_of(b, 1)) <= tolerance;
    return is_block(a->glyph) && a->glyph == b->glyph &&
           number_distance(a->ink, b->ink) <= tolerance &&
           number_distance(a->paper, b->paper) <= tolerance;
}

/* How far off each channel of a cell may be. Only soft light is ever left inexact. */
static int tolerance_of(const Look *look, const Cell *cell)
{
    if (!cell_is_lit(cell))
        return 0;
    return look->glow ? 4 + 12 * look->thrift / OPAQUE : 12 + 32 * look->thrift / OPAQUE;
}

/* Selecting two colours takes ten times the bytes of a glyph, so near ones are not selected. */
static Fitted cheapened(Fitted fitted, const Fitted *last, int tolerance)
{
    enum { UNSEEN = 2 };
    if ((fitted.glyph != L' ' && !is_block(fitted.glyph)) || fitted.underlined || fitted.reversed)
        return fitted;
    const int margin = max_int(tolerance / 2, UNSEEN);
    Fitted same = *last;
    for (const wchar_t *glyph = (const wchar_t[]){fitted.glyph, L' ', L'▀', L'▄', 0}; *glyph;
         glyph++) {
        same.glyph = *glyph;
        if (looks_alike(&fitted, &same, margin))
            return same;
    }
    if (number_distance(fitted.ink, fitted.paper) <= margin)
        return (Fitted){L' ', .ink = TERMINAL_DEFAULT, .paper = fitted.paper};
    return fitted;
}

static bool is_urgent(const Window *window, const Canvas *canvas, int index)
{
    return window->cells[index].urgent || canvas->picture[index].style.emphasis & URGENT;
}

/* What has been sent of a frame. */
typedef struct Batch {
    int bytes;
    Fitted last;
    int cursor;
} Batch;

static void send_change(Window *window, const Canvas *canvas, int index, Batch *batch)
{
    const Look *look = &canvas->look;
    Fitted fitted = fit_cell(look, &canvas->picture[index]);
    if (look_has_pixels(look)) {
        const int tolerance = tolerance_of(look, &canvas->picture[index]);
        if (looks_alike(&fitted, &window->cells[index].fitted, tolerance))
            return;
        fitted = cheapened(fitted, &batch->last, tolerance);
    }
    write_cell(window, canvas, index, fitted);
    batch->bytes += bytes_for(&fitted, &batch->last, index == batch->cursor);
    batch->last = fitted;
    batch->cursor = index + 1;
}

/*
 * On a very slow link, a step of a boss would hold the ball up for a third of a second. So what is
 * urgent goes first, and the rest follows piece by piece, in turn, as far as the frame has room.
 */
static void send_ration(Window *window, Canvas *canvas, int count, Batch *batch)
{
    int others = 0;
    int first = 0;
    for (int i = 0; i < count; i++) {
        const int index = window->changes[i];
        if (is_urgent(window, canvas, index)) {
            send_change(window, canvas, index, batch);
        } else {
            window->changes[others++] = index;
            first += index < window->next_cell;
        }
    }
    /* If what is urgent fills every frame, the rest still gets a piece in every second one. */
    const bool owed = window->starved;
    window->starved = true;
    for (int i = 0; i < others; i++) {
        const int index = window->changes[(first + i) % others];
        const bool new_piece = i == 0 ? !owed : abs(index - window->next_cell) > LONGEST_GAP;
        window->unfinished |= new_piece && batch->bytes >= RATION;
        if (window->unfinished) {
            canvas_put_change_back(canvas, index);
        } else {
            send_change(window, canvas, index, batch);
            window->next_cell = index + 1;
            window->starved = false;
        }
    }
}

int window_update(Window *window, Canvas *canvas)
{
    int count = 0;
    for (int index = 0; (index = canvas_take_change(canvas, index)) >= 0;)
        window->changes[count++] = index;
    window->pairs.frame++;
    window->unfinished = false;
    Batch batch = {.last = BLANK, .cursor = -1};
    if (canvas->rationed && count <= MOST_RATIONED_CELLS) {
        send_ration(window, canvas, count, &batch);
    } else {
        for (int i = 0; i < count; i++)
            send_change(window, canvas, window->changes[i], &batch);
    }
    return batch.bytes + (batch.bytes > 0 && canvas->look.painted ? BYTES_TO_END_FRAME : 0);
}
