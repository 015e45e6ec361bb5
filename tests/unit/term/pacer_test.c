#include "app/ticker.h"
#include "game/random.h"
#include "support/link.h"
#include "support/test.h"
#include "term/pacer.h"

enum { REPAINT_BYTES = 2500 };

typedef struct Frame {
    int bytes, cells;
} Frame;

static const Frame PLAIN = {35, 3};
static const Frame BURST = {110, 12};
static const Frame REPAINT = {REPAINT_BYTES, 700};

/* A game that wants a frame at every tick, and a terminal that answers each query. */
typedef struct Trial {
    Pacer pacer;
    Link down, up;
    Micros now, shown;
    Random random;
    int burst_percent; /* of frames, as when a brick breaks */
    int frames, samples, stale, stalls;
} Trial;

static Trial trial;

static void send(int bytes, bool query)
{
    char frame[REPAINT_BYTES] = {(char)query};
    link_send(&trial.down, (Slice){frame, (size_t)bytes}, trial.now);
}

static void start(int round_trip, int rate, int most_fps)
{
    trial = (Trial){.down = {MILLIS(round_trip) / 2, rate, .stalled = false},
                    .up.delay = MILLIS(round_trip) / 2,
                    .now = MILLIS(1000)};
    trial.pacer = pacer_start(most_fps, 0, trial.now);
    send(4, true);
}

static void run(int seconds, bool repaint, Micros oldest_allowed)
{
    trial.frames = trial.samples = trial.stale = 0;
    for (const Micros end = trial.now + MILLIS(1000) * seconds; trial.now < end;
         trial.now += MILLIS(1)) {
        for (const Packet *packet; (packet = link_receive(&trial.down, trial.now));) {
            trial.shown = packet->sent;
            if (packet->bytes.data[0])
                link_send(&trial.up, slice_of("n"), trial.now);
        }
        while (link_receive(&trial.up, trial.now))
            pacer_reply(&trial.pacer, trial.now);
        if (trial.now % TICK_TIME < MILLIS(1) && pacer_may_draw(&trial.pacer, false, trial.now)) {
            const Frame usual = random_chance(&trial.random, trial.burst_percent) ? BURST : PLAIN;
            const Frame frame = repaint ? REPAINT : usual;
            send(frame.bytes, pacer_frame_sent(&trial.pacer, frame.cells, trial.now));
            trial.frames++;
            repaint = false;
        }
        trial.samples++;
        trial.stale += trial.now - trial.shown > oldest_allowed;
        trial.stalls += pacer_state(&trial.pacer, trial.now) == LINK_STALLED;
    }
}

TEST_EACH(the_picture_stays_fresh_on_a_slow_link_and_a_repaint_is_no_stall, 2)
{
    start(100, _i ? 480 : 960, 0);
    run(8, true, 0);
    run(30, false, MILLIS(_i ? 600 : 300));
    ck_assert_int_le(trial.stale, trial.samples / 20);
    ck_assert_int_gt(trial.frames, 30 * 8);
    ck_assert_int_eq(trial.stalls, 0);
}
END_TEST

TEST_EACH(the_picture_stays_fresh_on_a_slow_link_when_frames_come_in_bursts, 16)
{
    const bool slower = _i % 2;
    start(100, slower ? 480 : 960, 0);
    trial.random.state = (uint64_t)_i;
    trial.burst_percent = 15;
    run(8, true, 0);
    run(30, false, MILLIS(slower ? 600 : 300));
    ck_assert_int_le(trial.stale, trial.samples / 20);
    ck_assert_int_gt(trial.frames, 30 * 7);
}
END_TEST

TEST(a_fast_far_link_keeps_every_frame_and_earns_a_late_catch)
{
    start(250, 0, 0);
    run(2, true, 0);
    run(10, false, 0);
    ck_assert_int_ge(trial.frames, 595);
    ASSERT_BETWEEN(pacer_late_catch(&trial.pacer), MILLIS(250), MILLIS(270));
}
END_TEST

TEST(the_late_catch_is_none_when_local_and_at_most_300_ms)
{
    start(0, 0, 0);
    run(2, true, 0);
    ck_assert_int_eq(pacer_late_catch(&trial.pacer), 0);
    trial.pacer.stated_lag = MILLIS(900);
    ck_assert_int_eq(pacer_late_catch(&trial.pacer), MILLIS(300));
}
END_TEST

TEST(a_terminal_that_never_replies_still_gets_frames_at_the_capped_rate)
{
    start(0, 0, 25);
    trial.up.stalled = true;
    run(1, true, 0);
    run(10, false, 0);
    ASSERT_BETWEEN(trial.frames, 240, 255);
    ck_assert_int_eq(trial.stalls, 0);
}
END_TEST

TEST(half_a_second_without_a_reply_is_a_stall_and_it_passes)
{
    start(100, 0, 0);
    run(2, true, 0);
    trial.down.stalled = true;
    run(1, false, 0);
    ASSERT_BETWEEN(trial.stalls, 380, 500);
    trial.down.stalled = false;
    run(3, false, 0);
    run(2, false, 0);
    ck_assert_int_ge(trial.frames, 115);
}
END_TEST

TEST(the_pacer_follows_a_route_that_gets_slower_for_good)
{
    start(20, 0, 0);
    run(2, true, 0);
    trial.down.delay = trial.up.delay = MILLIS(125);
    run(8, false, 0);
    run(2, false, 0);
    ck_assert_int_ge(trial.frames, 115);
}
END_TEST
