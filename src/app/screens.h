/* Every screen. Each has a file of its own in screens/. */
#ifndef BREAKOUT_APP_SCREENS_H
#define BREAKOUT_APP_SCREENS_H

#include "app/app.h"

extern const Screen GAME_OVER_SCREEN;
extern const Screen HELP_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen PLAY_SCREEN;
extern const Screen QUIT_SCREEN;
extern const Screen TITLE_SCREEN;

/* Plays the level that the run has just entered. */
void play_begin(App *app);

#endif
