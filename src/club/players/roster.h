/*
 * Who a club's players are. A visitor is known by their key, or by any key linked to it, and a
 * local user by their name. A name that a key has had is never given to another, so a result that
 * is stored under a name follows the key just as one that is stored under an id does.
 *
 * The host edits "names", "barred" and "forbidden". The game keeps "players", which has the links
 * and a copy of every claim, so that it can tell when the host has deleted a name.
 */
#ifndef BREAKOUT_CLUB_ROSTER_H
#define BREAKOUT_CLUB_ROSTER_H

#include "base/index.h"
#include "club/folder.h"
#include "club/players/key.h"
#include "store/profile.h"

enum { MOST_NAMES_EACH = 8, MOST_KEYS_EACH = 8 };

PlayerId key_id(const KeyHash *key);

/* A zeroed one is empty. */
typedef struct Roster {
    struct Account *accounts; /* one for each key, and each local user */
    Identity *identities;     /* of those accounts */
    struct Claim *claims;     /* one for each name */
    char **forbidden;         /* patterns for skeletons */
    int account_count, claim_count, forbidden_count;
    Index by_id, by_name;
    uint64_t stamp;
    FileError failure;      /* the first failure in any file but "barred" */
    FileError bars_failure; /* why "barred" could not be read */
} Roster;

/* Reads the files again if any has changed. It writes nothing. */
void roster_update(Roster *roster, const ClubFolder *club);
void roster_destroy(Roster *roster);

Identity roster_identify(const Roster *roster, PlayerId id);

/* The player who has, or once had, this name. A name that no key owns is a player of its own. */
Identity roster_find(const Roster *roster, const char *name);

/* The player of a stored result: the one with the id, or if that is 0 the one with the name. */
Identity roster_resolve(const Roster *roster, PlayerId id, const char *name);

/* The key that the player's other keys are linked to. It is empty if the roster knows of none. */
KeyHash roster_key(const Roster *roster, PlayerId id);

/* The key that this key is linked to, or the key itself if it has no link. */
KeyHash roster_first_key(const Roster *roster, KeyHash key);

/* Where a key's things are kept. */
bool visitor_folder(const ClubFolder *club, KeyHash key, Path *folder);

bool roster_forbids(const Roster *roster, const char *name);

/* Whether this player may use the name. An id of 0 means a guest. */
bool roster_allows(const Roster *roster, PlayerId id, const char *name, Error *error);

/*
 * If two keys claim a name at once, only one gets it. The error names a file only if a write
 * failed.
 */
bool roster_claim(Roster *roster, const ClubFolder *club, const KeyHash *key, const char *name,
                  FileError *failure);
void roster_add_local(Roster *roster, const ClubFolder *club, const char *name, FileError *failure);

/* Makes `key` another key of the player who has `first`. */
bool roster_link(Roster *roster, const ClubFolder *club, const KeyHash *key, const KeyHash *first,
                 FileError *failure);

/* Bars the key that owns the name. If none does, the name is forbidden. */
bool roster_bar(Roster *roster, const ClubFolder *club, const char *name, FileError *failure);

/* Copies into "players" the claims that it lacks, such as those of release 2.0. */
void roster_copy_claims(Roster *roster, const ClubFolder *club, FileError *failure);

#endif
