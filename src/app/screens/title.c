#include "app/menu.h"
#include "app/screens.h"
#include "levels/library.h"
#include "store/kept_recordings.h"
#include "view/bricks.h"
#include "view/logo.h"

enum { MENU_WIDTH = 16 };

typedef struct Title {
    SaveList saves;
    bool may_use_files;
    bool has_last_game;
    Menu menu;
} Title;

static void continue_game(App *app)
{
    const Title *title = app_top(app)->state;
    play_saved_game(app, title->saves.games[0].file);
}

static void play(App *app)
{
    LevelSet set;
    if (library_open_builtin(&set, DEFAULT_PACK, (ReadOptions){0}, &(Error){0}))
        play_new_game(app, set, 1);
}

static void watch_last_game(App *app)
{
    replay_open_kept(app, NULL);
}

typedef struct Entry {
    const char *label;
    void (*choose)(App *app);
    int least_saves; /* with fewer saved games, it is not offered */
    bool uses_files;
} Entry;

static const Entry ENTRIES[] = {
    {"Continue", continue_game, .least_saves = 1},
    {"Play", .choose = play},
    {"Ascent", .choose = ascent_open},
    {"Packs", .choose = browser_open},
    {"Saved games", saved_games_open, .least_saves = 2},
    {"Last game", .choose = watch_last_game},
    {"Scores", .choose = scores_open},
    {"Settings", .choose = settings_open},
    {"Help", .choose = help_open},
    {"Map", .choose = map_open},
    {"Statistics", .choose = statistics_open},
    {"Editor", editor_start_open, .uses_files = true},
    {"Quit", .choose = app_pop_all},
};

static const Entry *offered_entry(const Title *title, int index)
{
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        if (title->saves.count >= ENTRIES[i].least_saves &&
            (title->may_use_files || !ENTRIES[i].uses_files) &&
            (title->has_last_game || ENTRIES[i].choose != watch_last_game) && index-- == 0)
            return &ENTRIES[i];
    }
    return NULL;
}

static void enter(void *state, App *app)
{
    Title *title = state;
    Menu *menu = &title->menu;
    save_list_destroy(&title->saves);
    title->saves = saved_games_list(app->profile);
    title->has_last_game = recording_is_kept(app->profile, NULL);
    title->may_use_files = profile_may_use_files(app->profile);
    for (menu->count = 0; offered_entry(title, menu->count);)
        menu->count++;
    menu->selected = min_int(menu->selected, menu->count - 1);
}

static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_outline(canvas);
    return (Rect){page.x + page.width / 2 - 6, page.y + 10, MENU_WIDTH, COUNT_OF(ENTRIES)};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Title *title = state;
    if (menu_handle(&title->menu, list_area(&app->canvas), action, report))
        offered_entry(title, title->menu.selected)->choose(app);
    else
        app_handle_common(app, action);
}

static void row_text(const void *context, int index, MenuRow *row)
{
    snprintf(row->label, sizeof row->label, "%s", offered_entry(context, index)->label);
}

/* A paddle and a ball on the left, and a broken wall on the right. */
static void draw_scenery(Canvas *canvas, Rect page)
{
    static const char *const WALL[] = {"  vv", " ccc", "g gg"};
    static const Colour COLOURS[] = {HUE_VIOLET, HUE_CYAN, HUE_GREEN};
    canvas_fill(canvas, (Rect){page.x + 6, page.y + 18, 11, 1},
                canvas_pick(canvas, (Glyph){.ascii = '=', .unicode = L'▀'}), INK(COLOUR_PADDLE));
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, page.x + 12 + 2 * i, page.y + 17 - 2 * i, canvas_pick(canvas, DOT_GLYPH),
                   INK(COLOUR_QUIET));
    canvas_put(canvas, page.x + 20, page.y + 9,
               canvas_pick(canvas, (Glyph){.ascii = 'o', .unicode = L'▄'}), INK(COLOUR_TEXT));
    for (int row = 0; row < COUNT_OF(WALL); row++) {
        for (int column = 0; WALL[row][column]; column++) {
            if (WALL[row][column] != ' ')
                draw_brick(canvas, (Rect){page.x + 53 + 6 * column, page.y + 16 + row, 6, 1},
                           &(Brick){.colour = COLOURS[row]});
        }
    }
}

static void draw_saved_game(Canvas *canvas, Rect list, const SavedGame *game)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s, level %d", game->heading.category.pack,
             game->heading.player.stage + 1);
    canvas_text_within(canvas, list.x + 12, list.y, 32, INK(COLOUR_QUIET), text);
}

static void draw(void *state, App *app)
{
    const Title *title = state;
    Canvas *canvas = &app->canvas;
    const Rect page = page_outline(canvas);
    draw_logo(canvas, page.y + 2, LOGO_NAME);
    draw_scenery(canvas, page);
    menu_draw(&title->menu, canvas, list_area(canvas), row_text, title);
    if (title->saves.count > 0)
        draw_saved_game(canvas, list_area(canvas), &title->saves.games[0]);
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    return page_hints(&app->canvas, "%s choose|enter select|q quit", app->canvas.look.up_down);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Title *title = state;
    save_list_destroy(&title->saves);
}

static const ScreenType TITLE = {
    .enter = enter, .handle = handle, .draw = draw, .hints = hints, .close = on_close};

void title_open(App *app)
{
    app_pop_all(app);
    app_push(app, &TITLE, allocate(1, sizeof(Title)));
}
