/*
 * Space and time as the rules count them. The unit of length is a column's width, which is half
 * a row's height, so angles and speeds are those seen on screen. Speeds are lengths per tick.
 */
#ifndef BREAKOUT_GAME_ENGINE_UNITS_H
#define BREAKOUT_GAME_ENGINE_UNITS_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;

enum {
    COLUMN_SHIFT = 16,
    ROW_SHIFT = COLUMN_SHIFT + 1,
    UNIT = 1 << COLUMN_SHIFT,
    HALF_UNIT = UNIT / 2,
    ROW_HEIGHT = 1 << ROW_SHIFT,
    TICKS_PER_SECOND = 60,
};

#define SECONDS(count) ((count)*TICKS_PER_SECOND)
#define PER_SECOND(units) ((units)*UNIT / TICKS_PER_SECOND)

typedef struct Vector {
    Fixed x, y;
} Vector;

/* A run of cells in one row. */
typedef struct Span {
    int column, row, width;
} Span;

_Static_assert(-1 >> 1 == -1, "a shift must round negative positions down");

static inline int column_at(Fixed x)
{
    return x >> COLUMN_SHIFT;
}

static inline int row_at(Fixed y)
{
    return y >> ROW_SHIFT;
}

static inline Vector span_centre(Span span)
{
    return (Vector){span.column * UNIT + span.width * HALF_UNIT, span.row * ROW_HEIGHT + UNIT};
}

static inline bool spans_overlap(Span a, Span b)
{
    return a.row == b.row && a.column < b.column + b.width && b.column < a.column + a.width;
}

static inline Vector vector_between(Vector from, Vector to)
{
    return (Vector){to.x - from.x, to.y - from.y};
}

/* value * numerator / denominator, rounded towards zero so that mirror images stay mirrored. */
static inline Fixed scaled(Fixed value, int64_t numerator, int64_t denominator)
{
    return (Fixed)(value * numerator / denominator);
}

Fixed square_root(int64_t square);
Fixed vector_length(Vector vector);

/* The vector of that length in the same direction. Zero stays zero. */
Vector vector_resized(Vector vector, Fixed length);

#endif
