#include "levels/description.h"

static bool read_colour(Slice text, Colour *colour)
{
    const int hue = FIND_NAMED(HUES, text);
    int number = HUE_FIRST + hue;
    if (hue < 0 && !slice_to_int(text, 0, HUE_FIRST - 1, &number))
        return false;
    *colour = (Colour)number;
    return true;
}

static bool read_ink(Slice value, Brick *brick)
{
    return read_colour(value, &brick->colour);
}

static bool read_points(Slice value, Brick *brick)
{
    int points = 0;
    const bool valid = slice_to_int(value, 0, 50000, &points);
    brick->points = (uint16_t)points;
    return valid;
}

static const struct {
    const char *name;
    bool (*read)(Slice value, Brick *brick);
    const char *expected;
} TRAITS[] = {
    {"colour", read_ink, "a colour's name or a number from 0 to 255"},
    {"points", read_points, "a number from 0 to 50000"},
};

bool description_read(Slice text, Brick *brick, int line, Problem *problem)
{
    *brick = brick_of_kind(BRICK_PLAIN);
    do {
        const Slice trait = slice_trim(slice_take_until(&text, ','));
        Slice value = trait;
        const int known = FIND_NAMED(TRAITS, slice_take_word(&value));
        if (known >= 0 && !TRAITS[known].read(value, brick))
            return problem_at(problem, line, "'%s' takes %s, not '%.*s'", TRAITS[known].name,
                              TRAITS[known].expected, QUOTED(value));
        if (known < 0 && (FIND_NAMED(HUES, trait) < 0 || !read_ink(trait, brick)))
            return problem_at(problem, line, "'%.*s' does not describe a brick", QUOTED(trait));
    } while (text.length > 0);
    return true;
}
