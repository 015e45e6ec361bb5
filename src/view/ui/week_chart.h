/* A week of challenges, as a column for each day. */
#ifndef BREAKOUT_VIEW_UI_WEEK_CHART_H
#define BREAKOUT_VIEW_UI_WEEK_CHART_H

#include "view/ui/widgets.h"

enum { CHART_DAYS = 7, CHART_PITCH = 3, CHART_WIDTH = CHART_DAYS * CHART_PITCH - 1 };

typedef struct WeekChart {
    int points[CHART_DAYS]; /* from Monday; negative for a day that was not played */
    bool counted[CHART_DAYS];
    int today;
} WeekChart;

/* The last of the rows names the days. */
void draw_week_chart(Canvas *canvas, int x, int y, int rows, const WeekChart *chart);

#endif
