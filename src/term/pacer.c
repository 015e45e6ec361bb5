#include "term/pacer.h"

#define FIRST_REPLY_WAIT MILLIS(400)
#define SLACK MILLIS(40)
#define STALL MILLIS(500)
#define GIVE_UP MILLIS(3000)
#define REPLY_WAIT MILLIS(1000)
#define LOCAL MILLIS(10)
#define LOCAL_QUERY_INTERVAL MILLIS(60)
#define LONGEST_INTERVAL MILLIS(110)
#define LONGEST_LATE_CATCH MILLIS(300)
#define CONGESTION_MEMORY MILLIS(3000)
#define TIMER_JITTER MILLIS(2)
#define SLOWEST_CELL_TIME MILLIS(20)
#define QUICKEST_CELL_TIME (MILLIS(1) / 2)

enum { BIG_FRAME_CELLS = 40, SAMPLES_OF_A_SLOWER_ROUTE = 3 };

/* Each timely reply shortens the interval by one part in this many. */
enum { QUICK_RECOVERY = 8, WARY_RECOVERY = 32 };

static const Query *query_at(const Pacer *pacer, int place)
{
    return &pacer->queries[(pacer->oldest + place) % MAX_QUERIES];
}

static void add_query(Pacer *pacer, Micros now)
{
    pacer->queries[(pacer->oldest + pacer->query_count) % MAX_QUERIES] =
        (Query){now, pacer->unqueried_cells, pacer->query_count == 0};
    pacer->query_count++;
    pacer->unqueried_cells = 0;
    pacer->last_query = now;
}

Pacer pacer_start(int most_fps, Micros stated_lag, Micros now)
{
    Pacer pacer = {
        .least_interval = most_fps > 0 ? MILLIS(1000) / most_fps : 0,
        .stated_lag = stated_lag,
        .opened = now,
        .cell_time = SLOWEST_CELL_TIME,
    };
    add_query(&pacer, now);
    return pacer;
}

static Micros overdue(const Pacer *pacer, Micros now)
{
    return pacer->query_count > 0 ? now - query_at(pacer, 0)->sent - pacer->baseline : 0;
}

/* Frames that queued behind a big one are late, but while replies come the link is alive. */
static Micros silence(const Pacer *pacer, Micros now)
{
    return min_micros(overdue(pacer, now), now - pacer->last_reply);
}

/* The delay that the big frames on their way could account for. */
static Micros excuse(const Pacer *pacer)
{
    Micros total = 0;
    for (int place = 0; place < pacer->query_count; place++) {
        const int cells = query_at(pacer, place)->cells;
        total += cells >= BIG_FRAME_CELLS ? cells * pacer->cell_time : 0;
    }
    return total;
}

/* A reply can be lost, and the screen must not stay frozen for that. */
static bool given_up(const Pacer *pacer, Micros now)
{
    return silence(pacer, now) > GIVE_UP + (pacer->answering ? excuse(pacer) : 0);
}

LinkState pacer_state(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return now < pacer->opened + FIRST_REPLY_WAIT ? LINK_BUSY : LINK_FLOWING;
    const Micros late = overdue(pacer, now);
    if (late > STALL)
        return silence(pacer, now) > STALL + excuse(pacer) ? LINK_STALLED : LINK_BUSY;
    return late > SLACK || pacer->query_count == MAX_QUERIES ? LINK_BEHIND : LINK_FLOWING;
}

bool pacer_may_draw(const Pacer *pacer, bool urgent, Micros now)
{
    if (pacer_state(pacer, now) != LINK_FLOWING && !given_up(pacer, now))
        return false;
    return urgent || now + TIMER_JITTER >= pacer->next_frame;
}

static bool wants_query(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return pacer->query_count == 0;
    const bool easy = pacer->round_trip < LOCAL && pacer->unqueried_cells < BIG_FRAME_CELLS;
    return pacer->query_count < MAX_QUERIES &&
           (!easy || now - pacer->last_query >= LOCAL_QUERY_INTERVAL);
}

