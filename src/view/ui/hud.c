#include "view/ui/hud.h"

#include "base/text.h"
#include "game/objects/enemy.h"
#include "view/field/capsules.h"
#include "view/ui/hints.h"
#include "view/ui/medals.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_HEARTS = 6,
    TIMER_BAR = 6,
    HEALTH_BAR = 24,
    NARROWEST_PANEL = 18,
    WIDEST_PANEL = 26,
    PANEL_HEIGHT = 19,
};

Colour combo_colour(const Game *game)
{
    static const Colour HEAT[] = {COLOUR_QUIET, HUE_CYAN, HUE_YELLOW, HUE_ORANGE, HUE_PINK};
    return HEAT[clamp(score_multiplier(game) - 1, 0, COUNT_OF(HEAT) - 1)];
}

/* Returns the column where it begins. */
static int draw_lives(Canvas *canvas, int right, int y, int lives)
{
    const bool ascii = canvas->look.charset == CHARSET_ASCII;
    char text[LINE_SIZE];
    if (ascii || lives > MOST_HEARTS || lives == 0)
        snprintf(text, sizeof text, " %s %d ", ascii ? "lives" : "♥", lives);
    else
        snprintf(text, sizeof text, " %.*s ", lives * (int)(sizeof "♥" - 1), "♥♥♥♥♥♥");
    const int left = right - text_width(text);
    canvas_text(canvas, left, y,
                INK(shaded(HUE_RED, canvas->look.rich ? SHADE_PLAIN : SHADE_BASIC)), text);
    return left;
}

/* Returns the column after it. */
static int draw_score(Canvas *canvas, int x, int y, const Game *game)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, " %06" PRId64 " ", game->player.score);
    x = canvas_text(canvas, x, y, (Style){COLOUR_TEXT, canvas->look.rich ? BOLD : PLAIN_TEXT},
                    text);
    snprintf(text, sizeof text, "x%d ", score_multiplier(game));
    return score_multiplier(game) > 1
               ? canvas_text(canvas, x, y, (Style){combo_colour(game), BOLD}, text)
               : x;
}

/* Its name at the left of the row, and a bar at the right. */
static void draw_timer(Canvas *canvas, Rect row, const Game *game, Power power)
{
    const bool capitals = canvas->capitals;
    canvas->capitals = true;
    canvas_text(canvas, row.x, row.y, (Style){power_colour(power), BOLD}, POWERS[power].name);
    canvas->capitals = capitals;
    draw_bar(canvas, (Rect){row.x + row.width - TIMER_BAR, row.y, TIMER_BAR, 1},
             game->timers[power], SECONDS(game->rules.powers[power].seconds), power_colour(power));
}

/* As many as fit. Returns the column after them. */
static int draw_row_of_timers(Canvas *canvas, Rect row, const Game *game)
{
    int x = row.x;
    for (Power power = 0; power < POWER_COUNT; power++) {
        const int width =
            game->timers[power] > 0 ? (int)strlen(POWERS[power].name) + TIMER_BAR + 3 : 0;
        if (width == 0 || x + width > row.x + row.width)
            continue;
        canvas_fill(canvas, (Rect){x, row.y, width, 1}, L' ', INK(COLOUR_TEXT));
        draw_timer(canvas, (Rect){x + 1, row.y, width - 2, 1}, game, power);
        x += width;
    }
    return x;
}

static void draw_health(Canvas *canvas, Rect field, const Game *game)
{
    const Enemy *boss = game->boss;
    const char *name = SPECIES[boss->species].name;
    const int width = min_int(HEALTH_BAR * field.width / STANDARD_WIDTH, 2 * HEALTH_BAR);
    const int left = field.x + (field.width - width - (int)strlen(name) - 1) / 2;
    const bool capitals = canvas->capitals;
    canvas->capitals = true;
    const int x = canvas_text(canvas, left, field.y, (Style){COLOUR_BAD, BOLD}, name) + 1;
    canvas->capitals = capitals;
    draw_bar(canvas, (Rect){x, field.y, width, 1}, boss->health,
             game->rules.species[boss->species].health, COLOUR_BAD);
}

static void draw_figure(Canvas *canvas, Rect row, const char *label, Colour colour, Line figure)
{
    draw_at_ends(canvas, row, INK(COLOUR_QUIET), label, (Style){colour, BOLD}, figure.text);
}

static Rect row_of(Rect area, int row)
{
    return (Rect){area.x, area.y + row, area.width, 1};
}

