#include "editor/document.h"

#include "editor/selection.h"

#include <stdlib.h>
#include <string.h>

static void splice_destroy(Splice *splice)
{
    for (int i = 0; i < splice->count; i++)
        level_destroy(&splice->levels[i]);
    free(splice->levels);
}

static void history_clear(History *history)
{
    while (history->count > 0)
        splice_destroy(&history->steps[--history->count]);
}

static void history_add(History *history, Splice step)
{
    if (history->count == MAX_HISTORY) {
        splice_destroy(&history->steps[0]);
        memmove(history->steps, history->steps + 1, (size_t)--history->count * sizeof step);
    }
    history->steps = make_room(history->steps, history->count, sizeof step);
    history->steps[history->count++] = step;
}

void document_append(Document *document, Level level)
{
    document->levels = make_room(document->levels, document->count, sizeof level);
    document->levels[document->count++] = level;
}

void document_destroy(Document *document)
{
    history_clear(&document->undo);
    history_clear(&document->redo);
    for (int i = 0; i < document->count; i++)
        level_destroy(&document->levels[i]);
    free(document->undo.steps);
    free(document->redo.steps);
    free(document->levels);
    *document = (Document){0};
}

/* Applies the splice, which cannot be used again, and returns its inverse. */
static Splice apply(Document *document, const Splice *splice)
{
    Splice inverse = {
        splice->index,     splice->count,     allocate((size_t)splice->removed + 1, sizeof(Level)),
        splice->removed,   document->heading, document->selected,
        document->revision};
    const size_t after = (size_t)(document->count - splice->index - splice->removed);
    document->levels = reallocate(document->levels, (size_t)document->count + (size_t)splice->count,
                                  sizeof(Level));
    document->count += splice->count - splice->removed;
    Level *place = document->levels + splice->index;
    memcpy(inverse.levels, place, (size_t)splice->removed * sizeof *place);
    memmove(place + splice->count, place + splice->removed, after * sizeof *place);
    memcpy(place, splice->levels, (size_t)splice->count * sizeof *place);
    free(splice->levels);
    document->heading = splice->heading;
    document->selected = splice->selected;
    document->revision = splice->revision;
    return inverse;
}

/* With room for `count` levels, which the caller fills in. The first will be selected. */
static Splice splice_create(const Document *document, int index, int removed, int count)
{
    return (Splice){index, removed,           allocate((size_t)count + 1, sizeof(Level)),
                    count, document->heading, .selected = index};
}

static bool stays_within_limits(const Document *document, const Splice *splice)
{
    int bricks = 0;
    for (int i = 0; i < document->count; i++) {
        if (i < splice->index || i >= splice->index + splice->removed)
            bricks += level_count_bricks(&document->levels[i]);
    }
    for (int i = 0; i < splice->count; i++)
        bricks += level_count_bricks(&splice->levels[i]);
    return bricks <= MAX_DOCUMENT_BRICKS &&
           document->count - splice->removed + splice->count <= MAX_DOCUMENT_LEVELS;
}

static bool change(Document *document, Splice splice, bool amends)
{
    if (!stays_within_limits(document, &splice)) {
        splice_destroy(&splice);
        return false;
    }
    splice.revision = ++document->last_revision;
    history_clear(&document->redo);
    Splice inverse = apply(document, &splice);
    if (amends && document->undo.count > 0)
        splice_destroy(&inverse);
    else
        history_add(&document->undo, inverse);
    return true;
}

bool document_replace(Document *document, Level level, bool amends)
{
    const Splice splice = splice_create(document, document->selected, 1, 1);
    splice.levels[0] = level;
    return change(document, splice, amends);
}

bool document_insert(Document *document, Level level)
{
    const Splice splice = splice_create(document, document->selected + 1, 0, 1);
    splice.levels[0] = level;
    return change(document, splice, false);
}

bool document_insert_set(Document *document, const LevelSet *set)
{
    if (set->level_count > MAX_DOCUMENT_LEVELS || set->brick_count > MAX_DOCUMENT_BRICKS)
        return false;
    const Splice splice = splice_create(document, document->selected + 1, 0, set->level_count);
    for (int i = 0; i < set->level_count; i++)
        splice.levels[i] = level_set_level(set, i);
    return change(document, splice, false);
}

const Attribute LEVEL_NAME = {"name", "shown as the level starts", MEMBER(Level, name)};

/* Where the middle one of a row of bricks begins, when they tile the field. */
static int middle_brick(int field_width, int brick_width)
{
    return field_width % brick_width / 2 + field_width / brick_width / 2 * brick_width;
}

/* Gives `level`, which is empty, the bricks of `before`. They move by whole bricks of the grid. */
static bool refit(Level *level, const Level *before, Error *error)
{
    if (before->brick_count == 0)
        return true;
    const Area bounds = level_bounds(before);
    if (bounds.width > level->width)
        return error_at(error, 0, "the bricks need a width of %d", bounds.width);
    if (bounds.row + bounds.height + CLEAR_ROWS > level->height)
        return error_at(error, 0, "the bricks need a height of %d",
                        bounds.row + bounds.height + CLEAR_ROWS);
    const int unit = before->bricks[0].span.width;
    const int shift = clamp(middle_brick(level->width, unit) - middle_brick(before->width, unit),
                            -bounds.column, level->width - bounds.column - bounds.width);
    const Level moved = level_shifted(before, shift, 0);
    level->bricks = moved.bricks;
    level->brick_count = moved.brick_count;
    return true;
}

bool document_set(Document *document, const Attribute *keyword, Slice value, bool amends,
                  Error *error)
{
    PackHeading heading = document->heading;
    Level level = level_emptied(document_level(document));
    void *subject = &level;
    for (int i = 0; i < PACK_KEYWORD_COUNT; i++)
        subject = keyword == &PACK_KEYWORDS[i] ? &heading : subject;
    const Line before = attribute_get(keyword, subject);
    if (value.length == strlen(before.text) && memcmp(value.bytes, before.text, value.length) == 0)
        return true;
    if (!attribute_set(keyword, subject, value, 0, error) ||
        !refit(&level, document_level(document), error))
        return false;
    Splice splice = splice_create(document, document->selected, 1, 1);
    splice.levels[0] = level;
    splice.heading = heading;
    return change(document, splice, amends);
}

bool document_delete(Document *document)
{
    if (document->count == 1)
        return false;
    Splice splice = splice_create(document, document->selected, 1, 0);
    splice.selected = min_int(document->selected, document->count - 2);
    return change(document, splice, false);
}

bool document_move(Document *document, int direction)
{
    const int to = document->selected + direction;
    if (to < 0 || to >= document->count)
        return false;
    Splice splice = splice_create(document, min_int(to, document->selected), 2, 2);
    splice.levels[0] = level_copy(&document->levels[splice.index + 1]);
    splice.levels[1] = level_copy(&document->levels[splice.index]);
    splice.selected = to;
    return change(document, splice, false);
}

static bool step_through(Document *document, History *from, History *to)
{
    if (from->count == 0)
        return false;
    history_add(to, apply(document, &from->steps[--from->count]));
    return true;
}

bool document_undo(Document *document)
{
    return step_through(document, &document->undo, &document->redo);
}

bool document_redo(Document *document)
{
    return step_through(document, &document->redo, &document->undo);
}

Level document_new_level(void)
{
    enum { USUAL_LUCK = 10 };
    Level level = level_blank();
    level.luck = USUAL_LUCK;
    return level;
}
