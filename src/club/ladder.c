#include "club/ladder.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RATING = 1000,
    STAKE = 32,
    POINTS_PER_PERCENT = 8, /* of the chance to win */
    MOST_PLAYERS = 1 << 16,
};

void ladder_add(const ClubFolder *club, const char *winner, const char *loser, FileError *failure)
{
    if (strcmp(winner, loser) == 0)
        return;
    const Line line = line_format("%s\t%s\t%s", winner, loser, date_today().text);
    const Journal journal = club_journal(club, "ladder", &(Path){{0}});
    journal_append(&journal, line.text, failure);
}

typedef struct Loading {
    Ladder ladder;
    const Roster *roster;
    Index by_name, by_id;
} Loading;

/* Returns a place in the ladder, or -1. */
static int find_rating(Loading *loading, Slice name)
{
    Ladder *ladder = &loading->ladder;
    int at = index_find(&loading->by_name, slice_hash(name));
    if (at >= 0 || name.length == 0 || loading->by_name.count == MOST_PLAYERS)
        return at;
    const Identity who = roster_find(loading->roster, line_of(name).text);
    at = index_find(&loading->by_id, who.id);
    if (at < 0) {
        at = ladder->count++;
        ladder->ratings = make_room(ladder->ratings, at, sizeof(Rating));
        ladder->ratings[at] = (Rating){who, .points = FIRST_RATING};
        index_set(&loading->by_id, who.id, at);
    }
    index_set(&loading->by_name, slice_hash(name), at);
    return at;
}

/* Elo's system, with a straight line in place of its curve: a surprising win gains more. */
static bool take_result(Slice line, void *context)
{
    Loading *loading = context;
    const Slice winners_name = slice_trim(slice_take_until(&line, '\t'));
    const Slice losers_name = slice_trim(slice_take_until(&line, '\t'));
    if (!is_date(line))
        return false;
    const int places[] = {find_rating(loading, winners_name), find_rating(loading, losers_name)};
    if (places[0] < 0 || places[1] < 0)
        return false;
    Rating *winner = &loading->ladder.ratings[places[0]];
    Rating *loser = &loading->ladder.ratings[places[1]];
    memcpy(winner->date, line.bytes, line.length);
    memcpy(loser->date, line.bytes, line.length);
    const int chance = clamp(50 + (winner->points - loser->points) / POINTS_PER_PERCENT, 5, 95);
    const int gain = STAKE * (100 - chance) / 100;
    winner->points += gain;
    winner->wins++;
    loser->points -= gain;
    loser->losses++;
    return true;
}

static int best_first(const void *one, const void *other)
{
    const Rating *a = one;
    const Rating *b = other;
    return a->points != b->points ? b->points - a->points : strcmp(a->who.name, b->who.name);
}

Ladder ladder_load(const ClubFolder *club, const Roster *roster, FileError *failure)
{
    Loading loading = {.roster = roster};
    const Journal journal = club_journal(club, "ladder", &(Path){{0}});
    journal_read(&journal, take_result, &loading, failure);
    free(loading.by_name.slots);
    free(loading.by_id.slots);
    Ladder ladder = {loading.ladder.ratings, 0};
    for (int i = 0; i < loading.ladder.count; i++) {
        if (!ladder.ratings[i].who.hidden)
            ladder.ratings[ladder.count++] = ladder.ratings[i];
    }
    if (ladder.count > 0)
        qsort(ladder.ratings, (size_t)ladder.count, sizeof(Rating), best_first);
    return ladder;
}

bool ladder_has(const ClubFolder *club, const Roster *roster, PlayerId player)
{
    const Ladder ladder = ladder_load(club, roster, &(FileError){0});
    bool found = false;
    for (int i = 0; i < ladder.count; i++)
        found |= ladder.ratings[i].who.id == player;
    free(ladder.ratings);
    return found;
}
