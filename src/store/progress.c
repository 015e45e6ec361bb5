#include "store/progress.h"

#include "store/journal.h"

#include <stdio.h>

static Journal journal_at(const char *path)
{
    return (Journal){"progress", 1, .path = path};
}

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

int progress_reached(const char *path, const char *pack, FileError *failure)
{
    Search search = {pack, 1};
    const Journal journal = journal_at(path);
    journal_read(&journal, take_line, &search, failure);
    return search.reached;
}

bool progress_note(const char *path, const char *pack, int level, FileError *failure)
{
    char line[JOURNAL_LINE_SIZE];
    snprintf(line, sizeof line, "%s\t%d", pack, level);
    const Journal journal = journal_at(path);
    return level <= progress_reached(path, pack, failure) ||
           journal_append(&journal, line, failure);
}
