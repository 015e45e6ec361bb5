/* The level sets of LBreakout2 and LBreakoutHD. */
#include "levels/level_set.h"

#include <limits.h>
#include <wchar.h>

enum { COLUMNS = 14, ROWS = 18, BRICK_WIDTH = 5, NAME_LINES = 2, LINES_PER_LEVEL = 41 };

static const struct {
    BrickKind kind;
    int hits; /* 0 where the character is no brick */
    Hue hue;
} BRICKS[UCHAR_MAX + 1] = {
    ['E'] = {BRICK_STEEL, 1, HUE_BLUE},       ['#'] = {BRICK_WALL, 1, HUE_SILVER},
    ['@'] = {BRICK_CHAOTIC, 1, HUE_BROWN},    ['a'] = {BRICK_PLAIN, 1, HUE_SILVER},
    ['b'] = {BRICK_PLAIN, 2, HUE_SILVER},     ['c'] = {BRICK_PLAIN, 3, HUE_SILVER},
    ['v'] = {BRICK_INVISIBLE, 4, HUE_SILVER}, ['x'] = {BRICK_HEALING, 1, HUE_GREEN},
    ['y'] = {BRICK_HEALING, 2, HUE_GREEN},    ['z'] = {BRICK_HEALING, 3, HUE_GREEN},
    ['d'] = {BRICK_PLAIN, 1, HUE_RED},        ['e'] = {BRICK_PLAIN, 1, HUE_ORANGE},
    ['f'] = {BRICK_PLAIN, 1, HUE_GREEN},      ['F'] = {BRICK_PLAIN, 1, HUE_GREEN},
    ['g'] = {BRICK_PLAIN, 1, HUE_BLUE},       ['G'] = {BRICK_PLAIN, 1, HUE_BLUE},
    ['h'] = {BRICK_PLAIN, 1, HUE_YELLOW},     ['H'] = {BRICK_PLAIN, 1, HUE_YELLOW},
    ['i'] = {BRICK_PLAIN, 1, HUE_PINK},       ['I'] = {BRICK_PLAIN, 1, HUE_PINK},
    ['j'] = {BRICK_PLAIN, 1, HUE_WHITE},      ['J'] = {BRICK_PLAIN, 1, HUE_WHITE},
    ['k'] = {BRICK_PLAIN, 1, HUE_SILVER},     ['K'] = {BRICK_PLAIN, 1, HUE_SILVER},
    ['*'] = {BRICK_EXPLOSIVE, 1, HUE_ORANGE}, ['!'] = {BRICK_GROWING, 1, HUE_CYAN},
};

static const Power BONUSES[UCHAR_MAX + 1] = {
    ['0'] = POWER_200,    ['1'] = POWER_500,        ['2'] = POWER_1000,   ['3'] = POWER_2000,
    ['4'] = POWER_5000,   ['5'] = POWER_10000,      ['g'] = POWER_GOLD,   ['+'] = POWER_WIDE,
    ['-'] = POWER_NARROW, ['l'] = POWER_LIFE,       ['s'] = POWER_STICKY, ['m'] = POWER_ENERGY,
    ['b'] = POWER_BALL,   ['w'] = POWER_SAFETY_NET, ['p'] = POWER_LASER,  ['<'] = POWER_SLOW,
    ['>'] = POWER_FAST,   ['*'] = POWER_EXPLOSIVE,  ['W'] = POWER_WEAK,   ['f'] = POWER_FREEZE,
    ['d'] = POWER_DARK,   ['c'] = POWER_CHAOS,      ['~'] = POWER_GHOST,  ['}'] = POWER_MAGNET,
    ['{'] = POWER_JINX,   ['j'] = POWER_JOKER,      ['&'] = POWER_TIME,   ['!'] = POWER_RESET,
    ['?'] = POWER_RANDOM,
};

static bool is_blank(Slice line)
{
    return slice_trim(line).length == 0;
}

static bool is_keyword(Slice line)
{
    return slice_starts(line, "Level:") || slice_starts(line, "Bricks:") ||
           slice_starts(line, "Bonus:");
}

static bool next_filled(Lines *lines, Slice *line)
{
    while (lines_next(lines, line)) {
        if (!is_blank(*line))
            return true;
    }
    return false;
}

static bool recognises(Slice text, const char *name)
{
    (void)name;
    Lines lines = lines_of(text);
    int keywords = 0;
    Slice line;
    for (int i = 0; i <= LINES_PER_LEVEL && next_filled(&lines, &line); i++) {
        line = slice_trim(line);
        const bool opens =
            i == 0 || (i == 1 && slice_starts(slice_trim(lines_of(text).rest), "Version:"));
        if (opens && slice_is(line, "Level:"))
            return true;
        keywords += slice_is(line, "Bricks:") || slice_is(line, "Bonus:") ||
                    (opens && slice_starts(line, "Level:"));
    }
    return keywords >= 2;
}

