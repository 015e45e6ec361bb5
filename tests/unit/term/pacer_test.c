#include "game/engine/random.h"
#include "run/ticker.h"
#include "support/link.h"
#include "support/test.h"
#include "term/pacer.h"

enum { REPAINT_BYTES = 4600, REQUEST_BYTES = 4 };

typedef struct Frame {
    int bytes, cells;
} Frame;

static const Frame PLAIN = {35, 3};
static const Frame BURST = {110, 12};
static const Frame REPAINT = {REPAINT_BYTES, 700};
static const Frame RICH = {300, 50};

/* A game that wants a frame at every tick, and a terminal that answers each query. */
typedef struct Trial {
    Pacer pacer;
    Link down, up;
    Micros now, shown;
    Random random;
    int burst_percent; /* of frames, as when a brick breaks */
    Frame usual;
    Micros patience; /* if set, a reply that would take longer is lost, as it is behind tmux */
    bool mute;
    int frames, samples, stale, stalls;
} Trial;

static Trial trial;

/* A packet's first byte is the request that it ends with, and its second whether it is a frame. */
static void send(int bytes, Request request)
{
    char packet[REPAINT_BYTES] = {(char)request, (char)(bytes > REQUEST_BYTES)};
    link_send(&trial.down, (Slice){packet, (size_t)bytes}, trial.now);
}

static void start(int round_trip, int rate, int most_fps)
{
    trial = (Trial){.down = {MILLIS(round_trip) / 2, rate, .stalled = false},
                    .up.delay = MILLIS(round_trip) / 2,
                    .now = MILLIS(1000),
                    .usual = PLAIN};
    trial.pacer = pacer_start(most_fps, 0, trial.now);
    send(REQUEST_BYTES, REQUEST_QUERY);
}

static void pass_packets(void)
{
    for (const Packet *packet; (packet = link_receive(&trial.down, trial.now));) {
        if (packet->bytes.data[1])
            trial.shown = packet->sent;
        const bool lost = trial.patience && trial.now - packet->sent > trial.patience;
        if (packet->bytes.data[0] != REQUEST_NONE && !lost && !trial.mute)
            link_send(&trial.up, (Slice){packet->bytes.data, 1}, trial.now);
    }
    for (const Packet *packet; (packet = link_receive(&trial.up, trial.now));) {
        if (packet->bytes.data[0] == REQUEST_QUERY)
            pacer_reply(&trial.pacer, trial.now);
        else
            pacer_probe_reply(&trial.pacer, trial.now);
    }
}

static void run(int seconds, bool repaint, Micros oldest_allowed)
{
    trial.frames = trial.samples = trial.stale = 0;
    for (const Micros end = trial.now + MILLIS(1000) * seconds; trial.now < end;
         trial.now += MILLIS(1)) {
        pass_packets();
        if (trial.now % TICK_TIME < MILLIS(1) && pacer_may_draw(&trial.pacer, false, trial.now)) {
            const Frame usual =
                random_chance(&trial.random, trial.burst_percent) ? BURST : trial.usual;
            const Frame frame = repaint ? REPAINT : usual;
            const bool query = pacer_frame_sent(&trial.pacer, frame.cells, trial.now);
            send(frame.bytes, query ? REQUEST_QUERY : REQUEST_NONE);
            trial.frames++;
            repaint = false;
        }
        const Request request = pacer_request(&trial.pacer, trial.now);
        if (request != REQUEST_NONE)
            send(REQUEST_BYTES, request);
        trial.samples++;
        trial.stale += trial.now - trial.shown > oldest_allowed;
        trial.stalls += pacer_state(&trial.pacer, trial.now) == LINK_STALLED;
    }
}

static void assert_fresh_at_960(void)
{
    run(10, false, MILLIS(300));
    ck_assert_int_le(trial.stale, trial.samples / 20);
    ck_assert_int_gt(trial.frames, 10 * 8);
}

