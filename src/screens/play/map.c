/* The campaign's worlds, with a brick for each level. Any that has been reached can be played. */
#include "screens/play/campaign.h"
#include "screens/screens.h"
#include "view/field/bricks.h"
#include "view/field/preview.h"
#include "view/field/scenery.h"
#include "view/paint/pixels.h"
#include "view/ui/medals.h"

#include <stdlib.h>

enum { DETAILS_ROWS = 1 + MEDAL_COUNT };
enum { WIDEST_PITCH = 6, EMBLEM_ROOM = 14, PREVIEW_WIDTH = STANDARD_WIDTH / 3, DETAILS_WIDTH = 29 };

/* clang-format off */
static const struct {
    Colour hue;
    const char *emblem[9];
} WORLD_LOOKS[CAMPAIGN_WORLDS] = {
    {HUE_BLUE, {".....wrr...",
                "s.s..wr.s.s",
                "sss..w..ssS",
                "sySs.s.ssyS",
                "ssSssssssSS",
                "ssSssNsssSS",
                "ssSsNNNssSS",
                "ssSsNNNssSS"}},
    {HUE_GREEN, {"....ppp....",
                 "..pppyppp..",
                 "..ppyoyPP..",
                 "...ppyPP...",
                 "gg..PgP..gg",
                 ".ggg.g.ggG.",
                 "..GGgggGG..",
                 "GGGGGgGGGGG"}},
    {HUE_VIOLET, {"....vvv..cc",
                  "...+vvvV..c",
                  "..+vvvvvVc.",
                  "..vvvvvcc..",
                  ".cvvvccVV..",
                  "c.vccVVVV..",
                  "cccVVVVV...",
                  "....VVV...."}},
};
/* clang-format on */

typedef struct WorldMap {
    Campaign campaign;
    int selected; /* from 0 */
    Level level;  /* the selected one */
} WorldMap;

/* A world's band has rows for its name, the bricks, their medals and their scores. */
static Rect band_of(const Canvas *canvas, int world)
{
    const Rect page = page_outline(canvas);
    const int height = page.height < PAGE_HEIGHT ? 4 : 5;
    return (Rect){page.x + 1, page.y + 1 + world * height, page.width - 2, height};
}

/* The columns that go to the worlds' emblems, if the window has them to spare. */
static int emblem_room(const Canvas *canvas)
{
    return band_of(canvas, 0).width >= WIDEST_PITCH * WORLD_LEVELS + EMBLEM_ROOM ? EMBLEM_ROOM : 0;
}

static Rect place_of(const Canvas *canvas, int index)
{
    const Rect band = band_of(canvas, index / WORLD_LEVELS);
    const int pitch = min_int(band.width / WORLD_LEVELS, WIDEST_PITCH);
    const int left = band.x + (band.width + emblem_room(canvas) - pitch * WORLD_LEVELS + 1) / 2;
    return (Rect){left + index % WORLD_LEVELS * pitch, band.y + band.height - 3, pitch, 3};
}

static void select_level(WorldMap *map, int index)
{
    map->selected = clamp(index, 0, map->campaign.reached - 1);
    level_destroy(&map->level);
    map->level = level_set_level(&map->campaign.set, map->selected);
}

/* -1 if the pointer is on no level that has been reached. */
static int pointed_at(const WorldMap *map, const Canvas *canvas, const Report *mouse)
{
    int index = map->campaign.reached - 1;
    while (index >= 0 && !rect_holds(place_of(canvas, index), mouse->x, mouse->y))
        index--;
    return index;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    WorldMap *map = state;
    const int step = action_across(action) + WORLD_LEVELS * action_down(action);
    const bool by_mouse = action_points(action);
    const int index = by_mouse ? pointed_at(map, &app->canvas, report) : map->selected + step;
    if (index < 0)
        return;
    if (index != map->selected)
        select_level(map, index);
    if (action_confirms(action)) {
        const LevelSet set = map->campaign.set;
        map->campaign.set = (LevelSet){0};
        play_new_game(app, set, map->selected + 1);
    } else {
        app_handle_page(app, action);
    }
}

static void draw_best_points(Canvas *canvas, Rect row, int points)
{
    char text[FIGURE_SIZE];
    if (snprintf(text, sizeof text, "%d", points) > row.width)
        snprintf(text, sizeof text, "%dk", points / 1000);
    draw_centred(canvas, row, row.y, INK(COLOUR_TEXT), text);
}

