#include "view/artwork/mosaic.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { FINEST = 4, EIGHTHS = 8, DOT = L'·' };

/* A cell is left in one colour if its two would differ by less than about this in a channel. */
static const float UNNOTICED = 2;

typedef struct Tile {
    wchar_t glyph;
    Colour ink, paper, halves[2]; /* any may be COLOUR_CLEAR */
} Tile;

struct Mosaic {
    Staging staging; /* moved so that its cells begin at 0, 0 */
    Tile tiles[];
};

/* The part of its cell that a glyph fills, in eighths, and any glyph that fills the rest. */
typedef struct Block {
    Rect part;
    wchar_t glyph, opposite;
} Block;

/* clang-format off */
static const Block BLOCKS[] = {
    {{0, 4, 8, 4}, L'▄', L'▀'}, {{0, 0, 4, 8}, L'▌', L'▐'},
    {{0, 0, 4, 4}, L'▘', L'▟'}, {{4, 0, 4, 4}, L'▝', L'▙'},
    {{0, 4, 4, 4}, L'▖', L'▜'}, {{4, 4, 4, 4}, L'▗', L'▛'},
    {{0, 6, 8, 2}, L'▂', 0}, {{0, 2, 8, 6}, L'▆', 0},
    {{0, 7, 8, 1}, L'▁', 0}, {{0, 5, 8, 3}, L'▃', 0},
    {{0, 3, 8, 5}, L'▅', 0}, {{0, 1, 8, 7}, L'▇', 0},
    {{0, 0, 2, 8}, L'▎', 0}, {{0, 0, 6, 8}, L'▊', 0},
};
/* clang-format on */

/* One cell of a raster, and the best way that has been found to split it in two colours. */
typedef struct Patch {
    const Raster *raster;
    const Rgba *samples;
    Rgba sums[2 * FINEST + 1][FINEST + 1]; /* of all the samples above and to the left */
    Rgba mean, ink, paper;
    Block block;
    float explained; /* by that split, of the samples' variance */
} Patch;

static inline float squared_distance(Rgba a, Rgba b)
{
    const Rgba off = rgba_sum(a, 1, b, -1);
    return off.red * off.red + 2 * off.green * off.green + off.blue * off.blue +
           255 * 255 * off.alpha * off.alpha;
}

static Rgba mean_of(const Patch *patch, Rect part)
{
    const Rgba *top = &patch->sums[part.y][part.x];
    const Rgba *bottom = &patch->sums[part.y + part.height][part.x];
    const float each = 1 / (float)(part.width * part.height);
    return rgba_sum(rgba_sum(bottom[part.width], 1, bottom[0], -1), each,
                    rgba_sum(top[part.width], 1, top[0], -1), -each);
}

/* The block's part is in samples here. */
static void try_block(Patch *patch, Block block)
{
    const int detail = patch->raster->detail;
    const int inked = block.part.width * block.part.height;
    const float odds = (float)inked / (float)(2 * detail * detail - inked);
    const Rgba ink = mean_of(patch, block.part);
    const float explained = squared_distance(ink, patch->mean) * odds;
    /* A clear part must end up as the paper. */
    if (explained > patch->explained && (block.opposite || ink.alpha > patch->mean.alpha - 0.01F)) {
        patch->explained = explained;
        patch->block = block;
        patch->ink = ink;
        patch->paper = rgba_sum(patch->mean, 1 + odds, ink, -odds);
    }
}

static Colour colour_of(const Patch *patch, Rgba sample)
{
    if (sample.alpha < 0.5F)
        return COLOUR_CLEAR;
    const Colour colour =
        rgb((int)(sample.red + 0.5F), (int)(sample.green + 0.5F), (int)(sample.blue + 0.5F));
    return patch->raster->flat ? rgb_to_xterm(colour) : colour;
}

