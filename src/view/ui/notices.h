/* One line that tells the player what has just happened. Play never waits for it. */
#ifndef BREAKOUT_VIEW_UI_NOTICES_H
#define BREAKOUT_VIEW_UI_NOTICES_H

#include "game/game.h"
#include "view/ui/widgets.h"

/* A zeroed one says nothing. The game's own notices fit the narrowest window. */
typedef struct Notice {
    Line title, words;
    Colour colour; /* of the title */
    int rank;      /* while it shows, no notice of a lower rank replaces it */
    int ticks_left;
} Notice;

/*
 * Call after every tick. If `explained` is given, each capsule that it lacks is explained once, and
 * then added to it.
 */
void notice_follow(Notice *notice, const Game *game, bool explained[POWER_COUNT]);

int notice_width(const Notice *notice);
void draw_notice(Canvas *canvas, Rect row, const Notice *notice);

#endif
