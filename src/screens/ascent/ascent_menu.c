/* Before an ascent: the choice of a kit and a tier, or of today's ascent. */
#include "app/ui/menu.h"
#include "game/ascent/floor.h"
#include "screens/screens.h"
#include "store/ascents.h"
#include "view/paint/pixels.h"
#include "view/ui/perks.h"

/* The menu's rows are the kits, and then these. */
enum { ROW_TODAY = KIT_COUNT, ROW_COLLECTION, ROW_COUNT };

enum { MENU_WIDTH = 40, TOWER_WIDTH = 24 };

typedef struct AscentMenu {
    Ascents ascents;
    Climb climb; /* with what is open, and the tier that is chosen */
    Menu menu;
} AscentMenu;

static bool is_locked(const AscentMenu *screen, int row)
{
    return row < KIT_COUNT && !feat_is_among(screen->climb.open, KITS[row].feat);
}

static bool has_tower(Rect page)
{
    return page.width >= MENU_WIDTH + TOWER_WIDTH + 6 && page.height >= 2 * ASCENT_FLOORS;
}

/* All of the page but the tower. */
static Rect words_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    const int taken = has_tower(page) ? TOWER_WIDTH + 4 : 0;
    return (Rect){page.x + taken, page.y, page.width - taken, page.height};
}

static Rect list_area(const Canvas *canvas)
{
    const Rect area = words_area(canvas);
    const int gap = area.height >= ROW_COUNT + 9; /* a blank row under the tier, if there is room */
    return (Rect){area.x + (area.width - MENU_WIDTH) / 2, area.y + 3 + gap, MENU_WIDTH, ROW_COUNT};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    AscentMenu *screen = state;
    const Rect list = list_area(&app->canvas);
    const bool chosen = menu_handle(&screen->menu, list, action, report);
    const int row = screen->menu.selected;
    const bool clicks_tier = action == ACTION_CLICK && report->y == words_area(&app->canvas).y;
    const int turn = action_across(action) + clicks_tier;
    screen->climb.tier =
        1 + cycled(screen->climb.tier - 1, turn, ascents_highest_open_tier(&screen->ascents));
    if (chosen && row == ROW_COLLECTION)
        collection_open(app, NULL);
    else if (chosen && row == ROW_TODAY)
        play_new_ascent(app, 1, 0, true);
    else if (chosen && !is_locked(screen, row))
        play_new_ascent(app, screen->climb.tier, row, false);
    else
        app_handle_page(app, action);
}

static MenuRow row_text(const void *context, int index)
{
    const AscentMenu *screen = context;
    if (index == ROW_TODAY)
        return (MenuRow){{"Today's ascent"}, .value = date_today()};
    if (index < KIT_COUNT)
        return (MenuRow){line_format("Climb as the %s", KITS[index].name),
                         .value = line_format("%s", is_locked(screen, index) ? "locked" : "")};
    int open = 0;
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++)
        open += climb_has_unlocked(&screen->climb, perk);
    return (MenuRow){{"The collection"}, .value = line_format("%d of %d", open, PERK_COUNT - 1)};
}

static Line describe(const AscentMenu *screen, int row)
{
    const Line next = ascents_next_unlock(&screen->ascents);
    if (row == ROW_COLLECTION)
        return next.text[0]
                   ? line_format("Every perk, and how to earn it. Next unlock: %s.", next.text)
                   : (Line){"You have unlocked everything."};
    if (row == ROW_TODAY)
        return (Line){
            "The same floors for everyone, with all perks unlocked and a score table for the day."};
    const Feat feat = KITS[row].feat;
    if (!is_locked(screen, row))
        return line_format("%s", KITS[row].text);
    return line_format("%s To unlock it, %s.", KITS[row].text,
                       feat_describe(feat, screen->ascents.feats[feat]).text);
}

/* A floor that has been cleared has its colour, and its windows lit. A boss's has battlements. */
static void draw_storey(Canvas *canvas, Rect pixels, int floor, bool cleared)
{
    static const char *const PLAIN[] = {"####", "##  ", "##  ", "####", NULL};
    static const char *const CRENELLED[] = {"##  ", "####", "##  ", "####", NULL};
    static const char *const PIER[] = {"##", "##", "##", "##", NULL};
    const bool boss = floor_has_boss(floor);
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

static void draw_tier(Canvas *canvas, Rect area, const AscentMenu *screen)
{
    const int tier = screen->climb.tier;
    const int floors = screen->ascents.most_floors[tier - 1];
    const Line best = floors > 0 ? line_format(", best floor %d", floors) : (Line){""};
    const Line lower = line_format("As tier %d, with higher targets. ", tier - 1);
    draw_centred(canvas, area, area.y, (Style){COLOUR_ACCENT, BOLD},
                 line_format(ascents_highest_open_tier(&screen->ascents) > 1 ? "< Tier %d of %d%s >"
                                                                             : "Tier %d of %d%s",
                             tier, TIER_COUNT, best.text)
                     .text);
    draw_wrapped(canvas, (Rect){area.x, area.y + 1, area.width, 2}, INK(COLOUR_QUIET),
                 line_format("%s%s", tier > 1 ? lower.text : "", TIER_RULES[tier - 1]).text);
}

static void draw(void *state, App *app)
{
    const AscentMenu *screen = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "THE ASCENT");
    const Rect area = words_area(canvas);
    const Rect list = list_area(canvas);
    if (has_tower(page))
        draw_tower(canvas, page, screen->ascents.most_floors[screen->climb.tier - 1]);
    draw_tier(canvas, area, screen);
    menu_draw(&screen->menu, canvas, list, row_text, screen);
    draw_wrapped(canvas, (Rect){area.x, list.y + ROW_COUNT + 1, area.width, 4}, INK(COLOUR_TEXT),
                 describe(screen, screen->menu.selected).text);
    const Line tiers = line_format("%s tier|", canvas->look.left_right);
    app->hints = page_hints(canvas, "%s choose|%senter select|esc back", canvas->look.up_down,
                            ascents_highest_open_tier(&screen->ascents) > 1 ? tiers.text : "");
}

static const ScreenType ASCENT = {.handle = handle, .draw = draw};

void ascent_open(App *app)
{
    AscentMenu *screen = allocate(1, sizeof *screen);
    screen->ascents = profile_ascents(app->profile);
    screen->climb = ascents_climb(&screen->ascents);
    screen->climb.tier = ascents_highest_open_tier(&screen->ascents);
    screen->menu = (Menu){ROW_COUNT, .selected = screen->ascents.last_kit};
    app_push(app, &ASCENT, screen);
}
