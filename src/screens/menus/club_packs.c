#include "screens/menus/club_packs.h"

#include <stdlib.h>

static int newest_first(const void *one, const void *other)
{
    const Micros a = ((const Published *)one)->entry.time;
    const Micros b = ((const Published *)other)->entry.time;
    return (a < b) - (a > b);
}

static int most_played_first(const void *a, const void *b)
{
    const int order = ((const Published *)b)->plays - ((const Published *)a)->plays;
    return order ? order : newest_first(a, b);
}

static int most_liked_first(const void *a, const void *b)
{
    const int order = ((const Published *)b)->likes - ((const Published *)a)->likes;
    return order ? order : most_played_first(a, b);
}

static const struct {
    const char *heading;
    int (*compare)(const void *a, const void *b);
} ORDERS[ORDER_COUNT] = {
    [ORDER_NEWEST] = {"CLUB: NEWEST", newest_first},
    [ORDER_PLAYED] = {"MOST PLAYED", most_played_first},
    [ORDER_LIKED] = {"MOST LIKED", most_liked_first},
};

void club_packs_load(ClubPacks *packs, Visit *visit)
{
    free(packs->list.packs);
    packs->list = (PublishedList){0};
    if (!visit_has_club(visit))
        return;
    const Roster *roster = visit_roster(visit);
    packs->list = published_list(visit_folder(visit), roster);
    for (int i = 0; packs->order != ORDER_NEWEST && i < packs->list.count; i++)
        published_count(visit_folder(visit), roster, &packs->list.packs[i]);
    qsort(packs->list.packs, (size_t)packs->list.count, sizeof(Published),
          ORDERS[packs->order].compare);
}

const char *club_packs_heading(const ClubPacks *packs)
{
    return ORDERS[packs->order].heading;
}

static Board likes_of(Visit *visit, const Published *pack)
{
    return board_of(visit_folder(visit), BOARD_LIKED, pack->entry.id);
}

void club_packs_select(ClubPacks *packs, Visit *visit, Published *pack)
{
    const PlayerId player = visit_identity(visit).id;
    published_count(visit_folder(visit), &visit->roster, pack);
    packs->own = roster_identify(&visit->roster, pack->entry.value).id == player;
    packs->liked = board_find(likes_of(visit, pack), &visit->roster, player, &(BoardEntry){0});
}

void club_packs_like(ClubPacks *packs, Visit *visit, Published *pack)
{
    const PlayerId player = visit_player(visit);
    BoardEntry like;
    if (board_find(likes_of(visit, pack), &visit->roster, player, &like))
        board_remove(likes_of(visit, pack), like.id);
    else if (player != 0 && !packs->own)
        board_note(likes_of(visit, pack), player, 0);
    club_packs_select(packs, visit, pack);
}

Hints club_packs_draw(const ClubPacks *packs, const Published *pack, App *app, Rect area)
{
    Canvas *canvas = &app->canvas;
    const Identity author = roster_identify(&app->visit->roster, pack->entry.value);
    draw_centred(canvas, area, area.y, INK(COLOUR_TEXT),
                 line_format("published by %s", author.name).text);
    draw_centred(canvas, area, area.y + 1, INK(packs->liked ? HUE_PINK : COLOUR_QUIET),
                 line_format("%d played, %d liked", pack->plays, pack->likes).text);
    const char *like = packs->liked ? "+ unlike" : "+ like";
    const Hints hints = hints_in(area, area.y + 2, "/ order|%s", packs->own ? "! withdraw" : like);
    draw_hints(canvas, hints);
    return hints;
}
