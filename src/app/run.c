#include "app/run.h"

#include <stdio.h>
#include <stdlib.h>

/* Takes the level over. */
static void enter(Run *run, Level level, Player player)
{
    game_destroy(run->game);
    player.lap = player.stage / run->set.level_count;
    run->game = game_create(&level, player);
    level_destroy(&level);
}

static void enter_stage(Run *run, Player player)
{
    enter(run, level_set_level(&run->set, player.stage % run->set.level_count), player);
}

/* The date's digits, as in 20000131. */
static uint64_t seed_of_date(const char *date)
{
    uint64_t seed = 0;
    for (const char *digit = date; *digit; digit++)
        seed = *digit == '-' ? seed : 10 * seed + (uint64_t)(*digit - '0');
    return seed;
}

uint64_t run_seed(const LevelSet *set, uint64_t offered)
{
    if (!set->daily)
        return offered;
    char date[DATE_SIZE];
    date_today(date);
    return seed_of_date(date);
}

void run_begin(Run *run, LevelSet set, Player start)
{
    run_end(run);
    run->set = set;
    run->category = (Category){.difficulty = start.difficulty, .first_level = start.stage + 1};
    char date[DATE_SIZE];
    date_today(date);
    char table[NAME_SIZE + DATE_SIZE];
    snprintf(table, sizeof table, "%s %s", set.name, date);
    text_copy_printable(run->category.pack, sizeof run->category.pack,
                        slice_trim(slice_of(set.daily ? table : set.name)));
    if (set.daily)
        start.seed = seed_of_date(date);
    enter_stage(run, start);
}

void run_resume(Run *run, Save save, const char *file)
{
    run_end(run);
    run->set = save.set;
    run->category = save.category;
    snprintf(run->save_file, sizeof run->save_file, "%s", file);
    enter(run, save.level, save.player);
}

void run_end(Run *run)
{
    game_destroy(run->game);
    level_set_destroy(&run->set);
    *run = (Run){0};
}

void run_again(Run *run)
{
    const Player start = player_new(run->game->player.seed + 1, run->category.difficulty,
                                    run->category.first_level - 1);
    const LevelSet set = run->set;
    run->set = (LevelSet){0};
    run_begin(run, set, start);
}

void run_serve_afresh(Run *run)
{
    enter(run, game_snapshot(run->game), run->game->player);
}

static bool has_next_level(const Run *run)
{
    return run->set.repeats || run->game->player.stage + 1 < run->set.level_count;
}

void run_next_level(Run *run)
{
    Player player = run->game->player;
    player.stage++;
    enter_stage(run, player);
}

bool run_is_over(const Run *run)
{
    const Phase phase = run->game->phase;
    return phase == PHASE_OVER || (phase == PHASE_CLEARED && !has_next_level(run));
}

bool run_goes_on(const Run *run)
{
    return run->game && !run_is_over(run);
}

void run_caption(const Run *run, char *caption, size_t size)
{
    const Game *game = run->game;
    const int number = game->player.stage + 1;
    const char *name = game->level.name[0] ? game->level.name : run->set.title;
    if (game->level.descent > 0)
        snprintf(caption, size, "%s, row %d", name, game->player.depth);
    else if (run->set.repeats)
        snprintf(caption, size, "%d %s", number, name);
    else
        snprintf(caption, size, "%d/%d %s", number, run->set.level_count, name);
}