/* A flat picture keeps to its own colours, which are all in the palette. */
static Colour colour_near(const Patch *patch, Rgba mean)
{
    const Raster *raster = patch->raster;
    Rgba best = mean;
    float least = FLT_MAX;
    for (int y = 0; raster->flat && y < 2 * raster->detail; y++) {
        for (int x = 0; x < raster->detail; x++) {
            const Rgba sample = patch->samples[y * raster->width + x];
            const float distance = squared_distance(sample, mean);
            if (distance < least) {
                least = distance;
                best = sample;
            }
        }
    }
    return colour_of(patch, best);
}

/* Most cells are all one colour, and are spared the search for a block. If so, this sets `mean`. */
static bool is_even(Patch *patch)
{
    const Raster *raster = patch->raster;
    Rgba sum = {0};
    for (int y = 0; y < 2 * raster->detail; y++) {
        for (int x = 0; x < raster->detail; x++) {
            const Rgba sample = patch->samples[y * raster->width + x];
            if (squared_distance(sample, patch->samples[0]) > UNNOTICED * UNNOTICED)
                return false;
            sum = rgba_sum(sum, 1, sample, 1);
        }
    }
    patch->mean = rgba_sum(sum, 1 / (float)(2 * raster->detail * raster->detail), sum, 0);
    return true;
}

static Tile plain_tile(Colour colour)
{
    return (Tile){L' ', colour, colour, {colour, colour}};
}

static float weight_of(Rgba colour)
{
    return colour.red + 2 * colour.green + colour.blue + 1024 * colour.alpha;
}

static Tile fit_tile(Patch *patch)
{
    if (is_even(patch))
        return plain_tile(colour_of(patch, patch->mean));
    const int width = patch->raster->detail;
    const int height = 2 * width;
    for (int y = 0; y < height; y++) {
        Rgba along = {0};
        for (int x = 0; x < width; x++) {
            along = rgba_sum(along, 1, patch->samples[y * patch->raster->width + x], 1);
            patch->sums[y + 1][x + 1] = rgba_sum(along, 1, patch->sums[y][x + 1], 1);
        }
    }
    patch->mean = patch->ink = patch->paper = mean_of(patch, (Rect){0, 0, width, height});
    patch->block = (Block){.glyph = L' '};
    patch->explained = UNNOTICED * UNNOTICED;
    for (int i = 0; i < COUNT_OF(BLOCKS); i++) {
        const Block *block = &BLOCKS[i];
        const Rect part = {block->part.x * width / EIGHTHS, block->part.y * height / EIGHTHS,
                           block->part.width * width / EIGHTHS,
                           block->part.height * height / EIGHTHS};
        const bool whole = part.width * part.height * EIGHTHS * EIGHTHS ==
                           block->part.width * block->part.height * width * height;
        if (whole)
            try_block(patch, (Block){part, block->glyph, block->opposite});
    }
    if (patch->mean.alpha > 0.99F)
        try_block(patch, (Block){{width / 2, width, 1, 1}, DOT, 0});
    const Colour paper = colour_near(patch, patch->paper);
    if (patch->block.glyph == L' ')
        return plain_tile(paper);
    const Colour ink = colour_near(patch, patch->ink);
    Tile tile = {ink == paper ? L' ' : patch->block.glyph, ink, paper, {paper, paper}};
    for (int half = 0; half < 2 && tile.glyph != DOT; half++)
        tile.halves[half] =
            colour_near(patch, mean_of(patch, (Rect){0, half * width, width, width}));
    /* Many fonts leave a sliver of paper along a block's edge, which shows less if it is dark. */
    if (ink != paper && patch->block.opposite && weight_of(patch->paper) > weight_of(patch->ink))
        tile = (Tile){patch->block.opposite, paper, ink, {tile.halves[0], tile.halves[1]}};
    return tile;
}

