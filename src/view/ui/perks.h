/* How perks are shown: as words, and as cards. */
#ifndef BREAKOUT_VIEW_UI_PERKS_H
#define BREAKOUT_VIEW_UI_PERKS_H

#include "game/ascent/ascent.h"
#include "view/ui/widgets.h"

enum { TALL_CARD_WIDTH = 24, TALL_CARD_HEIGHT = 14, FLAT_CARD_HEIGHT = 4 };

typedef struct PerkCard {
    Perk perk;
    int rank;
    bool selected, locked;
    Line note; /* may be empty */
    Colour note_colour;
} PerkCard;

Line in_capitals(const char *name);

/* As in "PIERCE II". */
Line perk_title(Perk perk, int rank);

/* The card's sentence, with its numbers. */
Line perk_describe(Perk perk, int rank);

/* What the least obvious word on its card means, in at most 42 columns. It may be empty. */
const char *perk_explain(Perk perk);

/* The largest part of a bonus, as in "+12", "+150p" or "+80%". It is empty if there is none. */
Line bonus_describe(Bonus bonus);

/* What taking this perk would give, with a note of how it goes with those held. */
PerkCard card_offered(const Climb *climb, Perk perk);

/* Only an area of TALL_CARD_HEIGHT gets a frame and a picture. */
void draw_perk_card(Canvas *canvas, Rect area, const PerkCard *card);

/* The names of the perks held, centred in a row. Those that work with `beside` stand out. */
void draw_perks_held(Canvas *canvas, Rect row, const Climb *climb, Perk beside);

/* As in "Eclipse: Red and yellow bricks pay a third.", for the bosses' handicaps among these. */
Line handicaps_describe(int handicaps, bool in_full);

/* The next boss's floor and handicaps, for a player who has cleared a floor. */
Line boss_ahead_describe(const Player *player, bool in_full);

#endif
