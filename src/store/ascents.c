#include "store/ascents.h"

#include <inttypes.h>

typedef struct Reading {
    Ascents ascents;
    uint64_t left_out; /* a game's id, or 0 */
} Reading;

/* A later release may add feats, which are passed over. */
static bool take_feats(Slice line, Ascents *ascents)
{
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++) {
        int progress = 0;
        if (!slice_to_int(slice_take_until(&line, '\t'), 0, INT_MAX, &progress))
            return false;
        ascents->feats[feat] = max_int(ascents->feats[feat], progress);
    }
    return true;
}

/*
 * Since version 2, a line begins with the game's id. After edition 0 the kit's name comes next, so
 * a line that was cut short is never taken for one of that edition.
 */
static bool take_line(Slice line, void *context)
{
    Reading *reading = context;
    Ascents ascents = reading->ascents;
    Slice rest = line;
    uint64_t game = 0;
    if (slice_to_number(slice_take_until(&rest, '\t'), UINT64_MAX, &game) && game > TIER_COUNT)
        line = rest;
    rest = line;
    const Slice word = slice_take_until(&rest, '\t');
    const int kit = FIND_NAMED(KITS, word);
    if (kit >= 0)
        line = rest;
    int tier = 0;
    int floors = 0;
    if (!slice_to_int(slice_take_until(&line, '\t'), 1, TIER_COUNT, &tier) ||
        !slice_to_int(slice_take_until(&line, '\t'), 0, INT_MAX, &floors) ||
        !(kit >= 0 ? take_feats(line, &ascents) : floors <= ASCENT_FLOORS && line.length == 0))
        return false;
    ascents.entries += ascents.entries < INT_MAX;
    ascents.played_in_edition_0 += kit < 0 && ascents.played_in_edition_0 < INT_MAX;
    ascents.most_floors[tier - 1] = max_int(ascents.most_floors[tier - 1], floors);
    ascents.last_kit = max_int(kit, 0);
    if (game != reading->left_out)
        reading->ascents = ascents;
    return true;
}

static bool is_ascent(Slice line)
{
    return take_line(line, &(Reading){0});
}

/* The whole line is the key, since a climb past the summit can add feats without adding a floor. */
enum { COLUMNS = 4 + FEAT_COUNT - 1 };

static const Journal JOURNAL = {"ascents", 2, .key_columns = COLUMNS, .is_entry = is_ascent};

Ascents profile_ascents_without(Profile *profile, uint64_t game)
{
    Reading reading = {.left_out = game};
    profile_read_journal(profile, &JOURNAL, take_line, &reading);
    return reading.ascents;
}

Ascents profile_ascents(Profile *profile)
{
    return profile_ascents_without(profile, 0);
}

static Line line_for(uint64_t game, const Player *player)
{
    const Climb *climb = &player->climb;
    if (!player_is_climbing(player))
        return line_format("%" PRIu64 "\t%d\t%d", game, climb->tier,
                           min_int(player->level_index + (player->lives > 0), ASCENT_FLOORS));
    Line line = line_format("%" PRIu64 "\t%s\t%d\t%d", game, KITS[climb->kit].name, climb->tier,
                            climb->floors);
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++)
        line = line_format("%s\t%d", line.text, climb->feats[feat]);
    return line;
}

bool profile_note_ascent(Profile *profile, uint64_t game, const Player *player)
{
    return profile_append(profile, &JOURNAL, line_for(game, player).text);
}

Climb ascents_climb(const Ascents *ascents)
{
    return (Climb){.open = feats_done(ascents->feats),
                   .unlocked = min_int(ascents->played_in_edition_0, ALL_UNLOCKED)};
}

int ascents_highest_open_tier(const Ascents *ascents)
{
    int tier = TIER_COUNT;
    while (tier > 1 && ascents->most_floors[tier - 2] < ASCENT_FLOORS)
        tier--;
    return tier;
}

Line ascents_next_unlock(const Ascents *ascents)
{
    Line nearest = {""};
    int64_t most = -1;
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++) {
        const int64_t percent = INT64_C(100) * ascents->feats[feat] / FEATS[feat].goal;
        if (percent < 100 && percent > most) {
            most = percent;
            nearest = feat_describe(feat, ascents->feats[feat]);
        }
    }
    return nearest;
}
