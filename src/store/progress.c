#include "store/progress.h"

#include "store/profile.h"

#include <stdio.h>
#include <string.h>

static const Journal JOURNAL = {.kind = "progress", .version = 1};

typedef struct Search {
    const char *pack;
    int reached;
} Search;

static bool take_line(Slice line, void *context)
{
    Search *search = context;
    const Slice pack = slice_take_until(&line, '\t');
    int level = 0;
    if (!slice_to_int(line, 1, INT_MAX, &level))
        return false;
    if (slice_compare(pack, slice_of(search->pack)) == 0)
        search->reached = max_int(search->reached, level);
    return true;
}

static int level_in_file(Profile *profile, const char *pack)
{
    Search search = {pack, 1};
    profile_read_journal(profile, JOURNAL, take_line, &search);
    return search.reached;
}

int profile_level_reached(Profile *profile, const char *pack)
{
    int level = level_in_file(profile, pack);
    for (int i = 0; i < profile->reached_count; i++) {
        if (strcmp(profile->reached[i].pack, pack) == 0)
            level = max_int(level, profile->reached[i].level);
    }
    return level;
}

void profile_reach_level(Profile *profile, const char *pack, int level)
{
    char line[JOURNAL_LINE_SIZE];
    snprintf(line, sizeof line, "%s\t%d", pack, level);
    if (level <= level_in_file(profile, pack) || profile_append_to_journal(profile, JOURNAL, line))
        return;
    profile->reached =
        make_room(profile->reached, profile->reached_count, sizeof *profile->reached);
    LevelReached *reached = &profile->reached[profile->reached_count++];
    text_copy_printable(reached->pack, sizeof reached->pack, slice_of(pack));
    reached->level = level;
}
