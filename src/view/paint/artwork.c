#include "view/paint/artwork.h"

#include "base/util.h"

#include <string.h>

enum { MAX_INKS = 32, MAX_NUMBERS = 64, MAX_DEPTH = 6, MAX_CORNERS = 512, MOST_SIDES = 40 };

static const float FAR = 1e6F;

static const char *const CUE_NAMES[CUE_COUNT] = {"time",  "late",   "windup", "hurt", "weak",
                                                 "step",  "shield", "death",  "copy", "flat",
                                                 "cycle", "wave",   "r1",     "r2",   "r3"};

typedef enum Option {
    OPTION_ALPHA,
    OPTION_SIZE,
    OPTION_TURN,
    OPTION_COPIES,
    OPTION_MIRROR,
    OPTION_REFLECT,
    OPTION_PERIOD,
    OPTION_ACROSS,
    OPTION_GRAIN,
    OPTION_SHIFT,
    OPTION_ROUGH,
    OPTION_SMOOTH,
    OPTION_SEED,
    OPTION_COUNT,
} Option;

static const char *const OPTION_NAMES[OPTION_COUNT] = {
    "alpha",  "size",  "turn",  "copies", "mirror", "reflect", "period",
    "across", "grain", "shift", "rough",  "smooth", "seed"};

typedef struct Arguments {
    float numbers[MAX_NUMBERS];
    int count;
    float options[OPTION_COUNT];
} Arguments;

/* One copy of a group, or the whole artwork. */
typedef struct Group {
    Point origin, right, down; /* the last two are a unit along each of its axes, in samples */
    float alpha;
    float cues[CUE_COUNT];
    uint32_t seed;
    int copy, copies;
    Slice heading; /* its arguments, which are worked out again for each copy */
    Lines body;
} Group;

typedef struct Painter {
    Raster *raster;
    bool light;
    Lines lines;
    Slice ink_names[MAX_INKS];
    Rgba inks[MAX_INKS];
    int ink_count;
    Group groups[MAX_DEPTH];
    Group *group; /* the innermost */
} Painter;

static bool take_factor(Slice *rest, const float *cues, float *value)
{
    Slice word = {rest->bytes, 0};
    while (word.length < rest->length && !strchr("+-*", word.bytes[word.length]))
        word.length++;
    *rest = slice_after(*rest, word.length);
    if (word.length == 0 || word.bytes[0] > '9') {
        const int cue = FIND_NAMED(CUE_NAMES, word);
        *value = cue >= 0 ? cues[cue] : 0;
        return cue >= 0;
    }
    int whole = 0;
    int fraction = 0;
    if (!slice_to_int(slice_take_until(&word, '.'), 0, 999, &whole) ||
        (word.length > 0 && !slice_to_int(word, 0, 999, &fraction)))
        return false;
    static const float PLACES[] = {1, 0.1F, 0.01F, 0.001F};
    *value = (float)whole + (float)fraction * PLACES[min_int((int)word.length, 3)];
    return true;
}

/* A sum of products, such as 12-2.5*late*wave. */
static bool evaluate(Slice text, const float *cues, float *sum)
{
    float product = 0;
    *sum = 0;
    do {
        const int sign = text.length > 0 ? text.bytes[0] : '+';
        float factor = 0;
        text = slice_after(text, text.length > 0 && strchr("+-*", sign));
        if (!take_factor(&text, cues, &factor))
            return false;
        *sum += sign == '*' ? 0 : product;
        product = sign == '*' ? product * factor : sign == '-' ? -factor : factor;
    } while (text.length > 0);
    *sum += product;
    return true;
}

static bool read_arguments(Slice text, const float *cues, Arguments *arguments)
{
    *arguments = (Arguments){
        .options = {
            [OPTION_ALPHA] = 1, [OPTION_SIZE] = 1, [OPTION_COPIES] = 1, [OPTION_GRAIN] = 1}};
    while (text.length > 0) {
        Slice value = slice_take_word(&text);
        float *number =
            arguments->count < MAX_NUMBERS ? &arguments->numbers[arguments->count] : NULL;
        if (memchr(value.bytes, '=', value.length)) {
            const int option = FIND_NAMED(OPTION_NAMES, slice_take_until(&value, '='));
            number = option >= 0 ? &arguments->options[option] : NULL;
        } else {
            arguments->count++;
        }
        if (!number || !evaluate(value, cues, number))
            return false;
    }
    return true;
}

