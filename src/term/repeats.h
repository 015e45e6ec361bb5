/* Tells a held key from fresh presses by its timing, on terminals that send both alike. */
#ifndef BREAKOUT_TERM_REPEATS_H
#define BREAKOUT_TERM_REPEATS_H

#include "base/clock.h"
#include "term/report.h"

typedef struct Repeats {
    Report last;
    Micros last_time;
    bool doubtful; /* the last key was either a first repeat or a second press */
    bool retry;    /* report it again if it proves to be a press */
} Repeats;

/* Sets the key's `auto_repeat`. */
void repeats_mark(Repeats *repeats, Report *key, Micros now);

void repeats_retry(Repeats *repeats);

/* When repeats_expire has the key to report again, if no other key comes first. */
Micros repeats_deadline(const Repeats *repeats);
Report repeats_expire(Repeats *repeats, Micros now);

#endif
