#include "term/pacer.h"

#include "base/util.h"

#include <stdlib.h>

#define FIRST_REPLY_WAIT MILLIS(400)
#define LONGER_FIRST_REPLY_WAIT MILLIS(2000)
#define SLACK MILLIS(40)
#define STALL MILLIS(500)
#define GIVE_UP MILLIS(3000)
#define SHORTEST_PROBE_INTERVAL MILLIS(250)
#define SLOW_MEMORY MILLIS(60000)
#define REPLY_WAIT MILLIS(1000)
#define LOCAL MILLIS(10)
#define LOCAL_QUERY_INTERVAL MILLIS(60)
#define LONGEST_INTERVAL MILLIS(110)
#define LONGEST_LATE_CATCH MILLIS(300)
#define CONGESTION_MEMORY MILLIS(3000)
#define TIMER_JITTER MILLIS(2)
#define WIDE_CELL_TIME (MILLIS(1000) * BYTES_PER_CELL / 20000)
#define SLOWEST_CELL_TIME MILLIS(20)
#define QUICKEST_CELL_TIME (MILLIS(1) / 2)

enum { TELLING_FRAME_CELLS = 60 }; /* enough for the link's speed to stand out from its jitter */
enum { BIG_FRAME_CELLS = 40, WHOLE_PICTURE_CELLS = 300, MOST_COUNTED_CELLS = 1000000 };
enum { MOST_EARLY_PROBES = 6 }; /* any more than these have been lost */
enum { SAMPLES_OF_A_SLOWER_ROUTE = 3, MOST_CALIBRATIONS = 4, LATE_SECONDS_OF_A_SLOW_LINK = 4 };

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
    pacer->probing = false;
}

