#include "store/category.h"

#include "game/ascent/ascent.h"
#include "game/input.h"

#include <limits.h>
#include <string.h>

const char *assist_name(int assist)
{
    static const char *const NAMES[ASSIST_COUNT + 1] = {"none", "slow", "practice"};
    return NAMES[assist];
}

static const char *kind_name(int kind)
{
    static const char *const NAMES[GAME_KIND_COUNT + 1] = {"levels", "ascent", "versus"};
    return NAMES[kind];
}

static const Attribute ATTRIBUTES[] = {
    {"kind", .choice = kind_name, MEMBER(Category, kind)},
    {"built in", .choice = no_or_yes, MEMBER(Category, built_in)},
    {"pack", MEMBER(Category, pack)},
    {"edition", MEMBER(Category, edition), RANGE(0, 999)},
    {"scoring", MEMBER(Category, old_scoring), RANGE(0, 1)},
    {"ascent tier", MEMBER(Category, tier), RANGE(0, TIER_COUNT)},
    {"day", MEMBER(Category, day)},
    {"assist", .choice = assist_name, MEMBER(Category, assist)},
    {"team", MEMBER(Category, team), RANGE(0, MAX_LANES)},
    {"difficulty", .choice = difficulty_name, MEMBER(Category, difficulty)},
    {"first level", MEMBER(Category, first_level), RANGE(1, INT_MAX)},
};

Record category_record(Category *category)
{
    return RECORD(ATTRIBUTES, category);
}

int categories_compare(const Category *a, const Category *b)
{
    int order = 0;
    for (const Attribute *it = ATTRIBUTES; !order && it < ATTRIBUTES + COUNT_OF(ATTRIBUTES); it++)
        order = it->type == ATTRIBUTE_TEXT
                    ? strcmp((const char *)a + it->offset, (const char *)b + it->offset)
                    : attribute_number(it, a) - attribute_number(it, b);
    return order;
}

/* Takes the last word off the label, and returns it. A label of one word is left whole. */
static Slice take_last_word(Slice *label)
{
    size_t start = label->length;
    while (start > 0 && label->bytes[start - 1] != ' ')
        start--;
    const Slice word = slice_after(*label, start > 0 ? start : label->length);
    label->length = start > 0 ? start - 1 : label->length;
    return word;
}

static bool is_exactly(Slice slice, const char *text)
{
    return slice_compare(slice, slice_of(text)) == 0;
}

void category_read_old_label(Category *category, Slice label)
{
    static const char *const BUILT_INS[] = {"campaign", "classic", "daily",
                                            "endless",  "ascent",  "versus"};
    Slice rest = label;
    Slice word = take_last_word(&rest);
    if (is_exactly(word, "(slow)") || is_exactly(word, "(practice)")) {
        category->assist = is_exactly(word, "(slow)") ? ASSIST_SLOW : ASSIST_PRACTICE;
        label = rest;
        word = take_last_word(&rest);
    }
    if (is_date(word)) {
        text_copy_printable(category->day, sizeof category->day, word);
        label = rest;
    } else if (is_exactly(rest, "ascent tier") &&
               slice_to_int(word, 2, TIER_COUNT, &category->tier)) {
        label = slice_of("ascent");
    }
    text_copy_printable(category->pack, sizeof category->pack, label);
    for (int i = 0; i < COUNT_OF(BUILT_INS); i++)
        category->built_in |= is_exactly(label, BUILT_INS[i]);
    if (is_exactly(label, "versus"))
        category->kind = GAME_OF_VERSUS;
    if (is_exactly(label, "ascent")) {
        category->kind = GAME_OF_ASCENT;
        category->tier = max_int(category->tier, 1);
    }
}

/* Whether a reader would take a file of this name for a built-in pack, or for an assisted game. */
static bool is_misleading(const char *name)
{
    Category taken = {0};
    category_read_old_label(&taken, slice_of(name));
    return taken.built_in || taken.assist != ASSIST_NONE;
}

Line category_label(const Category *category)
{
    const bool marked = !category->built_in && is_misleading(category->pack);
    const Line tier = line_format(" tier %d", category->tier);
    const Line assist = line_format(" (%s)", assist_name((int)category->assist));
    const Line team = category->team == 1 ? line_format(" with the computer")
                                          : line_format(" for %d", category->team);
    return line_format("%s%s%s%s%s%s%s", category->pack, marked ? " (file)" : "",
                       category->day[0] ? " " : "", category->day,
                       category->tier > 1 ? tier.text : "", category->team > 0 ? team.text : "",
                       category->assist != ASSIST_NONE ? assist.text : "");
}

Line category_describe(const Category *category)
{
    const Line start = line_format(", from level %d", category->first_level);
    return line_format("%s, %s%s", category_label(category).text,
                       DIFFICULTIES[category->difficulty].name,
                       category->first_level > 1 ? start.text : "");
}
