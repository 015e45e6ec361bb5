/* Painting, erasing and filling in a level. */
#ifndef BREAKOUT_EDITOR_BRUSH_H
#define BREAKOUT_EDITOR_BRUSH_H

#include "game/level.h"

typedef struct Brush {
    Brick brick;
    int width;
    bool mirrored;
} Brush;

typedef enum Tool { TOOL_PAINT, TOOL_ERASE, TOOL_FILL, TOOL_COUNT } Tool;

/* Where the brush would put a brick. Those of one width tile the field, centred. */
Span brush_span(const Brush *brush, const Level *level, int column, int row);

/* Returns a new level, with the stroke made. */
Level brush_apply(const Brush *brush, Tool tool, const Level *level, Span span);

/* The first brick that overlaps the span, or NULL. */
const Placement *level_find(const Level *level, Span span);

#endif
