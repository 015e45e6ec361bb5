/*
 * What a race, the daily challenge and the trial of a pack to publish have in common: a person
 * plays for a table, from a set start, and the game is never saved.
 */
#ifndef BREAKOUT_SCREENS_RACE_CONTEST_H
#define BREAKOUT_SCREENS_RACE_CONTEST_H

#include "run/race.h"
#include "screens/play/local_player.h"

/* The state of each of those screens begins with a Contest. */
typedef struct Contest {
    LocalPlayer local;
    Card card;
    Pace pace; /* of the level in play */
} Contest;

/* Takes the set over. */
void contest_set_up(Contest *contest, App *app, LevelSet set);

/* Begins a new game of the set, in place of any before. */
void contest_begin(Contest *contest, Player start);

/* Steers, pauses and so on. It returns false for a key that the screen may have a use for. */
bool contest_handle(Contest *contest, const Report *report);

/* Runs one tick, if it is due and the end of the level has not yet shown for long enough. */
bool contest_tick(Contest *contest);
bool contest_level_is_done(const Contest *contest);

/* Call last in an update. It returns when the next is due. */
Micros contest_follow(Contest *contest);

void contest_enter(void *state, App *app);
void contest_pause(void *state, App *app);
void contest_close(void *state, App *app);

#define CONTEST_SCREEN                                                                             \
    RUN_SCREEN, STEERED_SCREEN, .enter = contest_enter, .interrupt = contest_pause

#endif
