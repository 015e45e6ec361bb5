/* Painting, erasing and filling in a level. */
#ifndef BREAKOUT_EDITOR_BRUSH_H
#define BREAKOUT_EDITOR_BRUSH_H

#include "levels/pack/keywords.h"

typedef enum Tool { TOOL_PAINT, TOOL_ERASE, TOOL_FILL, TOOL_COUNT } Tool;

typedef struct Brush {
    Brick brick;
    int width;
    bool mirrored;
    bool off_grid; /* a brick may start in any column */
    Tool tool;     /* what the left button does */
} Brush;

/* What can be set in a Brush besides the traits of its brick. */
enum { BRUSH_KIND, BRUSH_WIDTH, BRUSH_MIRROR, BRUSH_GRID, BRUSH_TOOL, BRUSH_SETTING_COUNT };

extern const Attribute BRUSH_SETTINGS[BRUSH_SETTING_COUNT];

/* Where the brush would put a brick. On the grid, those of one width tile the field, centred. */
Span brush_span(const Brush *brush, const Level *level, int column, int row);

/*
 * Where to put the brick for this cell, so that it lines up with the stroke's last brick, `from`.
 */
Span brush_span_after(const Level *level, Span from, int column, int row);

/* Returns a new level, with the tool used along a straight line between two such spans. */
Level brush_apply(const Brush *brush, Tool tool, const Level *level, Span from, Span to);

/* The first brick that overlaps the span, or NULL. */
const Placement *level_find(const Level *level, Span span);

#endif
