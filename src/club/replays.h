/*
 * The recordings of a club's scores. Those of a visitor with a key are in the visitor's own folder,
 * where nobody else can crowd them out. Everyone else's share the folder "replays".
 */
#ifndef BREAKOUT_CLUB_REPLAYS_H
#define BREAKOUT_CLUB_REPLAYS_H

#include "club/players/roster.h"
#include "store/score_book.h"

enum { MOST_SHARED_REPLAYS = 1000, SHARED_REPLAYS_MEBIBYTES = 64, SHARED_REPLAY_MEBIBYTES = 2 };

/* Past the limits above, the oldest are deleted. An empty recording deletes the game's. */
void replay_share(const ClubFolder *club, uint64_t game, Slice recording);

/* Returns whether the club has the score's recording. */
bool replay_locate(const ClubFolder *club, const Roster *roster, const Score *score, Path *path);

#endif
