/* The ascent as a set of levels. Its file is one line, and its floors are made from a seed. */
#include "game/ascent/floor.h"
#include "levels/level_set.h"
#include "levels/motif.h"

#include <stdio.h>

static bool recognises(Slice text, const char *name)
{
    (void)name;
    return slice_is(slice_trim(text), "breakout ascent 1");
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    (void)at;
    (void)error;
    snprintf(set->title, sizeof set->title, "Ascent");
    return true;
}

static bool has_more(const Bookmark *at)
{
    return at->floor < ASCENT_FLOORS;
}

/* These are the floors of the first tier, each through its first door. */
static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Error *error)
{
    (void)error;
    const Player player = {set->seed, .level_index = at->floor++, .climb.tier = 1};
    *level = set->edition == 0 ? motif_level(set->seed, player.level_index) : floor_make(&player);
    return true;
}

const Format ASCENT_FORMAT = {"ascent", recognises, begin, has_more, read_level, NULL};
