/* Between two floors of an ascent: the choice of a perk, and of the one to give up for it. */
#include "game/ascent/deal.h"
#include "app/ui/menu.h"
#include "game/ascent/floor.h"
#include "screens/ascent/between_floors.h"
#include "screens/ascent/layout.h"

typedef struct DealScreen {
    Autosave *autosave;
    void (*go_on)(App *app);
    Deal deal;
    int selected;
    bool swapping; /* the selected card needs a slot */
    Menu slots;
} DealScreen;

static const Game *game_of(const DealScreen *screen)
{
    return screen->autosave->run->game;
}

static void choose(DealScreen *screen, App *app, int choice)
{
    const DealScreen old = *screen;
    if (choice != NO_CHOICE)
        ascent_make_choice(screen->autosave, choice);
    const Player *player = &game_of(screen)->player;
    *screen = (DealScreen){old.autosave, old.go_on, .deal = ascent_deal(player),
                           .slots.count = climb_slot_count(&player->climb)};
    if (player->climb.choosing == CHOOSING_PERK)
        return;
    app_pop(app);
    doors_open(app, old.autosave, old.go_on);
}

static void take_selected(DealScreen *screen, App *app)
{
    screen->swapping =
        climb_must_swap_for(&game_of(screen)->player.climb, screen->deal.cards[screen->selected]);
    if (!screen->swapping)
        choose(screen, app, TAKE_CARD + screen->selected);
}

static Rect place_of(const DealScreen *screen, Rect page, int card)
{
    Rect place = card_place(page, card);
    if (page_has_tall_cards(page))
        place.x += (CARDS - screen->deal.count) * (TALL_CARD_WIDTH + 1) / 2;
    return place;
}

static Rect slots_place(Rect page)
{
    const Rect middle = card_place(page, 1);
    return page_has_tall_cards(page) ? (Rect){middle.x, middle.y + 4, middle.width, SLOTS}
                                     : (Rect){middle.x, middle.y, middle.width, SLOTS};
}

static void handle_swap(DealScreen *screen, App *app, Action action, const Report *report)
{
    if (menu_handle(&screen->slots, slots_place(page_inside(&app->canvas)), action, report)) {
        if (!app_ignore_if_repeated(app, report))
            choose(screen, app, SWAP_CARD + screen->selected * SLOTS + screen->slots.selected);
    } else if (action == ACTION_BACK) {
        screen->swapping = false;
    } else {
        app_handle_common(app, action);
    }
}

static void point(DealScreen *screen, App *app, Action action, const Report *report)
{
    for (int card = 0; card < screen->deal.count; card++) {
        if (!rect_holds(place_of(screen, page_inside(&app->canvas), card), report->x, report->y))
            continue;
        screen->selected = card;
        if (action == ACTION_CLICK)
            take_selected(screen, app);
        return;
    }
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    DealScreen *screen = state;
    const int move = action_down(action) + action_across(action);
    const bool rerolls = key_is(report, 'r') && game_of(screen)->player.climb.rerolls > 0;
    const int choice = rerolls ? REROLL : key_is(report, 'x') ? SKIP_DEAL : NO_CHOICE;
    if (screen->swapping)
        handle_swap(screen, app, action, report);
    else if (action_points(action))
        point(screen, app, action, report);
    else if (move != 0)
        screen->selected = cycled(screen->selected, move, screen->deal.count);
    else if (action_confirms(action) && !app_ignore_if_repeated(app, report))
        take_selected(screen, app);
    else if (choice != NO_CHOICE && !app_ignore_if_repeated(app, report))
        choose(screen, app, choice);
    else if (key_is(report, 'c'))
        collection_open(app, &game_of(screen)->player.climb);
    else
        ascent_handle_common(app, action);
}

/* With what it earned on the floor that has just been cleared, if it was held there. */
static MenuRow slot_text(const void *context, int slot)
{
    const Game *game = context;
    const Held *held = &game->player.climb.slots[slot];
    if (game->stats.points == 0) /* the game was continued after the floor had been cleared */
        return (MenuRow){.label = perk_title(held->perk, held->rank)};
    const bool played = game->ascent.build.slots[slot].perk == held->perk;
    return (MenuRow){perk_title(held->perk, held->rank),
                     .value = played ? number_in_brief(game->ascent.earned[slot]) : (Line){"new"}};
}

static void draw_swap(const DealScreen *screen, App *app)
{
    Canvas *canvas = &app->canvas;
    const Climb *climb = &game_of(screen)->player.climb;
    const Rect page = draw_page(canvas, "REPLACE A PERK");
    const Held *held = &climb->slots[screen->slots.selected];
    PerkCard taken = card_offered(climb, screen->deal.cards[screen->selected]);
    taken.note = (Line){"you take"};
    taken.note_colour = COLOUR_GOOD;
    Rect last = card_place(page, 2);
    last.y += !page_has_tall_cards(page);
    draw_centred(canvas, page, page.y - page_has_tall_cards(page), INK(COLOUR_QUIET),
                 page_has_tall_cards(page)
                     ? "Your slots are full. The list shows what each perk earned last floor."
                     : "What each perk earned on the last floor:");
    draw_perk_card(canvas, card_place(page, 0), &taken);
    menu_draw(&screen->slots, canvas, slots_place(page), slot_text, game_of(screen));
    draw_perk_card(
        canvas, last,
        &(PerkCard){held->perk, held->rank, .note = {"you lose"}, .note_colour = COLOUR_BAD});
    app->hints = page_hints(canvas, "%s choose|space replace|esc back", canvas->look.up_down);
}

static void draw(void *state, App *app)
{
    const DealScreen *screen = state;
    const Player *player = &game_of(screen)->player;
    const Climb *climb = &player->climb;
    Canvas *canvas = &app->canvas;
    if (screen->swapping) {
        draw_swap(screen, app);
        return;
    }
    const Rect page = draw_page(canvas, climb->picks > 1 ? "TAKE TWO PERKS" : "TAKE A PERK");
    const bool tall = page_has_tall_cards(page);
    draw_wrapped(canvas, (Rect){page.x, page.y - tall, page.width, 1 + tall}, INK(COLOUR_QUIET),
                 boss_ahead_describe(player, tall).text);
    for (int index = 0; index < screen->deal.count; index++) {
        PerkCard card = card_offered(climb, screen->deal.cards[index]);
        card.selected = index == screen->selected;
        draw_perk_card(canvas, place_of(screen, page, index), &card);
    }
    const int bottom = page.y + page.height - 1;
    draw_perks_held(canvas, (Rect){page.x, bottom - 1, page.width, 1}, climb,
                    screen->deal.cards[screen->selected]);
    draw_centred(canvas, page, bottom, INK(COLOUR_QUIET),
                 perk_explain(card_offered(climb, screen->deal.cards[screen->selected]).perk));
    const Line reroll = line_format("r reroll (%d)|", climb->rerolls);
    const Line skip = line_format("x skip for +%d a brick|c your perks|t home", SKIP_POINTS);
    app->hints = page_hints(canvas, "space take|%s%s", climb->rerolls > 0 ? reroll.text : "",
                            tall ? skip.text : "x skip|c perks");
}

static const ScreenType DEAL = {.handle = handle, .draw = draw};

void deal_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    DealScreen *screen = allocate(1, sizeof *screen);
    *screen = (DealScreen){autosave, .go_on = go_on};
    app_push(app, &DEAL, screen);
    choose(screen, app, NO_CHOICE);
}
