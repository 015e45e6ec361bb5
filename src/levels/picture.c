#include "levels/picture.h"

#include <wchar.h>
#include <wctype.h>

enum {
    TAB_STOP = 8,
    TOP_MARGIN = 2, /* where there is room, so that a ball can get behind the text */
    POINTS = 10,
    /* Balls come in proportion: a full page falls to a swarm, and a word to one or two. */
    BRICKS_PER_BALL = 40,
    LUCK = 3,
    BLACK = 16,
};

/* Decided once, from the whole text, so that all its pages match. */
typedef struct Layout {
    int width, height;
    int margin;
    bool coloured;
} Layout;

/* One row of the text as it is read. */
typedef struct Row {
    Level *level; /* NULL when the text is only measured */
    int number;
    int limit;  /* where it wraps */
    int column; /* of the next character */
    int filled; /* up to the end of its last brick */
    bool coloured;
} Row;

static int rows_for_text(int height)
{
    return height * 2 / 3;
}

static bool shows(wchar_t character, const Pen *pen)
{
    if (character < L' ' || character == 0x7F || wcwidth(character) == 0)
        return false;
    const bool blank = iswspace((wint_t)character) || character == 0xA0;
    return !blank || pen->has_paper || pen->reversed;
}

static Brick brick_for(wchar_t character, const Pen *pen)
{
    const Colour ink = pen->has_ink ? pen->ink : HUE_WHITE;
    Brick brick = {.colour = ink, .points = POINTS, .face.bold = pen->bold};
    brick.face.text[0] = wcwidth(character) > 0 ? character : REPLACEMENT_CHARACTER;
    brick.face.has_background = pen->has_paper || pen->reversed;
    brick.face.background = pen->has_paper ? pen->paper : 0;
    if (pen->reversed) {
        brick.colour = pen->has_paper ? pen->paper : BLACK;
        brick.face.background = ink;
    }
    return brick;
}

/* The brick that ends where the next character would begin, if there is one. */
static Placement *brick_before(const Row *row)
{
    const bool adjoins = row->level && row->filled > 0 && row->filled == row->column;
    return adjoins ? &row->level->bricks[row->level->brick_count - 1] : NULL;
}

static void add_mark(const Row *row, wchar_t mark)
{
    Placement *base = brick_before(row);
    const size_t length = base ? wcsnlen(base->brick.face.text, FACE_LENGTH) : FACE_LENGTH;
    if (length < FACE_LENGTH)
        base->brick.face.text[length] = mark;
}

/* Manual pages embolden a character by a backspace and a second one on top of it. */
static bool is_overstruck(Slice rest)
{
    return rest.length > 1 && rest.bytes[0] == '\b' && (unsigned char)rest.bytes[1] > ' ';
}

/* Returns false if the character must go to the next row. */
static bool add_character(Row *row, wchar_t character, const Pen *pen)
{
    const int width = wcwidth(character) == 2 ? 2 : 1;
    if (row->column + width > row->limit)
        return false;
    if (shows(character, pen)) {
        if (row->level)
            level_add(row->level, (Span){row->column, row->number, width},
                      brick_for(character, pen));
        row->filled = row->column + width;
        row->coloured |= pen->has_ink || pen->has_paper;
    }
    row->column += width;
    return true;
}

static void read_row(Bookmark *at, Row *row)
{
    for (;;) {
        const Bookmark before = *at;
        Slice *rest = &at->lines.rest;
        const wchar_t character = ansi_take(rest, &at->pen);
        if (character == L'\r' && slice_starts(*rest, "\n"))
            continue;
        if (character == 0 || (character >= L'\n' && character <= L'\r'))
            return;
        if (character == L'\t') {
            row->column = min_int(row->column + TAB_STOP - row->column % TAB_STOP, row->limit);
        } else if (character < L' ' || character == 0x7F || is_overstruck(*rest)) {
            continue;
        } else if (wcwidth(character) == 0) {
            add_mark(row, character);
        } else if (!add_character(row, character, &at->pen) && shows(character, &at->pen)) {
            *at = before;
            return;
        }
    }
}

static bool has_more(const Bookmark *at)
{
    Bookmark ahead = *at;
    for (wchar_t character; (character = ansi_take(&ahead.lines.rest, &ahead.pen));) {
        if (shows(character, &ahead.pen) && !is_overstruck(ahead.lines.rest))
            return true;
    }
    return false;
}

/* Fills in the widest row and the colours, and returns the rows from the first brick to the last.
 */
static int measure(Bookmark at, Row *widest)
{
    int rows = 0;
    for (int number = 0; at.lines.rest.length > 0; number += rows > 0) {
        Row row = {.limit = widest->limit};
        read_row(&at, &row);
        rows = row.filled > 0 ? number + 1 : rows;
        widest->filled = max_int(widest->filled, row.filled);
        widest->coloured |= row.coloured;
    }
    return rows;
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    ReadOptions *most = &set->reading;
    most->width = clamp(most->width, STANDARD_WIDTH, MAX_FIELD_WIDTH);
    most->height = clamp(most->height, STANDARD_HEIGHT, MAX_FIELD_HEIGHT);
    Row widest = {.limit = most->width};
    const int rows = measure(*at, &widest);
    Layout *layout = allocate(1, sizeof *layout);
    layout->width = max_int(widest.filled, STANDARD_WIDTH);
    layout->height = clamp((rows * 3 + 1) / 2, STANDARD_HEIGHT, most->height);
    layout->margin = (layout->width - widest.filled) / 2;
    layout->coloured = widest.coloured;
    set->preamble = layout;
    return rows > 0 || error_at(error, 0, "the file has no character that shows");
}

static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Error *error)
{
    (void)error;
    const Layout *layout = set->preamble;
    level->width = layout->width;
    level->height = layout->height;
    const int most = rows_for_text(layout->height);
    for (int number = 0; number < most && at->lines.rest.length > 0;
         number += level->brick_count > 0)
        read_row(at, &(Row){level, number, .limit = layout->width});

    const int used = level->brick_count > 0 ? level->bricks[level->brick_count - 1].span.row : 0;
    for (int i = 0; i < level->brick_count; i++) {
        Placement *placed = &level->bricks[i];
        /* A text with no colour of its own gets stripes, which also set it off from the ball. */
        if (!layout->coloured && !placed->brick.face.has_background)
            placed->brick.colour = rainbow(placed->span.row);
        placed->span.column += layout->margin;
        placed->span.row += min_int(TOP_MARGIN, most - used);
    }
    level->swarm = BRICKS_PER_BALL;
    level->luck = LUCK;
    return true;
}

const Format PICTURE_FORMAT = {"picture", NULL, begin, has_more, read_level, NULL};
