/* Knowing a kiosk's visitor by their SSH key, and which name belongs to which key. */
#ifndef BREAKOUT_CLUB_VISITOR_H
#define BREAKOUT_CLUB_VISITOR_H

#include "club/folder.h"
#include "store/scores.h"

enum { MOST_VISITORS = 4000 };

/* As "ssh-keygen -l" prints it: "SHA256:" and 43 more characters. Empty for no key. */
typedef struct KeyHash {
    char text[64];
} KeyHash;

/* Takes what sshd writes in the file that SSH_USER_AUTH names. */
KeyHash key_hash_from_login(Slice methods);

bool visitor_is_barred(const ClubFolder *club, const KeyHash *key);

/* Where their things are kept. It fails for a newcomer when the club has no more room. */
bool visitor_folder(const ClubFolder *club, const KeyHash *key, Path *folder);

/* Leaves `name` empty if the key has none. */
void visitor_name(const ClubFolder *club, const KeyHash *key, char name[PLAYER_NAME_SIZE]);

/* Whether no key has this name, and it cannot be taken for a guest's or a computer's. */
bool name_is_free(const ClubFolder *club, const char *name);

/* Of two keys that claim one name at once, exactly one gets it. */
bool visitor_claim_name(const ClubFolder *club, const KeyHash *key, const char *name,
                        FileError *failure);

#endif
