/* Two columns under the logo: the ways to play, each with a line about it, and all the rest. */
#include "app/ui/menu.h"
#include "levels/library.h"
#include "screens/screens.h"
#include "store/kept_recordings.h"
#include "view/field/scenery.h"
#include "view/ui/logo.h"

#define IDLE_BEFORE_DEMO MILLIS(25000)

enum {
    LABEL_WIDTH = 15,
    MOST_ENTRIES = 16, /* in a column */
    MOST_DEMOS = 3,    /* in a row, after which a forgotten login sends nothing more */
};

typedef enum Side { SIDE_MODES, SIDE_OTHERS, SIDE_COUNT } Side;

typedef struct Entry {
    const char *label;
    const char *about; /* at most 40 columns */
    void (*choose)(App *app);
    bool (*offered)(App *app); /* NULL if it always is */
    const char *pack;          /* to play, in place of `choose` */
    int saves_needed;          /* for it to be offered */
} Entry;

typedef struct Column {
    const Entry *entries[MOST_ENTRIES]; /* those that are offered */
    Menu menu;
} Column;

typedef struct Title {
    SaveList saves;
    Column columns[SIDE_COUNT];
    Side side; /* that has the selection */
    Micros last_input;
    int demos_shown;
} Title;

static bool has_last_game(App *app)
{
    return recording_is_kept(app->profile, NULL);
}

static bool may_use_files(App *app)
{
    return profile_may_use_files(app->profile);
}

static void continue_game(App *app)
{
    const Title *title = app_top(app)->state;
    play_saved_game(app, title->saves.games[0].file);
}

static void watch_last_game(App *app)
{
    replay_open_kept(app, NULL);
}

static void play_versus(App *app)
{
    versus_open(app, "");
}

static const Entry MODES[] = {
    {"Continue", "your latest saved game", continue_game, .saves_needed = 1},
    {"Play", "the campaign: three worlds, three bosses", .pack = DEFAULT_PACK},
    {"Map", "your medals, and any level reached", .choose = map_open},
    {"Ascent", "nine floors, and a perk after each", .choose = ascent_open},
    {"Versus", "a match against people or the computer", .choose = play_versus},
    {"Club", "who is here, their games, the ladder", .choose = lobby_open},
    {"Classic", "one plain wall after another", .pack = "classic"},
    {"Endless", "rows that keep coming down", .pack = "endless"},
    {"Daily", "today's endless game, the same for all", .pack = "daily"},
    {"Packs", "your own levels, and LBreakout's", .choose = browser_open},
};

static const Entry OTHERS[] = {
    {"Saved games", "all the games that you have left", saved_games_open, .saves_needed = 2},
    {"Last game", "watch its recording", watch_last_game, .offered = has_last_game},
    {"Scores", "the best ten of each game", .choose = scores_open},
    {"Statistics", "all that you have broken so far", .choose = statistics_open},
    {"Editor", "make levels, and try them at once", editor_start_open, .offered = may_use_files},
    {"Settings", "the controls, the look, the difficulty", .choose = settings_open},
    {"Help", "keys, bricks, capsules and enemies", .choose = help_open},
    {"Quit", "back to the shell", .choose = app_pop_all},
};

_Static_assert(COUNT_OF(MODES) <= MOST_ENTRIES && COUNT_OF(OTHERS) <= MOST_ENTRIES,
               "a column must have room for all its entries");

static void fill_column(Title *title, Side side, App *app, const Entry *entries, int count)
{
    Column *column = &title->columns[side];
    Menu *menu = &column->menu;
    menu->count = 0;
    for (int i = 0; i < count; i++) {
        if (title->saves.count >= entries[i].saves_needed &&
            (!entries[i].offered || entries[i].offered(app)))
            column->entries[menu->count++] = &entries[i];
    }
    menu->selected = min_int(menu->selected, menu->count - 1);
}

static void enter(void *state, App *app)
{
    Title *title = state;
    save_list_destroy(&title->saves);
    title->saves = saved_games_list(app->profile);
    fill_column(title, SIDE_MODES, app, MODES, COUNT_OF(MODES));
    fill_column(title, SIDE_OTHERS, app, OTHERS, COUNT_OF(OTHERS));
    title->last_input = clock_now();
}

static bool is_wide(const Canvas *canvas)
{
    return canvas->width >= PAGE_WIDTH;
}

