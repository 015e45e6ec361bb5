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
    LevelSet set = library_built_in("ascent");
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

static MenuRow row_text(const void *context, int index)
{
    const AscentMenu *screen = context;
    if (index == ROW_PERKS)
        return (MenuRow){{"Perks"},
                         .value = line_format("%d of %d",
                                              count_perks(ascents_unlocked(&screen->ascents)),
                                              count_perks(ALL_UNLOCKED))};
    if (index == ROW_TODAY)
        return (MenuRow){{"Today's ascent"}, .value = date_today()};
    const int floors = screen->ascents.most_floors[index];
    MenuRow row = {.label = line_format("Tier %d", index + 1)};
    if (is_locked(screen, index) || floors == ASCENT_FLOORS)
        row.value = line_format(is_locked(screen, index) ? "locked" : "won");
    else if (floors > 0)
        row.value = line_format("%d of %d floors", floors, ASCENT_FLOORS);
    return row;
}

static Line describe(const AscentMenu *screen, int row)
{
    if (row == ROW_PERKS)
        return line_format("Each of your first %d ascents unlocks more, won or lost.",
                           ALL_UNLOCKED);
    if (row == ROW_TODAY)
        return (Line){"The same floors for everyone, with all perks, in a table of its own."};
    if (row == 0)
        return line_format("%s", TIERS[row].help);
    return line_format("Harder than tier %d%s. %s", row,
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
    draw_wrapped(canvas, (Rect){area.x, area.y + ROW_COUNT + 1, area.width, 3}, INK(COLOUR_TEXT),
                 describe(screen, row).text);
    if (ascents->played >= 1 && ascents->played <= ALL_UNLOCKED)
        draw_new_perks(canvas, (Rect){area.x, area.y + area.height - 3, area.width, 3},
                       ascents->played);
    app->hints = page_hints(canvas, "%s choose|enter select|esc back", canvas->look.up_down);
}

static const ScreenType ASCENT = {.handle = handle, .draw = draw};

void ascent_open(App *app)
{
    AscentMenu *screen = allocate(1, sizeof *screen);
    screen->ascents = profile_ascents(app->profile);
    screen->menu = (Menu){ROW_COUNT, .selected = ascents_highest_open_tier(&screen->ascents) - 1};
    app_push(app, &ASCENT, screen);
}
