/* The sums of all the levels that the player has finished, and the campaign's medals. */
#include "screens/menus/campaign.h"
#include "screens/screens.h"
#include "view/ui/medals.h"

#include <inttypes.h>
#include <stdlib.h>

enum { COLUMN_WIDTH = 32, COLUMN_GAP = 6, FIGURE_ROWS = 11 };

typedef struct Statistics {
    Campaign campaign;
    Totals totals;
} Statistics;

static void draw_totals(Canvas *canvas, Rect row, const Totals *totals)
{
    const struct {
        const char *label;
        int64_t figure;
    } rows[FIGURE_ROWS - 2] = {
        {"games won", totals->games_won},
        {"games lost", totals->games_lost},
        {"levels cleared", totals->levels_cleared},
        {"  with no ball lost", totals->flawless},
        {"  most of those in a row", totals->longest_flawless},
        {"bricks broken", totals->bricks},
        {"balls lost", totals->balls_lost},
        {"points", totals->points},
        {"  most in one level", totals->best_points},
    };
    draw_labelled(canvas, row, "time in play", time_describe(totals->ticks));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        row.y++;
        draw_labelled(canvas, row, rows[i].label, line_format("%" PRId64, rows[i].figure));
    }
    row.y++;
    draw_labelled(canvas, row, "best combo", line_format("x%d", max_int(totals->best_combo, 1)));
}

static void draw_share(Canvas *canvas, Rect row, const char *label, int part, int whole)
{
    enum { LABEL_WIDTH = 13, COUNT_WIDTH = 6 };
    draw_labelled(canvas, row, label, line_format("%d/%d", part, whole));
    draw_bar(canvas, (Rect){row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH - COUNT_WIDTH, 1},
             part, whole, HUE_YELLOW);
}

static void draw_worlds(Canvas *canvas, Rect row, const Campaign *campaign)
{
    for (int world = 0; world < CAMPAIGN_WORLDS; world++, row.y++)
        draw_share(canvas, row, campaign->worlds[world].title,
                   campaign_medals(campaign, world * WORLD_LEVELS, WORLD_LEVELS),
                   WORLD_LEVELS * MEDAL_COUNT);
}

static void draw_kinds(Canvas *canvas, Rect row, const Campaign *campaign)
{
    static const char *const NAMES[MEDAL_COUNT] = {"time", "no ball lost", "combo"};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++, row.y++) {
        int won = 0;
        for (int i = 0; i < CAMPAIGN_LEVELS; i++)
            won += medals_hold(campaign->bests[i].medals, medal);
        draw_share(canvas, row, NAMES[medal], won, CAMPAIGN_LEVELS);
    }
}

static void draw(void *state, App *app)
{
    const Statistics *statistics = state;
    const Campaign *campaign = &statistics->campaign;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "STATISTICS");
    app->hints = page_hints(canvas, "esc back");
    const bool wide = page.width >= 2 * COLUMN_WIDTH + COLUMN_GAP;
    const int width = wide ? 2 * COLUMN_WIDTH + COLUMN_GAP : COLUMN_WIDTH;
    const Rect left = {page.x + (page.width - width) / 2, page.y + (wide ? 3 : 0), COLUMN_WIDTH, 1};
    draw_totals(canvas, left, &statistics->totals);
    if (!wide) {
        draw_worlds(canvas, (Rect){left.x, left.y + FIGURE_ROWS + 1, COLUMN_WIDTH, 1}, campaign);
        return;
    }
    const int x = left.x + COLUMN_WIDTH + COLUMN_GAP;
    const int medals = campaign_medals(campaign, 0, CAMPAIGN_LEVELS);
    const Line heading = line_format("Medals on %s", DIFFICULTIES[campaign->difficulty].name);
    const Line count = line_format("%d of %d", medals, CAMPAIGN_LEVELS * MEDAL_COUNT);
    canvas_text(canvas, left.x, left.y - 2, (Style){COLOUR_ACCENT, BOLD}, "All games");
    canvas_text(canvas, x, left.y - 2, (Style){COLOUR_ACCENT, BOLD}, heading.text);
    draw_large_medal(canvas, x, left.y, medals > 0);
    canvas_text(canvas, x + LARGE_MEDAL_WIDTH + 4, left.y + 2, (Style){COLOUR_TEXT, BOLD},
                count.text);
    draw_worlds(canvas, (Rect){x, left.y + LARGE_MEDAL_ROWS + 1, COLUMN_WIDTH, 1}, campaign);
    draw_kinds(canvas, (Rect){x, left.y + LARGE_MEDAL_ROWS + 2 + CAMPAIGN_WORLDS, COLUMN_WIDTH, 1},
               campaign);
}

static const ScreenType STATISTICS = {.handle = handle_notice, .draw = draw};

void statistics_open(App *app)
{
    Statistics *statistics = allocate(1, sizeof *statistics);
    const Results results = results_load(app->profile);
    statistics->totals = results_total(results);
    campaign_load(&statistics->campaign, app, results);
    level_set_destroy(&statistics->campaign.set);
    app_push(app, &STATISTICS, statistics);
    free(results.list);
}