static void draw_side_panel(Canvas *canvas, Rect box, const Game *game, int64_t best)
{
    const Rect inside = rect_inset(box, 2, 1);
    const Rules *rules = &game->rules;
    const int multiplier = score_multiplier(game);
    const bool beaten = game->player.score > best;
    draw_panel(canvas, box, NULL);
    draw_figure(canvas, row_of(inside, 0), "best", beaten && best > 0 ? COLOUR_GOOD : COLOUR_TEXT,
                line_format("%06" PRId64, beaten ? game->player.score : best));
    draw_figure(canvas, row_of(inside, 1), "time", COLOUR_TEXT, time_describe(game->ticks));
    draw_figure(canvas, row_of(inside, 2), "bricks", COLOUR_TEXT,
                line_format("%d", game->bricks.target_count));
    draw_figure(canvas, row_of(inside, 4), "combo", combo_colour(game),
                line_format("x%d", multiplier));
    draw_bar(canvas, row_of(inside, 5), game->stats.streak,
             rules->hits_per_multiple * (rules->most_multiplier - 1), combo_colour(game));

    int row = 7;
    for (Power power = 0; power < POWER_COUNT && row < inside.height; power++) {
        if (game->timers[power] > 0)
            draw_timer(canvas, row_of(inside, row++), game, power);
    }
}

/* It grows downwards with the timers. Its width is 0 where there is no room for it. */
static Rect side_panel_box(const Viewport *viewport, const Game *game)
{
    const Rect frame = viewport_frame(viewport);
    const int x = frame.x + frame.width + 1;
    const int room = viewport->area.x + viewport->area.width - x - 1;
    int timers = 0;
    for (Power power = 0; power < POWER_COUNT; power++)
        timers += game->timers[power] > 0;
    return (Rect){x, frame.y, room >= NARROWEST_PANEL ? min_int(room, WIDEST_PANEL) : 0,
                  min_int(8 + timers + (timers > 0), min_int(PANEL_HEIGHT, frame.height))};
}

/* The score to beat takes the right end, if the hints or the timers leave it free. */
static void draw_footer(Canvas *canvas, Rect row, const Game *game, const Hud *hud, bool has_panel)
{
    int end = has_panel ? row.x : draw_row_of_timers(canvas, row, game);
    if (end == row.x) {
        const Hints hints = hints_in(row, row.y, "%s", hud->hints);
        draw_hints(canvas, hints);
        end += (row.width + hints_width(hints.text)) / 2;
    }
    char text[LINE_SIZE];
    const int x = row.x + row.width - 1 - snprintf(text, sizeof text, "best %06" PRId64, hud->best);
    if (hud->best > 0 && !has_panel && x > end + 1)
        canvas_text(canvas, x, row.y,
                    INK(game->player.score > hud->best ? COLOUR_GOOD : COLOUR_QUIET), text);
}

/* One to a row, at the area's bottom. */
static void draw_column_of_hints(Canvas *canvas, Rect area, const char *hints)
{
    int y = area.y + area.height - hints_count(hints);
    for (Slice rest = slice_of(hints); rest.length > 0; y++) {
        const Slice hint = slice_take_until(&rest, '|');
        draw_hints(canvas, hints_in(area, y, "%.*s", QUOTED(hint)));
    }
}

void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const Hud *hud)
{
    const Rect area = viewport->area;
    const Rect frame = viewport_frame(viewport);
    const int left = draw_score(canvas, frame.x + 2, frame.y, game);
    const int corner = frame.x + frame.width - 2;
    const int right =
        versus_is_on(game) ? corner : draw_lives(canvas, corner, frame.y, game->player.lives);
    const int margin = max_int(left - frame.x, frame.x + frame.width - right) + 1;
    Rect middle = {frame.x + margin, frame.y, frame.width - 2 * margin, 1};
    if (middle.width < text_width(hud->caption) + 2)
        middle = (Rect){left, frame.y, right - left, 1};
    /* Where "4/30 Castle: Keep" does not fit, "Keep" says the most. */
    const char *colon = strstr(hud->caption, ": ");
    const char *caption =
        colon && middle.width < text_width(hud->caption) + 2 ? colon + 2 : hud->caption;

    const Rect panel = side_panel_box(viewport, game);
    const bool has_footer = frame.y + frame.height < area.y + area.height;
    if (panel.width > 0)
        draw_side_panel(canvas, panel, game, hud->best);
    if (has_footer)
        draw_footer(canvas, row_of(frame, frame.height), game, hud, panel.width > 0);
    else if (panel.width > 0)
        draw_column_of_hints(canvas, (Rect){panel.x, frame.y, panel.width, frame.height - 1},
                             hud->hints);
    if (has_footer || panel.width > 0 || draw_row_of_timers(canvas, middle, game) == middle.x)
        draw_title(canvas, middle,
                   (Style){hud->caption_colour, canvas->look.rich ? BOLD : PLAIN_TEXT}, caption);
    if (game->boss)
        draw_health(canvas, viewport->field, game);
}
