/* Every perk and fusion, with the card of the one that is selected. */
#include "app/ui/menu.h"
#include "screens/screens.h"
#include "view/ui/perks.h"

enum { LIST_WIDTH = 30 };

typedef struct PerkList {
    int unlocked;
    Menu menu; /* its first row is the perk after PERK_NONE */
} PerkList;

static bool is_wide(Rect page)
{
    return page.width >= LIST_WIDTH + TALL_CARD_WIDTH + 12 && page.height >= TALL_CARD_HEIGHT;
}

static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    if (is_wide(page))
        return (Rect){page.x + 4, page.y, LIST_WIDTH, page.height};
    return (Rect){page.x, page.y, page.width, page.height - FLAT_CARD_HEIGHT};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    PerkList *list = state;
    menu_handle(&list->menu, list_area(&app->canvas), action, report);
    app_handle_page(app, action == ACTION_ENTER ? ACTION_BACK : action);
}

static MenuRow row_text(const void *context, int index)
{
    const PerkList *list = context;
    const PerkInfo *info = &PERKS[index + 1];
    MenuRow row = {.label = perk_title((Perk)(index + 1), 1)};
    if (info->unlock > list->unlocked)
        row.value = line_format("after ascent %d", info->unlock);
    else if (info->kind == PERK_IS_FUSION)
        row.value = (Line){"fusion"};
    else if (info->most_rank > 1)
        row.value = line_format("up to %d", info->most_rank);
    return row;
}

static void draw(void *state, App *app)
{
    const PerkList *list = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "PERKS");
    const Rect tall = {page.x + page.width - TALL_CARD_WIDTH - 6,
                       page.y + (page.height - TALL_CARD_HEIGHT) / 2, TALL_CARD_WIDTH,
                       TALL_CARD_HEIGHT};
    const Rect flat = {page.x, page.y + page.height - FLAT_CARD_HEIGHT, page.width,
                       FLAT_CARD_HEIGHT};
    menu_draw(&list->menu, canvas, list_area(canvas), row_text, list);
    draw_perk_card(canvas, is_wide(page) ? tall : flat, (Perk)(list->menu.selected + 1),
                   &(Climb){0}, false);
    app->hints = page_hints(canvas, "%s choose|esc back", canvas->look.up_down);
}

static const ScreenType PERK_LIST = {.handle = handle, .draw = draw};

void perk_list_open(App *app, int unlocked)
{
    PerkList *list = allocate(1, sizeof *list);
    *list = (PerkList){unlocked, {.count = PERK_COUNT - 1}};
    app_push(app, &PERK_LIST, list);
}
