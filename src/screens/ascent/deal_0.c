/* The choice of a perk in a saved ascent of edition 0. */
#include "app/ui/menu.h"
#include "game/ascent/deal.h"
#include "game/ascent_0/ascent.h"
#include "screens/ascent/between_floors.h"
#include "view/ui/perks.h"

/* The menu's rows are the cards, and then "Reroll" while the player has one. */
typedef struct OldDealScreen {
    Autosave *autosave;
    void (*go_on)(App *app);
    Menu menu;
} OldDealScreen;

static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    return (Rect){page.x + page.width / 2 - 15, page.y + 1, 30, CARDS + 1};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    OldDealScreen *screen = state;
    void (*go_on)(App *) = screen->go_on;
    if (menu_handle(&screen->menu, list_area(&app->canvas), action, report) &&
        !app_ignore_if_repeated(app, report)) {
        const bool more = ascent_make_choice(screen->autosave, TAKE_CARD + screen->menu.selected);
        screen->menu =
            (Menu){.count = CARDS + (screen->autosave->run->game->player.climb.rerolls > 0)};
        if (!more) {
            app_pop(app);
            go_on(app);
        }
    } else {
        ascent_handle_common(app, action);
    }
}

static MenuRow row_text(const void *context, int index)
{
    const Game *game = context;
    if (index == CARDS)
        return (MenuRow){{"Reroll"}, .value = line_format("%d left", game->player.climb.rerolls)};
    const OldPerk perk = old_ascent_deal(&game->player, &game->rules).cards[index];
    return (MenuRow){in_capitals(OLD_PERKS[perk].name),
                     .value = line_format("rank %d", old_perk_rank(&game->player.climb, perk) + 1)};
}

static void draw(void *state, App *app)
{
    const OldDealScreen *screen = state;
    const Game *game = screen->autosave->run->game;
    Canvas *canvas = &app->canvas;
    Rect page = draw_page(
        canvas,
        line_format("FLOOR %d OF %d CLEARED", game->player.level_index + 1, ASCENT_FLOORS).text);
    menu_draw(&screen->menu, canvas, list_area(canvas), row_text, game);
    page = (Rect){page.x, page.y + CARDS + 3, page.width, page.height - CARDS - 3};
    if (screen->menu.selected < CARDS) {
        const OldDeal deal = old_ascent_deal(&game->player, &game->rules);
        draw_wrapped(canvas, page, INK(COLOUR_TEXT),
                     OLD_PERKS[deal.cards[screen->menu.selected]].help);
    }
    Line held = {"Held:"};
    for (OldPerk perk = NO_OLD_PERK + 1; perk < OLD_PERK_COUNT; perk++) {
        if (old_perk_rank(&game->player.climb, perk) > 0)
            held = line_format("%s %s", held.text, in_capitals(OLD_PERKS[perk].name).text);
    }
    if (game->player.level_index > 0)
        draw_wrapped(canvas, rect_inset(page, 0, 3), INK(COLOUR_QUIET), held.text);
    app->hints = page_hints(canvas, "%s choose|space take|esc home", canvas->look.up_down);
}

static const ScreenType OLD_DEAL = {.handle = handle, .draw = draw};

void old_deal_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    OldDealScreen *screen = allocate(1, sizeof *screen);
    *screen = (OldDealScreen){
        autosave, go_on, {.count = CARDS + (autosave->run->game->player.climb.rerolls > 0)}};
    app_push(app, &OLD_DEAL, screen);
}
