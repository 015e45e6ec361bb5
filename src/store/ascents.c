#include "store/ascents.h"

#include <inttypes.h>

/* Since version 2, the tier and the floors follow the game's id. */
static bool take_line(Slice line, void *context)
{
    Ascents *ascents = context;
    Slice rest = line;
    uint64_t game = 0;
    if (slice_to_number(slice_take_until(&rest, '\t'), UINT64_MAX, &game) && game > TIER_COUNT)
        line = rest;
    int tier = 0;
    int floors_cleared = 0;
    if (!slice_to_int(slice_take_until(&line, '\t'), 1, TIER_COUNT, &tier) ||
        !slice_to_int(line, 0, ASCENT_FLOORS, &floors_cleared))
        return false;
    ascents->played += ascents->played < INT_MAX;
    ascents->most_floors[tier - 1] = max_int(ascents->most_floors[tier - 1], floors_cleared);
    return true;
}

static bool is_ascent(Slice line)
{
    return take_line(line, &(Ascents){0});
}

static const Journal JOURNAL = {"ascents", 2, .key_columns = 1, .is_entry = is_ascent};

Ascents profile_ascents(Profile *profile)
{
    Ascents ascents = {0};
    profile_read_journal(profile, &JOURNAL, take_line, &ascents);
    return ascents;
}

bool profile_note_ascent(Profile *profile, uint64_t game, int tier, int floors_cleared)
{
    const Line line = line_format("%" PRIu64 "\t%d\t%d", game, tier, floors_cleared);
    return profile_append(profile, &JOURNAL, line.text);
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