static Rgba rgba_of(Colour colour)
{
    return (Rgba){(float)red_of(colour), (float)green_of(colour), (float)blue_of(colour), 1};
}

/* Six hexadecimal digits, perhaps with a colon and the palette's number that stands in for them. */
static bool read_colour(Slice word, Colour *colour, int *number)
{
    static const char DIGITS[] = "0123456789abcdef";
    const Slice hex = slice_take_until(&word, ':');
    *colour = 0;
    *number = 0;
    for (size_t i = 0; i < hex.length; i++) {
        const char *digit = strchr(DIGITS, hex.bytes[i]);
        if (!digit || hex.length != 6)
            return false;
        *colour = *colour << 4 | (int)(digit - DIGITS);
    }
    return word.length == 0 || slice_to_int(word, 16, 255, number);
}

/* An early and a late colour for the dark theme, and then for the light. Fewer are repeated. */
static bool define_ink(Painter *painter, Slice text)
{
    const Slice name = slice_take_word(&text);
    Colour colours[4];
    int numbers[4];
    int count = 0;
    for (; count < 4 && text.length > 0; count++) {
        if (!read_colour(slice_take_word(&text), &colours[count], &numbers[count]))
            return false;
    }
    if (count == 0 || count == 3 || text.length > 0 || painter->ink_count == MAX_INKS)
        return false;
    const int early = 2 * painter->light;
    const int late = (int)(painter->group->cues[CUE_LATE] * (float)OPAQUE);
    const int number = numbers[(early + (late > OPAQUE / 2)) % count];
    Colour colour = rgb_mix(colours[early % count], colours[(early + 1) % count], late);
    if (painter->raster->flat)
        colour = rgb_of_xterm(number ? number : rgb_to_xterm(colour));
    painter->ink_names[painter->ink_count] = name;
    painter->inks[painter->ink_count++] = rgba_of(colour);
    return true;
}

/* Inks with slashes between them, of which "-" is clear. */
static bool read_gradient(const Painter *painter, Slice text, float alpha, Fill *fill)
{
    while (text.length > 0 && fill->stop_count < MAX_GRADIENT_STOPS) {
        const Slice name = slice_take_until(&text, '/');
        int ink = 0;
        while (ink < painter->ink_count && slice_compare(name, painter->ink_names[ink]) != 0)
            ink++;
        if (ink == painter->ink_count)
            return false;
        fill->stops[fill->stop_count++] = rgba_sum(painter->inks[ink], alpha, (Rgba){0}, 0);
    }
    return text.length == 0 && fill->stop_count > 0;
}

static Point placed(const Group *group, float x, float y)
{
    return (Point){group->origin.x + x * group->right.x + y * group->down.x,
                   group->origin.y + x * group->right.y + y * group->down.y};
}

static float unit_of(const Group *group)
{
    return magnitude(group->right.x) + magnitude(group->right.y);
}

static bool begin_copy(Painter *painter)
{
    Group *group = painter->group;
    const Group *outer = group - 1;
    Arguments arguments;
    const float *options = arguments.options;
    if (!read_arguments(group->heading, outer->cues, &arguments) || arguments.count != 2)
        return false;
    const bool mirrored = options[OPTION_MIRROR] > 0;
    memcpy(group->cues, outer->cues, sizeof group->cues);
    group->copies = mirrored || options[OPTION_REFLECT] > 0 ? 2 : (int)options[OPTION_COPIES];
    group->seed = outer->seed;
    if (options[OPTION_COPIES] > 1) {
        group->seed =
            outer->seed * 31 + (uint32_t)(options[OPTION_SEED] * 999) + (uint32_t)group->copy + 1;
        group->cues[CUE_COPY] = (float)group->copy;
        for (int cue = CUE_RANDOM; cue < CUE_COUNT; cue++)
            group->cues[cue] = random_at(group->seed, cue, 0);
    }
    if (options[OPTION_PERIOD] > 0) {
        const float turns = group->cues[CUE_TIME] / options[OPTION_PERIOD] + options[OPTION_SHIFT] +
                            (options[OPTION_COPIES] > 1 ? random_at(group->seed, 0, 0) : 0);
        group->cues[CUE_CYCLE] = turns - (float)round_down(turns);
        group->cues[CUE_WAVE] = sine(turns);
    }
    read_arguments(group->heading, group->cues, &arguments);
    const float flip = mirrored && group->copy ? -1 : 1;
    const float tall = options[OPTION_REFLECT] > 0 && group->copy ? -options[OPTION_REFLECT] : 1;
    const float along = options[OPTION_SIZE] * sine(options[OPTION_TURN] + 0.25F);
    const float aside = options[OPTION_SIZE] * sine(options[OPTION_TURN]);
    const Group axes = {.right = outer->right, .down = outer->down};
    group->origin = placed(outer, arguments.numbers[0], arguments.numbers[1]);
    group->right = placed(&axes, flip * along, aside);
    group->down = placed(&axes, -flip * aside, tall * along);
    group->alpha = outer->alpha * within(options[OPTION_ALPHA], 0, 1);
    painter->lines = group->body;
    return true;
}

