/* The short code with which a visitor lets a second key of theirs in as the same player. */
#ifndef BREAKOUT_CLUB_LINK_CODE_H
#define BREAKOUT_CLUB_LINK_CODE_H

#include "club/players/roster.h"

enum { LINK_CODE_MINUTES = 60 };

/* Letters and digits that are easy to read out, made from five bits each. */
Line easy_code(uint64_t chance, int length);

/* Such as "K7FD-3QXM". It replaces any earlier code of this key's. */
bool link_code_make(const ClubFolder *club, const KeyHash *key, Line *code, Error *error);

/* The key that made this code, or an empty one. A code works once, and only while it is fresh. */
KeyHash link_code_take(const ClubFolder *club, const char *code);

#endif
