/*
 * What is stored, and when. A demo and the editor's trials store nothing. A kiosk's guests share
 * one account, so it stores only scores.
 */
#ifndef BREAKOUT_APP_KEEPING_H
#define BREAKOUT_APP_KEEPING_H

#include "app/app.h"

/* Remembers failure, if there was any, to show on screen and to print at the end. */
void keep_trouble(App *app, const FileError *failure);

void keep_settings(App *app);
void keep_level_reached(App *app);

/* Saves a game that goes on, and enters one that is over in the tables. */
void keep_run(App *app);

/* The run is about to be replaced, or the program to end. */
void keep_last_of_run(App *app);
void keep_all(App *app);

/* The entry that the run would make now. */
Score score_of_run(const App *app);

void recall_settings(App *app);
void recall_scores(App *app);
void recall_shelf(App *app);
int recall_level_reached(App *app, const char *pack);

#endif
