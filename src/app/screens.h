/* Every screen. Each has a file of its own in screens/. */
#ifndef BREAKOUT_APP_SCREENS_H
#define BREAKOUT_APP_SCREENS_H

#include "app/app.h"

extern const Screen BROWSER_SCREEN;
extern const Screen EDITOR_SCREEN;
extern const Screen EDITOR_HELP_SCREEN;
extern const Screen ENDING_SCREEN;
extern const Screen GAME_OVER_SCREEN;
extern const Screen HELP_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen PLAY_SCREEN;
extern const Screen QUIT_SCREEN;
extern const Screen SAVED_GAMES_SCREEN;
extern const Screen SCORES_SCREEN;
extern const Screen SETTINGS_SCREEN;
extern const Screen TITLE_SCREEN;

/* Plays the level that the run has just entered. */
void play_begin(App *app);

void editor_begin(App *app);

/* Returns whether it was saved. The editor's message says either way. */
bool editor_save(App *app);

void browser_close(Browser *browser);

/* The window that a field of this size needs. */
Rect window_for_field(int width, int height);

enum { SCORE_ROW_WIDTH = 54, SCORE_NAME_COLUMN = 16, SCORE_NAME_COLUMNS = 16 };

void draw_score_row(Canvas *canvas, int x, int y, int rank, const Score *score, Style style);

#endif
