/* The packs that players have published. Each is stored under its hash, and never changes. */
#ifndef BREAKOUT_CLUB_RECORDS_PUBLISHED_H
#define BREAKOUT_CLUB_RECORDS_PUBLISHED_H

#include "club/records/times.h"

enum {
    PUBLISHED_MOST_KIBIBYTES = 256,
    PUBLISHED_MOST_LEVELS = 50,
    MOST_PUBLISHED_EACH = 10,
    MOST_PUBLISHED = 2000,
};

typedef struct Published {
    BoardEntry entry;     /* its id, its author and its date */
    char name[NAME_SIZE]; /* which works as LEVELS */
    char title[NAME_SIZE];
    int levels;
    int plays, likes; /* in players; 0 until published_count() */
} Published;

typedef struct PublishedList {
    Published *packs; /* the newest first; the holder frees it */
    int count;
} PublishedList;

/* Those of barred authors are left out. */
PublishedList published_list(const ClubFolder *club, const Roster *roster);
void published_count(const ClubFolder *club, const Roster *roster, Published *pack);

/* For an entry of BOARD_PACKS. */
bool published_read(const ClubFolder *club, BoardEntry entry, Published *pack);
bool published_find(const ClubFolder *club, uint64_t id, Published *pack);
bool published_find_named(const ClubFolder *club, const Roster *roster, const char *name,
                          Published *pack);

/* Finds the published pack that has exactly these levels. */
bool published_find_set(const ClubFolder *club, const LevelSet *set, Published *pack);

bool published_open(const ClubFolder *club, const Published *pack, LevelSet *set, Error *error);

/* A name for a file or a pack, made of the text's ASCII letters and digits. It is never empty. */
Line plain_name(Slice text);

/*
 * Replaces the set by the pack that would be published, which is named after `name`. It fails, and
 * leaves the set alone, if the player could not publish that.
 */
bool publish_prepare(const ClubFolder *club, const Roster *roster, PlayerId author, LevelSet *set,
                     const char *name, Error *error);

/*
 * Publishes a prepared set, given the author's race of each level. It takes the place of the
 * author's pack of the same name, if there is one.
 */
bool publish(const ClubFolder *club, const Roster *roster, PlayerId author, LevelSet *set,
             Difficulty difficulty, const Bytes *recordings, FileError *failure);

/* Its tables go with it. */
void published_withdraw(const ClubFolder *club, uint64_t id);

#endif
