/* How a race stands: a bar for the player, one for the rival, and the gap between them. */
#ifndef BREAKOUT_VIEW_UI_RACE_BARS_H
#define BREAKOUT_VIEW_UI_RACE_BARS_H

#include "view/ui/widgets.h"

typedef struct RaceBars {
    int ticks; /* the race's clock */
    int whole; /* the length of a bar */
    int own, theirs;
    Line rival; /* empty if there is none */
    int lead;   /* in ticks; negative when the player trails */
} RaceBars;

/* A narrow row holds only the gap. */
void draw_race_bars(Canvas *canvas, Rect row, const RaceBars *race);

#endif
