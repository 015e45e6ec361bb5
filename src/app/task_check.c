#include "app/tasks.h"
#include "levels/library.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

static bool check(const char *source)
{
    LevelSet set;
    Problem problem;
    if (!library_open(&set, source, &problem)) {
        problem_print(&problem, source);
        return false;
    }
    char name[PATH_MAX];
    text_copy_printable(name, sizeof name, slice_of(source));
    printf("%s: %s, %d levels, %" PRId64 " bricks\n", name, set.format->name, set.level_count,
           set.brick_count);
    level_set_destroy(&set);
    return true;
}

int task_check(const Options *options)
{
    bool all_good = true;
    for (int i = 0; i < options->operand_count; i++)
        all_good &= check(options->operands[i]);
    return all_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