bool pacer_frame_sent(Pacer *pacer, int cells, Micros now)
{
    if (given_up(pacer, now)) {
        pacer->answering = false;
        pacer->query_count = 0;
    }
    /* Counted from when it was due, so that a rate which does not divide the tick's still holds. */
    const Micros interval = max_micros(pacer->interval, pacer->least_interval);
    const bool on_schedule = now >= pacer->next_frame && now < pacer->next_frame + interval / 2;
    pacer->next_frame = (on_schedule ? pacer->next_frame : now) + interval;

    pacer->unqueried_cells += cells;
    if (!wants_query(pacer, now))
        return false;
    add_query(pacer, now);
    return true;
}

/* It falls at once, but rises only when small frames on an empty link keep taking longer. */
static void follow_baseline(Pacer *pacer, const Query *query, Micros sample)
{
    if (sample <= pacer->baseline + SLACK) {
        pacer->baseline = min_micros(pacer->baseline, sample);
        pacer->slower_samples = 0;
    } else if (query->alone && query->cells < BIG_FRAME_CELLS) {
        pacer->slower_baseline =
            pacer->slower_samples++ ? min_micros(pacer->slower_baseline, sample) : sample;
        if (pacer->slower_samples == SAMPLES_OF_A_SLOWER_ROUTE) {
            pacer->baseline = pacer->slower_baseline;
            pacer->slower_samples = 0;
        }
    }
}

static void follow_speed(Pacer *pacer, const Query *query, Micros late, Micros now)
{
    const bool big = query->cells >= BIG_FRAME_CELLS;
    if (big || late > SLACK) {
        const Micros measured = QUICKEST_CELL_TIME + 3 * late / (query->cells + 1);
        pacer->cell_time =
            min_micros(big ? measured : max_micros(measured, pacer->cell_time), SLOWEST_CELL_TIME);
    }
    if (late > SLACK) {
        pacer->interval = min_micros(pacer->interval + late / 3, LONGEST_INTERVAL);
        pacer->congested_until = now + CONGESTION_MEMORY;
    } else {
        /* A link that was full a moment ago must keep room for the next burst of debris. */
        const int parts = pacer_congested(pacer, now) ? WARY_RECOVERY : QUICK_RECOVERY;
        pacer->interval -= pacer->interval / parts;
    }
}

void pacer_reply(Pacer *pacer, Micros now)
{
    if (pacer->query_count == 0)
        return;
    const Query query = *query_at(pacer, 0);
    pacer->oldest = (pacer->oldest + 1) % MAX_QUERIES;
    pacer->query_count--;

    const Micros sample = max_micros(now - query.sent, 1);
    if (pacer->baseline == 0)
        pacer->baseline = pacer->round_trip = sample;
    pacer->answering = true;
    pacer->last_reply = now;
    follow_speed(pacer, &query, sample - pacer->baseline, now);
    follow_baseline(pacer, &query, sample);
    if (query.cells < BIG_FRAME_CELLS && sample < pacer->baseline + STALL)
        pacer->round_trip += (sample - pacer->round_trip) / 8;
}

bool pacer_congested(const Pacer *pacer, Micros now)
{
    return now < pacer->congested_until;
}

Micros pacer_round_trip(const Pacer *pacer)
{
    return max_micros(pacer->round_trip, pacer->stated_lag);
}

Micros pacer_late_catch(const Pacer *pacer)
{
    const Micros round_trip = pacer_round_trip(pacer);
    return round_trip < LOCAL ? 0 : min_micros(round_trip + pacer->interval, LONGEST_LATE_CATCH);
}

Micros pacer_reply_deadline(const Pacer *pacer, Micros now)
{
    const bool ever_answered = pacer->baseline > 0;
    if (!ever_answered)
        return max_micros(pacer->opened + REPLY_WAIT, now + SLACK);
    return now + REPLY_WAIT + pacer->round_trip + excuse(pacer);
}
