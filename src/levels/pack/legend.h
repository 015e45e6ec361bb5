/* What each character of a pack's map stands for. */
#ifndef BREAKOUT_LEVELS_PACK_LEGEND_H
#define BREAKOUT_LEVELS_PACK_LEGEND_H

#include "base/error.h"
#include "base/text.h"
#include "game/bricks/brick.h"

enum { MAX_LEGEND_ENTRIES = 4096, SYMBOL_EMPTY = '.', SYMBOL_JOIN = '-', SYMBOL_BAR = '|' };

typedef struct LegendEntry {
    wchar_t symbol;
    Brick brick;
} LegendEntry;

typedef struct Legend {
    LegendEntry *entries; /* sorted by symbol */
    int count;
} Legend;

/* The symbols that every pack starts with. */
Legend legend_standard(void);
void legend_destroy(Legend *legend);

const Brick *legend_find(const Legend *legend, wchar_t symbol);

/* Takes what follows the word "brick" in a pack, such as "R: red, points 50". */
bool legend_define(Legend *legend, Slice definition, int line, Error *error);

#endif
