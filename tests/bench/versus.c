/* How rounds of versus go between scripts, and how soon an attack shows. */
#include "bench.h"
#include "club/room_log.h"
#include "support/duel.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ROUNDS = 200, COMEBACK_ROWS = 5, MATCHES = 8, ATTACKS_PER_MATCH = 5 };

static void bench_pairing(RivalStrength first, RivalStrength second, int round_trip)
{
    int64_t seconds[ROUNDS];
    int wins = 0;
    int comebacks = 0;
    int rows = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const DuelResult result = duel((Duellist){STRENGTHS[first].skill, round_trip},
                                       (Duellist){STRENGTHS[second].skill, 0}, (uint64_t)round);
        seconds[round] = result.ticks / TICKS_PER_SECOND;
        wins += result.winner == 0;
        comebacks += result.deficit >= COMEBACK_ROWS;
        rows += result.rows_sent;
    }
    printf("%-6s at %3d ms against %-6s: wins %3d%%; %d s at the median, %d to %d s from the 5th "
           "to the 95th percentile; "
           "%.0f rows sent; %d%% won from %d rows behind\n",
           STRENGTHS[first].name, round_trip * 1000 / TICKS_PER_SECOND, STRENGTHS[second].name,
           100 * wins / ROUNDS, (int)percentile(seconds, ROUNDS, 50),
           (int)percentile(seconds, ROUNDS, 5), (int)percentile(seconds, ROUNDS, 95),
           (double)rows / ROUNDS, 100 * comebacks / ROUNDS, COMEBACK_ROWS);
}

void bench_versus(void)
{
    for (RivalStrength strength = 0; strength < STRENGTH_COUNT; strength++) {
        bench_pairing(strength, strength, 0);
        bench_pairing(strength, strength, SECONDS(1) / 4);
        if (strength > 0)
            bench_pairing(strength, strength - 1, 0);
    }
}

static void await_text(Rig *rival, RoomLog *log, const char *text)
{
    while (!rig_shows(rival, text) && !rival->exited) {
        rig_pump(rival);
        room_log_update(log, clock_now());
    }
}

/* This process takes the first seat. A game adds the same line in the tick of its attack. */
static void time_attacks(Club *club, int round_trip, int64_t milliseconds[ATTACKS_PER_MATCH])
{
    RoomLog log;
    if (!room_log_open(&log, club, "bench", false, &(Error){0}))
        exit(EXIT_FAILURE);
    Rig *rival =
        rig_start((RigSetup){.round_trip = round_trip}, "exec breakout --club=club --versus=bench");
    await_text(rival, &log, "(you)");
    room_log_add(&log, "ready %" PRIu64 " 1", club->own.id);
    rig_type(rival, " ");
    await_text(rival, &log, "0:01");
    for (int i = 0; i < ATTACKS_PER_MATCH; i++) {
        const Line shown = line_format("INCOMING %d", i + 1);
        rig_pump_for(rival, MILLIS(100 + 7 * i));
        const Micros sent = clock_now();
        room_log_add(&log, "rows %d 0 1", log.room.round);
        await_text(rival, &log, shown.text);
        milliseconds[i] = (clock_now() - sent) / MILLIS(1) - round_trip / 2;
    }
    rig_stop(rival);
    room_log_close(&log);
}

void bench_attacks(void)
{
    Club club;
    if (!club_join(&club, "club", &(FileError){0}))
        exit(EXIT_FAILURE);
    for (int round_trip = 0; round_trip <= 250; round_trip += 250) {
        int64_t milliseconds[MATCHES * ATTACKS_PER_MATCH];
        for (int first = 0; first < COUNT_OF(milliseconds); first += ATTACKS_PER_MATCH)
            time_attacks(&club, round_trip, milliseconds + first);
        printf("round trip of %3d ms, ", round_trip);
        print_spread("ms until an attack shows, beyond the link's own", milliseconds,
                     COUNT_OF(milliseconds));
    }
    club_leave(&club);
}
