/* What a cleared floor paid, perk by perk. At the summit it asks whether to climb on. */
#include "game/ascent/deal.h"
#include "screens/ascent/between_floors.h"
#include "view/paint/lettering.h"
#include "view/ui/perks.h"

#include <inttypes.h>

enum { WIDTH = 58, NAME_WIDTH = 16, FIGURE_WIDTH = 12 };

typedef struct FloorResult {
    Autosave *autosave;
    void (*go_on)(App *app);
} FloorResult;

static void handle(void *state, App *app, Action action, const Report *report)
{
    const FloorResult result = *(FloorResult *)state;
    const bool at_summit = result.autosave->run->game->player.climb.choosing == CHOOSING_AT_SUMMIT;
    const bool retires = at_summit && key_is(report, 'e');
    if (!retires && !action_confirms(action)) {
        ascent_handle_common(app, action);
    } else if (!app_ignore_if_repeated(app, report)) {
        if (at_summit)
            ascent_make_choice(result.autosave, retires ? RETIRE : CLIMB_ON);
        app_pop(app);
        if (!retires)
            deal_open(app, result.autosave, result.go_on);
    }
}

static void draw_share(Canvas *canvas, Rect row, Line name, Colour colour, int64_t points,
                       int64_t total)
{
    draw_at_ends(canvas, row, (Style){colour, BOLD}, name.text, INK(COLOUR_TEXT),
                 number_describe(points).text);
    draw_bar(canvas, (Rect){row.x + NAME_WIDTH, row.y, row.width - NAME_WIDTH - FIGURE_WIDTH, 1},
             (int)(points / (total / 1000 + 1)), 1000, colour);
}

/* Returns the row after the last. */
static int draw_shares(Canvas *canvas, Rect row, const Game *game)
{
    const Ascent *ascent = &game->ascent;
    int64_t rest = game->stats.points;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Held *held = &ascent->build.slots[slot];
        if (held->perk == NO_PERK)
            continue;
        draw_share(canvas, row, perk_title(held->perk, held->rank), PERKS[held->perk].colour,
                   ascent->earned[slot], game->stats.points);
        rest -= ascent->earned[slot];
        row.y++;
    }
    draw_share(canvas, row, (Line){"without perks"}, COLOUR_QUIET, rest, game->stats.points);
    return row.y + 1;
}

static void draw_line(Canvas *canvas, Rect *row, Line label, Colour colour, Line figure)
{
    draw_at_ends(canvas, *row, INK(COLOUR_QUIET), label.text, INK(colour), figure.text);
    row->y++;
}

static void draw_rewards(Canvas *canvas, Rect *row, const Game *game)
{
    const int left = game->ascent.bricks_left;
    const int rerolls = left / BRICKS_PER_REROLL;
    draw_line(canvas, row, line_format("%d brick%s left", left, left == 1 ? "" : "s"),
              rerolls > 0 ? COLOUR_GOOD : COLOUR_QUIET,
              rerolls > 0 ? line_format("+%d reroll%s", rerolls, rerolls > 1 ? "s" : "")
                          : line_format("%d would earn a reroll", BRICKS_PER_REROLL));
    draw_line(canvas, row, (Line){"reward"}, COLOUR_GOOD, reward_describe(&game->player));
    draw_line(canvas, row, (Line){"total score"}, COLOUR_TEXT, number_describe(game->player.score));
}

static void draw(void *state, App *app)
{
    const Game *game = ((const FloorResult *)state)->autosave->run->game;
    const Climb *climb = &game->player.climb;
    const bool at_summit = climb->choosing == CHOOSING_AT_SUMMIT;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(
        canvas, at_summit ? "THE SUMMIT" : line_format("FLOOR %d CLEARED", climb->floors).text);
    const int width = min_int(page.width, WIDTH);
    Rect row = {page.x + (page.width - width) / 2, page.y, width, 1};
    const Line figure = at_summit ? (Line){"YOU WIN"} : line_format("%" PRId64, climb->points);
    if (page.height >= 18) {
        draw_lettering(canvas, page.x + (page.width - lettering_width(figure.text)) / 2, 2 * page.y,
                       1, figure.text, COLOUR_ACCENT);
        row.y += 3;
    }
    draw_centred(canvas, row, row.y, INK(COLOUR_TEXT),
                 line_format("%s of %s in %s", number_describe(climb->points).text,
                             number_describe(game->ascent.target).text,
                             time_describe(game->ticks).text)
                     .text);
    row.y += 2;
    row.y = draw_shares(canvas, row, game) + 1;
    draw_rewards(canvas, &row, game);
    if (at_summit)
        draw_wrapped(canvas, (Rect){row.x, row.y + 1, row.width, 2}, INK(COLOUR_ACCENT),
                     "You can climb on for a higher score. Your win counts either way.");
    app->hints =
        page_hints(canvas, at_summit ? "space climb on|e end here" : "space go on|esc home");
}

static const ScreenType FLOOR_RESULT = {.handle = handle, .draw = draw};

void floor_result_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    const Game *game = autosave->run->game;
    if (!game->ascent.on) {
        old_deal_open(app, autosave, go_on);
    } else if (game->stats.points == 0 && game->player.climb.choosing != CHOOSING_AT_SUMMIT) {
        deal_open(app, autosave, go_on); /* the floor was cleared before the game was saved */
    } else {
        FloorResult *result = allocate(1, sizeof *result);
        *result = (FloorResult){autosave, go_on};
        app_push(app, &FLOOR_RESULT, result);
    }
}
