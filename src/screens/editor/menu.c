/* The editor's commands as menus, which also show their keys. */
#include "app/ui/list.h"
#include "screens/editor/editor.h"

static void row_text(const void *context, int index, MenuRow *row)
{
    const Editor *editor = context;
    const Command *command = command_in(editor->menu, index);
    snprintf(row->label, sizeof row->label, "%s", command->label);
    snprintf(row->value, sizeof row->value, command->key == ' ' ? "space" : "%c", command->key);
}

static bool choose(void *context, int index, Error *error)
{
    (void)error;
    Editor *editor = context;
    editor->menu_rows[editor->menu] = index;
    app_pop(editor->app);
    command_run(command_in(editor->menu, index), editor);
    return true;
}

/* A menu opens on the row last chosen, so that Enter twice repeats a command. */
void editor_menu_open(Editor *editor, int menu)
{
    editor->menu = (CommandMenu)menu;
    int count = 0;
    while (command_in(editor->menu, count))
        count++;
    list_open(editor->app, (List){menu == MENU_MAIN ? "EDITOR" : "LEVELS", count,
                                  editor->menu_rows[menu], editor, row_text, .choose = choose});
}
