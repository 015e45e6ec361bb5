#include "store/ascents.h"

#include "store/profile.h"

#include <stdio.h>

static const Journal JOURNAL = {.kind = "ascents", .version = 1};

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
    profile_read_journal(profile, JOURNAL, take_line, &ascents);
    return ascents;
}

void profile_note_ascent(Profile *profile, int tier, int floors_cleared)
{
    char line[JOURNAL_LINE_SIZE];
    snprintf(line, sizeof line, "%d\t%d", tier, floors_cleared);
    if (!profile_append_to_journal(profile, JOURNAL, line))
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
