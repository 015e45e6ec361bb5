/* The home screen's panel, which gives the player a reason to play now. */
#ifndef BREAKOUT_SCREENS_MENUS_HOME_PANEL_H
#define BREAKOUT_SCREENS_MENUS_HOME_PANEL_H

#include "app/app.h"
#include "club/records/news.h"
#include "view/field/scenery.h"
#include "view/ui/week_chart.h"

enum { MOST_PANEL_ROWS = 12 };

typedef struct PanelRow PanelRow;

/* A row with no text is a gap. */
struct PanelRow {
    Line text;
    Style style;
    int part, whole; /* if `whole` is not 0, a bar follows the text */

    /* A row with a verb, such as "play", has a number key, which calls `act`. */
    const char *verb;
    void (*act)(App *app, const PanelRow *row);

    /* What `act` acts on. */
    int level;
    const NewsItem *item;
    char room[ROOM_NAME_SIZE];
};

typedef struct HomePanel {
    PanelRow rows[MOST_PANEL_ROWS];
    int count;
    int reached;     /* the player's furthest level of the campaign, from 1 */
    World world;     /* of that level */
    int people_rows; /* at the top, for the host's message and who is here */
    Micros next_update;
    News news;
    bool seen;    /* the club has been told that the news was shown */
    int week_row; /* where the chart begins, or 0 if there is none */
    WeekChart week;
} HomePanel;

void home_panel_load(HomePanel *panel, App *app);

/* Follows who is in the club. It returns when to be called again. */
Micros home_panel_update(HomePanel *panel, App *app);

/* Call when it is shown, so that the next visit has only newer news. */
void home_panel_mark_seen(HomePanel *panel, App *app);

/* `selected` is the index of the row to highlight, or -1. */
void home_panel_draw(const HomePanel *panel, Canvas *canvas, Rect area, int selected);

/* The index of the row that has this number, from 1, among those with a verb; or -1. */
int home_panel_find(const HomePanel *panel, int number);

#endif
