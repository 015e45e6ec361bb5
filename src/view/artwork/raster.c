#include "view/artwork/raster.h"

#include "base/util.h"

#include <stdlib.h>

/* Less of a colour than this changes no sample. */
static const float UNSEEN = 0.004F;

Raster raster_create(int columns, int rows, int detail, bool flat)
{
    const int width = columns * detail;
    const int height = 2 * rows * detail;
    const size_t count = (size_t)(width + 2) * (size_t)height;
    return (Raster){
        width, height, detail, flat, allocate(count, sizeof(Rgba)), allocate(count, sizeof(float))};
}

void raster_destroy(Raster *raster)
{
    free(raster->samples);
    free(raster->edges);
}

/* A parabola with a correction, which is within 0.001 of the truth. */
float sine(float angle)
{
    const float turn = angle - (float)round_down(angle + 0.5F);
    const float rough = 8 * turn * (1 - 2 * magnitude(turn));
    return rough * (0.775F + 0.225F * magnitude(rough));
}

float random_at(uint32_t seed, int x, int y)
{
    uint32_t hash = seed * 0xC2B2AE3DU + (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 13) * 0x297A2D39U;
    return (float)(hash >> 8) / (1 << 24);
}

static float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* From 0 to 1, starting and ending gently. */
static float eased(float value)
{
    const float share = within(value, 0, 1);
    return share * share * (3 - 2 * share);
}

float noise_at(uint32_t seed, float x, float y)
{
    const int left = round_down(x);
    const int top = round_down(y);
    const float across = eased(x - (float)left);
    return mix(mix(random_at(seed, left, top), random_at(seed, left + 1, top), across),
               mix(random_at(seed, left, top + 1), random_at(seed, left + 1, top + 1), across),
               eased(y - (float)top));
}

/* On a flat raster, a gradient is a band of each colour. */
static Rgba gradient_at(const Raster *raster, const Fill *fill, float share, int y)
{
    const float place = within(share, 0, 1) * (float)(fill->stop_count - 1);
    const int stop = (int)place;
    float past = place - (float)stop;
    const int row = 2 * raster->detail;
    const float up = (float)(row - y % row) / (float)row;
    if (raster->flat)
        past = past > (fill->texture == TEXTURE_STRIPED ? 0.3F + 0.4F * up : 0.5F) ? 1 : 0;
    return rgba_sum(fill->stops[stop], 1 - past,
                    fill->stops[min_int(stop + 1, fill->stop_count - 1)], past);
}

/* `share` is a sample's place in the box from 0 to 1, and `at` the same place in grains. */
static float texture_at(const Fill *fill, Point share, Point at)
{
    const Point out = {2 * share.x - 1, 2 * share.y - 1};
    const float inside = within(1 - out.x * out.x - out.y * out.y, 0, 1);
    const float along = at.x - fill->shift;
    switch (fill->texture) {
    case TEXTURE_GLOW:
        return inside * inside * inside;
    case TEXTURE_CLOUD:
        return inside > 0 ? eased(2.4F * inside *
                                      (noise_at(fill->seed, along / 3, at.y) +
                                       noise_at(fill->seed, along, 2 * at.y) / 2) -
                                  0.7F)
                          : 0;
    case TEXTURE_CURTAIN: {
        const float hem = 0.45F + 0.45F * noise_at(fill->seed, at.x / 6, 0);
        return eased((hem - share.y) * 10 + 1) * eased((share.y - hem) * 2 + 1) *
               (1 - out.x * out.x) * (0.35F + 0.65F * noise_at(fill->seed, along, 9));
    }
    case TEXTURE_RIPPLES:
        return eased(3 * noise_at(fill->seed, at.x / 5, 1.4F * at.y - fill->shift) -
                     2 * out.x * out.x - 1.1F);
    case TEXTURE_WINDOWS:
        return round_down(2 * at.x) % 4 == 1 && round_down(at.y) & 1
                   ? within(4 * (fill->shift - random_at(fill->seed, (int)at.x, (int)at.y)), 0, 1)
                   : 0;
    case TEXTURE_STARS:
        return within(1.3F - random_at(fill->seed, (int)at.x, (int)at.y) / fill->shift, 0, 1);
    default:
        return 1;
    }
}

