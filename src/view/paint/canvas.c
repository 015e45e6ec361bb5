#include "view/paint/canvas.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static Cell blank_on(Colour ground)
{
    return (Cell){.glyph = L' ',
                  .style = INK(COLOUR_TEXT),
                  .paper = ground,
                  .pixels = {COLOUR_CLEAR, COLOUR_CLEAR},
                  .ground = {ground, ground}};
}

static Cell *blank_cells(size_t count)
{
    Cell *cells = allocate(count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = blank_on(COLOUR_CLEAR);
    return cells;
}

/* Clears the next flag from `index` on, and returns its index, or -1. */
static int take_flag(const Canvas *canvas, bool *flags, int index)
{
    const size_t left = (size_t)(canvas->width * canvas->height - index);
    /* Flags mostly come in runs, so the next is tried before the search. */
    bool *found = left > 1 && !flags[index] && flags[index + 1] ? flags + index + 1
                                                                : memchr(flags + index, true, left);
    if (!found)
        return -1;
    *found = false;
    return (int)(found - flags);
}

Canvas canvas_create(int width, int height, Look look)
{
    const size_t count = (size_t)width * (size_t)height;
    return (Canvas){
        .width = width,
        .height = height,
        .look = look,
        .clip = {0, 0, width, height},
        .backdrop = blank_cells(count),
        .picture = blank_cells(count),
        .shown = blank_cells(count),
        .covered = allocate(count, sizeof(bool)),
        .touched = allocate(count, sizeof(bool)),
    };
}

void canvas_destroy(Canvas *canvas)
{
    void *const owned[] = {canvas->backdrop, canvas->picture, canvas->shown, canvas->covered,
                           canvas->touched};
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    for (int i = 0; i < KEPT_MOSAICS; i++)
        free(canvas->mosaics[i]);
    *canvas = (Canvas){0};
}

static void show(Canvas *canvas, int index, const Cell *cell)
{
    canvas->picture[index] = *cell;
    canvas->touched[index] = true;
}

void canvas_begin_frame(Canvas *canvas)
{
    for (int index = 0; (index = take_flag(canvas, canvas->covered, index)) >= 0;)
        show(canvas, index, &canvas->backdrop[index]);
    canvas->capitals = canvas->rationed = false;
}

void canvas_clear_backdrop(Canvas *canvas)
{
    const Cell blank = blank_on(canvas->look.painted ? COLOUR_PAGE : COLOUR_CLEAR);
    for (int index = 0; index < canvas->width * canvas->height; index++) {
        canvas->backdrop[index] = blank;
        show(canvas, index, &blank);
    }
    canvas->bare = true;
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    const Rect before = canvas->clip;
    const int x = max_int(area.x, before.x);
    const int y = max_int(area.y, before.y);
    canvas->clip = (Rect){x, y, min_int(area.x + area.width, before.x + before.width) - x,
                          min_int(area.y + area.height, before.y + before.height) - y};
    return before;
}

static inline void set(Canvas *canvas, int index, const Cell *cell)
{
    if (canvas->on_backdrop) {
        canvas->backdrop[index] = *cell;
        canvas->bare = false;
    } else {
        canvas->covered[index] = true;
    }
    show(canvas, index, cell);
}

static void blank_out(Canvas *canvas, int index)
{
    const Cell blank = blank_on(canvas->picture[index].ground[1]);
    set(canvas, index, &blank);
}

/* Half of a wide glyph cannot be shown, so covering either half takes both. */
static inline void split_wide_glyph(Canvas *canvas, int x, int y)
{
    const int index = y * canvas->width + x;
    if (x > 0 && x < canvas->width && canvas->picture[index].glyph == 0) {
        blank_out(canvas, index - 1);
        blank_out(canvas, index);
    }
}

static int glyph_width(wchar_t glyph)
{
    return (glyph >= L' ' && glyph <= L'~') || (glyph >= L'─' && glyph <= L'▟') ? 1
                                                                                : wcwidth(glyph);
}

void cell_show_ground(const Look *look, Cell *cell)
{
    const Colour upper = cell->ground[0];
    const Colour lower = cell->ground[1];
    cell->pixels[0] = cell->pixels[1] = COLOUR_CLEAR;
    cell->glyph = L' ';
    cell->style = INK(COLOUR_TEXT);
    cell->paper = lower;
    if (upper == lower)
        return;
    /* Many fonts leave a sliver of paper along a block's edge. A dark one shows less. */
    const bool top_lit = green_of(look_rgb(look, upper)) > green_of(look_rgb(look, lower));
    cell->glyph = top_lit ? L'▀' : L'▄';
    cell->style.colour = top_lit ? upper : lower;
    cell->paper = top_lit ? lower : upper;
}

void canvas_set_cell(Canvas *canvas, int x, int y, Cell cell)
{
    set(canvas, y * canvas->width + x, &cell);
}

void canvas_paint_halves(Canvas *canvas, int x, int y, Colour upper, Colour lower)
{
    if (!rect_holds(canvas->clip, x, y))
        return;
    Cell cell = blank_on(canvas->look.painted ? lower : COLOUR_CLEAR);
    if (look_has_pixels(&canvas->look)) {
        cell.ground[0] = upper;
        cell_show_ground(&canvas->look, &cell);
    }
    split_wide_glyph(canvas, x, y);
    split_wide_glyph(canvas, x + 1, y);
    set(canvas, y * canvas->width + x, &cell);
}

void canvas_paint(Canvas *canvas, Rect area, Colour ground)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_paint_halves(canvas, x, y, ground, ground);
    }
}

