/* The daily challenge: three walls that are made from the date, with a twist for each weekday. */
#ifndef BREAKOUT_LEVELS_CHALLENGE_H
#define BREAKOUT_LEVELS_CHALLENGE_H

#include "base/clock.h"
#include "game/engine/random.h"
#include "game/setup/rules.h"
#include "levels/level_set.h"

#define CHALLENGE_PACK "challenge"

enum { CHALLENGE_WALLS = 3, WEEK_DAYS = 7 };

/* Counted from 1 January 1970, in UTC. */
typedef int Day;

typedef struct Twist {
    const char *name;
    const char *motto; /* what it changes, in at most 40 columns */
    const char *world;
    int floors[CHALLENGE_WALLS]; /* of an ascent, whose patterns its walls start from */
    void (*rebuild)(Level *wall, int index, Random *random); /* may be NULL */
    Rules rules; /* each number that is not 0 replaces the usual one */
} Twist;

Day challenge_today(void);
Day day_of_time(Micros time);

/* A challenge's seed is its date's digits, as in 20000131. */
Day day_of_seed(uint64_t seed);

/* As in "2000-01-31". */
Line day_date(Day day);

/* From 0 on Monday. */
int day_of_week(Day day);

const Twist *twist_of(Day day);
void twist_change_rules(const Twist *twist, Rules *rules);

#endif
