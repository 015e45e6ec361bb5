#include "view/artwork/shapes.h"

enum { MAX_CORNERS = 512, MOST_SIDES = 40 };

static const float FAR = 1e6F;

Point axes_place(const Axes *axes, float x, float y)
{
    return (Point){axes->origin.x + x * axes->right.x + y * axes->down.x,
                   axes->origin.y + x * axes->right.y + y * axes->down.y};
}

static float unit_of(const Axes *axes)
{
    return magnitude(axes->right.x) + magnitude(axes->right.y);
}

/* The fill's box is set to hold the outline, and in a reflection it is upside down. */
static void fill_outline(Raster *raster, const Axes *axes, const Point *corners, int count,
                         Fill *fill)
{
    Point least = corners[0];
    Point most = corners[0];
    for (int i = 1; i < count; i++) {
        const Point at = corners[i];
        least = (Point){within(at.x, -FAR, least.x), within(at.y, -FAR, least.y)};
        most = (Point){within(at.x, most.x, FAR), within(at.y, most.y, FAR)};
    }
    const bool upright = axes->down.y >= 0;
    fill->from = (Point){least.x, upright ? least.y : most.y};
    fill->to = (Point){most.x, upright ? most.y : least.y};
    if (most.x > least.x && most.y > least.y)
        raster_fill(raster, corners, count, fill);
}

/* Each round of smoothing cuts off every corner, a quarter of the way along its two sides. */
static void paint_polygon(Raster *raster, const Axes *axes, const Arguments *arguments, Fill *fill)
{
    Point corners[MAX_CORNERS] = {0};
    int count = 0;
    for (int i = 0; i + 1 < arguments->count; i += 2)
        corners[count++] = axes_place(axes, arguments->numbers[i], arguments->numbers[i + 1]);
    for (int round = 0; round < clamp((int)arguments->options[OPTION_SMOOTH], 0, 3); round++) {
        Point next = corners[0];
        for (int i = 2 * count - 2; i >= 0; i -= 2) {
            const Point at = corners[i / 2];
            corners[i] = (Point){(3 * at.x + next.x) / 4, (3 * at.y + next.y) / 4};
            corners[i + 1] = (Point){(at.x + 3 * next.x) / 4, (at.y + 3 * next.y) / 4};
            next = at;
        }
        count *= 2;
    }
    fill_outline(raster, axes, corners, count, fill);
}

static float snapped(float value, float step)
{
    return step * (float)round_down(value / step + 0.501F);
}

/* Its sides fall on the halves of cells, so that walls and windows are sharp at every scale. */
static void paint_box(Raster *raster, const Axes *axes, const Arguments *arguments, Fill *fill)
{
    const float *number = arguments->numbers;
    const float pixel = (float)raster->detail;
    const Point a = axes_place(axes, number[0], number[1]);
    const Point b = axes_place(axes, number[0] + number[2], number[1] + number[3]);
    const float left = snapped(within(a.x, -FAR, b.x), pixel / 2);
    const float right = within(snapped(within(a.x, b.x, FAR), pixel / 2), left + pixel / 2, FAR);
    const float top = snapped(within(a.y, -FAR, b.y), pixel);
    const float bottom = within(snapped(within(a.y, b.y, FAR), pixel), top + pixel, FAR);
    if (fill->texture == TEXTURE_WINDOWS || fill->texture == TEXTURE_STARS)
        fill->grain = fill->texture == TEXTURE_STARS
                          ? pixel
                          : within(snapped(fill->grain, pixel), pixel, FAR);
    fill_outline(raster, axes,
                 (Point[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}}, 4, fill);
}

