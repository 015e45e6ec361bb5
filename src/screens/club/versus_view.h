/* How a room and a match are drawn. versus.c has the screen that uses these. */
#ifndef BREAKOUT_SCREENS_CLUB_VERSUS_VIEW_H
#define BREAKOUT_SCREENS_CLUB_VERSUS_VIEW_H

#include "club/match.h"
#include "screens/play/run_view.h"

/* The part of the window that is the player's own field. The rest is for the rivals. */
Rect versus_field_area(const Canvas *canvas);

/*
 * The page between matches: the last result, who is in the room, and the rules. `awaited` names
 * someone who waits for this room while they play something else, or is empty.
 */
void draw_room(Canvas *canvas, const Match *match, const char *awaited);

/*
 * The rivals' fields and the standing, and over the large field any countdown or result. `shown` is
 * the seat with that field. The rivals stay on the backdrop, and are drawn again only when due.
 */
void draw_beside_field(App *app, Match *match, int shown, Rect field, Micros *rivals_due);

#endif
