/* How a player's daily challenge went, for the screen and as lines to paste into a chat. */
#ifndef BREAKOUT_SCREENS_RACE_DAY_REPORT_H
#define BREAKOUT_SCREENS_RACE_DAY_REPORT_H

#include "club/records/days.h"
#include "club/visit.h"
#include "view/ui/week_chart.h"

typedef struct WallReport {
    int steps; /* out of RACE_STEPS */
    int ticks, balls_lost;
} WallReport;

typedef struct DayReport {
    Day day;
    bool played;
    int64_t points;
    WallReport walls[CHALLENGE_WALLS];

    Entries entries; /* the day's table; the holder frees it */
    int place;       /* the player's index in it, or -1 */
    Week week;
    int week_place, week_players;
    int streak;
} DayReport;

/*
 * Loads the report for this recording or, if there is none, for the try that counted. The report
 * must be zeroed, or hold an earlier report.
 */
void day_report_load(DayReport *report, Visit *visit, Day day, Slice recording);

int day_report_rows(const DayReport *report);
void day_report_draw(const DayReport *report, Canvas *canvas, Rect area);

/* In ASCII. It serves as the FileWriter of a DayReport. */
void day_report_write(FILE *stream, const void *content);

WeekChart week_chart_of(const Week *week, Day today);

#endif