/* x, y, radius, upright radius; then for a ring its hole's share, and its first and last angle. */
static void paint_disc(Raster *raster, const Axes *axes, const Arguments *arguments, Fill *fill)
{
    const float *number = arguments->numbers;
    const Point radius = {number[2], number[arguments->count > 3 ? 3 : 2]};
    const float sweep = arguments->count > 6 ? number[6] - number[5] : 1;
    const int sides = clamp((int)(2 * radius.x * unit_of(axes)), 12, MOST_SIDES);
    const int count = (arguments->count > 4 ? 2 : 1) * (sides + 1);
    Point corners[2 * MOST_SIDES + 2] = {0};
    for (int i = 0; i < count; i++) {
        const bool inner = i > sides;
        const float angle = number[5] + sweep * (float)(inner ? count - 1 - i : i) / (float)sides;
        const float reach = inner ? number[4] : 1;
        corners[i] = axes_place(axes, number[0] + reach * radius.x * sine(angle + 0.25F),
                                number[1] + reach * radius.y * sine(angle));
    }
    fill_outline(raster, axes, corners, count, fill);
}

/* As wide as the raster: its top and bottom, and for a ridge the height and length of its hills. */
static void paint_land(Raster *raster, const Axes *axes, const Arguments *arguments, Fill *fill)
{
    const float *number = arguments->numbers;
    const Point size = {(float)raster->width, (float)raster->height};
    const float rough = arguments->options[OPTION_ROUGH];
    const bool ridge = arguments->count > 2;
    const int steps = ridge ? min_int(raster->width / 2, MAX_CORNERS - 3) : 1;
    fill->from = (Point){0, axes_place(axes, 0, number[0]).y};
    fill->to = (Point){size.x, axes_place(axes, 0, number[1]).y};
    const float foot = ridge ? fill->to.y : size.y;
    Point corners[MAX_CORNERS] = {{size.x, foot}, {0, foot}};
    for (int i = 0; i <= steps; i++) {
        const float x = size.x * (float)i / (float)steps;
        const float along = ridge ? (x - axes->origin.x) / axes->right.x / number[3] : 0;
        const float dip = (1 - rough) * noise_at(fill->seed, along, 0) +
                          rough * (magnitude(2 * noise_at(fill->seed, 1.5F * along, 5) - 1) +
                                   0.4F * noise_at(fill->seed, 6 * along, 9) - 0.2F);
        corners[i + 2] = (Point){x, ridge ? axes_place(axes, 0, number[0] + dip * number[2]).y : 0};
    }
    raster_fill(raster, corners, steps + 3, fill);
}

static const struct {
    const char *name;
    void (*paint)(Raster *raster, const Axes *axes, const Arguments *arguments, Fill *fill);
    int least_numbers;
    Texture texture;
} SHAPES[] = {
    {"box", paint_box, 4, TEXTURE_SOLID},         {"disc", paint_disc, 3, TEXTURE_SOLID},
    {"polygon", paint_polygon, 6, TEXTURE_SOLID}, {"glow", paint_disc, 3, TEXTURE_GLOW},
    {"cloud", paint_disc, 3, TEXTURE_CLOUD},      {"curtain", paint_box, 4, TEXTURE_CURTAIN},
    {"ripples", paint_box, 4, TEXTURE_RIPPLES},   {"windows", paint_box, 4, TEXTURE_WINDOWS},
    {"sky", paint_land, 2, TEXTURE_STRIPED},      {"water", paint_box, 4, TEXTURE_STRIPED},
    {"ridge", paint_land, 4, TEXTURE_SOLID},      {"stars", paint_box, 4, TEXTURE_STARS},
};

int shape_find(Slice name, const Arguments *arguments)
{
    const int shape = FIND_NAMED(SHAPES, name);
    return shape >= 0 && arguments->count >= SHAPES[shape].least_numbers ? shape : -1;
}

void shape_paint(int shape, Raster *raster, const Axes *axes, const Arguments *arguments, Fill fill)
{
    fill.texture = SHAPES[shape].texture;
    fill.across = arguments->options[OPTION_ACROSS] > 0;
    fill.grain = arguments->options[OPTION_GRAIN] * unit_of(axes);
    fill.shift = arguments->options[OPTION_SHIFT];
    SHAPES[shape].paint(raster, axes, arguments, &fill);
}
