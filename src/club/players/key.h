/* Knowing a kiosk's visitor by their SSH key. */
#ifndef BREAKOUT_CLUB_KEY_H
#define BREAKOUT_CLUB_KEY_H

#include "base/text.h"

#define KEY_PREFIX "SHA256:"

/* As "ssh-keygen -l" prints it: the prefix and 43 more characters. Empty for no key. */
typedef struct KeyHash {
    char text[64];
} KeyHash;

/* Finds the key's hash in the text of the file that sshd names in SSH_USER_AUTH. */
KeyHash key_hash_from_login(Slice methods);

/* Takes the text up to the end of the next hash in it. The result is empty if there is none. */
KeyHash key_hash_take(Slice *text);

#endif
