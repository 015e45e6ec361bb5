#include "view/field/scenery.h"

enum { NOTHING = '.' };

Colour ink_colour(const Look *look, Ink ink)
{
    return look_is_light(look) ? ink.on_light : ink.on_dark;
}

/* Division that rounds down, since the scenery goes on to the left of the field and above it. */
static int floor_divide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* From pixels of the window to those of a piece. */
static int unscaled(const Viewport *viewport, int pixels)
{
    return floor_divide(pixels * 2 * viewport->level.height, viewport->half_rows);
}

/* `x` and `y` are pixels from the field's upper left corner. */
static char piece_symbol(const Viewport *viewport, const Piece *piece, int x, int y)
{
    const int row = piece->height + unscaled(viewport, y - viewport->half_rows * piece->down / 100);
    if (row < 0 || row >= piece->height)
        return NOTHING;
    int column =
        piece->width / 2 + unscaled(viewport, x - viewport->field.width * piece->across / 100);
    if (piece->repeats)
        column -= floor_divide(column, piece->width) * piece->width;
    return (char)(column >= 0 && column < piece->width ? piece->rows[row][column] : NOTHING);
}

/* NOTHING where the sky shows. */
static char land_symbol(const Viewport *viewport, const World *world, int x, int y)
{
    if (y >= viewport->half_rows)
        return world->ground;
    char symbol = NOTHING;
    for (int i = world->piece_count - 1; i >= 0 && symbol == NOTHING; i--)
        symbol = piece_symbol(viewport, &world->pieces[i], x, y);
    return symbol;
}

static char sky_symbol(const Viewport *viewport, const World *world, int y)
{
    const int length = (int)world->sky.length;
    return world->sky.bytes[clamp(y * length / viewport->half_rows, 0, length - 1)];
}

static Colour symbol_colour(const Look *look, const World *world, char symbol)
{
    return ink_colour(look, world->inks[symbol & (INK_SYMBOLS - 1)]);
}

/* A cell's own number, so that a star is the same whenever its cell is painted again. */
static uint32_t hash_of(int x, int y)
{
    uint32_t hash = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return hash ^ hash >> 13;
}

static void draw_star(Canvas *canvas, const World *world, int x, int y, uint32_t hash)
{
    static const Glyph STARS[] = {
        {.ascii = '.', .unicode = L'·'}, {.ascii = '.', .unicode = L'.'},
        {.ascii = '`', .unicode = L'·'}, {.ascii = '.', .unicode = L'˙'},
        {.ascii = '.', .unicode = L'+'},
    };
    if ((int)(hash % 1000) >= world->stars)
        return;
    const size_t inks = slice_of(world->star_inks).length;
    canvas_put(canvas, x, y, canvas_pick(canvas, STARS[hash / 1000 % COUNT_OF(STARS)]),
               (Style){symbol_colour(&canvas->look, world, world->star_inks[hash / 7000 % inks]),
                       DECORATIVE});
}

static void paint_cell(Canvas *canvas, const Viewport *viewport, const World *world, int x, int y)
{
    const int across = x - viewport->field.x;
    const int down = y - viewport->field.y;
    Colour halves[2];
    bool open_sky = true;
    for (int half = 0; half < 2; half++) {
        char symbol = land_symbol(viewport, world, across, 2 * down + half);
        open_sky &= symbol == NOTHING;
        if (symbol == NOTHING)
            symbol = sky_symbol(viewport, world, 2 * down + half);
        halves[half] = symbol_colour(&canvas->look, world, symbol);
    }
    canvas_paint_halves(canvas, x, y, halves[0], halves[1]);
    if (open_sky && halves[0] == halves[1])
        draw_star(canvas, world, x, y, hash_of(across, down));
}

void draw_scenery(Canvas *canvas, const Viewport *viewport, const World *world, Rect cells)
{
    if (!canvas->look.painted) {
        canvas_paint(canvas, cells, COLOUR_CLEAR);
        return;
    }
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++)
            paint_cell(canvas, viewport, world, x, y);
    }
}

void draw_scenery_behind(Canvas *canvas, const char *world_name)
{
    World world = world_at(world_find(slice_of(world_name)));
    for (int i = 0; i < world.piece_count; i++) {
        if (world.pieces[i].down < 100) /* it would hang behind the text */
            world.pieces[i].height = 0;
    }
    const int zoom = max_int((canvas->height + STANDARD_HEIGHT / 4) / STANDARD_HEIGHT, 1);
    const int width = min_int(STANDARD_WIDTH * zoom, canvas->width);
    const int rows = max_int(canvas->height / zoom, 1);
    const Rect field = {(canvas->width - width) / 2, 0, width, rows * zoom};
    const Viewport viewport = viewport_stretched(field, STANDARD_WIDTH, rows);
    canvas->on_backdrop = true;
    draw_scenery(canvas, &viewport, &world, canvas_area(canvas));
    canvas->on_backdrop = false;
}
