#include "levels/pack/pack_writer.h"

#include "levels/pack/description.h"
#include "levels/pack/map.h"

#include <string.h>

/* Those that the standard legend leaves free. Bricks beyond them are written one by one. */
static const char SPARE_SYMBOLS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZadefhijklmqtuxz01$&=<>^~";

typedef struct Symbols {
    Legend standard;
    const Brick *own[sizeof SPARE_SYMBOLS - 1];
    int own_count;
} Symbols;

void pack_write_heading(FILE *stream, const PackHeading *heading)
{
    fprintf(stream, "breakout pack %d\n", PACK_VERSION);
    PackHeading copy = *heading;
    record_write(RECORD(PACK_KEYWORDS, &copy), &(PackHeading){0}, stream);
}

static int margin_at(const Level *level, int scale)
{
    return level->width % scale / 2;
}

static bool fits_scale(const Level *level, int scale)
{
    for (int i = 0; i < level->brick_count; i++) {
        const Span span = level->bricks[i].span;
        if (span.width % scale != 0 || span.column % scale != margin_at(level, scale))
            return false;
    }
    return true;
}

/* Every level fits a scale of 1. */
static int widest_scale(const Level *level)
{
    int scale = level->brick_count > 0 ? MIN_FIELD_WIDTH : WIDEST_AUTOMATIC_SCALE;
    while (!fits_scale(level, scale))
        scale--;
    return scale;
}

/* Returns 0 if there is none to be had. */
static char symbol_for(Symbols *symbols, const Brick *brick)
{
    if (brick->face.text[0])
        return 0;
    for (int i = 0; i < symbols->standard.count; i++) {
        if (bricks_equal(&symbols->standard.entries[i].brick, brick))
            return (char)symbols->standard.entries[i].symbol;
    }
    int own = 0;
    while (own < symbols->own_count && !bricks_equal(symbols->own[own], brick))
        own++;
    if (own == symbols->own_count && own < COUNT_OF(symbols->own))
        symbols->own[symbols->own_count++] = brick;
    return SPARE_SYMBOLS[own];
}

static void write_rows(FILE *stream, const Level *level, int scale, Symbols *symbols)
{
    const int length = level->width / scale;
    for (int row = 0, next = 0; row == 0 || next < level->brick_count; row++) {
        char text[MAX_FIELD_WIDTH];
        memset(text, SYMBOL_EMPTY, sizeof text);
        for (; next < level->brick_count && level->bricks[next].span.row == row; next++) {
            const Placement *placed = &level->bricks[next];
            const char symbol = symbol_for(symbols, &placed->brick);
            if (!symbol)
                continue;
            char *place = text + placed->span.column / scale;
            memset(place, SYMBOL_JOIN, (size_t)(placed->span.width / scale));
            *place = symbol;
        }
        fprintf(stream, "|%.*s|\n", length, text);
    }
}

void pack_write_level(FILE *stream, const Level *level)
{
    Symbols symbols = {.standard = legend_standard()};
    const int scale = widest_scale(level);
    fprintf(stream, "\nlevel: %s\n", level->name);
    const Level usual = level_blank();
    Level copy = *level;
    record_write((Record){LEVEL_KEYWORDS, LEVEL_KEYWORD_COUNT, &copy}, &usual, stream);
    fprintf(stream, "scale: %d\n", scale);
    write_rows(stream, level, scale, &symbols);
    for (int i = 0; i < symbols.own_count; i++) {
        fprintf(stream, "brick %c: ", SPARE_SYMBOLS[i]);
        description_write(stream, symbols.own[i]);
        fputc('\n', stream);
    }
    for (int i = 0; i < level->brick_count; i++) {
        const Placement *placed = &level->bricks[i];
        if (symbol_for(&symbols, &placed->brick))
            continue;
        fprintf(stream, "at %d %d %d: ", placed->span.column, placed->span.row, placed->span.width);
        description_write(stream, &placed->brick);
        fputc('\n', stream);
    }
    legend_destroy(&symbols.standard);
}

void pack_write_alone(FILE *stream, const void *level)
{
    pack_write_heading(stream, &(PackHeading){0});
    pack_write_level(stream, level);
}