TEST_EACH(the_picture_stays_fresh_on_a_slow_link_and_a_repaint_is_no_stall, 2)
{
    start(100, _i ? 480 : 960, 0);
    run(12, true, 0);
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
    run(12, true, 0);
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
    trial.mute = true;
    ck_assert(!pacer_unmeasurable(&trial.pacer, trial.now));
    run(1, true, 0);
    ck_assert(pacer_unmeasurable(&trial.pacer, trial.now));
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

TEST(a_link_that_slows_just_before_a_repaint_is_not_flooded)
{
    start(100, 0, 0);
    run(3, true, 0);
    trial.down.rate = 960;
    run(4, true, 0);
    ck_assert_int_lt(trial.frames, 12);
    run(3, false, 0);
    assert_fresh_at_960();
}
END_TEST

TEST_EACH(a_late_first_reply_does_not_spoil_the_baseline, 4)
{
    start(100, 960, 0);
    trial.up.stalled = true;
    run(1 + 2 * _i, true, 0);
    trial.up.stalled = false;
    run(7 + 4 * _i, false, 0);
    ASSERT_BETWEEN(trial.pacer.baseline, MILLIS(100), MILLIS(145));
    ck_assert(!pacer_unmeasurable(&trial.pacer, trial.now));
    assert_fresh_at_960();
}
END_TEST

/* tmux 3.6 waits two seconds for a reply, and tmux 3.7 half a second. */
TEST_EACH(replies_that_are_lost_behind_a_repaint_cost_no_stall, 2)
{
    start(100, 960, 0);
    trial.patience = MILLIS(_i ? 500 : 2000);
    run(6, true, 0);
    assert_fresh_at_960();
    ck_assert_int_eq(trial.stalls, 0);
}
END_TEST

TEST(the_link_is_found_when_the_first_reply_is_lost_behind_a_multiplexers_own_repaint)
{
    start(100, 960, 0);
    pacer_wait_longer(&trial.pacer);
    trial.patience = MILLIS(500);
    trial.down.packets[0].arrives = trial.down.busy_until = trial.now + MILLIS(1200);
    run(1, false, 0);
    pacer_stop_waiting(&trial.pacer, trial.now);
    ck_assert_int_eq(trial.frames, 0);
    run(7, true, 0);
    assert_fresh_at_960();
}
END_TEST

TEST(a_terminal_that_stops_replying_gets_frames_and_is_paced_again_when_it_resumes)
{
    start(100, 0, 0);
    run(2, true, 0);
    trial.mute = true;
    run(4, false, 0);
    run(2, false, 0);
    ck_assert_int_ge(trial.frames, 115);
    trial.mute = false;
    run(4, false, 0);
    trial.down.rate = 960;
    run(3, false, 0);
    assert_fresh_at_960();
}
END_TEST

TEST_EACH(a_link_too_slow_for_its_frames_is_soon_called_slow_and_stays_so, 4)
{
    start(100, 960 << _i, 0);
    trial.usual = RICH;
    run(10, true, 0);
    trial.usual = PLAIN;
    for (int minute = 0; minute < 3; minute++) {
        ck_assert(pacer_slow(&trial.pacer));
        run(60, true, 0);
    }
    trial.down.rate = 0;
    run(61, false, 0);
    run(1, true, 0);
    ck_assert(!pacer_slow(&trial.pacer));
}
END_TEST

TEST(distance_and_an_outage_do_not_make_a_link_slow)
{
    start(600, 100000, 0);
    trial.usual = RICH;
    run(10, true, 0);
    trial.down.stalled = true;
    run(3, false, 0);
    trial.down.stalled = false;
    run(10, false, 0);
    ck_assert(!pacer_slow(&trial.pacer));
}
END_TEST

/* Each takes 312 ms to carry, and stays on screen for as long again. */
TEST(frames_that_are_big_for_the_link_do_not_queue_behind_each_other)
{
    start(100, 960, 0);
    trial.usual = RICH;
    run(12, true, 0);
    run(30, false, MILLIS(800));
    ck_assert_int_le(trial.stale, trial.samples / 20);
    ck_assert_int_gt(trial.frames, 65);
}
END_TEST
