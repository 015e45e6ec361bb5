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

/*
 * What to ask the terminal. Replies to queries are counted. A probe has a reply of another form,
 * which shows that everything before it has arrived, even if some replies were lost.
 */
typedef enum Request { REQUEST_NONE, REQUEST_QUERY, REQUEST_PROBE } Request;

/* A frame's size is counted in cells. This is the cost of one cell of a moving ball. */
enum { BYTES_PER_CELL = 8 };

typedef struct Query {
    Micros sent;
    int cells;  /* drawn since the query before */
    bool alone; /* no other query was unanswered, so it did not queue behind our own frames */
} Query;

enum { MAX_QUERIES = 128 };

typedef struct Pacer {
    Micros least_interval; /* between frames: the player's cap */
    Micros stated_lag;     /* the round trip that a multiplexer hides */
    Micros opened;
    Micros first_frame; /* drawn then even if no reply has come */

    Query queries[MAX_QUERIES]; /* unanswered, in a ring */
    int oldest, query_count;
    int unqueried_cells;
    Micros last_query, last_reply;
    bool probing;     /* a probe has been sent, and no query since */
    int early_probes; /* unanswered, with frames drawn after them, so their replies prove nothing */

    bool answering;
    int calibrations;  /* how many more queries may be sent alone, to find the baseline */
    Micros baseline;   /* the round trip of an idle link */
    Micros round_trip; /* smoothed, with the queues */
    Micros slower_baseline;
    int slower_samples;
    Micros cell_time;                 /* how long the link takes to carry one cell, at worst */
    Micros recent_time, recent_cells; /* fading sums, whose ratio is how long it usually takes */
    Micros link_free;                 /* when it should have carried what has been sent */

    Micros interval; /* between frames, as the link allows */
    Micros next_frame;
    Micros congested_until;

    uint8_t late_seconds; /* a bit for each of the last eight: whether a reply was late in it */
    Micros last_late;
    bool slow;
    bool wide; /* a large frame has arrived at about 20 kB a second, or faster */
    bool fast; /* a whole picture has arrived at about 200 kB a second */
} Pacer;

/* The caller sends the first query at once, so that it travels ahead of the first picture. */
Pacer pacer_start(int most_fps, Micros stated_lag, Micros now);

/* An `urgent` frame need not wait for its turn, only for the link. */
bool pacer_may_draw(const Pacer *pacer, bool urgent, Micros now);

/* Returns whether to send a query after this frame. */
bool pacer_frame_sent(Pacer *pacer, int cells, Micros now);

/* What to send now, with no frame. Call it after each frame and reply, and at the deadline. */
Request pacer_request(Pacer *pacer, Micros now);
Micros pacer_request_deadline(const Pacer *pacer);

void pacer_reply(Pacer *pacer, Micros now);
void pacer_probe_reply(Pacer *pacer, Micros now);

/*
 * Waits longer for the first reply before drawing. tmux drops late replies, so a reply that is
 * queued behind frames would never be seen.
 */
void pacer_wait_longer(Pacer *pacer);

/*
 * Call when a multiplexer says that it cannot pass the first query on. If it says so late, it has
 * only timed out, which proves nothing about the terminal.
 */
void pacer_stop_waiting(Pacer *pacer, Micros now);

/* Whether no reply has ever come over the link. The answer is ready by the first frame. */
bool pacer_unmeasurable(const Pacer *pacer, Micros now);

/*
 * Whether the link has been too slow for what is drawn, for some seconds. It stays true until a
 * minute has passed without a late reply and a whole picture has then arrived promptly.
 */
bool pacer_slow(const Pacer *pacer);

/* Whether the link has carried about 20 kB a second. A local terminal need not prove that. */
bool pacer_is_wide(const Pacer *pacer);

/* The same for 200 kB a second. */
bool pacer_is_fast(const Pacer *pacer);

/* The bytes a second at which the last few frames were carried. */
int64_t pacer_rate(const Pacer *pacer);

LinkState pacer_state(const Pacer *pacer, Micros now);

/* Whether a reply was late in the last few seconds. */
bool pacer_congested(const Pacer *pacer, Micros now);
Micros pacer_round_trip(const Pacer *pacer);

/* How long a missed ball should wait for the paddle. */
Micros pacer_late_catch(const Pacer *pacer);

/* The same, leaving out any lag that the player has stated. */
Micros pacer_measured_catch(const Pacer *pacer);

/* By when a query sent now will have been answered, if ever. */
Micros pacer_reply_deadline(const Pacer *pacer, Micros now);

#endif
