#include "store/progress.h"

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

int profile_level_reached(Profile *profile, const char *pack)
{
    Search search = {pack, 1};
    profile_read_journal(profile, &JOURNAL, take_line, &search);
    return search.reached;
}

void profile_reach_level(Profile *profile, const char *pack, int level)
{
    const Line line = line_format("%s\t%d", pack, level);
    if (level > profile_level_reached(profile, pack))
        profile_append(profile, &JOURNAL, line.text);
}
