#include "levels/pack/legend.h"

#include "levels/pack/description.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static int place_of(const Legend *legend, wchar_t symbol)
{
    int low = 0;
    for (int high = legend->count; low < high;) {
        const int middle = (low + high) / 2;
        if (legend->entries[middle].symbol < symbol)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert(Legend *legend, wchar_t symbol, Brick brick)
{
    const int place = place_of(legend, symbol);
    legend->entries = make_room(legend->entries, legend->count, sizeof *legend->entries);
    LegendEntry *entry = &legend->entries[place];
    memmove(entry + 1, entry, (size_t)(legend->count++ - place) * sizeof *entry);
    *entry = (LegendEntry){symbol, brick};
}

Legend legend_standard(void)
{
    Legend legend = {0};
    for (int i = 0; i < HUE_COUNT; i++)
        insert(&legend, (unsigned char)HUES[i].symbol,
               (Brick){.colour = (Colour)(HUE_FIRST + i), .points = 100});
    for (int hits = 2; hits <= MAX_HITS; hits++)
        insert(&legend, (wchar_t)('0' + hits), brick_with_hits(BRICK_PLAIN, hits));
    for (BrickKind kind = 0; kind < BRICK_KIND_COUNT; kind++) {
        if (BRICK_KINDS[kind].symbol)
            insert(&legend, (unsigned char)BRICK_KINDS[kind].symbol, brick_of_kind(kind));
    }
    return legend;
}

void legend_destroy(Legend *legend)
{
    free(legend->entries);
    *legend = (Legend){0};
}

const Brick *legend_find(const Legend *legend, wchar_t symbol)
{
    const int place = place_of(legend, symbol);
    const bool found = place < legend->count && legend->entries[place].symbol == symbol;
    return found ? &legend->entries[place].brick : NULL;
}

bool legend_define(Legend *legend, Slice definition, int line, Error *error)
{
    const wchar_t symbol = slice_take_character(&definition);
    definition = slice_trim(definition);
    if (!slice_starts(definition, ":") || wcwidth(symbol) < 1 || symbol == REPLACEMENT_CHARACTER)
        return error_at(error, line, "expected one character and a colon, as in 'brick R: red'");
    if (symbol == SYMBOL_EMPTY || symbol == SYMBOL_JOIN || symbol == SYMBOL_BAR)
        return error_at(error, line, "'%lc' is reserved and cannot be a brick", (wint_t)symbol);
    if (legend_find(legend, symbol))
        return error_at(error, line, "brick '%lc' is already defined", (wint_t)symbol);
    if (legend->count == MAX_LEGEND_ENTRIES)
        return error_at(error, line, "over the limit of %d brick lines", MAX_LEGEND_ENTRIES);

    Brick brick;
    if (!description_read(slice_after(definition, 1), &brick, line, error))
        return false;
    insert(legend, symbol, brick);
    return true;
}
