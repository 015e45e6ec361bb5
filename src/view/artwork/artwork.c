#include "view/artwork/artwork.h"

#include "view/artwork/shapes.h"

#include <string.h>

enum { MAX_INKS = 32, MAX_DEPTH = 6 };

/* One copy of a group, or the whole artwork. */
typedef struct Group {
    Axes axes;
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

static bool begin_copy(Painter *painter)
{
    Group *group = painter->group;
    const Group *outer = group - 1;
    Arguments arguments;
    const float *options = arguments.options;
    if (!arguments_read(group->heading, outer->cues, &arguments) || arguments.count != 2)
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
    arguments_read(group->heading, group->cues, &arguments);
    const float flip = mirrored && group->copy ? -1 : 1;
    const float tall = options[OPTION_REFLECT] > 0 && group->copy ? -options[OPTION_REFLECT] : 1;
    const float along = options[OPTION_SIZE] * sine(options[OPTION_TURN] + 0.25F);
    const float aside = options[OPTION_SIZE] * sine(options[OPTION_TURN]);
    const Axes turning = {.right = outer->axes.right, .down = outer->axes.down};
    group->axes = (Axes){axes_place(&outer->axes, arguments.numbers[0], arguments.numbers[1]),
                         axes_place(&turning, flip * along, aside),
                         axes_place(&turning, -flip * aside, tall * along)};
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
    const Slice inks = slice_take_word(&line);
    Arguments arguments;
    if (!arguments_read(line, group->cues, &arguments))
        return false;
    const int shape = shape_find(word, &arguments);
    const float alpha = group->alpha * within(arguments.options[OPTION_ALPHA], 0, 1);
    Fill fill = {.seed = group->seed + (uint32_t)arguments.options[OPTION_SEED]};
    if (shape < 0 || !read_gradient(painter, inks, alpha, &fill))
        return false;
    if (alpha > 0)
        shape_paint(shape, painter->raster, &group->axes, &arguments, fill);
    return true;
}

bool artwork_paint(Raster *raster, const Staging *staging, bool light_theme, Error *error)
{
    const Rect pixels = staging->pixels;
    const int detail = raster->detail;
    Painter painter = {
        raster, light_theme, lines_of(staging->artwork), {slice_of("-")}, .ink_count = 1};
    painter.group = painter.groups;
    painter.group->alpha = 1;
    painter.group->axes =
        (Axes){.origin = {(float)(detail * (pixels.x - staging->cells.x)),
                          (float)(detail * (pixels.y - 2 * staging->cells.y))},
               .right.x = (float)(detail * pixels.width) / (float)staging->units.width,
               .down.y = (float)(detail * pixels.height) / (float)staging->units.height};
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
