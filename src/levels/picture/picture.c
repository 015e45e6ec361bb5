/* Any text as levels: each character that a terminal would show is a brick. */
#include "levels/level_set.h"
#include "levels/picture/emulator.h"
#include "levels/picture/transcript.h"

#include <stdlib.h>
#include <wchar.h>

enum {
    STANDARD_COLUMNS = 80,
    TOP_MARGIN = 2, /* where there is room, so that a ball can get behind the text */
    POINTS = 10,
    /* The number of balls follows the amount of text: a swarm for a page, one or two for a word. */
    BRICKS_PER_BALL = 40,
    LUCK = 3,
};

/* Decided once, from the whole text, so that all its pages match. */
typedef struct Layout {
    Bytes transcript; /* which the bookmarks point into */
    int width, height;
    int margin;
    bool coloured;
} Layout;

/* One row of the field as it is read. */
typedef struct Row {
    Level *level; /* NULL when the text is only measured */
    int number;
    int limit;  /* where it wraps */
    int start;  /* of its first brick */
    int filled; /* up to the end of its last brick */
    bool coloured;
} Row;

typedef struct Extent {
    int indent;        /* the empty columns that all rows begin with */
    int columns, rows; /* the rows are those from the first brick to the last */
    bool coloured;
} Extent;

static Brick brick_for(const Tile *tile)
{
    const Paint paint = paint_made_legible(tile->paint, tile->text[0]);
    Brick brick = {
        .colour = paint.has_ink ? paint.ink : HUE_WHITE,
        .points = POINTS,
        .face = {.background = paint.paper, .has_background = paint.has_paper, .bold = paint.bold},
    };
    wmemcpy(brick.face.text, tile->text, FACE_LENGTH);
    return brick;
}

/* Reversed text has the terminal's own two colours. */
static bool has_own_colour(Paint paint)
{
    return paint.has_paper ? paint.paper != HUE_WHITE : paint.has_ink;
}

/* The terminal has wrapped its lines already, so this wraps only if the text made it wider. */
static void read_row(Bookmark *at, Row *row)
{
    Tile tile = {.paint = at->paint};
    Slice ahead = at->lines.rest;
    for (int gap = 0; transcript_take(&ahead, &gap, &tile); at->lines.rest = ahead) {
        const int column = row->filled + gap - at->columns_passed;
        if (column + tile.width > row->limit) {
            at->columns_passed += min_int(column, row->limit) - row->filled;
            return;
        }
        if (row->level)
            level_add(row->level, (Span){column, row->number, tile.width}, brick_for(&tile));
        row->start = row->filled > 0 ? row->start : column;
        row->filled = column + tile.width;
        row->coloured |= has_own_colour(tile.paint);
        at->paint = tile.paint;
        at->columns_passed = 0;
    }
    at->lines.rest = ahead;
}

static bool has_more(const Bookmark *at)
{
    Slice ahead = at->lines.rest;
    while (ahead.length > 0) {
        if (transcript_take(&ahead, &(int){0}, &(Tile){0}))
            return true;
    }
    return false;
}

static Extent measure(Bookmark at, int limit)
{
    Extent extent = {.indent = limit};
    for (int number = 0; at.lines.rest.length > 0; number += extent.rows > 0) {
        Row row = {.limit = limit};
        read_row(&at, &row);
        extent.rows = row.filled > 0 ? number + 1 : extent.rows;
        extent.indent = row.filled > 0 ? min_int(extent.indent, row.start) : extent.indent;
        extent.columns = max_int(extent.columns, row.filled);
        extent.coloured |= row.coloured;
    }
    return extent;
}

static void warn_of_wrapping(LevelSet *set, int line, int columns)
{
    if (columns > MAX_FIELD_WIDTH)
        error_at(level_set_warning(set), line,
                 "lines are wrapped; one has %d columns, and a field at most %d", columns,
                 MAX_FIELD_WIDTH);
    else
        error_at(level_set_warning(set), line,
                 "lines are wrapped; a window of %d columns would hold them", columns);
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    ReadOptions *most = &set->reading;
    most->width =
        most->width < STANDARD_WIDTH ? STANDARD_COLUMNS : min_int(most->width, MAX_FIELD_WIDTH);
    most->height = clamp(most->height, STANDARD_HEIGHT, MAX_FIELD_HEIGHT);
    Printout printout;
    if (!emulator_print(at->lines.rest, most->width, &printout, error))
        return false;
    Layout *layout = set->preamble = allocate(1, sizeof *layout);
    layout->transcript = printout.transcript;
    at->lines.rest = bytes_slice(printout.transcript);

    Extent extent = measure(*at, MAX_FIELD_WIDTH);
    if (extent.columns > most->width) {
        warn_of_wrapping(set, 0, extent.columns);
        extent = measure(*at, most->width);
    } else if (printout.wrapped_width > 0) {
        warn_of_wrapping(set, printout.wrapped_line, printout.wrapped_width);
    }
    layout->width = max_int(extent.columns, STANDARD_WIDTH);
    /* A field has a frame on both sides, or else fills the window and has none. */
    if (layout->width == most->width - 1)
        layout->width = most->width;
    layout->height = clamp((extent.rows * 3 + 1) / 2, STANDARD_HEIGHT, most->height);
    layout->margin = (layout->width - extent.columns + extent.indent) / 2 - extent.indent;
    layout->coloured = extent.coloured;
    return extent.rows > 0 || error_at(error, 0, "the file has no character that shows");
}

static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Error *error)
{
    (void)error;
    const Layout *layout = set->preamble;
    level->width = layout->width;
    level->height = layout->height;
    const int most = layout->height * 2 / 3;
    for (int number = 0; number < most && at->lines.rest.length > 0;
         number += level->brick_count > 0)
        read_row(at, &(Row){level, number, .limit = set->reading.width});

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

static void end(LevelSet *set)
{
    const Layout *layout = set->preamble;
    free(layout->transcript.data);
}

const Format PICTURE_FORMAT = {"picture", NULL, begin, has_more, read_level, end};
