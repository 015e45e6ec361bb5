#include "view/hud.h"

#include "base/text.h"
#include "game/enemy.h"
#include "view/hints.h"
#include "view/sprites.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_HEARTS = 6, TIMER_BARS = 5 };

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
    canvas_text(canvas, left, y, INK(HUE_RED), text);
    return left;
}

/* Returns the column after it. */
static int draw_score(Canvas *canvas, int x, int y, const Game *game)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, " %06" PRId64 " ", game->player.score);
    x = canvas_text(canvas, x, y, INK(COLOUR_TEXT), text);
    snprintf(text, sizeof text, "x%d ", score_multiplier(game));
    return score_multiplier(game) > 1
               ? canvas_text(canvas, x, y, (Style){COLOUR_ACCENT, BOLD}, text)
               : x;
}

/* Returns whether any is running. */
static bool draw_timers(Canvas *canvas, Rect area, const Game *game)
{
    const bool capitals = canvas->capitals;
    canvas->capitals = true;
    int x = area.x;
    for (Power power = 0; power < POWER_COUNT; power++) {
        const PowerInfo *info = &POWERS[power];
        const int width = game->timers[power] > 0 ? (int)strlen(info->name) + TIMER_BARS + 3 : 0;
        if (width == 0 || x + width > area.x + area.width)
            continue;
        const int bars = min_int(1 + (game->timers[power] - 1) * TIMER_BARS /
                                         max_int(SECONDS(game->rules.powers[power].seconds), 1),
                                 TIMER_BARS);
        const Style style = INK(power_colour(power));
        canvas_fill(canvas, (Rect){x, area.y, width, 1}, L' ', style);
        const int bar_x = canvas_text(canvas, x + 1, area.y, style, info->name) + 1;
        canvas_fill(canvas, (Rect){bar_x, area.y, bars, 1},
                    canvas_pick(canvas, (Glyph){.ascii = '|', .unicode = L'▌'}), style);
        x += width;
    }
    canvas->capitals = capitals;
    return x > area.x;
}

static void draw_health(Canvas *canvas, Rect field, const Game *game)
{
    const Enemy *boss = game->boss;
    const int full = game->rules.species[boss->species].health;
    const SpeciesInfo *info = &SPECIES[boss->species];
    const int left = field.x + (field.width - full - (int)strlen(info->name) - 1) / 2;
    const int x = canvas_text(canvas, left, field.y, (Style){COLOUR_BAD, BOLD}, info->name) + 1;
    canvas_fill(canvas, (Rect){x, field.y, full, 1},
                canvas_pick(canvas, (Glyph){.ascii = '.', .unicode = L'─'}), INK(COLOUR_QUIET));
    canvas_fill(canvas, (Rect){x, field.y, boss->health, 1},
                canvas_pick(canvas, (Glyph){.ascii = '#', .unicode = L'━', .console = L'═'}),
                INK(COLOUR_BAD));
}

void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const char *caption,
              const char *hints)
{
    const Rect frame = viewport_frame(viewport);
    const int left = draw_score(canvas, frame.x + 2, frame.y, game);
    const int right = draw_lives(canvas, frame.x + frame.width - 2, frame.y, game->player.lives);
    const int margin = max_int(left - frame.x, frame.x + frame.width - right) + 1;
    const Rect middle = {frame.x + margin, frame.y, frame.width - 2 * margin, 1};
    const Rect footer = {frame.x, frame.y + frame.height, frame.width, 1};

    if (footer.y < canvas->height && !draw_timers(canvas, footer, game))
        draw_hints(canvas, hints_in(footer, footer.y, "%s", hints));
    if (footer.y < canvas->height || !draw_timers(canvas, middle, game))
        draw_title(canvas, middle, INK(COLOUR_TEXT), caption);
    if (game->boss)
        draw_health(canvas, viewport->field, game);
}
