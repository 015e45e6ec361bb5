/* Before a floor of an ascent: the choice between two, or a look at the boss's. */
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "screens/ascent/between_floors.h"
#include "screens/ascent/layout.h"
#include "view/field/enemies.h"
#include "view/field/preview.h"

typedef struct Doors {
    Autosave *autosave;
    void (*go_on)(App *app);
    int count, selected;
    Level levels[DOORS];
} Doors;

static const Player *player_of(const Doors *doors)
{
    return &doors->autosave->run->game->player;
}

static Rect place_of(const Doors *doors, const Canvas *canvas, int door)
{
    const Rect page = page_inside(canvas);
    const bool tall = page_has_tall_cards(page);
    const int width = tall ? 34 : page.width / 2;
    const int pitch = width + 2 * tall;
    return (Rect){page.x + (page.width - doors->count * pitch) / 2 + tall + door * pitch, page.y,
                  width, page.height - 4};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Doors *doors = state;
    bool chosen = action_confirms(action) && action != ACTION_CLICK;
    doors->selected =
        cycled(doors->selected, action_across(action) + action_down(action), doors->count);
    for (int door = 0; door < doors->count && action_points(action); door++) {
        if (rect_holds(place_of(doors, &app->canvas, door), report->x, report->y)) {
            doors->selected = door;
            chosen = action == ACTION_CLICK;
        }
    }
    if (chosen && !app_ignore_if_repeated(app, report)) {
        void (*go_on)(App *) = doors->go_on;
        ascent_make_choice(doors->autosave, TAKE_DOOR + doors->selected);
        app_pop(app);
        go_on(app);
    } else if (key_is(report, 'c')) {
        collection_open(app, &player_of(doors)->climb);
    } else {
        ascent_handle_common(app, action);
    }
}

/* In words too, since a terminal may have no colours. */
static Line colours_of(const Level *level)
{
    int warm = 0;
    int cool = 0;
    for (int i = 0; i < level->brick_count; i++) {
        warm += (traits_of_brick(&level->bricks[i].brick) & IS_WARM) != 0;
        cool += (traits_of_brick(&level->bricks[i].brick) & IS_COOL) != 0;
    }
    return line_format("%d red/yellow, %d green/blue", warm, cool);
}

/* A brick is one or two pixels each way. The empty lower half of the field is cut off. */
static void draw_wall(Canvas *canvas, Rect area, const Level *level)
{
    const bool boss = level->boss != SPECIES_NONE;
    const int zoom = area.width >= 30 ? 2 : 1;
    const Rect clip = canvas_clip(canvas, area);
    const Rect picture = {area.x + (area.width - 15 * zoom) / 2, area.y + (boss ? zoom : 1 - zoom),
                          15 * zoom, boss ? 10 : 10 * zoom};
    draw_preview(canvas, picture, level);
    if (boss)
        draw_portrait(canvas,
                      (Rect){area.x + (area.width - 9 * zoom) / 2, area.y, 9 * zoom, 1 + 2 * zoom},
                      level->boss);
    canvas->clip = clip;
}

static void draw_door(Canvas *canvas, const Doors *doors, int door)
{
    const Rect box = place_of(doors, canvas, door);
    const Level *level = &doors->levels[door];
    const Player next = floor_beyond(*player_of(doors), door);
    const bool selected = door == doors->selected;
    const bool tall = page_has_tall_cards(page_inside(canvas));
    draw_box(canvas, box, selected ? BORDER_HEAVY : BORDER_ROUND,
             selected ? COLOUR_ACCENT : COLOUR_LINE, COLOUR_PANEL);
    draw_title(canvas, box, (Style){selected ? COLOUR_ACCENT : COLOUR_TEXT, BOLD},
               line_format(selected ? "> %s <" : "%s", level->name).text);
    draw_wall(canvas, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 4 - tall}, level);
    const int bottom = box.y + box.height - 1;
    if (tall)
        draw_centred(canvas, box, bottom - 3, INK(COLOUR_QUIET), colours_of(level).text);
    draw_centred(canvas, box, bottom - 2, (Style){COLOUR_TEXT, BOLD},
                 line_format("target %s", number_describe(floor_target(&next)).text).text);
    draw_centred(canvas, rect_inset(box, 1, 0), bottom - 1, INK(COLOUR_GOOD),
                 line_format("%s%s", tall ? "reward: " : "", reward_describe(&next).text).text);
}

static void draw(void *state, App *app)
{
    const Doors *doors = state;
    const Player *player = player_of(doors);
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(
        canvas,
        line_format("%sFLOOR %d", doors->count > 1 ? "CHOOSE " : "", player->level_index + 2).text);
    for (int door = 0; door < doors->count; door++)
        draw_door(canvas, doors, door);
    const int bottom = page.y + page.height - 1;
    draw_wrapped(canvas, (Rect){page.x, bottom - 3, page.width, 3},
                 INK(doors->count == 1 ? COLOUR_BAD : COLOUR_QUIET),
                 boss_ahead_describe(player, true).text);
    draw_perks_held(canvas, (Rect){page.x, bottom, page.width, 1}, &player->climb, NO_PERK);
    const Line choose = line_format("%s choose|", canvas->look.left_right);
    app->hints =
        page_hints(canvas, "%sspace play|c perks|t home", doors->count > 1 ? choose.text : "");
}

static void on_close(void *state, App *app)
{
    (void)app;
    for (int door = 0; door < DOORS; door++)
        level_destroy(&((Doors *)state)->levels[door]);
}

static const ScreenType DOORS_SCREEN = {.handle = handle, .draw = draw, .close = on_close};

void doors_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    Doors *doors = allocate(1, sizeof *doors);
    *doors = (Doors){autosave, go_on, .count = ascent_door_count(&autosave->run->game->player)};
    for (int door = 0; door < doors->count; door++) {
        const Player next = floor_beyond(*player_of(doors), door);
        doors->levels[door] = floor_make(&next);
    }
    app_push(app, &DOORS_SCREEN, doors);
}
