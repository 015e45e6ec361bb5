/* All the games that the player has left unfinished, to continue or delete. */
#include "app/ui/menu.h"
#include "app/ui/score_row.h"
#include "screens/screens.h"

#include <inttypes.h>

typedef struct SavedGames {
    SaveList saves;
    Menu menu;
} SavedGames;

static void list_games(SavedGames *screen, App *app)
{
    save_list_destroy(&screen->saves);
    screen->saves = saved_games_list(app->profile);
    screen->menu.count = screen->saves.count;
    screen->menu.selected = clamp(screen->menu.selected, 0, screen->menu.count - 1);
}

static void delete_if_confirmed(void *context, App *app, const Report *key)
{
    SavedGames *screen = context;
    if (action_of(key) != ACTION_YES)
        return;
    saved_game_delete(app->profile, screen->saves.games[screen->menu.selected].file);
    list_games(screen, app);
    if (screen->saves.count == 0)
        app_pop(app);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    SavedGames *screen = state;
    Menu *menu = &screen->menu;
    const bool deletes =
        report->key == 'x' || report->key == KEYSYM_DELETE || report->key == KEYSYM_LEFT;
    if (menu_handle(menu, page_inside(&app->canvas), action, report))
        play_saved_game(app, screen->saves.games[menu->selected].file);
    else if (deletes && menu->count > 0)
        ask(app,
            (Question){"DELETE THIS GAME?", NULL, "y delete|n keep", delete_if_confirmed, screen});
    else
        app_handle_page(app, action);
}

static MenuRow row_text(const void *context, int index)
{
    const SaveHeading *game = &((const SaveList *)context)->games[index].heading;
    const Line place =
        progress_describe(&game->category, game->player.level_index + 1, game->player.depth);
    return (MenuRow){category_describe(&game->category),
                     .value =
                         line_format("%-9s %9" PRId64 " points", place.text, game->player.score)};
}

static void draw(void *state, App *app)
{
    const SavedGames *screen = state;
    const Rect page = draw_page(&app->canvas, "SAVED GAMES");
    menu_draw(&screen->menu, &app->canvas, page, row_text, &screen->saves);
    app->hints = page_hints(&app->canvas, "enter continue|x or left: delete|esc back");
}

static void on_close(void *state, App *app)
{
    (void)app;
    SavedGames *screen = state;
    save_list_destroy(&screen->saves);
}

static const ScreenType SAVED_GAMES = {.handle = handle, .draw = draw, .close = on_close};

void saved_games_open(App *app)
{
    SavedGames *screen = allocate(1, sizeof *screen);
    list_games(screen, app);
    app_push(app, &SAVED_GAMES, screen);
}
