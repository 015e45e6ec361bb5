/* The screens that lead on from the list of tables. The rankings must outlast them. */
#ifndef BREAKOUT_SCREENS_TABLES_TABLE_H
#define BREAKOUT_SCREENS_TABLES_TABLE_H

#include "app/ui/menu.h"
#include "screens/tables/rankings.h"

/* One row makes a dull table, so someone who is alone in their own club sees all their games. */
bool shows_every_game(const Rankings *rankings, const Table *table);

void table_open(const Rankings *rankings, const Table *table);
void player_page_open(const Rankings *rankings, Identity who);

/* Such as "12 players". */
Line rows_count(Rows rows, bool games);

/* The area's last row shows the player's own place while that is out of view. */
void draw_rows(Canvas *canvas, Rect area, const Menu *menu, Rows rows, PlayerId own);

#endif
