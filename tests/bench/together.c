/* Games together between real processes, each steered by a script through its terminal. */
#include "bench.h"
#include "bots/amateur.h"
#include "club/broadcast.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES = 6, PRESSES = 60, FAR_ROUND_TRIP = 250 };

/* The scripts see the game by watching its first player, and then steer with their mice. */
typedef struct Party {
    int size;
    Rig *rigs[MAX_LANES];
    Amateur amateurs[MAX_LANES];
    int columns[MAX_LANES];
    Deeds deeds[MAX_LANES];
    LiveFeed feed;
    Club club;
    uint64_t first;
} Party;

/* `far` is the lane with a long round trip, or -1. */
static Party *gather(int size, const char *options, int seed, int far)
{
    Party *party = allocate(1, sizeof *party);
    party->size = size;
    for (int lane = 0; lane < size; lane++) {
        const Line room = line_format("--together=%d", seed);
        const Line command = line_format("exec breakout --club=teams --seed=%d --name=p%d-%d %s %s",
                                         seed, seed, lane, size > 1 ? room.text : "", options);
        const int round_trip = lane == far ? FAR_ROUND_TRIP : 0;
        party->rigs[lane] = start_and_await((RigSetup){.round_trip = round_trip, .direct = true},
                                            command.text, "0:00");
        Skill skill = USUAL_SKILL;
        skill.delay += SECONDS(round_trip / 2) / 1000; /* the link adds the way up by itself */
        party->amateurs[lane] = amateur_new(skill, (uint64_t)seed * MAX_LANES + (uint64_t)lane);
        party->amateurs[lane].pilot.lane = lane;
        party->amateurs[lane].pilot.passing = PASSES_ON_PURPOSE;
    }
    if (!club_look_in(&party->club, "teams", &(FileError){0}))
        exit(EXIT_FAILURE);
    const Members members = club_members(&party->club);
    for (int i = 0; i < members.count; i++) {
        if (strcmp(members.list[i].name, line_format("p%d-0", seed).text) == 0)
            party->first = members.list[i].id;
    }
    free(members.list);

    return party;
}

static void disperse(Party *party)
{
    for (int lane = 0; lane < party->size; lane++)
        rig_stop(party->rigs[lane]);
    live_feed_follow(&party->feed, 0, 0);
    club_watch(&party->club, 0);
    club_leave(&party->club);
    free(party);
}

static void steer(Party *party, int lane, const Game *game)
{
    Amateur *amateur = &party->amateurs[lane];
    amateur_input(amateur, game);
    const int column = column_at(paddle_within_lane(game->paddles[lane], amateur->goal));
    /* A hand takes a tick for each column or so. */
    const int step = clamp(column - party->columns[lane], -2, 2);
    party->columns[lane] += step;
    if (step != 0)
        rig_mouse(party->rigs[lane], 35, party->columns[lane] + 1, 10);
}

/* The lanes from `first_steered` on are played by their scripts. */
static void play_on(Party *party, int first_steered)
{
    Presence presence;
    /* Not sooner, since listing the members would let go of the lock that shows a watcher. */
    club_watch(&party->club, party->first);
    if (club_read_presence(&party->club, party->first, &presence))
        live_feed_follow(&party->feed, party->first, presence.game);
    live_feed_poll(&party->feed, &party->club);
    for (Run *run = live_feed_run(&party->feed); run && run_has_input(run);) {
        run_tick(run);
        const Game *game = run->game;
        for (int lane = first_steered; lane < min_int(party->size, lane_count(game)); lane++) {
            steer(party, lane, game);
            if (run->ticks_since_end == 1)
                deeds_add(&party->deeds[lane], game->paddles[lane]->deeds);
        }
    }
    for (int lane = 0; lane < party->size; lane++)
        rig_pump(party->rigs[lane]);
}

