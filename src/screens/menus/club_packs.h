/* The part of the pack browser that is about what the club's players have published. */
#ifndef BREAKOUT_SCREENS_MENUS_CLUB_PACKS_H
#define BREAKOUT_SCREENS_MENUS_CLUB_PACKS_H

#include "app/app.h"
#include "club/records/published.h"

typedef enum PackOrder { ORDER_NEWEST, ORDER_PLAYED, ORDER_LIKED, ORDER_COUNT } PackOrder;

typedef struct ClubPacks {
    PublishedList list;
    PackOrder order;
    bool own, liked; /* of the selected pack */
} ClubPacks;

/* Reads the published packs again, in the order that `packs` asks for. */
void club_packs_load(ClubPacks *packs, Visit *visit);
const char *club_packs_heading(const ClubPacks *packs);

/* Counts the selected pack's plays and likes. */
void club_packs_select(ClubPacks *packs, Visit *visit, Published *pack);

/* Likes the selected pack, or takes the like back. */
void club_packs_like(ClubPacks *packs, Visit *visit, Published *pack);

/* Draws the pack's author, plays and likes, and its key hints. Returns the hints. */
Hints club_packs_draw(const ClubPacks *packs, const Published *pack, App *app, Rect area);

#endif
