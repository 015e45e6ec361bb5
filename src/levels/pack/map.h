/* The bricks of a level in a pack: rows of symbols between bars, and bricks placed one by one. */
#ifndef BREAKOUT_LEVELS_PACK_MAP_H
#define BREAKOUT_LEVELS_PACK_MAP_H

#include "game/setup/level.h"
#include "levels/pack/legend.h"

typedef struct MapRow {
    Slice symbols;
    int line;
} MapRow;

typedef struct LooseBrick {
    Placement placement;
    int line;
} LooseBrick;

/* From the nearest scope outwards: the level's, the pack's, the standard one. */
enum { LEGEND_SCOPES = 3 };

enum { WIDEST_AUTOMATIC_SCALE = 6 };

typedef struct Map {
    MapRow rows[MAX_FIELD_HEIGHT];
    int row_count;
    LooseBrick *loose; /* the holder frees it */
    int loose_count;
    int scale; /* columns per symbol, or 0 for as many as fit */
    const Legend *legends[LEGEND_SCOPES];
} Map;

/* `text` is a trimmed line that begins with a bar. */
bool map_add_row(Map *map, Slice text, int line, Error *error);

/* Takes what follows the word "at" in a pack, such as "10 3 5: red". */
bool map_add_loose(Map *map, Slice text, int line, Error *error);

/* Lays the bricks out in the level's field, centred. */
bool map_build(const Map *map, Level *level, Error *error);

#endif
