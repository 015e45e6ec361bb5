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

/* In "players", this stands for the key of a local user. */
#define LOCAL_USER_KEY "-"
#define NO_NAME "(no name)"

PlayerId key_id(const KeyHash *key);

/* One for each key, and one for each local user. */
typedef struct Account {
    PlayerId id;
    KeyHash key; /* empty for a local user */
    int first;   /* the account that it is linked to, or itself */
    int claim;   /* its present name, or -1 */
    int name_count, link_count;
    bool barred;
} Account;

/* One for each name that anyone has had. */
typedef struct Claim {
    char name[PLAYER_NAME_SIZE];
    int account;
    bool in_names, in_players; /* which of those two files have it */
    bool forbidden;
} Claim;

/* A zeroed one is empty. */
typedef struct Roster {
    Account *accounts;
    Identity *identities; /* of those accounts */
    Claim *claims;
    char **forbidden; /* patterns for skeletons */
    int account_count, claim_count, forbidden_count;
    Index by_id, by_name;
    uint64_t stamp;
    FileError failure;      /* the first failure in any file but "barred" */
    FileError bars_failure; /* why "barred" could not be read */
} Roster;

/* The account that the one at this index is linked to, or that one itself. */
static inline Account *roster_first_account(const Roster *roster, int at)
{
    return &roster->accounts[roster->accounts[at].first];
}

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

#endif
