#include "screens/menus/home_panel.h"

#include "levels/library.h"
#include "screens/play/campaign.h"
#include "screens/screens.h"
#include "view/ui/medals.h"

#include <stdlib.h>

enum { BAR_COLUMN = 13, FIGURE_WIDTH = 8 };

#define HEADING ((Style){COLOUR_ACCENT, BOLD})

static void add_row(HomePanel *panel, PanelRow row)
{
    if (panel->count < MOST_PANEL_ROWS)
        panel->rows[panel->count++] = row;
}

static void add_text(HomePanel *panel, Style style, Line text)
{
    add_row(panel, (PanelRow){text, .style = style});
}

static void add_welcome(HomePanel *panel)
{
    static const char *const LINES[] = {
        "",
        "Break every brick, and keep the ball",
        "in play. Where it meets the paddle",
        "decides where it goes, so you can aim.",
        "",
    };
    add_text(panel, HEADING, (Line){"Welcome"});
    for (int i = 0; i < COUNT_OF(LINES); i++)
        add_text(panel, INK(COLOUR_TEXT), line_format("%s", LINES[i]));
    add_text(panel, (Style){COLOUR_PADDLE, BOLD}, (Line){"Press Enter to play."});
    add_text(panel, INK(COLOUR_QUIET), (Line){"The first level shows you the keys."});
}

static void play_level(App *app, const PanelRow *row)
{
    play_new_game(app, library_built_in(DEFAULT_PACK), row->level);
}

/* Such as "Next: Keep". With `medal`, it names the first medal that the level still offers. */
static void add_level(HomePanel *panel, const Campaign *campaign, int index, bool medal)
{
    Level level = level_set_level(&campaign->set, index);
    const Line name = line_of(pair_of(slice_of(level.name)).value);
    Medal missing = 0;
    while (missing + 1 < MEDAL_COUNT && medals_hold(campaign->bests[index].medals, missing))
        missing++;
    const Line text =
        medal ? line_format("%s: %s", name.text, medal_describe(missing, &level, IN_FULL).text)
              : line_format("Level %d: %s", index + 1, name.text);
    add_row(panel, (PanelRow){text, INK(COLOUR_TEXT), .verb = medal ? "try" : "play", play_level,
                              index + 1});
    level_destroy(&level);
}

/* The cleared level that lacks the fewest medals, or -1 if none lacks any. */
static int nearest_medal(const Campaign *campaign)
{
    int nearest = -1;
    for (int i = 0; i < campaign->reached - 1; i++) {
        const int won = campaign_medals(campaign, i, 1);
        if (won < MEDAL_COUNT && (nearest < 0 || won > campaign_medals(campaign, nearest, 1)))
            nearest = i;
    }
    return nearest;
}

static void add_campaign(HomePanel *panel, const Campaign *campaign)
{
    add_text(panel, HEADING, (Line){"Your medals"});
    for (int world = 0; world * WORLD_LEVELS < campaign->reached; world++)
        add_row(panel,
                (PanelRow){line_format("%s", campaign->worlds[world].title), INK(COLOUR_TEXT),
                           campaign_medals(campaign, world * WORLD_LEVELS, WORLD_LEVELS),
                           .whole = WORLD_LEVELS * MEDAL_COUNT});
    add_row(panel, (PanelRow){0});
    add_text(panel, HEADING, (Line){"Next"});
    if (campaign->bests[campaign->reached - 1].clears == 0)
        add_level(panel, campaign, campaign->reached - 1, false);
    if (nearest_medal(campaign) >= 0)
        add_level(panel, campaign, nearest_medal(campaign), true);
}

void home_panel_load(HomePanel *panel, App *app)
{
    Campaign campaign;
    const Results results = results_load(app->profile);
    campaign_load(&campaign, app, results);
    *panel = (HomePanel){.reached = campaign.reached,
                         .world = campaign.worlds[(campaign.reached - 1) / WORLD_LEVELS]};
    if (campaign.reached == 1)
        add_welcome(panel);
    else
        add_campaign(panel, &campaign);
    level_set_destroy(&campaign.set);
    free(results.list);
}

int home_panel_find(const HomePanel *panel, int number)
{
    for (int i = 0; i < panel->count; i++) {
        if (panel->rows[i].verb && --number == 0)
            return i;
    }
    return -1;
}

void home_panel_draw(const HomePanel *panel, Canvas *canvas, Rect area, int selected)
{
    for (int i = 0, number = 0; i < min_int(panel->count, area.height); i++) {
        const PanelRow *row = &panel->rows[i];
        const Rect place = {area.x + 2, area.y + i, area.width - 4, 1};
        if (i == selected)
            draw_selection(canvas, (Rect){area.x, place.y, area.width, 1});
        if (row->whole > 0) {
            draw_at_ends(canvas, place, row->style, row->text.text, INK(COLOUR_QUIET),
                         line_format("%d/%d", row->part, row->whole).text);
            draw_bar(
                canvas,
                (Rect){place.x + BAR_COLUMN, place.y, place.width - BAR_COLUMN - FIGURE_WIDTH, 1},
                row->part, row->whole, HUE_YELLOW);
        } else {
            draw_at_ends(canvas, place, row->style, row->text.text, INK(COLOUR_PADDLE),
                         row->verb ? line_format("%d %s", ++number, row->verb).text : "");
        }
    }
}
