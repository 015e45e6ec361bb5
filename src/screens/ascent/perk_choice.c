/* Between two floors of an ascent: the choice of one perk from three. */
#include "screens/screens.h"
#include "view/ui/medals.h"
#include "view/ui/perks.h"

enum { WIDE_PAGE = CARDS * TALL_CARD_WIDTH, DEAL_BUTTON = CARDS };

typedef struct PerkChoice {
    Autosave *autosave;
    void (*go_on)(App *app);
    int selected; /* a card, or the DEAL_BUTTON */
} PerkChoice;

static const Player *player_of(const PerkChoice *choice)
{
    return &choice->autosave->run->game->player;
}

static int place_count(const PerkChoice *choice)
{
    return CARDS + (player_of(choice)->climb.deals > 0);
}

static bool is_wide(Rect page)
{
    return page.width >= WIDE_PAGE && page.height >= TALL_CARD_HEIGHT + 5;
}

/* The cards stand side by side, or in a small window lie one under the other. */
static Rect place_of(const Canvas *canvas, int index)
{
    const Rect page = page_inside(canvas);
    const int gap = (page.width - WIDE_PAGE) / (CARDS - 1);
    if (!is_wide(page))
        return (Rect){page.x, page.y + 1 + index * FLAT_CARD_HEIGHT, page.width,
                      index == DEAL_BUTTON ? 1 : FLAT_CARD_HEIGHT};
    if (index == DEAL_BUTTON)
        return (Rect){page.x + page.width / 3, page.y + TALL_CARD_HEIGHT + 2, page.width / 3, 1};
    return (Rect){page.x + index * (TALL_CARD_WIDTH + gap), page.y + 1, TALL_CARD_WIDTH,
                  TALL_CARD_HEIGHT};
}

/* The choice is stored at once, so that ending the program cannot take it back. */
static void choose(PerkChoice *choice, App *app, int index)
{
    Run *run = choice->autosave->run;
    run_choose(run, index == DEAL_BUTTON ? DEAL_AGAIN : index + 1);
    autosave_tick(choice->autosave);
    autosave_store(choice->autosave);
    choice->selected = 0;
    if (ascent_is_choosing(run->game))
        return;
    void (*go_on)(App *) = choice->go_on;
    app_pop(app);
    go_on(app);
}

static void point(PerkChoice *choice, App *app, Action action, const Report *report)
{
    for (int index = 0; index < place_count(choice); index++) {
        if (!rect_holds(place_of(&app->canvas, index), report->x, report->y))
            continue;
        choice->selected = index;
        if (action == ACTION_CLICK)
            choose(choice, app, index);
        return;
    }
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    PerkChoice *choice = state;
    const int count = place_count(choice);
    const int down = action_down(action);
    if (action_points(action))
        point(choice, app, action, report);
    else if (down != 0 && count > CARDS && is_wide(page_inside(&app->canvas)))
        choice->selected = choice->selected == DEAL_BUTTON ? CARDS / 2 : DEAL_BUTTON;
    else if (down != 0 || action_across(action) != 0)
        choice->selected = cycled(choice->selected, down + action_across(action), count);
    else if (action_confirms(action) && !app_ignore_if_repeated(app, report))
        choose(choice, app, choice->selected);
    else if (report->key == 'r' && count > CARDS && !app_ignore_if_repeated(app, report))
        choose(choice, app, DEAL_BUTTON);
    else if (action == ACTION_BACK || action == ACTION_TITLE)
        title_open(app);
    else
        app_handle_common(app, action);
}

static void draw_result(Canvas *canvas, Rect page, const Game *game)
{
    const LevelStats *stats = &game->stats;
    const Line text = line_format(
        "%s   combo x%d   %d lost   %d %s", time_describe(game->ticks).text, stats->best_multiplier,
        stats->lives_lost, game->player.lives, game->player.lives == 1 ? "life" : "lives");
    if (!game->player.resumed)
        draw_centred(canvas, page, page.y - is_wide(page), INK(COLOUR_QUIET), text.text);
}

static void draw_deal_button(Canvas *canvas, const PerkChoice *choice)
{
    const Game *game = choice->autosave->run->game;
    const Rect page = page_inside(canvas);
    const int y = place_of(canvas, DEAL_BUTTON).y;
    const bool selected = choice->selected == DEAL_BUTTON;
    const int deals = game->player.climb.deals;
    if (deals == 0)
        draw_centred(
            canvas, page, y, INK(COLOUR_QUIET),
            line_format("x%d and no life lost earn another deal", game->rules.combo_for_deal).text);
    else
        draw_centred(canvas, page, y, selected ? (Style){COLOUR_PADDLE, BOLD} : INK(COLOUR_GOOD),
                     line_format(selected ? "> deal again (%d) <" : "deal again (%d)", deals).text);
}

static void draw_fusion(Canvas *canvas, Rect page, Perk fusion)
{
    const Line title = perk_title(fusion, 1);
    const Rect row = {
        page.x, page.y + (is_wide(page) ? TALL_CARD_HEIGHT + 1 : CARDS * FLAT_CARD_HEIGHT + 2),
        page.width, 2 - is_wide(page)};
    draw_wrapped(canvas, row, (Style){COLOUR_ACCENT, BOLD},
                 line_format("%s: %s", title.text, PERKS[fusion].help).text);
}

static void draw(void *state, App *app)
{
    const PerkChoice *choice = state;
    const Player *player = player_of(choice);
    const Deal deal = ascent_deal(player, &choice->autosave->run->game->rules);
    Canvas *canvas = &app->canvas;
    const Line title =
        line_format("FLOOR %d OF %d CLEARED", player->level_index + 1, ASCENT_FLOORS);
    const Rect page = draw_page(canvas, title.text);
    draw_result(canvas, page, choice->autosave->run->game);
    for (int card = 0; card < CARDS; card++)
        draw_perk_card(canvas, place_of(canvas, card), deal.cards[card], &player->climb,
                       card == choice->selected);
    draw_deal_button(canvas, choice);

    const Perk fusion = choice->selected < CARDS
                            ? perk_completes(&player->climb, deal.cards[choice->selected])
                            : PERK_NONE;
    const int below = place_of(canvas, DEAL_BUTTON).y + 1;
    if (fusion != PERK_NONE)
        draw_fusion(canvas, page, fusion);
    if (fusion == PERK_NONE || is_wide(page))
        draw_perks_held(canvas, (Rect){page.x, below + is_wide(page), page.width, 2},
                        &player->climb, is_wide(page));
    const bool roomy = is_wide(page_inside(canvas));
    const Look *look = &canvas->look;
    app->hints = page_hints(canvas, "%s choose|space take|%sesc title",
                            roomy ? look->left_right : look->up_down,
                            roomy && place_count(state) > CARDS ? "r deal again|" : "");
}

static const ScreenType PERK_CHOICE = {.handle = handle, .draw = draw};

void perk_choice_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    PerkChoice *choice = allocate(1, sizeof *choice);
    *choice = (PerkChoice){autosave, go_on, 0};
    app_push(app, &PERK_CHOICE, choice);
}
