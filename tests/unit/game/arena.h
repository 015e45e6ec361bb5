/* Games set up by hand, for the tests of the rules. */
#ifndef BREAKOUT_UNIT_GAME_ARENA_H
#define BREAKOUT_UNIT_GAME_ARENA_H

#include "game/game.h"
#include "support/test.h"

/* One brick in the top left corner keeps it from being cleared. */
Level arena_level(void);

/* Served already, with the one ball parked under the ceiling. It lasts until the next one. */
Game *arena_for(Level level, Player player);
Game *arena_of(Level level);
Game *arena(void);

/* The three above play by edition 0. */
Game *arena_in_edition(Level level, int edition);

/* A player on the first floor of an ascent, who holds these perks, such as "bank ruby". */
Player climber(uint64_t seed, const char *perks);

/* The player's floor: just served, or just cleared. */
Game *arena_floor(Player player);
Game *arena_cleared_floor(Player player);

BrickId arena_brick(Game *game, int column, int row, Brick brick);
void *arena_first(Game *game, Kind kind);
int arena_count(const Game *game, Kind kind);

/* Puts the first ball in the middle of a cell, and sends it that way. */
Ball *arena_shoot(Game *game, int column, int row, int across, int down);

/* Ticks with no input until the event happens, and fails if it has not within `ticks`. */
const Event *arena_await(Game *game, EventKind kind, int ticks);

/* With no input. `arena_wait` also keeps every ball where it is. */
void arena_run(Game *game, int ticks);
void arena_wait(Game *game, int ticks);

/* Bricks of every kind and drop, none overlapping. */
Level random_level(Random *random, int percent_filled);

#endif
