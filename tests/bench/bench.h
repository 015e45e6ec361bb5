/* The benchmarks, each of which prints its own figures. */
#ifndef BREAKOUT_BENCH_BENCH_H
#define BREAKOUT_BENCH_BENCH_H

#include "levels/level_set.h"
#include "support/rig.h"

void bench_rules(void);
void bench_levels(void);
void bench_balance(void);
void bench_controls(void);
void bench_recordings(void);
void bench_ascent(void);
void bench_kits(void);
void bench_versus(void);
void bench_passes(void);
void bench_together(void);
void bench_far_friend(void);
void bench_teams(void);
void bench_challenge(void);
void bench_records(void);
void bench_link(void);
void bench_look(void);
void bench_start(void);
void bench_slow(void);
void bench_crowd(void);
void bench_club(void);
void bench_sshd(void);
void bench_attacks(void);

/* Of thirty seconds of a demo. */
typedef struct DemoFigures {
    double pictures_a_second, bytes_each, percent_of_core, megabytes;
    int age; /* in milliseconds, at the 95th percentile */
} DemoFigures;

void measure_local_demos(RigSetup setup, const char *arguments, DemoFigures *by_seed, int seeds);

/* Prints what ninvaders costs, to compare with. */
void bench_peer(void);

/* Ends the program if the text never shows. */
Rig *start_and_await(RigSetup setup, const char *command, const char *text);

/* Sorts the values. */
int64_t percentile(int64_t *values, int count, int percent);
void print_spread(const char *what, int64_t *values, int count);

/* Ends the program if it cannot be opened. */
LevelSet opened(const char *source);

#endif