static bool begin_group(Painter *painter, Slice heading)
{
    if (painter->group == &painter->groups[MAX_DEPTH - 1])
        return false;
    *++painter->group = (Group){.heading = heading, .body = painter->lines};
    return begin_copy(painter);
}

static bool end_group(Painter *painter)
{
    if (painter->group == painter->groups)
        return false;
    if (++painter->group->copy < painter->group->copies)
        return begin_copy(painter);
    painter->group--;
    return true;
}

/* The fill's box is set to hold the outline, and in a reflection it is upside down. */
static void fill_outline(const Painter *painter, const Point *corners, int count, Fill *fill)
{
    Point least = corners[0];
    Point most = corners[0];
    for (const Point *at = corners; at < corners + count; at++) {
        least = (Point){within(at->x, -FAR, least.x), within(at->y, -FAR, least.y)};
        most = (Point){within(at->x, most.x, FAR), within(at->y, most.y, FAR)};
    }
    const bool upright = painter->group->down.y >= 0;
    fill->from = (Point){least.x, upright ? least.y : most.y};
    fill->to = (Point){most.x, upright ? most.y : least.y};
    if (most.x > least.x && most.y > least.y)
        raster_fill(painter->raster, corners, count, fill);
}

/* Each round of smoothing cuts off every corner, a quarter of the way along its two sides. */
static void paint_polygon(const Painter *painter, const Arguments *arguments, Fill *fill)
{
    Point corners[MAX_CORNERS];
    int count = 0;
    for (int i = 0; i + 1 < arguments->count; i += 2)
        corners[count++] = placed(painter->group, arguments->numbers[i], arguments->numbers[i + 1]);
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
    fill_outline(painter, corners, count, fill);
}

static float snapped(float value, float step)
{
    return step * (float)round_down(value / step + 0.501F);
}

/* Its sides fall on the halves of cells, so that walls and windows are sharp at every scale. */
static void paint_box(const Painter *painter, const Arguments *arguments, Fill *fill)
{
    const float *number = arguments->numbers;
    const float pixel = (float)painter->raster->detail;
    const Point a = placed(painter->group, number[0], number[1]);
    const Point b = placed(painter->group, number[0] + number[2], number[1] + number[3]);
    const float left = snapped(within(a.x, -FAR, b.x), pixel / 2);
    const float right = within(snapped(within(a.x, b.x, FAR), pixel / 2), left + pixel / 2, FAR);
    const float top = snapped(within(a.y, -FAR, b.y), pixel);
    const float bottom = within(snapped(within(a.y, b.y, FAR), pixel), top + pixel, FAR);
    if (fill->texture == TEXTURE_WINDOWS || fill->texture == TEXTURE_STARS)
        fill->grain = fill->texture == TEXTURE_STARS
                          ? pixel
                          : within(snapped(fill->grain, pixel), pixel, FAR);
    fill_outline(painter, (Point[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}}, 4,
                 fill);
}

/* x, y, radius, upright radius; then for a ring its hole's share, and its first and last angle. */
static void paint_disc(const Painter *painter, const Arguments *arguments, Fill *fill)
{
    const float *number = arguments->numbers;
    const Point radius = {number[2], number[arguments->count > 3 ? 3 : 2]};
    const float sweep = arguments->count > 6 ? number[6] - number[5] : 1;
    const int sides = clamp((int)(2 * radius.x * unit_of(painter->group)), 12, MOST_SIDES);
    const int count = (arguments->count > 4 ? 2 : 1) * (sides + 1);
    Point corners[2 * MOST_SIDES + 2] = {0};
    for (int i = 0; i < count; i++) {
        const bool inner = i > sides;
        const float angle = number[5] + sweep * (float)(inner ? count - 1 - i : i) / (float)sides;
        const float reach = inner ? number[4] : 1;
        corners[i] = placed(painter->group, number[0] + reach * radius.x * sine(angle + 0.25F),
                            number[1] + reach * radius.y * sine(angle));
    }
    fill_outline(painter, corners, count, fill);
}

