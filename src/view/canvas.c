#include "view/canvas.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static const Cell BLANK = {.glyph = L' ', .style = {COLOUR_TEXT, PLAIN_TEXT}};

static Cell *blank_cells(size_t count)
{
    Cell *cells = allocate(count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = BLANK;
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
    for (int index = 0; index < canvas->width * canvas->height; index++) {
        canvas->backdrop[index] = BLANK;
        show(canvas, index, BLANK);
    }
}

static void set(Canvas *canvas, int index, Cell cell)
{
    if (canvas->on_backdrop)
        canvas->backdrop[index] = cell;
    else
        list_add(&canvas->covered, index);
    show(canvas, index, cell);
}

static bool inside(const Canvas *canvas, int x, int y)
{
    return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
}

/* Half of a wide glyph cannot be shown, so covering either half takes both. */
static void split_wide_glyph(Canvas *canvas, int x, int y)
{
    const int index = y * canvas->width + x;
    if (x > 0 && x < canvas->width && canvas->picture[index].glyph == 0) {
        set(canvas, index - 1, BLANK);
        set(canvas, index, BLANK);
    }
}

static int glyph_width(wchar_t glyph)
{
    return glyph >= L' ' && glyph <= L'~' ? 1 : wcwidth(glyph);
}

static void put_cell(Canvas *canvas, int x, int y, Cell cell)
{
    /* The last guard: whatever a file or a player wrote, no control character gets past here. */
    if (glyph_width(cell.glyph) < 1 || (canvas->look.charset == CHARSET_ASCII && cell.glyph > L'~'))
        cell.glyph = L'?';
    const int width = glyph_width(cell.glyph);
    if (!inside(canvas, x, y) || !inside(canvas, x + width - 1, y))
        return;
    split_wide_glyph(canvas, x, y);
    split_wide_glyph(canvas, x + width, y);
    /* All plain spaces are the same, and the terminal is spared their colours. */
    const bool blank = cell.glyph == L' ' && !(cell.style.emphasis & FILLED) && !cell.has_paper;
    set(canvas, y * canvas->width + x, blank ? BLANK : cell);
    if (width == 2)
        set(canvas, y * canvas->width + x + 1, (Cell){.style = cell.style});
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style)
{
    put_cell(canvas, x, y, (Cell){.glyph = glyph, .style = style});
}

void canvas_put_face(Canvas *canvas, int x, int y, const Face *face, Colour colour)
{
    Cell cell = {
        .glyph = face->text[0],
        .style = {colour, face->bold ? BOLD : PLAIN_TEXT},
        .paper = face->background,
        .has_paper = face->has_background,
    };
    if (canvas->look.charset != CHARSET_ASCII)
        wmemcpy(cell.marks, face->text + 1, COUNT_OF(cell.marks));
    put_cell(canvas, x, y, cell);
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
    return inside(canvas, x, y) ? canvas->picture[y * canvas->width + x].glyph : L' ';
}

int canvas_text_within(Canvas *canvas, int x, int y, int room, Style style, const char *text)
{
    const int end = x + room;
    for (Slice rest = slice_of(text); rest.length > 0;) {
        const wchar_t glyph = slice_take_character(&rest);
        const int width = abs(glyph_width(glyph));
        if (x + width > end)
            break;
        if (width > 0)
            canvas_put(canvas, x, y, canvas->capitals ? (wchar_t)towupper((wint_t)glyph) : glyph,
                       style);
        x += width;
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return canvas_text_within(canvas, x, y, canvas->width - x, style, text);
}

int canvas_flush(Canvas *canvas, CellWriter *write, void *context)
{
    int changed = 0;
    while (canvas->touched.count > 0) {
        const int index = list_take(&canvas->touched);
        const Cell *cell = &canvas->picture[index];
        if (memcmp(cell, &canvas->shown[index], sizeof *cell) == 0)
            continue;
        if (cell->glyph != 0)
            write(context, index % canvas->width, index / canvas->width, cell,
                  &canvas->shown[index]);
        canvas->shown[index] = *cell;
        changed++;
    }
    return changed;
}