/*
 * Notes in each sample that an edge crosses how much the covered area changes there, so that a
 * running sum along a row gives the cover of every sample. The edge is taken in steps of at most a
 * sample each way.
 */
static void note_edge(Raster *raster, Point from, Point to)
{
    const float sign = to.y > from.y ? 1 : -1;
    const float top = within(to.y > from.y ? from.y : to.y, 0, (float)raster->height);
    const float bottom = within(to.y > from.y ? to.y : from.y, 0, (float)raster->height);
    if (bottom - top < UNSEEN)
        return;
    const float slope = (to.x - from.x) / (to.y - from.y);
    for (int row = (int)top; (float)row < bottom; row++) {
        const float start = within((float)row, top, bottom);
        const float height = within((float)row + 1, top, bottom) - start;
        const int steps = 1 + (int)(2 * magnitude(slope) * height);
        const float part = height / (float)steps;
        float *edges = &raster->edges[row * (raster->width + 2)];
        for (int i = 0; i < steps; i++) {
            const float y = start + ((float)i + 0.5F) * part;
            const float x = within(from.x + (y - from.y) * slope, 0, (float)raster->width);
            const float past = x - (float)(int)x;
            edges[(int)x] += sign * part * (1 - past);
            edges[(int)x + 1] += sign * part * past;
        }
    }
}

static bool middle_of_cell(const Raster *raster, int x, int y)
{
    return y % (2 * raster->detail) == raster->detail && x % raster->detail == raster->detail / 2;
}

/* What a sample of a flat raster needs to be filled. A curtain thins out into upright streaks. */
static float least_cover(const Raster *raster, const Fill *fill, int x)
{
    return fill->texture == TEXTURE_CURTAIN
               ? 0.25F + (float)(x % raster->detail) / (float)raster->detail
               : 0.5F;
}

/* Also wipes the row's edges, ready for the next shape. */
static void fill_row(Raster *raster, int y, int left, int right, const Fill *fill)
{
    float *edges = &raster->edges[y * (raster->width + 2)];
    const Point size = {fill->to.x - fill->from.x, fill->to.y - fill->from.y};
    const float down = (float)y + 0.5F - fill->from.y;
    Rgba colour = gradient_at(raster, fill, down / size.y, y);
    const bool stars = fill->texture == TEXTURE_STARS;
    float sum = 0;
    for (int x = left; x <= right + 1; x++) {
        sum += edges[x];
        edges[x] = 0;
        float cover = within(magnitude(sum), 0, 1);
        if (cover < UNSEEN || x >= raster->width || (stars && !middle_of_cell(raster, x, y)))
            continue;
        const float along = (float)x + 0.5F - fill->from.x;
        if (fill->across)
            colour = gradient_at(raster, fill, along / size.x, y);
        if (fill->texture > TEXTURE_STRIPED)
            cover *= texture_at(fill, (Point){along / size.x, down / size.y},
                                (Point){along / fill->grain, down / fill->grain});
        if (raster->flat)
            cover = cover * colour.alpha > least_cover(raster, fill, x) ? 1 / colour.alpha : 0;
        Rgba *sample = &raster->samples[y * raster->width + x];
        *sample = rgba_sum(*sample, 1 - colour.alpha * cover, colour, cover);
    }
}

void raster_fill(Raster *raster, const Point *corners, int count, const Fill *fill)
{
    int left = raster->width;
    int right = 0;
    int top = raster->height;
    int bottom = 0;
    for (int i = 0; i < count; i++) {
        note_edge(raster, corners[i], corners[(i + 1) % count]);
        left = clamp(round_down(corners[i].x) - 1, 0, left);
        right = clamp(round_down(corners[i].x) + 1, right, raster->width);
        top = clamp(round_down(corners[i].y), 0, top);
        bottom = clamp(round_down(corners[i].y) + 1, bottom, raster->height);
    }
    for (int y = top; y < bottom; y++)
        fill_row(raster, y, left, right, fill);
}
