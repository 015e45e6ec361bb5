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

static CellList list_create(size_t count)
{
    return (CellList){allocate(count, sizeof(int32_t)), allocate(count, sizeof(bool)), 0};
}

static void list_add(CellList *list, int index)
{
    if (!list->listed[index])
        list->indices[list->count++] = index;
    list->listed[index] = true;
}

static int list_take(CellList *list)
{
    const int index = list->indices[--list->count];
    list->listed[index] = false;
    return index;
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
        .covered = list_create(count),
        .touched = list_create(count),
    };
}

void canvas_destroy(Canvas *canvas)
{
    void *const owned[] = {
        canvas->backdrop,        canvas->picture,        canvas->shown,
        canvas->covered.indices, canvas->covered.listed, canvas->touched.indices,
        canvas->touched.listed,
    };
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    *canvas = (Canvas){0};
}

static void show(Canvas *canvas, int index, Cell cell)
{
    canvas->picture[index] = cell;
    list_add(&canvas->touched, index);
}

void canvas_begin_frame(Canvas *canvas)
{
    while (canvas->covered.count > 0) {
        const int index = list_take(&canvas->covered);
        show(canvas, index, canvas->backdrop[index]);
    }
    canvas->capitals = false;
}

void canvas_clear_backdrop(Canvas *canvas)
{
    const Cell blank = blank_on(canvas->look.painted ? COLOUR_PAGE : COLOUR_CLEAR);
    for (int index = 0; index < canvas->width * canvas->height; index++) {
        canvas->backdrop[index] = blank;
        show(canvas, index, blank);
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

static void set(Canvas *canvas, int index, Cell cell)
{
    if (canvas->on_backdrop) {
        canvas->backdrop[index] = cell;
        canvas->bare = false;
    } else {
        list_add(&canvas->covered, index);
    }
    show(canvas, index, cell);
}

/* Half of a wide glyph cannot be shown, so covering either half takes both. */
static void split_wide_glyph(Canvas *canvas, int x, int y)
{
    const int index = y * canvas->width + x;
    if (x > 0 && x < canvas->width && canvas->picture[index].glyph == 0) {
        set(canvas, index - 1, blank_on(canvas->picture[index - 1].ground[1]));
        set(canvas, index, blank_on(canvas->picture[index].ground[1]));
    }
}

static int glyph_width(wchar_t glyph)
{
    return glyph >= L' ' && glyph <= L'~' ? 1 : wcwidth(glyph);
}

void canvas_paint_halves(Canvas *canvas, int x, int y, Colour upper, Colour lower)
{
    if (!rect_holds(canvas->clip, x, y))
        return;
    Cell cell = blank_on(canvas->look.painted ? lower : COLOUR_CLEAR);
    if (upper != lower && canvas->look.painted && canvas->look.charset == CHARSET_UNICODE) {
        /* Many fonts leave a sliver of paper along a block's edge. A dark one shows less. */
        const bool top_lit =
            look_brightness(&canvas->look, upper) > look_brightness(&canvas->look, lower);
        cell.glyph = top_lit ? L'▀' : L'▄';
        cell.style.colour = top_lit ? upper : lower;
        cell.paper = top_lit ? lower : upper;
        cell.ground[0] = upper;
    }
    split_wide_glyph(canvas, x, y);
    split_wide_glyph(canvas, x + 1, y);
    set(canvas, y * canvas->width + x, cell);
}

void canvas_paint(Canvas *canvas, Rect area, Colour ground)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_paint_halves(canvas, x, y, ground, ground);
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
    cell.paper = cell.paper == COLOUR_CLEAR ? cell.ground[1] : cell.paper;
    cell.solid = canvas->solid;
    set(canvas, index, cell);
    if (width == 2) {
        cell.glyph = 0;
        set(canvas, index + 1, cell);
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
        .style = {colour, face->bold ? BOLD : PLAIN_TEXT},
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

static bool has_changed(const Canvas *canvas, int index)
{
    return memcmp(&canvas->picture[index], &canvas->shown[index], offsetof(Cell, solid)) != 0;
}

static bool same_colours(const Cell *a, const Cell *b)
{
    return a->style.colour == b->style.colour && a->style.emphasis == b->style.emphasis &&
           a->paper == b->paper;
}

/* About what ncurses will send for a cell that has changed. */
static int bytes_for(const Canvas *canvas, int index)
{
    enum { CURSOR_MOVE = 7, COLOURS = 16, UTF8_BLOCK = 3 };
    const Cell *cell = &canvas->picture[index];
    const Cell plain = blank_on(COLOUR_CLEAR);
    const bool follows = index % canvas->width > 0 && has_changed(canvas, index - 1);
    const bool coloured = cell->paper != COLOUR_CLEAR || cell->style.emphasis != PLAIN_TEXT ||
                          look_colour_number(&canvas->look, cell->style.colour) != TERMINAL_DEFAULT;
    const bool recoloured = coloured && !same_colours(cell, follows ? cell - 1 : &plain);
    return (follows ? 0 : CURSOR_MOVE) + (recoloured ? COLOURS : 0) +
           (cell->glyph > L'~' ? UTF8_BLOCK : 1);
}

int canvas_flush(Canvas *canvas, CellWriter *write, void *context)
{
    int bytes = 0;
    for (int i = 0; i < canvas->touched.count; i++) {
        if (has_changed(canvas, canvas->touched.indices[i]))
            bytes += bytes_for(canvas, canvas->touched.indices[i]);
    }
    while (canvas->touched.count > 0) {
        const int index = list_take(&canvas->touched);
        if (!has_changed(canvas, index))
            continue;
        const Cell *cell = &canvas->picture[index];
        if (cell->glyph != 0)
            write(context, index % canvas->width, index / canvas->width, cell,
                  &canvas->shown[index]);
        canvas->shown[index] = *cell;
    }
    return bytes;
}