static void play_for(Party **parties, int count, int seconds)
{
    for (int half = 0; half < 2 * seconds; half++) {
        for (const Micros end = clock_now() + MILLIS(500); clock_now() < end;) {
            for (int i = 0; i < count; i++)
                play_on(parties[i], 0);
        }
        for (int i = 0; i < count; i++) {
            const Run *run = live_feed_run(&parties[i]->feed);
            for (int lane = 0; lane < parties[i]->size; lane++) {
                if (half >= 4 && (!run || run->game->phase != PHASE_PLAYING))
                    rig_type(parties[i]->rigs[lane], " ");
            }
        }
    }
}

static ptrdiff_t first_paddle(const Rig *rig)
{
    const char *paddle = strchr(rig->screen, '=');
    const char *line = paddle;
    while (line && line > rig->screen && line[-1] != '\n')
        line--;
    return paddle ? paddle - line : -1;
}

static void measure_first_moves(int size)
{
    Party *party = gather(size, "--ascii classic", 1, -1);
    Rig *rig = party->rigs[0];
    int64_t delays[PRESSES];
    for (int i = 0; i < PRESSES; i++) {
        rig_type(rig, " ");
        for (const Micros end = clock_now() + MILLIS(300 + i); clock_now() < end;)
            play_on(party, 1);
        const ptrdiff_t before = first_paddle(rig);
        const Micros start = clock_now();
        rig_type(rig, i % 2 ? "d" : "a");
        while (first_paddle(rig) == before && clock_now() < start + MILLIS(200))
            rig_pump(rig);
        delays[i] = clock_now() - start;
    }
    printf("with %d: a key moves the own paddle after %.1f ms at the median, %.1f ms at the 90th "
           "percentile\n",
           size, (double)percentile(delays, PRESSES, 50) / 1000,
           (double)percentile(delays, PRESSES, 90) / 1000);
    disperse(party);
}

static void measure_bytes(const char *look)
{
    enum { GAMES = 3, TIME = 16 };
    double alone = 0;
    for (int size = 1; size <= MAX_LANES; size *= 2) {
        Party *parties[GAMES];
        size_t before[GAMES];
        for (int i = 0; i < GAMES; i++)
            parties[i] =
                gather(size, line_format("--look=%s --level=%d", look, 4 + 8 * i).text, i, -1);
        play_for(parties, GAMES, 3);
        for (int i = 0; i < GAMES; i++)
            before[i] = parties[i]->rigs[0]->bytes;
        play_for(parties, GAMES, TIME);
        double rate = 0;
        for (int i = 0; i < GAMES; i++) {
            rate += (double)(parties[i]->rigs[0]->bytes - before[i]) / (GAMES * TIME);
            disperse(parties[i]);
        }
        alone = size == 1 ? rate : alone;
        printf("the %s look with %d: %.0f bytes a second each, %.2f times a game alone\n", look,
               size, rate, rate / alone);
    }
}

void bench_together(void)
{

    measure_first_moves(1);
    measure_first_moves(MAX_LANES);
    measure_bytes("lean");
    measure_bytes("rich");
}

void bench_far_friend(void)
{

    Party *parties[MOST_GAMES];
    for (int i = 0; i < MOST_GAMES; i++)
        parties[i] = gather(2, "--look=lean --level=2", i, i % 2);
    play_for(parties, MOST_GAMES, 120);
    Deeds by_distance[2] = {0};
    for (int i = 0; i < MOST_GAMES; i++) {
        const Game *game = live_feed_run(&parties[i]->feed)->game;
        for (int lane = 0; lane < 2; lane++) {
            deeds_add(&by_distance[lane == i % 2], parties[i]->deeds[lane]);
            if (!game_finished(game))
                deeds_add(&by_distance[lane == i % 2], game->paddles[lane]->deeds);
        }
        disperse(parties[i]);
    }
    for (int far = 0; far < 2; far++)
        printf("at %d ms: %d balls missed, and %d returned\n", far * FAR_ROUND_TRIP,
               by_distance[far].misses, by_distance[far].returns);
}