static int logo_row(const Canvas *canvas)
{
    return page_outline(canvas).y + 1 - max_int(logo_height(canvas) - LOGO_HEIGHT, 0);
}

/* Under the columns come the line about the selected entry, and the hints. */
static Rect column_area(const Canvas *canvas, Side side)
{
    const Rect page = page_outline(canvas);
    const int y = logo_row(canvas) + logo_height(canvas) + 1;
    const int height = page.y + page.height - 3 - y;
    const int modes_width = is_wide(canvas) ? page.width - LABEL_WIDTH - 10 : LABEL_WIDTH + 1;
    const int x = page.x + (page.width - modes_width - LABEL_WIDTH - 2) / 2;
    return side == SIDE_MODES ? (Rect){x, y, modes_width, height}
                              : (Rect){x + modes_width + 2, y, LABEL_WIDTH, height};
}

/* Up and Down go through both columns as one list. Returns whether that left the column. */
static bool change_side(Title *title, Action action)
{
    const Menu *from = &title->columns[title->side].menu;
    Menu *to = &title->columns[!title->side].menu;
    if (action_across(action) != 0)
        to->selected = min_int(from->selected, to->count - 1);
    else if (action == ACTION_DOWN && from->selected == from->count - 1)
        to->selected = 0;
    else if (action == ACTION_UP && from->selected == 0)
        to->selected = to->count - 1;
    else
        return false;
    title->side = !title->side;
    return true;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Title *title = state;
    title->last_input = app->now;
    title->demos_shown = 0;
    if (change_side(title, action))
        return;
    if (action_points(action) &&
        rect_holds(column_area(&app->canvas, !title->side), report->x, report->y))
        title->side = !title->side;
    Column *column = &title->columns[title->side];
    const bool chosen =
        menu_handle(&column->menu, column_area(&app->canvas, title->side), action, report);
    const Entry *entry = column->entries[column->menu.selected];
    if (!chosen)
        app_handle_common(app, action);
    else if (entry->pack)
        play_new_game(app, library_built_in(entry->pack), 1);
    else
        entry->choose(app);
}

static Micros update(void *state, App *app)
{
    Title *title = state;
    if (title->demos_shown == MOST_DEMOS)
        return NEVER;
    const Micros due = title->last_input + IDLE_BEFORE_DEMO;
    if (app->now >= due)
        attract_open(app, title->demos_shown++);
    return due;
}

static Line describe(const Title *title, const Entry *entry)
{
    if (entry->choose != continue_game)
        return line_format("%s", entry->about);
    const SaveHeading *game = &title->saves.games[0].heading;
    return line_format("%s, level %d", category_label(&game->category).text,
                       game->player.level_index + 1);
}

typedef struct Listing {
    const Title *title;
    const Column *column;
    bool described;
} Listing;

static MenuRow row_text(const void *context, int index)
{
    const Listing *listing = context;
    const Entry *entry = listing->column->entries[index];
    return (MenuRow){line_format("%s", entry->label),
                     listing->described ? describe(listing->title, entry) : (Line){""},
                     .value_column = LABEL_WIDTH - 1};
}

static void draw(void *state, App *app)
{
    const Title *title = state;
    Canvas *canvas = &app->canvas;
    if (canvas->bare)
        draw_scenery_behind(canvas, PAGE_WORLD);
    const Rect page = page_outline(canvas);
    draw_logo(canvas, logo_row(canvas));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Column *column = &title->columns[side];
        const bool described = side == SIDE_MODES && is_wide(canvas);
        Menu menu = column->menu;
        menu.inactive = side != title->side;
        menu_draw(&menu, canvas, column_area(canvas, side), row_text,
                  &(Listing){title, column, described});
        if (menu.inactive || described)
            continue;
        draw_centred(canvas, page, page.y + page.height - 2, INK(COLOUR_ACCENT),
                     describe(title, column->entries[menu.selected]).text);
    }
    app->hints = hints_in(page, page.y + page.height - 1, "%s choose|enter select|q quit",
                          canvas->look.up_down);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Title *title = state;
    save_list_destroy(&title->saves);
}

static const ScreenType TITLE = {
    .enter = enter, .handle = handle, .update = update, .draw = draw, .close = on_close};

void title_open(App *app)
{
    app_pop_all(app);
    app_push(app, &TITLE, allocate(1, sizeof(Title)));
}
