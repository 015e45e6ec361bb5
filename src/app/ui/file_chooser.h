/* The files and folders of one folder. Choosing a folder opens that one in its place. */
#ifndef BREAKOUT_APP_UI_FILE_CHOOSER_H
#define BREAKOUT_APP_UI_FILE_CHOOSER_H

#include "app/app.h"

typedef struct FileChoice {
    const char *title;
    /* To close the chooser, this calls app_pop(). If it fails, the chooser shows the error. */
    bool (*accept)(void *context, const char *path, Error *error);
    void *context;
} FileChoice;

/* Starts in the working folder. */
bool file_chooser_open(App *app, FileChoice choice, Error *error);

#endif