/* As wide as the raster: its top and bottom, and for a ridge the height and length of its hills. */
static void paint_land(const Painter *painter, const Arguments *arguments, Fill *fill)
{
    const Group *group = painter->group;
    const float *number = arguments->numbers;
    const Point size = {(float)painter->raster->width, (float)painter->raster->height};
    const float rough = arguments->options[OPTION_ROUGH];
    const bool ridge = arguments->count > 2;
    const int steps = ridge ? min_int(painter->raster->width / 2, MAX_CORNERS - 3) : 1;
    fill->from = (Point){0, placed(group, 0, number[0]).y};
    fill->to = (Point){size.x, placed(group, 0, number[1]).y};
    const float foot = ridge ? fill->to.y : size.y;
    Point corners[MAX_CORNERS] = {{size.x, foot}, {0, foot}};
    for (int i = 0; i <= steps; i++) {
        const float x = size.x * (float)i / (float)steps;
        const float along = ridge ? (x - group->origin.x) / group->right.x / number[3] : 0;
        const float dip = (1 - rough) * noise_at(fill->seed, along, 0) +
                          rough * (magnitude(2 * noise_at(fill->seed, 1.5F * along, 5) - 1) +
                                   0.4F * noise_at(fill->seed, 6 * along, 9) - 0.2F);
        corners[i + 2] = (Point){x, ridge ? placed(group, 0, number[0] + dip * number[2]).y : 0};
    }
    raster_fill(painter->raster, corners, steps + 3, fill);
}

static const struct {
    const char *name;
    void (*paint)(const Painter *painter, const Arguments *arguments, Fill *fill);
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

static bool paint_line(Painter *painter, Slice line)
{
    const Slice word = slice_take_word(&line);
    if (slice_is(word, "ink"))
        return define_ink(painter, line);
    if (slice_is(word, "group"))
        return begin_group(painter, line);
    if (slice_is(word, "end"))
        return end_group(painter);
    const Group *group = painter->group;
    if (group->alpha <= 0)
        return true;
    const int shape = FIND_NAMED(SHAPES, word);
    const Slice inks = slice_take_word(&line);
    Arguments arguments;
    if (shape < 0 || !read_arguments(line, group->cues, &arguments) ||
        arguments.count < SHAPES[shape].least_numbers)
        return false;
    const float *options = arguments.options;
    const float alpha = group->alpha * within(options[OPTION_ALPHA], 0, 1);
    Fill fill = {.across = options[OPTION_ACROSS] > 0,
                 .texture = SHAPES[shape].texture,
                 .grain = options[OPTION_GRAIN] * unit_of(group),
                 .shift = options[OPTION_SHIFT],
                 .seed = group->seed + (uint32_t)options[OPTION_SEED]};
    if (!read_gradient(painter, inks, alpha, &fill))
        return false;
    if (alpha > 0)
        SHAPES[shape].paint(painter, &arguments, &fill);
    return true;
}

bool artwork_paint(Raster *raster, const Staging *staging, bool light_theme, Error *error)
{
    const Rect pixels = staging->pixels;
    const int detail = raster->detail;
    Painter painter = {
        raster, light_theme, lines_of(staging->artwork), {slice_of("-")}, .ink_count = 1};
    painter.group = painter.groups;
    *painter.group = (Group){{(float)(detail * (pixels.x - staging->cells.x)),
                              (float)(detail * (pixels.y - 2 * staging->cells.y))},
                             {(float)(detail * pixels.width) / (float)staging->units.width, 0},
                             {0, (float)(detail * pixels.height) / (float)staging->units.height},
                             .alpha = 1};
    painter.group->cues[CUE_FLAT] = raster->flat;
    for (int cue = 0; cue < CUE_COPY; cue++)
        painter.group->cues[cue] = (float)staging->cues[cue] / 100;
    for (Slice line; lines_next_meaningful(&painter.lines, &line);) {
        if (!paint_line(&painter, line))
            return error_at(error, painter.lines.number, "'%.*s' cannot be painted", QUOTED(line));
    }
    return painter.group == painter.groups ||
           error_at(error, painter.group->body.number, "this group has no end");
}
