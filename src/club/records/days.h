/* The daily challenge in a club: first tries, places, weeks and streaks. */
#ifndef BREAKOUT_CLUB_RECORDS_DAYS_H
#define BREAKOUT_CLUB_RECORDS_DAYS_H

#include "club/records/board.h"
#include "levels/challenge.h"

enum { COUNTED_DAYS = 4, KEPT_DAYS = 28 };

/* Whether the player has yet to make the try that counts. */
bool day_is_open(const ClubFolder *club, PlayerId player, Day day);

/* Uses up the day's first try. If two logins ask at once, only one gets it. */
bool day_take_try(const ClubFolder *club, PlayerId player, Day day, FileError *failure);

/* The days in a row that they have played, up to this one or the one before. */
int day_streak(const ClubFolder *club, PlayerId player, Day day);

/* The week runs from Monday to Sunday. */
typedef struct Week {
    int points[WEEK_DAYS]; /* -1 for a day with no entry */
} Week;

Week week_of(const ClubFolder *club, const Roster *roster, PlayerId player, Day day);

/* Whether it is one of the COUNTED_DAYS best. */
bool week_counts(const Week *week, int weekday);
int64_t week_total(const Week *week);

/* Everyone's total for the week of this day, from the highest. */
Entries week_list(const ClubFolder *club, const Roster *roster, Day day);

#endif
