#include "view/ui/banner.h"

#include "game/objects/enemy.h"
#include "view/field/scenery.h"
#include "view/paint/lettering.h"
#include "view/ui/medals.h"
#include "view/ui/perks.h"

#include <stdlib.h>

enum { CARD_ALPHA = OPAQUE * 7 / 8 };

typedef enum Heading { HEADING_NONE, HEADING_PLAIN, HEADING_LETTERED } Heading;

static bool is_free_of_bricks(const Canvas *canvas, Rect area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell_at(canvas, x, y);
            if (!cell || cell->solid)
                return false;
        }
    }
    return true;
}

/* Under the bricks, and if possible above the aim guide. Its height is 0 if it has no place. */
static Rect find_place(const Scene *scene, int width, int height)
{
    const Rect field = scene->viewport->field;
    width = min_int(width, field.width);
    Rect card = {field.x + (field.width - width) / 2, field.y + field.height * 2 / 3 - height,
                 width, height};
    if (scene->game->boss) { /* and under the arrows that point at it */
        const Object *boss = &scene->game->boss->object;
        card.y = max_int(
            card.y, viewport_y(scene->viewport, boss->position.y + boss->shape.half_size.y) + 2);
    }
    for (; card.y + height < viewport_banner_row(scene->viewport); card.y++) {
        if (card.y > field.y && is_free_of_bricks(scene->canvas, card))
            return card;
    }
    return (Rect){0};
}

static int heading_rows(Heading heading, int zoom)
{
    return heading == HEADING_LETTERED ? LETTER_HEIGHT * zoom / 2 + 2 : 2 * (int)heading;
}

static void draw_heading(const Scene *scene, Rect card, const World *world, Heading heading)
{
    Canvas *canvas = scene->canvas;
    const int zoom = scene->viewport->zoom;
    const Colour colour =
        canvas->look.painted ? ink_colour(&canvas->look, world->caption) : COLOUR_TEXT;
    if (heading == HEADING_LETTERED)
        draw_lettering(canvas, card.x + (card.width - lettering_width(world->title) * zoom) / 2,
                       2 * card.y + 1, zoom, world->title, colour);
    else
        draw_centred(canvas, card, card.y, (Style){colour, BOLD}, world->title);
    draw_centred(canvas, card, card.y + heading_rows(heading, zoom) - 1, INK(COLOUR_QUIET),
                 world->motto);
}

/* In an ascent: the target, and a boss's handicaps or else the perk that the kit starts with. */
static Line task_of(const Game *game)
{
    const Held *first = game->player.climb.slots;
    if (!game->ascent.on)
        return (Line){""};
    const Line card = line_format("%s: %s", perk_title(first->perk, first->rank).text,
                                  perk_describe(first->perk, first->rank).text);
    return line_format("Reach %s. %s", number_describe(game->ascent.target).text,
                       game->player.level_index == 0
                           ? card.text
                           : handicaps_describe(game->ascent.build.handicaps, true).text);
}

/* Returns whether it had room. */
static bool draw_card(const Scene *scene, Banner banner, Heading heading)
{
    Canvas *canvas = scene->canvas;
    const Game *game = scene->game;
    const Level *level = &game->level;
    const int zoom = scene->viewport->zoom;
    const Line task = task_of(game);
    /* The top bar names the level too, so a world's heading takes the name's place. */
    const char *title = heading == HEADING_NONE ? level->name : "";
    Line name = line_format("%s%s%s%s", title, title[0] && level->author[0] ? " " : "",
                            level->author[0] ? "by " : "", level->author);
    if (banner.card)
        name = banner.card->note;
    const int room = scene->viewport->field.width;
    const Wording wording = goals_width(game, IN_FULL) + 4 <= room ? IN_FULL : IN_BRIEF;
    const int goals = banner.medals ? goals_width(game, wording) : 0;

    const int task_width = min_int(text_width(task.text), room - 4);
    const int task_rows = wrapped_height(task.text, task_width);
    int width = max_int(max_int(text_width(name.text), goals), task_width);
    if (heading != HEADING_NONE)
        width = max_int(width, text_width(banner.world->motto));
    if (heading == HEADING_LETTERED)
        width = max_int(width, lettering_width(banner.world->title) * zoom);
    const int top = heading_rows(heading, zoom);
    const Rect card =
        find_place(scene, width + 4, top + (name.text[0] != '\0') + banner.medals + task_rows);
    if (card.height == 0 || (heading == HEADING_LETTERED && width > room * 3 / 4))
        return false;

    canvas_panel(canvas, card, COLOUR_PANEL, CARD_ALPHA);
    if (heading != HEADING_NONE)
        draw_heading(scene, card, banner.world, heading);
    draw_centred(canvas, card, card.y + top, (Style){COLOUR_TEXT, BOLD}, name.text);
    const int y = card.y + top + (name.text[0] != '\0');
    if (banner.medals)
        draw_goals(canvas, card.x + (card.width - goals) / 2, y, game, wording);
    draw_wrapped(canvas, (Rect){card.x, y, card.width, task_rows}, INK(COLOUR_ACCENT), task.text);
    return true;
}

