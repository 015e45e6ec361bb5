/* Everything that the editor can be told to do, by a key or by a click on its toolbar. */
#ifndef BREAKOUT_APP_EDITOR_COMMANDS_H
#define BREAKOUT_APP_EDITOR_COMMANDS_H

#include "app/app.h"

typedef struct Command {
    const char *keys; /* the first gives `run` the step 1, the second -1 */
    const char *help;
    void (*run)(App *app, int step);
    const char *label; /* on the toolbar; what `describe` writes follows it */
    void (*describe)(const Editing *editing, char *text, size_t size);
    int bar, x; /* the toolbar's row from 1, or 0 for none, and the column */
} Command;

extern const Command COMMANDS[];
extern const int COMMAND_COUNT;

Span editor_cursor(const Editing *editing);
void editor_use_tool(Editing *editing, Tool tool, bool dragging);
void editor_rename(Editing *editing, const char *name);

#endif
