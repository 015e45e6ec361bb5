/*
 * The rules of a field in a versus match. Bricks cut off from the ceiling fall, and they and combos
 * send rows to a rival. Rows that arrive wait for a while, and rows sent meanwhile cancel them. All
 * of this is off while the rules' `row_cost` is 0.
 */
#ifndef BREAKOUT_GAME_MULTIPLAYER_VERSUS_H
#define BREAKOUT_GAME_MULTIPLAYER_VERSUS_H

#include "game/objects/kinds.h"

enum { MOST_WAITING_ROWS = 12 };

typedef struct Versus {
    int charge;    /* towards the next row sent */
    int sent;      /* rows, in all */
    int waiting;   /* rows that rivals have sent */
    int wait_left; /* ticks until the first of them comes in */
} Versus;

bool versus_is_on(const Game *game);

/* A brick has gone from here, so its neighbours may have lost their hold. */
void versus_drop_cut_off(Game *game, Span broken);

/* The combo has grown, which adds its multiplier less 1 to the charge. */
void versus_note_combo(Game *game);

/* Takes in rows and moves them down. Returns whether they have reached the paddle's rows. */
bool versus_update(Game *game);

#endif