void canvas_panel(Canvas *canvas, Rect area, Colour colour, int alpha)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell_at(canvas, x, y);
            if (cell)
                canvas_paint_halves(canvas, x, y,
                                    look_mix(&canvas->look, cell_half(cell, 0), colour, alpha),
                                    look_mix(&canvas->look, cell_half(cell, 1), colour, alpha));
        }
    }
}

void canvas_tint(Canvas *canvas, Rect area, Colour colour, int alpha)
{
    for (int y = area.y; y < area.y + area.height && canvas->look.painted; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (!rect_holds(canvas->clip, x, y))
                continue;
            Cell cell = canvas->picture[y * canvas->width + x];
            cell.light[0] = cell.light[1] = 0;
            Colour *const parts[] = {&cell.style.colour, &cell.paper,     &cell.pixels[0],
                                     &cell.pixels[1],    &cell.ground[0], &cell.ground[1]};
            for (int i = 0; i < COUNT_OF(parts); i++) {
                if (*parts[i] != COLOUR_CLEAR)
                    *parts[i] = look_mix(&canvas->look, *parts[i], colour, alpha);
            }
            set(canvas, y * canvas->width + x, &cell);
        }
    }
}

void canvas_put_cell(Canvas *canvas, int x, int y, Cell cell)
{
    /* The last guard: whatever a file or a player wrote, no control character gets past here. */
    cell.glyph = glyph_width(cell.glyph) < 1 ? L'?' : look_substitute(&canvas->look, cell.glyph);
    const int width = glyph_width(cell.glyph);
    if (!rect_holds(canvas->clip, x, y) || !rect_holds(canvas->clip, x + width - 1, y))
        return;
    split_wide_glyph(canvas, x, y);
    split_wide_glyph(canvas, x + width, y);
    const int index = y * canvas->width + x;
    memcpy(cell.ground, canvas->picture[index].ground, sizeof cell.ground);
    if (cell.paper == COLOUR_CLEAR)
        cell.paper = look_mix(&canvas->look, cell.ground[0], cell.ground[1], OPAQUE / 2);
    if (cell.style.emphasis & DECORATIVE)
        memcpy(cell.light, canvas->picture[index].light, sizeof cell.light);
    cell.solid = canvas->solid;
    cell.style.emphasis |= canvas->urgent ? URGENT : 0;
    set(canvas, index, &cell);
    if (width == 2) {
        cell.glyph = 0;
        set(canvas, index + 1, &cell);
    }
}

void canvas_put_on(Canvas *canvas, int x, int y, wchar_t glyph, Style style, Colour paper)
{
    const Colour behind = style.emphasis & FILLED ? style.colour : paper;
    canvas_put_cell(
        canvas, x, y,
        (Cell){.glyph = glyph, .style = style, .paper = paper, .pixels = {behind, behind}});
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style)
{
    /* All plain spaces are the same, and the terminal is spared their colours. */
    const bool blank = glyph == L' ' && !(style.emphasis & FILLED);
    canvas_put_on(canvas, x, y, glyph, blank ? INK(COLOUR_TEXT) : style, COLOUR_CLEAR);
}

void canvas_put_face(Canvas *canvas, int x, int y, const Face *face, Colour colour)
{
    const Colour paper = face->has_background ? face->background : COLOUR_CLEAR;
    Cell cell = {
        .glyph = face->text[0],
        .style = {colour, face->bold ? BOLD | DECORATIVE : DECORATIVE},
        .paper = paper,
        .pixels = {paper, paper},
    };
    if (canvas->look.charset != CHARSET_ASCII)
        wmemcpy(cell.marks, face->text + 1, COUNT_OF(cell.marks));
    canvas_put_cell(canvas, x, y, cell);
}

void canvas_fill(Canvas *canvas, Rect area, wchar_t glyph, Style style)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, glyph, style);
    }
}

wchar_t canvas_glyph_at(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_cell_at(canvas, x, y);
    return cell ? cell->glyph : L' ';
}

const Cell *canvas_cell_at(const Canvas *canvas, int x, int y)
{
    return rect_holds(canvas->clip, x, y) ? &canvas->picture[y * canvas->width + x] : NULL;
}

int canvas_text_within(Canvas *canvas, int x, int y, int room, Style style, const char *text)
{
    const int end = x + room;
    for (Slice rest = slice_of(text); rest.length > 0;) {
        const wchar_t glyph = slice_take_character(&rest);
        const int width = abs(glyph_width(glyph));
        if (x + width > end)
            break;
        /* A space keeps the style too, so that the terminal is not sent one for each word. */
        if (width > 0)
            canvas_put_on(canvas, x, y, canvas->capitals ? (wchar_t)towupper((wint_t)glyph) : glyph,
                          style, COLOUR_CLEAR);
        x += width;
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return canvas_text_within(canvas, x, y, canvas->width - x, style, text);
}

int canvas_take_change(Canvas *canvas, int index)
{
    while ((index = take_flag(canvas, canvas->touched, index)) >= 0) {
        if (memcmp(&canvas->picture[index], &canvas->shown[index], offsetof(Cell, solid)) != 0) {
            canvas->shown[index] = canvas->picture[index];
            break;
        }
    }
    return index;
}

void canvas_put_change_back(Canvas *canvas, int index)
{
    canvas->shown[index].style.emphasis = ~canvas->picture[index].style.emphasis;
    canvas->touched[index] = true;
}
