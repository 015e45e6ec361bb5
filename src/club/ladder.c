#include "club/ladder.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RATING = 1000,
    STAKE = 32,
    POINTS_PER_PERCENT = 8, /* of the chance to win */
    MOST_NAMES = 4096,
    TABLE_SIZE = 2 * MOST_NAMES,
};

void ladder_add(const ClubFolder *club, const char *winner, const char *loser, FileError *failure)
{
    if (strcmp(winner, loser) == 0)
        return;
    const Line line = line_format("%s\t%s\t%s", winner, loser, date_today().text);
    const Journal journal = club_journal(club, "ladder", &(Path){{0}});
    journal_append(&journal, line.text, failure);
}

/* While the file is read, the ratings are a hash table. Returns NULL if it has no more room. */
static Rating *find_rating(Ladder *ladder, Slice text)
{
    char name[PLAYER_NAME_SIZE];
    text_copy_printable(name, sizeof name, slice_trim(text));
    uint64_t place = slice_hash(slice_of(name)) % TABLE_SIZE;
    while (ladder->ratings[place].name[0] && strcmp(ladder->ratings[place].name, name) != 0)
        place = (place + 1) % TABLE_SIZE;
    Rating *rating = &ladder->ratings[place];
    if (rating->name[0])
        return rating;
    if (!name[0] || ladder->count == MOST_NAMES)
        return NULL;
    ladder->count++;
    memcpy(rating->name, name, sizeof name);
    rating->points = FIRST_RATING;
    return rating;
}

/* Elo's system, with a straight line in place of its curve: a surprising win gains more. */
static bool take_result(Slice line, void *ladder)
{
    const Slice winners_name = slice_take_until(&line, '\t');
    const Slice losers_name = slice_take_until(&line, '\t');
    if (line.length != DATE_SIZE - 1)
        return false;
    Rating *winner = find_rating(ladder, winners_name);
    Rating *loser = find_rating(ladder, losers_name);
    if (!winner || !loser)
        return false;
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
    return a->points != b->points ? b->points - a->points : strcmp(a->name, b->name);
}

Ladder ladder_load(const ClubFolder *club, FileError *failure)
{
    Ladder ladder = {allocate(TABLE_SIZE, sizeof(Rating)), 0};
    const Journal journal = club_journal(club, "ladder", &(Path){{0}});
    journal_read(&journal, take_result, &ladder, failure);
    for (int place = 0, kept = 0; kept < ladder.count; place++) {
        if (ladder.ratings[place].name[0])
            ladder.ratings[kept++] = ladder.ratings[place];
    }
    qsort(ladder.ratings, (size_t)ladder.count, sizeof(Rating), best_first);
    return ladder;
}
