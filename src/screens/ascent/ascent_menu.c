/* Before an ascent: the choice of a tier, or of today's ascent. */
#include "app/ui/menu.h"
#include "levels/library.h"
#include "screens/screens.h"
#include "store/ascents.h"
#include "view/paint/pixels.h"
#include "view/ui/perks.h"

/* The menu's rows are the tiers, and then these. */
enum { ROW_TODAY = TIER_COUNT, ROW_PERKS, ROW_COUNT };

enum { MENU_WIDTH = 36, TOWER_WIDTH = 24 };

typedef struct AscentMenu {
    Ascents ascents;
    Menu menu;
} AscentMenu;

static bool is_locked(const AscentMenu *screen, int row)
{
    return row < TIER_COUNT && row >= ascents_highest_open_tier(&screen->ascents);
}

static bool has_tower(Rect page)
{
    return page.width >= MENU_WIDTH + TOWER_WIDTH + 8 && page.height >= 2 * ASCENT_FLOORS;
}

/* All of the page but the tower. */
static Rect words_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    const int taken = has_tower(page) ? TOWER_WIDTH + 4 : 0;
    return (Rect){page.x + taken, page.y + has_tower(page), page.width - taken,
                  page.height - has_tower(page)};
}

static Rect list_area(const Canvas *canvas)
{
    const Rect area = words_area(canvas);
    return (Rect){area.x + (area.width - MENU_WIDTH) / 2, area.y, MENU_WIDTH, ROW_COUNT};
}

static void begin_ascent(App *app, int row)
{
    LevelSet set;
    if (!library_open_builtin(&set, "ascent", (ReadOptions){0}, &(Error){0}))
        return;
    set.daily = row == ROW_TODAY;
    play_new_ascent(app, set, set.daily ? 1 : row + 1);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    AscentMenu *screen = state;
    const bool chosen = menu_handle(&screen->menu, list_area(&app->canvas), action, report);
    if (chosen && screen->menu.selected == ROW_PERKS)
        perk_list_open(app, ascents_unlocked(&screen->ascents));
    else if (chosen && !is_locked(screen, screen->menu.selected))
        begin_ascent(app, screen->menu.selected);
    else
        app_handle_page(app, action);
}

static int count_perks(int unlocked)
{
    int count = 0;
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++)
        count += PERKS[perk].kind != PERK_IS_FUSION && PERKS[perk].unlock <= unlocked;
    return count;
}

static void row_text(const void *context, int index, MenuRow *row)
{
    const AscentMenu *screen = context;
    if (index == ROW_PERKS) {
        snprintf(row->label, sizeof row->label, "Perks");
        snprintf(row->value, sizeof row->value, "%d of %d",
                 count_perks(ascents_unlocked(&screen->ascents)), count_perks(ALL_UNLOCKED));
    } else if (index == ROW_TODAY) {
        snprintf(row->label, sizeof row->label, "Today's ascent");
        date_today(row->value);
    } else {
        const int floors = screen->ascents.most_floors[index];
        snprintf(row->label, sizeof row->label, "Tier %d", index + 1);
        if (is_locked(screen, index) || floors == ASCENT_FLOORS)
            snprintf(row->value, sizeof row->value, "%s",
                     is_locked(screen, index) ? "locked" : "won");
        else if (floors > 0)
            snprintf(row->value, sizeof row->value, "%d of %d floors", floors, ASCENT_FLOORS);
    }
}

static void describe(const AscentMenu *screen, int row, char text[LINE_SIZE])
{
    if (row == ROW_PERKS)
        snprintf(text, LINE_SIZE, "Each of your first %d ascents unlocks more, won or lost.",
                 ALL_UNLOCKED);
    else if (row == ROW_TODAY)
        snprintf(text, LINE_SIZE,
                 "The same floors for everyone, with all perks, in a table of its own.");
    else if (row == 0)
        snprintf(text, LINE_SIZE, "%s", TIERS[row].help);
    else
        snprintf(text, LINE_SIZE, "Harder than tier %d%s. %s", row,
                 is_locked(screen, row) ? ", which you must win first" : "", TIERS[row].help);
}

/* A floor that has been cleared has its colour, and its windows lit. A boss's has battlements. */
static void draw_storey(Canvas *canvas, Rect pixels, int floor, bool cleared)
{
    static const char *const PLAIN[] = {"####", "##  ", "##  ", "####", NULL};
    static const char *const CRENELLED[] = {"##  ", "####", "##  ", "####", NULL};
    static const char *const PIER[] = {"##", "##", "##", "##", NULL};
    const bool boss = floor % 3 == 2;
    const Colour wall = cleared ? shaded(rainbow(floor), SHADE_DARK) : COLOUR_LINE;
    const int end = pixels.x + pixels.width - 2;
    if (cleared && canvas->look.painted)
        fill_pixels(canvas, (Rect){pixels.x, pixels.y + 1, pixels.width, 2}, HUE_YELLOW);
    for (int x = pixels.x; x < end; x += 4)
        draw_bitmap(canvas, x, pixels.y, 1, boss ? CRENELLED : PLAIN, wall);
    draw_bitmap(canvas, end, pixels.y, 1, PIER, wall);
}

static void draw_tower(Canvas *canvas, Rect page, int floors_cleared)
{
    for (int floor = 0; floor < ASCENT_FLOORS; floor++) {
        const int width = TOWER_WIDTH - 2 - floor / 3 * 4;
        const Rect storey = {page.x + 2 + (TOWER_WIDTH - width) / 2,
                             2 * (page.y + page.height) - 4 * (floor + 1), width, 4};
        draw_storey(canvas, storey, floor, floor < floors_cleared);
    }
}

static void draw_new_perks(Canvas *canvas, Rect area, int unlocked)
{
    int ranks[PERK_COUNT] = {0};
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++)
        ranks[perk] = PERKS[perk].unlock == unlocked;
    draw_centred(canvas, area, area.y, (Style){COLOUR_ACCENT, BOLD}, "Newly unlocked");
    draw_perk_names(canvas, (Rect){area.x, area.y + 1, area.width, 2}, ranks, false);
}

static void draw(void *state, App *app)
{
    const AscentMenu *screen = state;
    const Ascents *ascents = &screen->ascents;
    const int row = screen->menu.selected;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "THE ASCENT");
    const Rect area = words_area(canvas);
    if (has_tower(page))
        draw_tower(canvas, page, ascents->most_floors[row < TIER_COUNT ? row : 0]);
    menu_draw(&screen->menu, canvas, list_area(canvas), row_text, screen);
    char text[LINE_SIZE];
    describe(screen, row, text);
    draw_wrapped(canvas, (Rect){area.x, area.y + ROW_COUNT + 1, area.width, 3}, INK(COLOUR_TEXT),
                 text);
    if (ascents->played >= 1 && ascents->played <= ALL_UNLOCKED)
        draw_new_perks(canvas, (Rect){area.x, area.y + area.height - 3, area.width, 3},
                       ascents->played);
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    return page_hints(&app->canvas, "%s choose|enter select|esc back", app->canvas.look.up_down);
}

static const ScreenType ASCENT = {.handle = handle, .draw = draw, .hints = hints};

void ascent_open(App *app)
{
    AscentMenu *screen = allocate(1, sizeof *screen);
    screen->ascents = profile_ascents(app->profile);
    screen->menu = (Menu){ROW_COUNT, .selected = ascents_highest_open_tier(&screen->ascents) - 1};
    app_push(app, &ASCENT, screen);
}
