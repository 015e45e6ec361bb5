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

/* Reads them again, in the order that `packs` has. */
void club_packs_load(ClubPacks *packs, Visit *visit);
const char *club_packs_heading(const ClubPacks *packs);

/* Counts its plays and likes. */
void club_packs_select(ClubPacks *packs, Visit *visit, Published *pack);

/* Likes it, or takes the like back. */
void club_packs_like(ClubPacks *packs, Visit *visit, Published *pack);

/* Who made it, how it is doing, and the keys for it, which it returns. */
Hints club_packs_draw(const ClubPacks *packs, const Published *pack, App *app, Rect area);

#endif
