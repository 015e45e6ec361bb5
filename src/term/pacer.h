/*
 * Keeps the picture fresh. SSH hides congestion from a writer, so frames are followed by a query,
 * and no more is drawn while its reply is late. This is pure logic over the clock it is given.
 */
#ifndef BREAKOUT_TERM_PACER_H
#define BREAKOUT_TERM_PACER_H

#include "base/clock.h"

#include <stdbool.h>

typedef enum LinkState {
    LINK_FLOWING,
    LINK_BEHIND,  /* a reply is late: skip frames */
    LINK_BUSY,    /* very late, but a big repaint explains it: the game waits */
    LINK_STALLED, /* very late for no reason: the game pauses */
} LinkState;

typedef struct Query {
    Micros sent;
    int cells;  /* drawn since the query before */
    bool alone; /* none was ahead of it, so it met no queue of our making */
} Query;

enum { MAX_QUERIES = 128 };

typedef struct Pacer {
    Micros least_interval; /* between frames: the player's cap */
    Micros stated_lag;     /* the round trip that a multiplexer hides */
    Micros opened;

    Query queries[MAX_QUERIES]; /* unanswered, in a ring */
    int oldest, query_count;
    int unqueried_cells;
    Micros last_query, last_reply;

    bool answering;
    Micros baseline;   /* the round trip of an idle link */
    Micros round_trip; /* smoothed, with the queues */
    Micros slower_baseline;
    int slower_samples;
    Micros cell_time; /* how long the link takes to carry one cell, at worst */

    Micros interval; /* between frames, as the link allows */
    Micros next_frame;
    Micros congested_until;
} Pacer;

/* The caller sends the first query at once, so that it travels ahead of the first picture. */
Pacer pacer_start(int most_fps, Micros stated_lag, Micros now);

/* An `urgent` frame need not wait for its turn, only for the link. */
bool pacer_may_draw(const Pacer *pacer, bool urgent, Micros now);

/* Returns whether to send a query after this frame. */
bool pacer_frame_sent(Pacer *pacer, int cells, Micros now);
void pacer_reply(Pacer *pacer, Micros now);

LinkState pacer_state(const Pacer *pacer, Micros now);
bool pacer_congested(const Pacer *pacer, Micros now);
Micros pacer_round_trip(const Pacer *pacer);

/* How long a missed ball should wait for the paddle. */
Micros pacer_late_catch(const Pacer *pacer);

/* By when a query sent now will have been answered, if ever. */
Micros pacer_reply_deadline(const Pacer *pacer, Micros now);

#endif
