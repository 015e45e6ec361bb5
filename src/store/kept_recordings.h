/* The recordings that a profile keeps: that of the last game, and those of its best scores. */
#ifndef BREAKOUT_STORE_KEPT_RECORDINGS_H
#define BREAKOUT_STORE_KEPT_RECORDINGS_H

#include "store/scores.h"

enum { MOST_KEPT_RECORDINGS = 100, MOST_KEPT_MEBIBYTES = 64 };

/* With a `score` of NULL, these mean the last game. */
bool recording_is_kept(Profile *profile, const Score *score);
bool recording_load_kept(Profile *profile, const Score *score, Bytes *text, FileError *failure);

/* Past the limits above, the oldest are deleted. Returns false if the write has to wait. */
bool recording_keep(Profile *profile, const Score *score, Slice text);
void recording_drop(Profile *profile, const Score *score);

#endif
