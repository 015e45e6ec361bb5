/* The campaign's worlds, with a brick for each level. Any that has been reached can be played. */
#include "screens/menus/campaign.h"
#include "screens/screens.h"
#include "view/field/preview.h"
#include "view/field/scenery.h"
#include "view/ui/medals.h"

#include <stdlib.h>

enum { DETAILS_ROWS = 1 + MEDAL_COUNT, PLACE_ROWS = 3, WIDEST_PITCH = 10 };
enum { PREVIEW_WIDTH = STANDARD_WIDTH / 3, DETAILS_WIDTH = 29, PANEL_ALPHA = OPAQUE * 7 / 8 };

static const Colour WORLD_HUES[CAMPAIGN_WORLDS] = {HUE_BLUE, HUE_GREEN, HUE_VIOLET};

typedef struct WorldMap {
    Campaign campaign;
    int selected; /* from 0 */
    Level level;  /* the selected one */
} WorldMap;

/* Each world is a band across the window, between a row for the title and the level's details. */
static Rect band_of(const Canvas *canvas, int world)
{
    const int height = (canvas->height - DETAILS_ROWS - 2) / CAMPAIGN_WORLDS;
    return (Rect){0, 1 + world * height, canvas->width, height};
}

/* The rows for a level's brick, medals and score. Its last column is left empty. */
static Rect place_of(const Canvas *canvas, int index)
{
    const Rect band = band_of(canvas, index / WORLD_LEVELS);
    const int pitch = min_int((band.width - 2) / WORLD_LEVELS, WIDEST_PITCH) / 2 * 2;
    const int left = (band.width - pitch * WORLD_LEVELS + 1) / 2;
    return (Rect){left + index % WORLD_LEVELS * pitch, band.y + (band.height - 1) / 2, pitch,
                  PLACE_ROWS};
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
    } else if (key_is(report, 'r') || key_is(report, '\t')) {
        race_open_level(app, level_set_copy(&map->campaign.set), map->selected + 1,
                        map->campaign.difficulty);
    } else {
        app_handle_page(app, action);
    }
}

static void draw_place(Canvas *canvas, const WorldMap *map, int index)
{
    const Best *best = &map->campaign.bests[index];
    const Rect place = place_of(canvas, index);
    const Rect brick = {place.x, place.y, place.width - 1, 1};
    const Line number = line_format("%d", index + 1);
    if (index >= map->campaign.reached) {
        canvas_panel(canvas, brick, COLOUR_PANEL, PANEL_ALPHA);
        draw_centred(canvas, brick, brick.y, INK(COLOUR_QUIET),
                     canvas->look.painted ? number.text : "-");
        return;
    }
    const bool selected = index == map->selected;
    const Colour hue = best->medals == ALL_MEDALS ? HUE_YELLOW : WORLD_HUES[index / WORLD_LEVELS];
    const Style style = {selected ? COLOUR_TEXT : hue, FILLED | BOLD};
    canvas_panel(canvas, (Rect){brick.x, brick.y + 1, brick.width, 1 + (best->clears > 0)},
                 COLOUR_PANEL, PANEL_ALPHA);
    canvas_fill(canvas, brick, L' ', style);
    draw_centred(canvas, brick, brick.y, style, number.text);
    if (selected) {
        canvas_put(canvas, brick.x - 1, brick.y, L'>', (Style){COLOUR_TEXT, BOLD});
        canvas_put(canvas, brick.x + brick.width, brick.y, L'<', (Style){COLOUR_TEXT, BOLD});
    }
    draw_medals(canvas, brick.x + (brick.width - MEDAL_COUNT) / 2, brick.y + 1, best->medals);
    Line points = line_format("%d", best->points);
    if (text_width(points.text) > brick.width)
        points = line_format("%dk", best->points / 1000);
    if (best->clears > 0)
        draw_centred(canvas, brick, brick.y + 2, INK(COLOUR_TEXT), points.text);
}

/* A strip through the middle of its scenery, which is dim until the world has been reached. */
static void paint_band(Canvas *canvas, const WorldMap *map, int index)
{
    const Rect band = band_of(canvas, index);
    const int height = max_int(band.width / 4, band.height);
    const Rect whole = {0, band.y + (band.height - height) / 2, band.width, height};
    draw_scenery(canvas, whole, &map->campaign.worlds[index], (Moment){.hour = 2}, band);
    if (index * WORLD_LEVELS >= map->campaign.reached)
        canvas_tint(canvas, band, COLOUR_PAGE, OPAQUE / 2);
}

static void draw_world(Canvas *canvas, const WorldMap *map, int index)
{
    const World *world = &map->campaign.worlds[index];
    const int first = index * WORLD_LEVELS;
    const Rect place = place_of(canvas, first);
    const int y = place.y - 1 - (place.y - 2 >= band_of(canvas, index).y);
    const Line count = line_format("%d/%d", campaign_medals(&map->campaign, first, WORLD_LEVELS),
                                   WORLD_LEVELS * MEDAL_COUNT);
    canvas_panel(canvas,
                 (Rect){place.x, y, text_width(world->title) + text_width(count.text) + 6, 1},
                 COLOUR_PANEL, PANEL_ALPHA);
    const int x =
        canvas_text(canvas, place.x + 1, y,
                    (Style){ink_colour(&canvas->look, world->caption), BOLD}, world->title);
    draw_medal(canvas, x + 2, y, true);
    canvas_text(canvas, x + 4, y, INK(COLOUR_TEXT), count.text);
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
    const Best *best = &map->campaign.bests[map->selected];
    const int y = canvas->height - 1 - DETAILS_ROWS;
    const int preview = canvas->width >= PAGE_WIDTH - 16 ? PREVIEW_WIDTH + 4 : 0;
    const int x = (canvas->width - DETAILS_WIDTH + preview) / 2;
    if (preview > 0)
        draw_preview(canvas, (Rect){x - preview, y + 1, PREVIEW_WIDTH, MEDAL_COUNT}, &map->level);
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
    if (canvas->bare) {
        canvas->on_backdrop = true;
        for (int world = 0; world < CAMPAIGN_WORLDS; world++)
            paint_band(canvas, map, world);
        canvas->on_backdrop = false;
    }
    const Line note =
        assist ? line_format(" (%s: no medals)", assist_name((int)assist)) : (Line){""};
    draw_centred(
        canvas, canvas_area(canvas), 0, (Style){COLOUR_ACCENT, BOLD},
        line_format("MAP, %s%s", DIFFICULTIES[map->campaign.difficulty].name, note.text).text);
    for (int world = 0; world < CAMPAIGN_WORLDS; world++)
        draw_world(canvas, map, world);
    draw_details(canvas, map);
    app->hints = hints_in(canvas_area(canvas), canvas->height - 1,
                          "arrows choose|enter play|r race|esc back");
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