typedef struct WordPlace {
    const Viewport *viewport;
    Rect row;
} WordPlace;

/* Balls are drawn over the word, so one in its row would hide a letter and be hard to find. */
static void move_above_ball(const void *ball, void *context)
{
    WordPlace *place = context;
    const Viewport *viewport = place->viewport;
    const int y = viewport_y(viewport, ((const Object *)ball)->position.y);
    if (abs(y - place->row.y) <= viewport->zoom)
        place->row.y = max_int(y - viewport->zoom - 1, viewport->field.y);
}

static void draw_word(const Scene *scene, const char *word, Colour colour)
{
    const Viewport *viewport = scene->viewport;
    const int width = text_width(word) + 4;
    WordPlace place = {viewport,
                       {viewport->field.x + (viewport->field.width - width) / 2,
                        viewport_banner_row(viewport) - 1, width, 1}};
    pool_inspect(&scene->game->objects.pools[KIND_BALL], move_above_ball, &place);
    canvas_panel(scene->canvas, place.row, COLOUR_PANEL, CARD_ALPHA);
    draw_centred(scene->canvas, place.row, place.row.y, (Style){colour, BOLD}, word);
}

void draw_banner(const Scene *scene, Banner banner)
{
    const Game *game = scene->game;
    const Look *look = &scene->canvas->look;
    World world;
    if (banner.card) {
        world = *banner.world;
        text_copy_printable(world.title, sizeof world.title, slice_of(banner.card->title));
        text_copy_printable(world.motto, sizeof world.motto, slice_of(banner.card->motto.text));
        banner.world = &world;
    }
    if (game->phase == PHASE_CLEARED) {
        draw_word(scene,
                  game->stats.bonus > 0 ? line_format("CLEARED  +%d bonus", game->stats.bonus).text
                                        : "CLEARED",
                  COLOUR_GOOD);
    } else if (banner.resuming) {
        draw_word(scene, "READY", COLOUR_TEXT);
    } else if (game->phase == PHASE_SERVING && game->ticks == 0) {
        Heading heading =
            look->rich && look->charset == CHARSET_UNICODE ? HEADING_LETTERED : HEADING_PLAIN;
        heading = banner.world ? heading : HEADING_NONE;
        while (!draw_card(scene, banner, heading) && heading > HEADING_NONE)
            heading--;
    }
}

void draw_file_warnings(Canvas *canvas, Rect field, const Error *warnings, int count)
{
    enum { ROWS_OF_BANNER = 6 };
    const bool capitals = canvas->capitals;
    canvas->capitals = false; /* an option must be shown as it is typed */
    int y = field.y + field.height - ROWS_OF_BANNER;
    for (int i = count - 1; i >= 0; i--) {
        const Line text = warnings[i].line > 0
                              ? line_format("Line %d: %s", warnings[i].line, warnings[i].cause)
                              : line_format("Warning: %s", warnings[i].cause);
        const int lines = wrapped_height(text.text, field.width);
        y -= lines;
        draw_wrapped(canvas, (Rect){field.x, y, field.width, lines}, INK(COLOUR_BAD), text.text);
    }
    canvas->capitals = capitals;
}
