/* After an ascent: the cards of the perks that it unlocked, and then a summary. */
#include "game/ascent/floor.h"
#include "screens/ascent/between_floors.h"
#include "screens/ascent/layout.h"
#include "store/ascents.h"
#include "view/paint/lettering.h"

#include <inttypes.h>

enum { WIDTH = 50 };

typedef struct AscentEnd {
    Autosave *autosave;
    int rank; /* in the score table, from 0 */
    Ascents ascents;
    Perk unlocked[PERK_COUNT];
    int unlocked_count;
    Line news; /* a list of the perks, kits and tier that it unlocked */
    int shown; /* of the unlocked perks, on the pages before this one */
} AscentEnd;

static void handle(void *state, App *app, Action action, const Report *report)
{
    AscentEnd *end = state;
    const Run *run = end->autosave->run;
    if (action_confirms(action) && app_ignore_if_repeated(app, report))
        return;
    if (action_confirms(action) && end->shown < end->unlocked_count) {
        end->shown += CARDS;
    } else if (action_confirms(action)) {
        play_new_ascent(app, run->game->player.climb.tier, run->game->player.climb.kit,
                        run->category.day[0] != '\0');
    } else if (key_is(report, 'k')) {
        home_open(app);
        ascent_open(app);
    } else {
        ascent_handle_common(app, action);
    }
}

static void draw_unlocked(const AscentEnd *end, App *app)
{
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "UNLOCKED");
    const int count = min_int(end->unlocked_count - end->shown, CARDS);
    draw_centred(canvas, page, page.y - page_has_tall_cards(page), INK(COLOUR_QUIET),
                 line_format("%d to %d of %d new perks", end->shown + 1, end->shown + count,
                             end->unlocked_count)
                     .text);
    for (int i = 0; i < count; i++) {
        const Perk perk = end->unlocked[end->shown + i];
        const Feat feat = PERKS[perk].feat;
        const Rect card = card_place(page, i);
        draw_perk_card(canvas, card,
                       &(PerkCard){perk, .rank = 1, .note_colour = COLOUR_ACCENT,
                                   .note = line_format("feat: %s", FEATS[feat].name)});
        if (page_has_tall_cards(page))
            draw_wrapped(canvas, (Rect){card.x, card.y + card.height, card.width, 2},
                         INK(COLOUR_QUIET), feat_describe(feat, 0).text);
    }
    app->hints = page_hints(canvas, "space go on|t home");
}

/* A mark for each floor: full if it was cleared, and larger if it has a boss. */
static void draw_floors(Canvas *canvas, Rect row, int cleared)
{
    static const Glyph MARKS[2][2] = {
        {{.ascii = '.', .unicode = L'·'}, {.ascii = '-', .unicode = L'◇', .console = '-'}},
        {{.ascii = '#', .unicode = L'■'}, {.ascii = '@', .unicode = L'◆', .console = '@'}}};
    const int count = clamp(cleared, ASCENT_FLOORS, row.width / 2);
    for (int floor = 0; floor < count; floor++)
        canvas_put(canvas, row.x + row.width / 2 - count + 2 * floor, row.y,
                   canvas_pick(canvas, MARKS[floor < cleared][floor_has_boss(floor)]),
                   INK(floor < cleared ? rainbow(floor) : COLOUR_QUIET));
}

static void draw_summary(const AscentEnd *end, App *app)
{
    const Player *player = &end->autosave->run->game->player;
    const Climb *climb = &player->climb;
    const bool won = climb->floors >= ASCENT_FLOORS;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, won ? "YOU WIN" : "GAME OVER");
    const int width = min_int(page.width, WIDTH);
    Rect row = {page.x + (page.width - width) / 2, page.y, width, 1};
    const Line score = line_format("%" PRId64, player->score);
    if (page_has_tall_cards(page)) {
        draw_lettering(canvas, page.x + (page.width - lettering_width(score.text)) / 2,
                       2 * page.y - 1, 1, score.text, won ? COLOUR_ACCENT : COLOUR_TEXT);
        row.y += 3;
    }
    draw_floors(canvas, row, climb->floors);
    draw_perks_held(canvas, (Rect){page.x, row.y + 2, page.width, 1}, climb, NO_PERK);
    const Line place = line_format(" (place %d)", end->rank + 1);
    const struct {
        const char *label;
        Line figure;
    } LINES[] = {
        {"score", line_format("%s%s", number_describe(player->score).text,
                              end->rank < TOP_SCORES ? place.text : "")},
        {"floors cleared", number_describe(climb->floors)},
        {"tier and kit", line_format("%d, %s", climb->tier, KITS[climb->kit].name)},
        {"best return", number_describe(climb->best_return)},
        {"seed", line_format("%" PRIu64, player->seed)},
    };
    row.y += 4;
    for (int i = 0; i < COUNT_OF(LINES); i++, row.y++)
        draw_at_ends(canvas, row, INK(COLOUR_QUIET), LINES[i].label, INK(COLOUR_TEXT),
                     LINES[i].figure.text);
    Rect rest = {page.x, row.y + 1, page.width, 3};
    if (end->news.text[0])
        rest.y += draw_wrapped(canvas, rest, (Style){COLOUR_GOOD, BOLD},
                               line_format("Unlocked: %s", end->news.text).text);
    const Line next = ascents_next_unlock(&end->ascents);
    if (next.text[0])
        draw_wrapped(canvas, rest, INK(COLOUR_ACCENT),
                     line_format("Next unlock: %s", next.text).text);
    app->hints = page_hints(canvas, "space climb again|k kits|t home");
}

static void draw(void *state, App *app)
{
    const AscentEnd *end = state;
    if (end->shown < end->unlocked_count)
        draw_unlocked(end, app);
    else
        draw_summary(end, app);
}

static const ScreenType ASCENT_END = {.handle = handle, .draw = draw};

static void add_news(AscentEnd *end, Line item)
{
    end->news = end->news.text[0] ? line_format("%s, %s", end->news.text, item.text) : item;
}

void ascent_end_open(App *app, Autosave *autosave, int rank)
{
    AscentEnd *end = allocate(1, sizeof *end);
    *end = (AscentEnd){autosave, rank, .ascents = profile_ascents(app->profile)};
    const Ascents earlier = profile_ascents_without(app->profile, autosave->run->id);
    const Climb before = ascents_climb(&earlier);
    const Climb after = ascents_climb(&end->ascents);
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT && !perk_is_fusion(perk); perk++) {
        if (climb_has_unlocked(&after, perk) && !climb_has_unlocked(&before, perk))
            end->unlocked[end->unlocked_count++] = perk;
    }
    if (end->unlocked_count > 0)
        add_news(end,
                 line_format("%d perk%s", end->unlocked_count, end->unlocked_count > 1 ? "s" : ""));
    for (const Kit *kit = KITS; kit < KITS + KIT_COUNT; kit++) {
        if (feat_is_among(after.open, kit->feat) && !feat_is_among(before.open, kit->feat))
            add_news(end, line_format("the %s's kit", kit->name));
    }
    const int tier = ascents_highest_open_tier(&end->ascents);
    if (tier > ascents_highest_open_tier(&earlier))
        add_news(end, line_format("tier %d", tier));
    app_push(app, &ASCENT_END, end);
}
