/* What the writer and the reader of recordings agree on. breakout(5) describes the format. */
#ifndef BREAKOUT_RUN_RECORDING_FORMAT_H
#define BREAKOUT_RUN_RECORDING_FORMAT_H

#include "game/game.h"

enum {
    RECORDING_VERSION = 1,
    RECORDING_MOST_MEBIBYTES = 16,
    RECORDING_MOST_LEVELS = 5000,
    RECORDING_MOST_TICKS = SECONDS(12 * 60 * 60),
    TICKS_PER_CHECKSUM = SECONDS(1),
};

/* Input is written as words, each a number and then one of these or an input's letter. */
enum { MARK_TICKS = '.', MARK_CHECKSUM = '=' };

/* An int or a bool in a struct, and the name or letter under which it is written. */
typedef struct Member {
    const char *name;
    size_t offset, size;
    int least, most;
} Member;

extern const Member INPUT_MEMBERS[];
extern const int INPUT_MEMBER_COUNT;

/* All but the seed and the score, which are too large for an int. */
extern const Member PLAYER_MEMBERS[];
extern const int PLAYER_MEMBER_COUNT;

int member_get(const Member *member, const void *owner);
void member_set(const Member *member, void *owner, int value);

/* It covers what any difference in the rules soon changes, and is the same on every machine. */
uint32_t game_checksum(const Game *game);

#endif
