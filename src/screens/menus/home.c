/* The home screen: the logo, a menu, and beside the menu a panel of things to play now. */
#include "app/ui/menu.h"
#include "app/ui/score_row.h"
#include "levels/library.h"
#include "screens/menus/campaign.h"
#include "screens/menus/home_panel.h"
#include "screens/screens.h"
#include "store/kept_recordings.h"
#include "view/ui/logo.h"

#include <stdlib.h>

#define IDLE_BEFORE_DEMO MILLIS(25000)

enum {
    MENU_WIDTH = 24,
    PANEL_WIDTH = 46, /* at the least */
    WIDEST_PANEL = 52,
    GAP = 2,
    MOST_DEMOS = 3, /* in a row, after which a forgotten login sends nothing more */
};

typedef enum Group { GROUP_MAIN, GROUP_MORE, GROUP_RECORDS, GROUP_COUNT } Group;

/* Choosing it calls `choose`, or else plays `pack`, or else shows the group that it `opens`. */
typedef struct Entry {
    Group group;
    const char *label;
    const char *about; /* at most 44 columns */
    void (*choose)(App *app);
    const char *pack;
    bool (*offered)(App *app); /* NULL if it always is */
    Group opens;
    int saves_needed; /* for it to be offered */
} Entry;

typedef struct HomeScreen {
    SaveList saves;
    HomePanel panel;
    Group group;
    const Entry *entries[MOST_PANEL_ROWS]; /* those of the group that are offered */
    Menu menus[GROUP_COUNT];
    bool in_panel; /* the selection is there, */
    int number;    /* on the row that has this number */
    Micros last_input;
    int demos_shown;
} HomeScreen;

static bool has_last_game(App *app)
{
    return recording_is_kept(app->profile, NULL);
}

static bool may_edit(App *app)
{
    return profile_is_permanent(app->profile);
}

static bool has_published_packs(App *app)
{
    if (!visit_has_club(app->visit))
        return false;
    const Entries packs = board_list(board_of(visit_folder(app->visit), BOARD_PACKS, 0), NULL);
    free(packs.list);
    return packs.count > 0;
}

static void continue_game(App *app)
{
    const HomeScreen *home = app_top(app)->state;
    play_saved_game(app, home->saves.games[0].file);
}

/* A newcomer has nothing to choose on the map. */
static void play_campaign(App *app)
{
    const HomeScreen *home = app_top(app)->state;
    if (home->panel.reached > 1)
        map_open(app);
    else
        play_new_game(app, library_built_in(DEFAULT_PACK), 1);
}

static void play_todays_ascent(App *app)
{
    play_new_ascent(app, 1, 0, true);
}

static void watch_last_game(App *app)
{
    replay_open_kept(app, NULL);
}

static void play_versus(App *app)
{
    versus_open(app, "");
}

static void play_with_others(App *app)
{
    play_together(app, "", 1);
}

static void play_at_one_terminal(App *app)
{
    play_together(app, NULL, 2);
}

/* clang-format off */
static const Entry ENTRIES[] = {
    {GROUP_MAIN, "Continue", "", continue_game, .saves_needed = 1},
    {GROUP_MAIN, "Campaign", "Thirty levels, three worlds, three bosses", .choose = play_campaign},
    {GROUP_MAIN, "Ascent", "Build perks to beat nine targets", .choose = ascent_open},
    {GROUP_MAIN, "Today's challenge", "Three minutes, one try, the same for all", .choose = challenge_open},
    {GROUP_MAIN, "Play together", "Up to four defend one wall, and pass", .choose = play_with_others},
    {GROUP_MAIN, "Versus", "A match against people or the computer", .choose = play_versus},
    {GROUP_MAIN, "Who is here", "Watch or challenge the other players", .choose = lobby_open},
    {GROUP_MAIN, "More games", "Classic, endless, your own levels and more", .opens = GROUP_MORE},
    {GROUP_MAIN, "Records", "Scores, medals, statistics and replays", .opens = GROUP_RECORDS},
    {GROUP_MAIN, "Settings", "The controls, the look and the difficulty", .choose = settings_open},
    {GROUP_MAIN, "Quit", "Leave the game", .choose = app_pop_all},

    {GROUP_MORE, "Classic", "One plain wall after another", .pack = "classic"},
    {GROUP_MORE, "Endless", "Rows that keep coming down", .pack = "endless"},
    {GROUP_MORE, "Daily", "Today's endless game, the same for everyone", .pack = "daily"},
    {GROUP_MORE, "Today's ascent", "Nine floors, the same for everyone", .choose = play_todays_ascent},
    {GROUP_MORE, "Two at one keyboard", "One on a and d, and one on the arrows", .choose = play_at_one_terminal},
    {GROUP_MORE, "Level packs", "Your own levels, and those installed here", .choose = browser_open},
    {GROUP_MORE, "Players' packs", "Levels that the club's players have made", browser_open_at_club, .offered = has_published_packs},
    {GROUP_MORE, "Editor", "Make levels, try them, and publish them", editor_start_open, .offered = may_edit},
    {GROUP_MORE, "Saved games", "All the games that you have left unfinished", saved_games_open, .saves_needed = 1},
    {GROUP_MORE, "Back", "", .opens = GROUP_MAIN},

    {GROUP_RECORDS, "Scores", "Every table: scores, times and the ladder", .choose = scores_open},
    {GROUP_RECORDS, "Medals", "The campaign's map, with your bests", .choose = map_open},
    {GROUP_RECORDS, "Statistics", "All that you have broken so far", .choose = statistics_open},
    {GROUP_RECORDS, "Last game", "Watch its recording", watch_last_game, .offered = has_last_game},
    {GROUP_RECORDS, "Your name", "Change it, or link another SSH key", .choose = account_open},
    {GROUP_RECORDS, "Back", "", .opens = GROUP_MAIN},
};
/* clang-format on */

