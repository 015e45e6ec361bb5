/* The words over the field while no ball moves: a level's card, its warnings, and "READY". */
#ifndef BREAKOUT_VIEW_UI_BANNER_H
#define BREAKOUT_VIEW_UI_BANNER_H

#include "game/game.h"
#include "view/field/viewport.h"
#include "view/field/world.h"

/* What the level's card says in a race or a challenge, in place of its world and its medals. */
typedef struct Card {
    const char *title;
    Line motto, note;
} Card;

typedef struct Banner {
    const World *world; /* that this level is the first of, or NULL */
    bool medals;        /* can be won, so the card states their goals */
    bool resuming;      /* it is the moment after a pause */
    const Card *card;   /* or NULL */
} Banner;

/* The card keeps off the bricks, and says less where it has little room. */
void draw_banner(const Scene *scene, Banner banner);

/* Draws a level file's warnings low in the field, above the hints for serving. */
void draw_file_warnings(Canvas *canvas, Rect field, const Error *warnings, int count);

#endif
