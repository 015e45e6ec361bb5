/* How a room and a match are drawn. versus.c has the screen that uses these. */
#ifndef BREAKOUT_SCREENS_CLUB_VERSUS_VIEW_H
#define BREAKOUT_SCREENS_CLUB_VERSUS_VIEW_H

#include "club/match.h"
#include "screens/play/run_view.h"

/* The part of the window that is the player's own field. The rest is for the rivals. */
Rect versus_field_area(const Canvas *canvas);

/* The page between matches: the last result, who is in the room, and the rules. */
void draw_room(Canvas *canvas, const Match *match);

/* They stay on the backdrop until the next call. `shown` is the seat with the large field. */
void draw_rivals(Canvas *canvas, Match *match, int shown);

/* Under the rivals: that seat's wins, incoming rows and attack, and the links. */
void draw_standing(App *app, Match *match, int shown);

/* The countdown, or a result, over the large field. */
void draw_verdict(App *app, const Match *match, Rect field);

#endif