Pacer pacer_start(int most_fps, Micros stated_lag, Micros now)
{
    Pacer pacer = {
        .least_interval = most_fps > 0 ? MILLIS(1000) / most_fps : 0,
        .stated_lag = stated_lag,
        .opened = now,
        .first_frame = now + FIRST_REPLY_WAIT,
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

/* The cells of the big frames that are on their way, which can explain a long silence. */
static Micros cells_in_big_frames(const Pacer *pacer)
{
    Micros total = 0;
    for (int place = 0; place < pacer->query_count; place++) {
        const int cells = query_at(pacer, place)->cells;
        total += cells >= BIG_FRAME_CELLS ? cells : 0;
    }
    return total;
}

static Micros expected_delay(const Pacer *pacer)
{
    return cells_in_big_frames(pacer) * pacer->cell_time;
}

/*
 * The replies can stop for good, as when a multiplexer is attached to another terminal. But a link
 * can also slow down at any moment, so the wait allows for the slowest link and not the last known.
 */
static bool given_up(const Pacer *pacer, Micros now)
{
    return pacer->answering &&
           silence(pacer, now) > GIVE_UP + cells_in_big_frames(pacer) * SLOWEST_CELL_TIME;
}

static void give_up_if_due(Pacer *pacer, Micros now)
{
    if (given_up(pacer, now)) {
        pacer->answering = false;
        pacer->query_count = pacer->calibrations = 0;
    }
}

LinkState pacer_state(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return now < pacer->first_frame ? LINK_BUSY : LINK_FLOWING;
    const Micros late = overdue(pacer, now);
    if (late > STALL || pacer->calibrations > 0)
        return silence(pacer, now) > STALL + expected_delay(pacer) ? LINK_STALLED : LINK_BUSY;
    const bool behind = late > SLACK || pacer->query_count == MAX_QUERIES ||
                        (pacer->probing && pacer->query_count > 0);
    return behind ? LINK_BEHIND : LINK_FLOWING;
}

static Micros carrying_time(const Pacer *pacer, int cells)
{
    return cells * pacer->recent_time / (pacer->recent_cells + 1);
}

/* Whether the size of its frame explains the one late reply. If so, the link is now idle. */
static bool is_only_carrying(const Pacer *pacer, Micros now)
{
    return pacer_state(pacer, now) == LINK_BEHIND && pacer_congested(pacer, now) &&
           !pacer->probing && pacer->query_count == 1 &&
           overdue(pacer, now) <= carrying_time(pacer, query_at(pacer, 0)->cells);
}

bool pacer_may_draw(const Pacer *pacer, bool urgent, Micros now)
{
    /* A frame that would queue behind the last is better drawn later, and fresher. */
    const bool would_queue = pacer->query_count > 0 && now < pacer->link_free;
    const bool flowing = pacer_state(pacer, now) == LINK_FLOWING || is_only_carrying(pacer, now);
    if ((would_queue || !flowing) && !given_up(pacer, now))
        return false;
    return urgent || now + TIMER_JITTER >= pacer->next_frame;
}

static bool wants_query(const Pacer *pacer, Micros now)
{
    if (!pacer->answering)
        return false;
    const bool easy = pacer->round_trip < LOCAL && pacer->unqueried_cells < WHOLE_PICTURE_CELLS;
    return pacer->query_count < MAX_QUERIES &&
           (!easy || now - pacer->last_query >= LOCAL_QUERY_INTERVAL);
}

bool pacer_frame_sent(Pacer *pacer, int cells, Micros now)
{
    give_up_if_due(pacer, now);
    /* Counted from when it was due, so that a rate which does not divide the tick's still holds. */
    const Micros interval = max_micros(pacer->interval, pacer->least_interval);
    const bool on_schedule = now >= pacer->next_frame && now < pacer->next_frame + interval / 2;
    pacer->next_frame = (on_schedule ? pacer->next_frame : now) + interval;
    if (pacer_congested(pacer, now))
        pacer->link_free = now + carrying_time(pacer, cells);

    pacer->unqueried_cells = min_int(pacer->unqueried_cells + cells, MOST_COUNTED_CELLS);
    if (!wants_query(pacer, now))
        return false;
    add_query(pacer, now);
    return true;
}

Micros pacer_request_deadline(const Pacer *pacer)
{
    /* Until it answers, a terminal is probed before the first frame and while frames follow. */
    if (!pacer->answering) {
        const Micros soon =
            max_micros(pacer->opened + STALL, pacer->last_query + SHORTEST_PROBE_INTERVAL);
        const Micros later = pacer->last_query + GIVE_UP;
        if (soon < pacer->first_frame)
            return soon;
        return later < pacer->next_frame ? later : NEVER;
    }
    if (pacer->query_count == 0)
        return pacer->calibrations > 0 ? pacer->last_reply : NEVER;
    const Micros silent_since =
        max_micros(query_at(pacer, 0)->sent + pacer->baseline, pacer->last_reply);
    /* The longer the silence, the rarer the probes, so that they do not fill the link. */
    const Micros interval = min_micros((pacer->last_query - silent_since) / 16, GIVE_UP);
    return max_micros(silent_since + STALL,
                      pacer->last_query + max_micros(interval, SHORTEST_PROBE_INTERVAL));
}

Request pacer_request(Pacer *pacer, Micros now)
{
    give_up_if_due(pacer, now);
    if (now < pacer_request_deadline(pacer))
        return REQUEST_NONE;
    if (pacer->answering && pacer->query_count == 0) {
        add_query(pacer, now);
        return REQUEST_QUERY;
    }
    pacer->last_query = now;
    pacer->probing = true;
    if (!pacer->answering)
        pacer->early_probes = min_int(pacer->early_probes + 1, MOST_EARLY_PROBES);
    return REQUEST_PROBE;
}

/* The baseline falls at once, but rises only if small frames on an idle link stay slower. */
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
    pacer->wide |= query->cells >= TELLING_FRAME_CELLS && late <= query->cells * WIDE_CELL_TIME;
    pacer->fast |=
        query->cells >= WHOLE_PICTURE_CELLS && late <= query->cells * WIDE_CELL_TIME / 10;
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

/* `carrying` is the time that the link spent on this query's frames, and not on earlier ones. */
static void follow_throughput(Pacer *pacer, const Query *query, Micros carrying)
{
    enum { FRAMES_REMEMBERED = 8 };
    pacer->recent_time += min_micros(max_micros(carrying, 0), query->cells * SLOWEST_CELL_TIME) -
                          pacer->recent_time / FRAMES_REMEMBERED;
    pacer->recent_cells += query->cells - pacer->recent_cells / FRAMES_REMEMBERED;
}

static void follow_slowness(Pacer *pacer, const Query *query, Micros late, Micros now)
{
    if (late <= SLACK) {
        if (query->cells >= WHOLE_PICTURE_CELLS && now - pacer->last_late > SLOW_MEMORY)
            pacer->slow = false;
        return;
    }
    /* An outage is not slowness, so only as much delay counts as the frame's size can explain. */
    const Micros delay = min_micros(late, query->cells * SLOWEST_CELL_TIME);
    const Micros passed = now / MILLIS(1000) - pacer->last_late / MILLIS(1000);
    const unsigned earlier = (unsigned)pacer->late_seconds << min_micros(passed, 8);
    const unsigned latest = (2U << min_micros(delay / MILLIS(1000), 8)) - 1;
    pacer->late_seconds = (uint8_t)(earlier | latest);
    pacer->last_late = now;
    pacer->slow |= __builtin_popcount(pacer->late_seconds) >= LATE_SECONDS_OF_A_SLOW_LINK;
}

/*
 * Frames that were drawn without replies may still fill the link, and a baseline that was measured
 * behind them would keep it full. So queries are sent alone until two take the same time.
 */
static void calibrate(Pacer *pacer, Micros sample)
{
    pacer->calibrations = llabs(sample - pacer->baseline) <= SLACK ? 0 : pacer->calibrations - 1;
    pacer->baseline = pacer->round_trip = sample;
    pacer->early_probes = 0;
}

void pacer_reply(Pacer *pacer, Micros now)
{
    if (pacer->query_count == 0)
        return;
    const Query query = *query_at(pacer, 0);
    const Micros waited = silence(pacer, now);
    pacer->oldest = (pacer->oldest + 1) % MAX_QUERIES;
    pacer->query_count--;
    pacer->last_reply = now;

    const Micros sample = max_micros(now - query.sent, 1);
    if (!pacer->answering) {
        pacer->answering = true;
        pacer->baseline = pacer->round_trip = sample;
        pacer->calibrations = sample > FIRST_REPLY_WAIT ? MOST_CALIBRATIONS : 0;
    } else if (pacer->calibrations > 0) {
        calibrate(pacer, sample);
    } else {
        follow_speed(pacer, &query, sample - pacer->baseline, now);
        follow_throughput(pacer, &query, waited);
        follow_slowness(pacer, &query, sample - pacer->baseline, now);
        follow_baseline(pacer, &query, sample);
        if (query.cells < BIG_FRAME_CELLS && sample < pacer->baseline + STALL)
            pacer->round_trip += (sample - pacer->round_trip) / 8;
    }
}

void pacer_probe_reply(Pacer *pacer, Micros now)
{
    if (pacer->early_probes > 0) {
        pacer->early_probes--;
        pacer->last_reply = now;
        if (!pacer->answering) {
            pacer->answering = true;
            pacer->baseline = max_micros(pacer->baseline, 1);
            pacer->calibrations = MOST_CALIBRATIONS;
            pacer->query_count = 0;
        }
    } else if (pacer->probing && pacer->answering) {
        if (pacer->calibrations == 0)
            pacer_reply(pacer, now); /* the oldest frame took about this long */
        pacer->probing = false;
        pacer->query_count = 0;
        pacer->last_reply = now;
    }
}

void pacer_wait_longer(Pacer *pacer)
{
    pacer->first_frame = pacer->opened + LONGER_FIRST_REPLY_WAIT;
}

void pacer_stop_waiting(Pacer *pacer, Micros now)
{
    if (now < pacer->opened + FIRST_REPLY_WAIT)
        pacer->first_frame = pacer->opened;
}

bool pacer_unmeasurable(const Pacer *pacer, Micros now)
{
    return pacer->baseline == 0 && now >= pacer->first_frame;
}

bool pacer_slow(const Pacer *pacer)
{
    return pacer->slow;
}

static bool is_local(const Pacer *pacer)
{
    return pacer->answering && pacer->calibrations == 0 && pacer->baseline < LOCAL;
}

bool pacer_is_wide(const Pacer *pacer)
{
    return pacer->wide || is_local(pacer);
}

bool pacer_is_fast(const Pacer *pacer)
{
    return pacer->fast || is_local(pacer);
}

int64_t pacer_rate(const Pacer *pacer)
{
    return MILLIS(1000) * BYTES_PER_CELL * pacer->recent_cells / (pacer->recent_time + 1);
}

bool pacer_congested(const Pacer *pacer, Micros now)
{
    return now < pacer->congested_until;
}

Micros pacer_round_trip(const Pacer *pacer)
{
    return max_micros(pacer->round_trip, pacer->stated_lag);
}

static Micros late_catch(const Pacer *pacer, Micros round_trip)
{
    return round_trip < LOCAL ? 0 : min_micros(round_trip + pacer->interval, LONGEST_LATE_CATCH);
}

Micros pacer_late_catch(const Pacer *pacer)
{
    return late_catch(pacer, pacer_round_trip(pacer));
}

Micros pacer_measured_catch(const Pacer *pacer)
{
    return late_catch(pacer, pacer->round_trip);
}

Micros pacer_reply_deadline(const Pacer *pacer, Micros now)
{
    const bool ever_answered = pacer->baseline > 0;
    if (!ever_answered)
        return max_micros(pacer->opened + REPLY_WAIT, now + SLACK);
    return now + REPLY_WAIT + pacer->round_trip + expected_delay(pacer);
}
