#include "store/ascents.h"

#include "store/journal.h"
#include "store/profile.h"

#include <stdio.h>

static Journal journal_at(const char *path)
{
    return (Journal){"ascents", 1, .path = path};
}

static void count(Ascents *ascents, int tier, int floors_cleared)
{
    ascents->played += ascents->played < INT_MAX;
    ascents->most_floors[tier - 1] = max_int(ascents->most_floors[tier - 1], floors_cleared);
}

static bool take_line(Slice line, void *ascents)
{
    int tier = 0;
    int floors_cleared = 0;
    if (!slice_to_int(slice_take_until(&line, '\t'), 1, TIER_COUNT, &tier) ||
        !slice_to_int(line, 0, ASCENT_FLOORS, &floors_cleared))
        return false;
    count(ascents, tier, floors_cleared);
    return true;
}

Ascents profile_ascents(Profile *profile)
{
    Ascents ascents = profile->unstored_ascents;
    Path path;
    FileError failure = {0};
    if (profile_locate(profile, FOLDER_STATE, "ascents", &path)) {
        const Journal journal = journal_at(path.text);
        journal_read(&journal, take_line, &ascents, &failure);
    }
    profile_warn(profile, &failure);
    return ascents;
}

void profile_note_ascent(Profile *profile, int tier, int floors_cleared)
{
    char line[JOURNAL_LINE_SIZE];
    snprintf(line, sizeof line, "%d\t%d", tier, floors_cleared);
    Path path;
    FileError failure = {0};
    if (profile_locate(profile, FOLDER_STATE, "ascents", &path)) {
        const Journal journal = journal_at(path.text);
        file_make_folders(path.text); /* if this fails, so does the next, and says why */
        if (journal_append(&journal, line, &failure))
            return;
    }
    profile_warn(profile, &failure);
    count(&profile->unstored_ascents, tier, floors_cleared);
}

int ascents_unlocked(const Ascents *ascents)
{
    return min_int(ascents->played, ALL_UNLOCKED);
}

int ascents_highest_open_tier(const Ascents *ascents)
{
    int tier = TIER_COUNT;
    while (tier > 1 && ascents->most_floors[tier - 2] < ASCENT_FLOORS)
        tier--;
    return tier;
}
