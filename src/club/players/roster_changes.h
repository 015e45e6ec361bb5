/* What changes a club's roster: claiming a name, linking a key, and barring a player. */
#ifndef BREAKOUT_CLUB_ROSTER_CHANGES_H
#define BREAKOUT_CLUB_ROSTER_CHANGES_H

#include "club/players/roster.h"

enum { MOST_NAMES_EACH = 8, MOST_KEYS_EACH = 8 };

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
