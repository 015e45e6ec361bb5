#include "editor/document.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

static void splice_destroy(Splice *splice)
{
    for (int i = 0; i < splice->count; i++)
        level_destroy(&splice->levels[i]);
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

/* Returns the inverse. */
static Splice apply(Document *document, const Splice *splice)
{
    Splice inverse = {splice->index, splice->count, .count = splice->removed,
                      .selected = document->selected, .revision = document->revision};
    const size_t after = (size_t)(document->count - splice->index - splice->removed);
    document->count += splice->count - splice->removed;
    document->levels = reallocate(document->levels, (size_t)document->count + 2, sizeof(Level));
    Level *place = document->levels + splice->index;
    memcpy(inverse.levels, place, (size_t)splice->removed * sizeof *place);
    memmove(place + splice->count, place + splice->removed, after * sizeof *place);
    memcpy(place, splice->levels, (size_t)splice->count * sizeof *place);
    document->selected = splice->selected;
    document->revision = splice->revision;
    return inverse;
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

static bool change(Document *document, Splice splice)
{
    if (!stays_within_limits(document, &splice)) {
        splice_destroy(&splice);
        return false;
    }
    splice.revision = ++document->last_revision;
    history_clear(&document->redo);
    history_add(&document->undo, apply(document, &splice));
    return true;
}

bool document_replace(Document *document, Level level, bool amends)
{
    const int at = document->selected;
    amends &= document->undo.count > 0;
    if (!change(document, (Splice){at, 1, {level}, 1, .selected = at}))
        return false;
    if (amends)
        splice_destroy(&document->undo.steps[--document->undo.count]);
    return true;
}

bool document_insert(Document *document, Level level)
{
    const int at = document->selected + 1;
    return change(document, (Splice){at, 0, {level}, 1, .selected = at});
}

bool document_delete(Document *document)
{
    const int at = document->selected;
    if (document->count == 1)
        return false;
    change(document, (Splice){at, 1, .selected = min_int(at, document->count - 2)});
    return true;
}

bool document_move(Document *document, int direction)
{
    const int to = document->selected + direction;
    if (to < 0 || to >= document->count)
        return false;
    const int first = min_int(to, document->selected);
    const Level *pair = &document->levels[first];
    change(document,
           (Splice){first, 2, {level_copy(&pair[1]), level_copy(&pair[0])}, 2, .selected = to});
    return true;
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
