/* What the screens between two floors of an ascent share. floor_result_open shows the first. */
#ifndef BREAKOUT_SCREENS_ASCENT_BETWEEN_FLOORS_H
#define BREAKOUT_SCREENS_ASCENT_BETWEEN_FLOORS_H

#include "screens/screens.h"

/* Each leads to the next, and the last calls `go_on`. */
void deal_open(App *app, Autosave *autosave, void (*go_on)(App *app));
void doors_open(App *app, Autosave *autosave, void (*go_on)(App *app));
void old_deal_open(App *app, Autosave *autosave, void (*go_on)(App *app));

/* Makes and stores a choice. Returns whether there is more to choose. */
bool ascent_make_choice(Autosave *autosave, int choice);

/* As app_handle_common, but Esc and t go to the home screen. */
void ascent_handle_common(App *app, Action action);

/* What the player gets for clearing their present floor, as in "a reroll and a life". */
Line reward_describe(const Player *player);

#endif