/* Leaves out a last level that lacks the end of its bonuses, unless it is the only level. */
static void drop_cut_level(LevelSet *set, Lines *lines)
{
    Lines last = *lines;
    int levels = 0;
    int bonus_rows = -1;
    Slice line;
    for (Lines before = *lines, ahead = *lines; lines_next(&ahead, &line); before = ahead) {
        const bool is_name = levels > 0 && ahead.number <= last.number + 1 + NAME_LINES;
        if (!is_name && slice_starts(line, "Level:")) {
            last = before;
            levels++;
            bonus_rows = -1;
        } else if (bonus_rows >= 0 || (!is_name && slice_starts(line, "Bonus:"))) {
            bonus_rows++;
        }
    }
    if (levels < 2 || bonus_rows >= ROWS)
        return;
    lines->rest.length -= last.rest.length;
    error_at(level_set_warning(set), last.number + 1, "level %d is cut short, and is left out",
             levels);
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    (void)error;
    Lines ahead = at->lines;
    Slice line;
    if (next_filled(&ahead, &line) && slice_starts(line, "Version:"))
        at->lines = ahead;
    drop_cut_level(set, &at->lines);
    return true;
}

/* Authors leave notes after the last level. Text with a level's keywords in it is no such note. */
static bool has_more(const Bookmark *at)
{
    Lines ahead = at->lines;
    for (Slice line; lines_next(&ahead, &line);) {
        if (slice_starts(line, "Level:") || slice_is(slice_trim(line), "Bricks:"))
            return true;
    }
    return false;
}

/* Counts the lines up to the next keyword, and how many of them are not blank. */
static int measure_section(Lines lines, int always, int *filled)
{
    int count = 0;
    for (Slice line; lines_next(&lines, &line) && (count < always || !is_keyword(line)); count++)
        *filled += !is_blank(line);
    return count;
}

/*
 * A blank line is an empty name, or a row whose spaces were trimmed. But where the section is
 * whole without them, blank lines were added.
 */
static bool read_section(Lines *lines, const char *keyword, Slice *rows, int wanted, Error *error)
{
    Slice line;
    if (!next_filled(lines, &line))
        return error_at(error, lines->number, "the file ends where '%s' is due", keyword);
    if (!slice_starts(line, keyword))
        return error_at(error, lines->number, "expected '%s', not '%.*s'", keyword, QUOTED(line));
    const int heading = lines->number;
    int filled = 0;
    const int count = measure_section(*lines, wanted < ROWS ? wanted : 0, &filled);
    if (count < wanted)
        return error_at(error, heading, "'%s' is followed by %d lines, not %d", keyword, count,
                        wanted);
    for (int i = 0; i < wanted; i++)
        (filled >= wanted ? next_filled : lines_next)(lines, &rows[i]);
    return true;
}

/* The format names no encoding, and its authors wrote Latin-1 as well as UTF-8. */
static void read_name(char name[NAME_SIZE], Slice text)
{
    char utf8[2 * NAME_SIZE] = "";
    size_t used = 0;
    for (text = slice_trim(text); text.length > 0 && used < NAME_SIZE;) {
        const wint_t byte = (unsigned char)text.bytes[0];
        const wchar_t character = slice_take_character(&text);
        if (character >= L' ')
            used += (size_t)max_int(
                0, sprintf(utf8 + used, "%lc",
                           character == REPLACEMENT_CHARACTER ? byte : (wint_t)character));
    }
    text_copy_printable(name, NAME_SIZE, slice_of(utf8));
}

static unsigned char symbol_at(Slice row, int column)
{
    return (size_t)column < row.length ? (unsigned char)row.bytes[column] : '.';
}

static void add_cell(Level *level, Span span, unsigned char symbol, Power bonus)
{
    Brick brick = brick_of_kind(BRICK_GAP);
    if (BRICKS[symbol].hits > 0) {
        brick = brick_with_hits(BRICKS[symbol].kind, BRICKS[symbol].hits);
        brick.colour = (Colour)BRICKS[symbol].hue;
    }
    brick.drop = (uint8_t)bonus;
    if (brick.kind != BRICK_GAP || bonus != POWER_NONE)
        level_add(level, span, brick);
}

static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Error *error)
{
    (void)set;
    Slice names[NAME_LINES] = {{"", 0}, {"", 0}};
    Slice bricks[ROWS] = {{0}};
    Slice bonuses[ROWS] = {{0}};
    if (!read_section(&at->lines, "Level:", names, COUNT_OF(names), error) ||
        !read_section(&at->lines, "Bricks:", bricks, ROWS, error) ||
        !read_section(&at->lines, "Bonus:", bonuses, ROWS, error))
        return false;
    read_name(level->author, names[0]);
    read_name(level->name, names[1]);
    level->width = COLUMNS * BRICK_WIDTH;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            add_cell(level, (Span){column * BRICK_WIDTH, row, BRICK_WIDTH},
                     symbol_at(bricks[row], column), BONUSES[symbol_at(bonuses[row], column)]);
    }
    return true;
}

const Format LBREAKOUT_FORMAT = {"lbreakout", recognises, begin, has_more, read_level, NULL};