static void show_group(HomeScreen *home, App *app, Group group)
{
    Menu *menu = &home->menus[group];
    home->group = group;
    menu->count = 0;
    for (const Entry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++) {
        if (entry->group == group && home->saves.count >= entry->saves_needed &&
            (!entry->offered || entry->offered(app)))
            home->entries[menu->count++] = entry;
    }
    menu->selected = min_int(menu->selected, menu->count - 1);
}

static void enter(void *state, App *app)
{
    HomeScreen *home = state;
    save_list_destroy(&home->saves);
    home->saves = saved_games_list(app->profile);
    home_panel_load(&home->panel, app);
    show_group(home, app, home->group);
    home->in_panel = false;
    home->last_input = clock_now();
}

typedef struct Layout {
    int logo_row;
    Rect menu, panel; /* a narrow window shows one or the other */
    Rect footer;      /* a line about the selected entry, and then the hints */
    bool wide;
} Layout;

static Layout layout_of(const HomeScreen *home, const Canvas *canvas)
{
    const Rect page = page_outline(canvas);
    Layout layout = {.wide = page.width >= MENU_WIDTH + GAP + PANEL_WIDTH};
    const int roomy = page.height >= PAGE_HEIGHT;
    layout.logo_row = page.y + roomy - max_int(logo_height(canvas) - LOGO_HEIGHT, 0);
    layout.footer = (Rect){0, canvas->height - 2, canvas->width, 2};
    const int y = layout.logo_row + logo_height(canvas) + roomy;
    const int rows = max_int(home->menus[GROUP_MAIN].count, home->panel.count);
    const int height = min_int(rows + 2, layout.footer.y - y);
    const int width =
        clamp(page.width - (layout.wide ? MENU_WIDTH + 2 * GAP : 0), PANEL_WIDTH, WIDEST_PANEL);
    const int x = (canvas->width - MENU_WIDTH - (layout.wide ? GAP + width : 0)) / 2;
    layout.menu = (Rect){x, y, MENU_WIDTH, height};
    layout.panel =
        (Rect){layout.wide ? x + MENU_WIDTH + GAP : (canvas->width - width) / 2, y, width, height};
    return layout;
}

/* The number of the panel's row that a key or the mouse picks out, or 0. */
static int number_picked(const HomeScreen *home, const Layout *layout, const Report *report)
{
    if (report->kind == REPORT_KEY)
        return home_panel_find(&home->panel, (int)report->key - '0') >= 0 ? (int)report->key - '0'
                                                                          : 0;
    const bool over =
        (layout->wide || home->in_panel) && rect_holds(layout->panel, report->x, report->y);
    for (int number = 1; over && home_panel_find(&home->panel, number) >= 0; number++) {
        if (home_panel_find(&home->panel, number) == report->y - layout->panel.y - 1)
            return number;
    }
    return 0;
}

static void act_on_panel(const HomeScreen *home, App *app)
{
    const int index = home_panel_find(&home->panel, home->number);
    if (index >= 0) {
        const PanelRow row = home->panel.rows[index]; /* since `act` may close this screen */
        row.act(app, &row);
    }
}

static void handle_in_panel(HomeScreen *home, App *app, Action action)
{
    if (action == ACTION_LEFT || action == ACTION_BACK)
        home->in_panel = false;
    else if (action == ACTION_ENTER || action == ACTION_SERVE)
        act_on_panel(home, app);
    else if (action_down(action) == 0)
        app_handle_common(app, action);
    else if (home_panel_find(&home->panel, home->number + action_down(action)) >= 0)
        home->number += action_down(action);
}

