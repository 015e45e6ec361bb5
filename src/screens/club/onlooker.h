/* A match as a watcher sees it: one field is large, and the others are beside it. */
#ifndef BREAKOUT_SCREENS_CLUB_ONLOOKER_H
#define BREAKOUT_SCREENS_CLUB_ONLOOKER_H

#include "club/match.h"
#include "screens/play/run_view.h"

typedef struct Onlooker {
    RunView view;       /* its run is NULL while that seat has nothing to show */
    int seat;           /* that has the large field */
    uint64_t favourite; /* the member who gets the large field as a round begins, or 0 */
    int round;
    Micros rivals_due;
} Onlooker;

/* Gives the large field to the next seat in this direction that is still in the round. */
void onlooker_turn(Onlooker *onlooker, const Match *match, int step);

/* Call after match_update. It returns when to be called again. */
Micros onlooker_update(Onlooker *onlooker, App *app, Match *match);
void onlooker_draw(Onlooker *onlooker, App *app, Match *match);

#endif
