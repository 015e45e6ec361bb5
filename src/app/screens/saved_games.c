#include "app/keeping.h"
#include "app/screens.h"

#include <inttypes.h>
#include <string.h>

static void enter(App *app)
{
    Menu *menu = app_menu(app, &SAVED_GAMES_SCREEN);
    recall_shelf(app);
    menu->count = app->saves.count;
    menu->selected = clamp(menu->selected, 0, menu->count - 1);
}

static void delete_game(App *app, const char *file)
{
    FileError failure;
    if (!save_folder_remove(file, &failure))
        keep_trouble(app, &failure);
    if (strcmp(file, app->run.save_file) == 0)
        run_end(&app->run);
    enter(app);
}

static void handle(App *app, Action action, const Report *report)
{
    Menu *menu = app_menu(app, &SAVED_GAMES_SCREEN);
    if (app->capturing) {
        if (action == ACTION_YES)
            delete_game(app, app->saves.games[menu->selected].file);
        app->capturing = report->kind != REPORT_KEY;
    } else if (menu_handle(menu, action, report)) {
        app_resume_saved(app, app->saves.games[menu->selected].file);
    } else if (report->key == 'x' || report->key == KEYSYM_DELETE) {
        app->capturing = menu->count > 0;
    } else if (action == ACTION_BACK) {
        app_pop(app);
    } else {
        app_handle_common(app, action);
    }
}

static void row_text(const void *context, int index, MenuRow *row)
{
    const SavedGame *game = &((const SaveList *)context)->games[index];
    category_describe(&game->category, row->label, sizeof row->label);
    snprintf(row->value, sizeof row->value, "level %-3d %9" PRId64 " points",
             game->player.stage + 1, game->player.score);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    const Rect page = draw_page(&app->canvas, "SAVED GAMES", "enter continue|x delete|esc back");
    menu_draw(app_menu(app, &SAVED_GAMES_SCREEN), &app->canvas, page, row_text, &app->saves);
    if (app->capturing)
        draw_dialog(&app->canvas, "DELETE THIS GAME?", NULL, "y delete|n keep");
}

const Screen SAVED_GAMES_SCREEN = {.enter = enter, .handle = handle, .draw = draw};