static void draw_place(Canvas *canvas, const WorldMap *map, int index)
{
    const Best *best = &map->campaign.bests[index];
    const Rect place = place_of(canvas, index);
    const Rect brick = {place.x, place.y, place.width - 1, 1};
    const bool selected = index == map->selected;
    const Line number = line_format("%d", index + 1);
    if (index >= map->campaign.reached) {
        canvas_fill(canvas, brick, canvas_pick(canvas, DOT_GLYPH), INK(COLOUR_QUIET));
        return;
    }
    const Colour hue =
        best->medals == ALL_MEDALS ? HUE_YELLOW : WORLD_LOOKS[index / WORLD_LEVELS].hue;
    const Style style = {selected ? COLOUR_TEXT : hue, FILLED};
    if (canvas->look.painted)
        draw_brick(canvas, (Rect){place.x, place.y, place.width, 1},
                   &(Brick){.colour = style.colour});
    else
        canvas_fill(canvas, brick, L' ', style);
    draw_centred(canvas, brick, brick.y, style, number.text);
    if (selected) {
        canvas_put(canvas, brick.x - 1, brick.y, L'>', (Style){COLOUR_TEXT, BOLD});
        canvas_put(canvas, brick.x + brick.width, brick.y, L'<', (Style){COLOUR_TEXT, BOLD});
    }
    draw_medals(canvas, brick.x + (brick.width - MEDAL_COUNT) / 2, brick.y + 1, best->medals);
    if (best->clears > 0)
        draw_best_points(canvas, (Rect){brick.x, brick.y + 2, brick.width, 1}, best->points);
}

static void draw_world(Canvas *canvas, const WorldMap *map, int index)
{
    const World *world = &map->campaign.worlds[index];
    const int first = index * WORLD_LEVELS;
    const Rect last = place_of(canvas, first + WORLD_LEVELS - 1);
    const int left = place_of(canvas, first).x;
    const int y = last.y - 1;
    if (emblem_room(canvas) > 0)
        draw_bitmap(canvas, left - EMBLEM_ROOM, 2 * y, 1, WORLD_LOOKS[index].emblem,
                    WORLD_LOOKS[index].hue);
    const Line count = line_format("%d/%d", campaign_medals(&map->campaign, first, WORLD_LEVELS),
                                   WORLD_LEVELS * MEDAL_COUNT);
    const int x = last.x + last.width - 1 - text_width(count.text);
    canvas_text(canvas, left, y, (Style){ink_colour(&canvas->look, world->caption), BOLD},
                world->title);
    draw_medal(canvas, x - 2, y, true);
    canvas_text(canvas, x, y, INK(COLOUR_TEXT), count.text);
    for (int i = first; i < first + WORLD_LEVELS; i++)
        draw_place(canvas, map, i);
}

static Line describe_best(Medal medal, const Best *best)
{
    if (medal == MEDAL_TIME)
        return time_describe(best->ticks);
    return medal == MEDAL_COMBO ? line_format("x%d", best->combo)
                                : line_format("%d", best->balls_lost);
}

static void draw_details(Canvas *canvas, const WorldMap *map)
{
    const Rect below = band_of(canvas, CAMPAIGN_WORLDS);
    const Best *best = &map->campaign.bests[map->selected];
    const int y = below.y + below.height - DETAILS_ROWS;
    const bool roomy = emblem_room(canvas) > 0;
    const int left = place_of(canvas, 0).x;
    if (roomy)
        draw_preview(canvas, (Rect){left, y, PREVIEW_WIDTH, DETAILS_ROWS}, &map->level);
    const int x = roomy ? place_of(canvas, WORLD_LEVELS / 2).x : left;
    canvas_text(canvas, x, y, (Style){COLOUR_ACCENT, BOLD}, map->level.name);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const int row = y + 1 + (int)medal;
        const Line text = medal_describe(medal, &map->level, IN_FULL);
        draw_medal(canvas, x, row, medals_hold(best->medals, medal));
        canvas_text(canvas, x + 2, row, INK(COLOUR_TEXT), text.text);
        if (best->clears > 0)
            draw_labelled(canvas, (Rect){x + DETAILS_WIDTH - 12, row, 12, 1}, "best",
                          describe_best(medal, best));
    }
}

static void draw(void *state, App *app)
{
    const WorldMap *map = state;
    Canvas *canvas = &app->canvas;
    const Assist assist = app_assist(app);
    const Line title = line_format("MAP, %s%s%s%s", DIFFICULTIES[map->campaign.difficulty].name,
                                   assist ? " (" : "", assist ? assist_name((int)assist) : "",
                                   assist ? ": no medals)" : "");
    draw_page(canvas, title.text);
    Rect sky = rect_inset(page_outline(canvas), 1, 1);
    sky.height -= DETAILS_ROWS + 1; /* and the hints */
    draw_scenery(canvas, sky, &map->campaign.worlds[map->selected / WORLD_LEVELS],
                 (Moment){.hour = LAST_HOUR}, sky);
    for (int world = 0; world < CAMPAIGN_WORLDS; world++)
        draw_world(canvas, map, world);
    draw_details(canvas, map);
    app->hints = page_hints(canvas, "arrows choose|enter play|esc back");
}

static void on_close(void *state, App *app)
{
    (void)app;
    WorldMap *map = state;
    level_set_destroy(&map->campaign.set);
    level_destroy(&map->level);
}

static const ScreenType MAP = {.handle = handle, .draw = draw, .close = on_close};

void map_open_at(App *app, int level)
{
    WorldMap *map = allocate(1, sizeof *map);
    const Results results = results_load(app->profile);
    campaign_load(&map->campaign, app, results);
    select_level(map, level - 1);
    app_push(app, &MAP, map);
    free(results.list);
}

void map_open(App *app)
{
    map_open_at(app, CAMPAIGN_LEVELS);
}
