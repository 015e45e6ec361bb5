/* Everything that the editor can be told to do, by a key or by a click on its toolbar. */
#ifndef BREAKOUT_APP_SCREENS_EDITOR_COMMANDS_H
#define BREAKOUT_APP_SCREENS_EDITOR_COMMANDS_H

#include "app/app.h"
#include "editor/brush.h"
#include "editor/pack_file.h"

typedef struct Editor {
    App *app;
    PackFile pack;
    Brush brush;
    int column, row;     /* of the cursor */
    Tool tool;           /* what the left button does */
    bool in_stroke;      /* a drag is one step to undo */
    Micros set_aside_at; /* when the unsaved work is next stored, or NEVER */
    char message[LINE_SIZE];
} Editor;

typedef struct Command {
    const char *keys; /* the first gives `run` the step 1, the second -1 */
    const char *help;
    void (*run)(Editor *editor, int step);
    const char *label; /* on the toolbar; what `describe` writes follows it */
    void (*describe)(const Editor *editor, char *text, size_t size);
    int bar, x; /* the toolbar's row from 1, or 0 for none, and the column */
} Command;

extern const Command COMMANDS[];
extern const int COMMAND_COUNT;

Span editor_cursor(const Editor *editor);
void editor_use_tool(Editor *editor, Tool tool, bool dragging);

void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2);

/* Asks first, if something else has changed the file. */
void editor_save(Editor *editor, bool then_quit);
void editor_ask_to_quit(void *state, App *app);
void editor_set_aside(Editor *editor);

void editor_menu_open(Editor *editor);

#endif