/* A large picture is smooth enough with fewer samples to a cell, and would be slow with more. */
static Mosaic *create_mosaic(const Staging *staging, const Look *look, bool flat)
{
    enum { LARGE = 120 };
    const Rect cells = staging->cells;
    const int detail = staging->pixels.width < LARGE ? FINEST : FINEST / 2;
    Raster raster = raster_create(cells.width, cells.height, detail, flat);
    artwork_paint(&raster, staging, look_is_light(look), &(Error){0});
    Mosaic *mosaic =
        allocate(1, sizeof *mosaic + (size_t)(cells.width * cells.height) * sizeof(Tile));
    mosaic->staging = *staging;
    Patch patch = {.raster = &raster};
    for (int i = 0; i < cells.width * cells.height; i++) {
        patch.samples =
            &raster.samples[detail * (i / cells.width * 2 * raster.width + i % cells.width)];
        mosaic->tiles[i] = fit_tile(&patch);
    }
    raster_destroy(&raster);
    return mosaic;
}

/* The canvas has them in the order of their last use, and drops the oldest for a new one. */
static const Mosaic *mosaic_for(Canvas *canvas, Staging staging, bool flat)
{
    staging.pixels.x -= staging.cells.x;
    staging.pixels.y -= 2 * staging.cells.y;
    staging.cells.x = staging.cells.y = 0;
    Mosaic **kept = canvas->mosaics;
    int place = 0;
    while (place < KEPT_MOSAICS &&
           (!kept[place] || memcmp(&kept[place]->staging, &staging, sizeof staging) != 0))
        place++;
    if (place == KEPT_MOSAICS) {
        free(kept[--place]);
        kept[place] = create_mosaic(&staging, &canvas->look, flat);
    }
    Mosaic *found = kept[place];
    for (; place > 0; place--)
        kept[place] = kept[place - 1];
    return kept[0] = found;
}

static void draw_ground(Canvas *canvas, int x, int y, const Tile *tile)
{
    canvas_paint_halves(canvas, x, y, tile->halves[0], tile->halves[1]);
    if (tile->glyph == DOT)
        canvas_put(canvas, x, y, canvas_pick(canvas, DOT_GLYPH), (Style){tile->ink, DECORATIVE});
    else if (tile->glyph != L' ' && look_has_pixels(&canvas->look))
        canvas_put_cell(canvas, x, y,
                        (Cell){tile->glyph, .style = INK(tile->ink), tile->paper,
                               .pixels = {COLOUR_CLEAR, COLOUR_CLEAR}});
}

static void draw_over(Canvas *canvas, int x, int y, const Tile *tile)
{
    const Cell *there = canvas_cell_at(canvas, x, y);
    if (there->solid || (tile->ink == COLOUR_CLEAR && tile->paper == COLOUR_CLEAR))
        return;
    const Colour behind = cell_half(there, tile->halves[0] != COLOUR_CLEAR);
    canvas_put_cell(canvas, x, y,
                    (Cell){tile->glyph,
                           .style = {tile->ink == COLOUR_CLEAR ? behind : tile->ink, DECORATIVE},
                           tile->paper == COLOUR_CLEAR ? behind : tile->paper,
                           .pixels = {tile->halves[0], tile->halves[1]}});
}

void draw_mosaic(Canvas *canvas, const Staging *staging, Layer layer)
{
    const Rect cells = staging->cells;
    const Rect clip = canvas_clip(canvas, cells);
    const Rect seen = canvas->clip;
    const bool flat = layer == LAYER_FIGURE || canvas->look.colours != ALL_COLOURS;
    const Mosaic *mosaic =
        seen.width > 0 && seen.height > 0 ? mosaic_for(canvas, *staging, flat) : NULL;
    for (int y = seen.y; mosaic && y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++)
            (layer == LAYER_GROUND ? draw_ground : draw_over)(
                canvas, x, y, &mosaic->tiles[(y - cells.y) * cells.width + x - cells.x]);
    }
    canvas->clip = clip;
}
