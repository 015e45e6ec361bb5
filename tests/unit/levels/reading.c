#include "reading.h"

#include <wchar.h>

static LevelSet current_set;
static Level current_level;

const LevelSet *read_bytes(Bytes bytes, ReadOptions reading)
{
    Error error = {0};
    level_set_destroy(&current_set);
    const bool read = level_set_read(&current_set, bytes, "test", reading, &error);
    ck_assert_msg(read, "%d: %s", error.line, error.cause);
    return &current_set;
}

const LevelSet *read_set(const char *text, ReadOptions reading)
{
    return read_bytes(bytes_copy(slice_of(text)), reading);
}

const Level *read_level(const char *text, int index)
{
    level_destroy(&current_level);
    current_level = level_set_level(read_set(text, (ReadOptions){0}), index);
    return &current_level;
}

Text read_failure(const char *text)
{
    LevelSet set;
    Error error;
    ck_assert(!level_set_read(&set, bytes_copy(slice_of(text)), "test", (ReadOptions){0}, &error));
    Text failure;
    snprintf(failure.text, sizeof failure.text, "%d: %s", error.line, error.cause);
    return failure;
}

Text warnings_of(const LevelSet *set)
{
    Text warnings = {""};
    for (int i = 0, used = 0; i < set->warning_count; i++)
        used += sprintf(warnings.text + used, "%d: %s\n", set->warnings[i].line,
                        set->warnings[i].cause);
    return warnings;
}

Text drawing_of(const Level *level)
{
    int left = MAX_FIELD_WIDTH;
    for (int i = 0; i < level->brick_count; i++)
        left = min_int(left, level->bricks[i].span.column);
    Text drawing = {""};
    Span last = {left, level->bricks[0].span.row, 0};
    for (int i = 0, used = 0; i < level->brick_count; i++) {
        const Placement *placed = &level->bricks[i];
        for (; last.row < placed->span.row; last = (Span){left, last.row + 1, 0})
            drawing.text[used++] = '\n';
        used +=
            sprintf(drawing.text + used, "%*s%lc", placed->span.column - last.column - last.width,
                    "", (wint_t)placed->brick.face.text[0]);
        last = placed->span;
    }
    return drawing;
}

const Placement *placed_at(const Level *level, int column, int row)
{
    for (int i = 0; i < level->brick_count; i++) {
        if (level->bricks[i].span.column == column && level->bricks[i].span.row == row)
            return &level->bricks[i];
    }
    ck_abort_msg("no brick begins at %d, %d", column, row);
    return NULL;
}

Text resaved(const char *text, int how)
{
    static const char *const ENDINGS[RESAVINGS] = {"\r\n", "\n", "  \t\n", "\n\n", "\n"};
    Text saved;
    int used = sprintf(saved.text, "%s", how == 1 ? "\xEF\xBB\xBF" : "");
    Lines lines = lines_of(slice_of(text));
    for (Slice line; lines_next(&lines, &line);)
        used += sprintf(saved.text + used, "%.*s%s", (int)line.length, line.bytes, ENDINGS[how]);
    saved.text[used - (how == 4)] = '\0';
    return saved;
}
