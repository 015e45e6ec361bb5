#include "app/run.h"

#include <stdio.h>

static void leave_level(Run *run)
{
    game_destroy(run->game);
    run->game = NULL;
    level_destroy(&run->level);
}

static void enter_level(Run *run, Standing standing)
{
    leave_level(run);
    standing.lap = standing.stage / run->set.level_count;
    run->level = level_set_level(&run->set, standing.stage % run->set.level_count);
    run->game = game_create(&run->level, standing);
}

void run_begin(Run *run, LevelSet set, Standing start)
{
    run_end(run);
    run->set = set;
    run->start = start;
    enter_level(run, start);
}

void run_end(Run *run)
{
    leave_level(run);
    level_set_destroy(&run->set);
}

void run_again(Run *run)
{
    run->start.seed++;
    enter_level(run, run->start);
}

bool run_has_next_level(const Run *run)
{
    return run->set.repeats || run->game->standing.stage + 1 < run->set.level_count;
}

void run_next_level(Run *run)
{
    Standing standing = run->game->standing;
    standing.stage++;
    enter_level(run, standing);
}

void run_caption(const Run *run, char *caption, size_t size)
{
    const int number = run->game->standing.stage + 1;
    const char *name = run->level.name[0] ? run->level.name : run->set.title;
    if (run->set.repeats)
        snprintf(caption, size, "%d %s", number, name);
    else
        snprintf(caption, size, "%d/%d %s", number, run->set.level_count, name);
}
