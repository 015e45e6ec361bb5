#include "levels/level_set.h"

#include "levels/pack.h"

#include <stdlib.h>

static bool index_levels(LevelSet *set, Problem *problem)
{
    Bookmark at = {.lines = lines_of(bytes_slice(set->text))};
    if (slice_trim(at.lines.rest).length == 0)
        return problem_at(problem, 0, "the file is empty");
    if (!set->format->begin(set, &at, problem))
        return false;
    while (set->format->has_more(&at)) {
        set->starts = make_room(set->starts, set->level_count, sizeof *set->starts);
        set->starts[set->level_count++] = at;
        Level level = level_blank();
        const bool valid = set->format->read_level(set, &at, &level, problem);
        set->brick_count += level.brick_count;
        level_destroy(&level);
        if (!valid)
            return false;
    }
    return set->level_count > 0 || problem_at(problem, at.lines.number, "the file has no level");
}

bool level_set_read(LevelSet *set, Bytes text, const char *name, Problem *problem)
{
    *set = (LevelSet){.format = &PACK_FORMAT, .text = text};
    text_copy_printable(set->title, sizeof set->title, slice_of(name));
    if (index_levels(set, problem))
        return true;
    level_set_destroy(set);
    return false;
}

void level_set_destroy(LevelSet *set)
{
    if (set->preamble)
        set->format->end(set);
    free(set->text.data);
    free(set->starts);
    *set = (LevelSet){0};
}

Level level_set_level(const LevelSet *set, int index)
{
    Bookmark at = set->starts[index];
    Level level = level_blank();
    Problem none; /* it was read without one before */
    set->format->read_level(set, &at, &level, &none);
    return level;
}
