/* How perks are shown: as cards to choose from, and as a row of names. */
#ifndef BREAKOUT_VIEW_UI_PERKS_H
#define BREAKOUT_VIEW_UI_PERKS_H

#include "game/ascent/ascent.h"
#include "view/paint/canvas.h"

enum { TALL_CARD_WIDTH = 24, TALL_CARD_HEIGHT = 13, FLAT_CARD_HEIGHT = 4 };

/* The card as it is offered to one who holds these perks. Only a tall one has a picture. */
void draw_perk_card(Canvas *canvas, Rect area, Perk perk, const Climb *climb, bool selected);

/* Those whose rank is above 0, centred, on as many of the area's rows as they need. */
void draw_perk_names(Canvas *canvas, Rect area, const int ranks[PERK_COUNT], bool filled);
void draw_perks_held(Canvas *canvas, Rect area, const Climb *climb, bool filled);

/* In capitals, with its rank if that is above 1, as in "PIERCE II". */
Line perk_title(Perk perk, int rank);

#endif
