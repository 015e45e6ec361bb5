/* A list of every perk, or of those that the player holds, and the selected one's card. */
#include "app/ui/menu.h"
#include "screens/ascent/layout.h"
#include "screens/screens.h"
#include "store/ascents.h"

typedef struct Collection {
    Ascents ascents;
    Climb climb; /* with what is open */
    bool held_only;
    Held rows[PERK_COUNT];
    Menu menu;
} Collection;

static void handle(void *state, App *app, Action action, const Report *report)
{
    Collection *collection = state;
    menu_handle(&collection->menu, list_place(page_inside(&app->canvas)), action, report);
    app_handle_page(app, action == ACTION_ENTER ? ACTION_BACK : action);
}

static bool is_locked(const Collection *collection, Perk perk)
{
    return !collection->held_only && !climb_has_unlocked(&collection->climb, perk);
}

static MenuRow row_text(const void *context, int index)
{
    const Collection *collection = context;
    const Held *row = &collection->rows[index];
    return (MenuRow){perk_title(row->perk, row->rank),
                     .value = line_format("%s", is_locked(collection, row->perk)
                                                    ? "locked"
                                                    : PERKS[row->perk].brief)};
}

static Line origin_of(const Collection *collection, Perk perk)
{
    const PerkInfo *info = &PERKS[perk];
    if (perk_is_fusion(perk))
        return line_format("The fusion of %s and %s.", in_capitals(info->parts[0]).text,
                           in_capitals(info->parts[1]).text);
    const Feat feat = info->feat;
    Line text = {"Available from the start."};
    if (is_locked(collection, perk))
        text = line_format("To unlock it, %s.",
                           feat_describe(feat, collection->ascents.feats[feat]).text);
    else if (feat != FEAT_NONE)
        text = line_format("Earned by the feat %s: %s.", FEATS[feat].name,
                           feat_describe(feat, 0).text);
    for (Perk other = NO_PERK + 1; other < PERK_COUNT; other++) {
        if (perks_fusion(perk, other) != NO_PERK)
            text = line_format("%s Fuses with %s.", text.text, perk_title(other, 1).text);
    }
    return text;
}

static void draw(void *state, App *app)
{
    const Collection *collection = state;
    const Held *row = &collection->rows[collection->menu.selected];
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, collection->held_only ? "YOUR PERKS" : "THE COLLECTION");
    const Rect card = card_place(page, 2);
    const int below = card.y + card.height + page_has_tall_cards(page);
    menu_draw(&collection->menu, canvas, list_place(page), row_text, collection);
    draw_perk_card(canvas, card,
                   &(PerkCard){row->perk, row->rank, .locked = is_locked(collection, row->perk)});
    draw_wrapped(canvas, (Rect){page.x, below, page.width, 3}, INK(COLOUR_QUIET),
                 origin_of(collection, row->perk).text);
    if (page_has_tall_cards(page))
        draw_centred(canvas, page, page.y - 1, INK(COLOUR_QUIET), perk_explain(row->perk));
    app->hints = page_hints(canvas, "%s choose|esc back", canvas->look.up_down);
}

static const ScreenType COLLECTION = {.handle = handle, .draw = draw};

void collection_open(App *app, const Climb *holder)
{
    Collection *collection = allocate(1, sizeof *collection);
    collection->ascents = profile_ascents(app->profile);
    collection->climb = ascents_climb(&collection->ascents);
    collection->held_only = holder != NULL;
    for (int i = 0; i < (holder ? SLOTS : PERK_COUNT); i++) {
        const Held row = holder ? holder->slots[i] : (Held){i, .rank = 1};
        if (row.perk != NO_PERK)
            collection->rows[collection->menu.count++] = row;
    }
    app_push(app, &COLLECTION, collection);
}