static void choose(HomeScreen *home, App *app, const Entry *entry)
{
    if (entry->choose) {
        entry->choose(app);
    } else if (entry->pack) {
        play_new_game(app, library_built_in(entry->pack), 1);
    } else {
        if (entry->opens != GROUP_MAIN)
            home->menus[entry->opens].selected = 0;
        show_group(home, app, entry->opens);
    }
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    HomeScreen *home = state;
    Menu *menu = &home->menus[home->group];
    home->last_input = app->now;
    home->demos_shown = 0;
    const Layout layout = layout_of(home, &app->canvas);
    const int picked = number_picked(home, &layout, report);
    if (action_points(action) && layout.wide)
        home->in_panel = picked > 0;
    if (picked > 0) {
        home->number = picked;
        if (report->kind == REPORT_KEY || action == ACTION_CLICK)
            act_on_panel(home, app);
    } else if (home->in_panel) {
        handle_in_panel(home, app, action);
    } else if (action == ACTION_RIGHT) {
        home->in_panel = !layout.wide || home_panel_find(&home->panel, 1) >= 0;
        home->number = 1;
    } else if (menu_handle(menu, rect_inset(layout.menu, 1, 1), action, report)) {
        choose(home, app, home->entries[menu->selected]);
    } else if (action == ACTION_BACK || action == ACTION_LEFT) {
        show_group(home, app, GROUP_MAIN);
    } else {
        app_handle_common(app, action);
    }
}

static Micros update(void *state, App *app)
{
    HomeScreen *home = state;
    if (home->demos_shown == MOST_DEMOS)
        return NEVER;
    const Micros due = home->last_input + IDLE_BEFORE_DEMO;
    const Micros next = home_panel_update(&home->panel, app);
    if (app->now >= due)
        attract_open(app, home->demos_shown++);
    return min_micros(due, next);
}

static Line describe(const HomeScreen *home, const Entry *entry)
{
    if (entry->choose != continue_game)
        return line_format("%s", entry->about);
    const SaveHeading *game = &home->saves.games[0].heading;
    const Line place =
        progress_describe(&game->category, game->player.level_index + 1, game->player.depth);
    return line_format("Your saved game: %s, %s", category_label(&game->category).text, place.text);
}

static MenuRow row_text(const void *home, int index)
{
    const Entry *entry = ((const HomeScreen *)home)->entries[index];
    return (MenuRow){line_format("%s", entry->label),
                     .value = entry->opens != GROUP_MAIN ? (Line){"> "} : (Line){""}};
}

/* The scenery is that of the furthest level that the player has reached. */
static void draw(void *state, App *app)
{
    static const char *const TITLES[GROUP_COUNT] = {NULL, "MORE GAMES", "RECORDS"};
    HomeScreen *home = state;
    Canvas *canvas = &app->canvas;
    const Layout layout = layout_of(home, canvas);
    if (canvas->bare) {
        const Moment moment = {.hour = (home->panel.reached - 1) % WORLD_LEVELS};
        canvas->on_backdrop = true;
        draw_scenery(canvas, canvas_area(canvas), &home->panel.world, moment, canvas_area(canvas));
        canvas->on_backdrop = false;
    }
    draw_logo(canvas, layout.logo_row);
    Menu menu = home->menus[home->group];
    menu.inactive = home->in_panel;
    if (layout.wide || !home->in_panel) {
        draw_sheet(canvas, layout.menu, TITLES[home->group]);
        menu_draw(&menu, canvas, rect_inset(layout.menu, 1, 1), row_text, home);
    }
    if (layout.wide || home->in_panel) {
        home_panel_mark_seen(&home->panel, app);
        draw_sheet(canvas, layout.panel, NULL);
        home_panel_draw(&home->panel, canvas, rect_inset(layout.panel, 1, 1),
                        home->in_panel ? home_panel_find(&home->panel, home->number) : -1);
    }
    canvas_paint(canvas, layout.footer, COLOUR_PAGE);
    const int row = home_panel_find(&home->panel, home->number);
    if (!home->in_panel || row >= 0)
        draw_centred(canvas, layout.footer, layout.footer.y, INK(COLOUR_ACCENT),
                     home->in_panel ? home->panel.rows[row].text.text
                                    : describe(home, home->entries[menu.selected]).text);
    const bool inner = home->in_panel || home->group != GROUP_MAIN;
    const char *other = layout.wide ? "? help|" : "d news|";
    app->hints = hints_in(layout.footer, layout.footer.y + 1, "%s choose|enter select|%s%s",
                          canvas->look.up_down, inner ? "" : other, inner ? "esc back" : "q quit");
}

static void on_close(void *state, App *app)
{
    (void)app;
    HomeScreen *home = state;
    save_list_destroy(&home->saves);
}

static const ScreenType HOME = {
    .enter = enter, .handle = handle, .update = update, .draw = draw, .close = on_close};

void home_open(App *app)
{
    app_pop_all(app);
    app_push(app, &HOME, allocate(1, sizeof(HomeScreen)));
}
