/*
 * Fills outlines, with smooth edges, into a raster of square samples that are finer than a cell.
 * Positions are in samples, and may lie between them.
 */
#ifndef BREAKOUT_VIEW_ARTWORK_RASTER_H
#define BREAKOUT_VIEW_ARTWORK_RASTER_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_GRADIENT_STOPS = 8 };

/* Red, green and blue run to 255, and are already multiplied by alpha, which runs to 1. */
typedef struct Rgba {
    float red, green, blue, alpha;
} Rgba;

typedef struct Point {
    float x, y;
} Point;

typedef struct Raster {
    int width, height;
    int detail; /* a cell is this many samples wide, and twice as many high */
    bool flat;  /* nothing is blended, so every sample is clear or has the colour of some stop */
    Rgba *samples;
    float *edges; /* working space for raster_fill */
} Raster;

/* How a fill thins out within its box. */
typedef enum Texture {
    TEXTURE_SOLID,
    TEXTURE_STRIPED, /* solid too, but on a flat raster its colours meet in stripes */
    TEXTURE_GLOW,    /* from the middle outwards */
    TEXTURE_CLOUD,   /* likewise, but ragged */
    TEXTURE_CURTAIN, /* in upright streaks that hang along a wavy line */
    TEXTURE_RIPPLES, /* in level streaks */
    TEXTURE_WINDOWS, /* in a grid of which some places are lit */
    TEXTURE_STARS,   /* to the middle sample of some cells */
} Texture;

typedef struct Fill {
    Rgba stops[MAX_GRADIENT_STOPS]; /* evenly spaced down the box; the ends go on beyond it */
    int stop_count;
    bool across;    /* the gradient runs from left to right instead */
    Point from, to; /* the box's corners */
    Texture texture;
    float grain; /* the size of the texture's details */
    float shift; /* moves the texture along, in grains; for windows and stars, the share lit */
    uint32_t seed;
} Fill;

/* All clear. */
Raster raster_create(int columns, int rows, int detail, bool flat);
void raster_destroy(Raster *raster);

/* The corners may run either way round, but the outline must not cross itself. */
void raster_fill(Raster *raster, const Point *corners, int count, const Fill *fill);

/* The game does not link the maths library. An angle is in whole turns. */
float sine(float angle);

/* Both give from 0 to 1, and always the same for the same arguments. The second varies smoothly. */
float random_at(uint32_t seed, int x, int y);
float noise_at(uint32_t seed, float x, float y);

static inline int round_down(float value)
{
    return (int)value - (value < (float)(int)value);
}

static inline float magnitude(float value)
{
    return value < 0 ? -value : value;
}

static inline float within(float value, float low, float high)
{
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/* The weighted sum of two colours. */
static inline Rgba rgba_sum(Rgba a, float of_a, Rgba b, float of_b)
{
    return (Rgba){a.red * of_a + b.red * of_b, a.green * of_a + b.green * of_b,
                  a.blue * of_a + b.blue * of_b, a.alpha * of_a + b.alpha * of_b};
}

#endif
