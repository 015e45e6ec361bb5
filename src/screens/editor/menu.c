/* The editor's commands as menus, which also show their keys. */
#include "app/ui/list.h"
#include "screens/editor/editor.h"

static void describe(const Command *command, MenuRow *row)
{
    snprintf(row->label, sizeof row->label, "%s", command->label);
    snprintf(row->value, sizeof row->value, command->key == ' ' ? "space" : "%c", command->key);
}

static void main_row(const void *context, int index, MenuRow *row)
{
    (void)context;
    describe(command_in(MENU_MAIN, index), row);
}

static void levels_row(const void *context, int index, MenuRow *row)
{
    (void)context;
    describe(command_in(MENU_LEVELS, index), row);
}

static bool run(Editor *editor, CommandMenu menu, int index)
{
    const Command *command = command_in(menu, index);
    editor->menu_rows[menu] = index;
    app_pop(editor->app);
    command->run(editor, command->step);
    return true;
}

static bool choose_main(void *context, int index, Error *error)
{
    (void)error;
    return run(context, MENU_MAIN, index);
}

static bool choose_levels(void *context, int index, Error *error)
{
    (void)error;
    return run(context, MENU_LEVELS, index);
}

/* A menu opens on the row last chosen, so that Enter twice repeats a command. */
void editor_menu_open(Editor *editor, int menu)
{
    static const List MENUS[MENU_COUNT] = {
        [MENU_MAIN] = {"EDITOR", .row = main_row, .choose = choose_main},
        [MENU_LEVELS] = {"LEVELS", .row = levels_row, .choose = choose_levels},
    };
    List list = MENUS[menu];
    list.context = editor;
    list.selected = editor->menu_rows[menu];
    while (command_in((CommandMenu)menu, list.count))
        list.count++;
    list_open(editor->app, list);
}
