#include "view/ui/hud.h"

#include "base/text.h"
#include "game/objects/boss.h"
#include "game/objects/enemy.h"
#include "view/field/capsules.h"
#include "view/paint/lettering.h"
#include "view/ui/build_panel.h"
#include "view/ui/hints.h"
#include "view/ui/medals.h"
#include "view/ui/tally.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_HEARTS = 6,
    TIMER_BAR = 6,
    WIDEST_HEALTH_BAR = 48,
    NARROWEST_PANEL = 18,
    WIDEST_PANEL = 26,
    LEAST_STATUS = 13, /* a timer, or "space serves" */
    MOST_PIPS = 6,
};

Colour combo_colour(const Game *game)
{
    static const Colour HEAT[] = {COLOUR_QUIET, HUE_CYAN, HUE_YELLOW, HUE_ORANGE, HUE_PINK};
    const int steps = score_multiplier(game) - 1;
    const int most = max_int(game->rules.most_multiplier - 1, 1);
    return HEAT[(steps * (COUNT_OF(HEAT) - 1) + most - 1) / most];
}

/* Returns the column where it begins. */
static int draw_lives(Canvas *canvas, int right, int y, int lives)
{
    const bool ascii = canvas->look.charset == CHARSET_ASCII;
    const Line text = ascii || lives > MOST_HEARTS || lives == 0
                          ? line_format(" %s %d ", ascii ? "lives" : "♥", lives)
                          : line_format(" %.*s ", lives * (int)(sizeof "♥" - 1), "♥♥♥♥♥♥");
    const int left = right - text_width(text.text);
    canvas_text(canvas, left, y,
                INK(shaded(HUE_RED, canvas->look.rich ? SHADE_PLAIN : SHADE_BASIC)), text.text);
    return left;
}

/* The score, the multiplier, and pips that fill up to its next step. Returns the next column. */
static int draw_score(Canvas *canvas, Rect bar, const Game *game)
{
    static const Glyph PIPS[] = {{.ascii = '.', .unicode = L'▱', .console = L'·'},
                                 {.ascii = '#', .unicode = L'▰', .console = '#'}};
    const Look *look = &canvas->look;
    const int y = bar.y;
    const ComboProgress combo = combo_progress(game);
    const Style style = {look->rich ? combo_colour(game) : COLOUR_TEXT,
                         look->rich ? BOLD : PLAIN_TEXT};
    int x = canvas_text(canvas, bar.x, y, (Style){COLOUR_TEXT, style.emphasis},
                        line_format(" %06" PRId64 " ", game->player.score).text);
    x = canvas_text(canvas, x, y, style, line_format("x%d ", combo.multiplier).text);
    const int pips =
        min_int(combo.needed, bar.width > LEAST_WIDTH + MOST_PIPS ? MOST_PIPS : MOST_PIPS / 2);
    for (int pip = 0; pip < pips; pip++)
        canvas_put(canvas, x++, y,
                   canvas_pick(canvas, PIPS[pip < pips * combo.hits / combo.needed]),
                   INK(style.colour));
    return canvas_text(canvas, x, y, INK(COLOUR_TEXT), " ");
}

/* Returns the column where it begins. */
static int draw_clock(Canvas *canvas, int right, int y, int ticks)
{
    const Line time = time_describe(ticks);
    const int width = text_width(time.text) + 2;
    draw_title(canvas, (Rect){right - width, y, width, 1}, INK(COLOUR_TEXT), time.text);
    return right - width;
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

/* As many as fit. Returns whether there were any. */
static bool draw_row_of_timers(Canvas *canvas, Rect row, const Game *game)
{
    int x = row.x;
    for (Power power = 0; power < POWER_COUNT; power++) {
        if (game->timers[power] == 0)
            continue;
        const int width = (int)strlen(POWERS[power].name) + 1 + TIMER_BAR;
        if (x + width <= row.x + row.width) {
            draw_timer(canvas, (Rect){x, row.y, width, 1}, game, power);
            x += width + 2;
        }
    }
    return x > row.x;
}

/* At the gap's right end. Returns what is left of the gap. */
static Rect draw_health(Canvas *canvas, Rect gap, const Game *game)
{
    const Enemy *boss = game->boss;
    const int width = min_int(gap.width / 2 - 1, WIDEST_HEALTH_BAR);
    gap.width -= width + 1;
    draw_bar(canvas, (Rect){gap.x + gap.width, gap.y, width, 1}, boss->health,
             game->rules.species[boss->species].health,
             boss_is_shielded(game) ? HUE_CYAN : COLOUR_BAD);
    return gap;
}

static Rect row_of(Rect area, int row)
{
    return (Rect){area.x, area.y + row, area.width, 1};
}

static int count_timers(const Game *game)
{
    int count = 0;
    for (Power power = 0; power < POWER_COUNT; power++)
        count += game->timers[power] > 0;
    return count;
}

/* The multiplier in large figures, the score to beat, what has paid so far, and the timers. */
static void draw_side_panel(Canvas *canvas, Rect box, const Game *game, int64_t best)
{
    enum { BAR_ROW = 3, BRICKS_ROW = 5, TALLY_ROW = 8 };
    const int timers = count_timers(game);
    box.height =
        min_int(box.height, TALLY_ROW + tally_rows(&game->stats) + timers + (timers > 0) + 2);
    const Rect inside = rect_inset(box, 2, 1);
    const ComboProgress combo = combo_progress(game);
    const Line text = line_format("*%d", combo.multiplier);
    draw_sheet(canvas, box, NULL);
    draw_lettering(canvas, inside.x + (inside.width - lettering_width(text.text)) / 2,
                   2 * inside.y + 1, 1, text.text, combo_colour(game));
    draw_bar(canvas, row_of(inside, BAR_ROW), combo.hits, combo.needed, combo_colour(game));
    if (best > 0)
        draw_labelled(
            canvas, row_of(inside, BRICKS_ROW + 1), "Best",
            line_format("%06" PRId64, game->player.score > best ? game->player.score : best));
    draw_labelled(canvas, row_of(inside, BRICKS_ROW), "Bricks left",
                  line_format("%d", game->bricks.target_count));
    int row = inside.height;
    for (Power power = 0; power < POWER_COUNT && row > TALLY_ROW; power++) {
        if (game->timers[power] > 0)
            draw_timer(canvas, row_of(inside, --row), game, power);
    }
    draw_tally(canvas, (Rect){inside.x, inside.y + TALLY_ROW, inside.width, row - TALLY_ROW},
               &game->stats);
}

/* Its width is 0 where there is no room for it. */
static Rect side_panel_box(const Viewport *viewport)
{
    const Rect frame = viewport_frame(viewport);
    const int x = frame.x + frame.width + 1;
    const int room = viewport->area.x + viewport->area.width - x - 1;
    return (Rect){x, frame.y, room >= NARROWEST_PANEL ? min_int(room, WIDEST_PANEL) : 0,
                  frame.height};
}

/* As many as fit, from the first on. */
static void draw_first_hints(Canvas *canvas, Rect row, const char *all)
{
    Hints hints = hints_in((Rect){0}, 0, "%s", all);
    while (hints_width(hints.text) > row.width && strchr(hints.text, '|'))
        *strrchr(hints.text, '|') = '\0';
    hints.row = (Rect){row.x, row.y, hints_width(hints.text), 1};
    if (hints.row.width <= row.width)
        draw_hints(canvas, hints);
}

/* The goals or the score to beat take the right end, unless a notice needs the whole row. */
static void draw_status(Canvas *canvas, Rect row, const Game *game, const Hud *hud, bool timers)
{
    if (hud->race && !hud->urgent_hints) {
        draw_race_bars(canvas, row, hud->race);
        return;
    }
    const Line best = hud->best > 0 ? line_format("best %06" PRId64, hud->best) : (Line){""};
    const int width = hud->medals ? goals_width(game, IN_BRIEF) : text_width(best.text);
    const int least = hud->urgent_hints || timers ? LEAST_STATUS : 0;
    const int needed = hud->notice ? notice_width(hud->notice) : least;
    if (width > 0 && needed + 2 * (needed > 0) + width <= row.width) {
        const int x = row.x + row.width - width;
        if (hud->medals)
            draw_goals(canvas, x, row.y, game, IN_BRIEF);
        else
            canvas_text(canvas, x, row.y,
                        INK(game->player.score > hud->best ? COLOUR_GOOD : COLOUR_QUIET),
                        best.text);
        row.width -= width + 2;
    }
    if (hud->notice)
        draw_notice(canvas, row, hud->notice);
    else if (game->ascent.on && build_panel_width(canvas->width) == 0 && !hud->urgent_hints)
        draw_build_strip(canvas, row, game);
    else if (!timers || !draw_row_of_timers(canvas, row, game))
        draw_first_hints(canvas, row, hud->hints);
}

/*
 * Where "10/30 Castle: The Warden, 2 watching" does not fit, it loses its world, then its number
 * and its "The", and then what follows the level's name.
 */
static Line caption_within(const char *caption, int width)
{
    if (text_width(caption) <= width)
        return line_format("%s", caption);
    const size_t digits = strspn(caption, "0123456789/");
    const int number = caption[digits] == ' ' ? (int)digits + 1 : 0;
    const char *colon = strstr(caption, ": ");
    const char *name = colon ? colon + strlen(": ") : caption + number;
    const Line numbered = line_format("%.*s%s", number, caption, name);
    if (text_width(numbered.text) <= width)
        return numbered;
    name += slice_starts(slice_of(name), "The ") ? strlen("The ") : 0;
    Slice kept = {name, text_width(name) <= width ? strlen(name) : strcspn(name, ",(")};
    return take_wrapped_line(&kept, width);
}

/* A watched player's name comes first, and is the last thing to go. */
static Line title_within(const Hud *hud, int width)
{
    if (!hud->player)
        return caption_within(hud->caption, width);
    const Line prefix = line_format("%s: ", hud->player);
    const Line both = line_format(
        "%s%s", prefix.text, caption_within(hud->caption, width - text_width(prefix.text)).text);
    return text_width(both.text) <= width ? both : line_format("%s", hud->player);
}

static void draw_caption(Canvas *canvas, Rect bar, Rect gap, const Hud *hud)
{
    const Line text = title_within(hud, gap.width - 2);
    const int width = min_int(text_width(text.text) + 2, gap.width);
    const int x = clamp(bar.x + (bar.width - width) / 2, gap.x, gap.x + gap.width - width);
    draw_title(canvas, (Rect){x, gap.y, width, 1},
               (Style){hud->caption_colour, canvas->look.rich ? BOLD : PLAIN_TEXT}, text.text);
}

static bool has_status(const Hud *hud, bool room_for_hints)
{
    return hud->notice || (hud->urgent_hints && room_for_hints) || hud->medals || hud->race ||
           (hud->player && room_for_hints);
}

/* With no free row under the field, the two share the top bar. A notice hides the caption. */
static void draw_caption_and_status(Canvas *canvas, Rect top, Rect gap, const Game *game,
                                    const Hud *hud, bool timers)
{
    const int half = gap.width / 2;
    const Line title = title_within(hud, half - 2);
    const int width = hud->notice ? 0 : min_int(text_width(title.text) + 2, half);
    const int start = width > 0 ? width + 2 : 0;
    canvas_paint(canvas, gap, COLOUR_PAGE);
    draw_caption(canvas, top, (Rect){gap.x, gap.y, width, 1}, hud);
    draw_status(canvas, (Rect){gap.x + start, gap.y, gap.width - start - 1, 1}, game, hud, timers);
}

void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const Hud *hud)
{
    const Rect area = viewport->area;
    const Rect frame = viewport_frame(viewport);
    const Rect across = area.width <= PAGE_WIDTH || frame.width > area.width ? area : frame;
    const Rect bottom = {across.x, frame.y + frame.height, across.width, 1};
    /* Without paint, the top bar is written into the frame's edge, unless that is too short. */
    const bool in_edge = !canvas->look.painted && frame.width >= LEAST_WIDTH;
    const Rect top =
        in_edge ? rect_inset(row_of(frame, 0), 1, 0) : (Rect){across.x, frame.y, across.width, 1};
    if (!in_edge)
        canvas_paint(canvas, top, COLOUR_PAGE);
    const bool climbing = game->ascent.on;
    const int left = climbing ? draw_target(canvas, top, game) : draw_score(canvas, top, game);
    int right = top.x + top.width;
    if (!versus_is_on(game))
        right = draw_clock(canvas, draw_lives(canvas, right, top.y, game->player.lives), top.y,
                           hud->race ? hud->race->ticks : game->ticks);
    Rect gap = {left, top.y, right - left, 1};
    if (game->boss && !climbing) /* in an ascent, the target is the boss's health */
        gap = draw_health(canvas, gap, game);

    if (climbing && build_panel_width(area.width) > 0)
        draw_build_panel(canvas, viewport, game);
    const Rect panel = climbing ? (Rect){0} : side_panel_box(viewport);
    if (panel.width > 0)
        draw_side_panel(canvas, panel, game, hud->best);
    const bool timers = panel.width == 0 && !hud->urgent_hints && count_timers(game) > 0;
    const bool has_bottom = bottom.y < area.y + area.height;
    if (has_bottom)
        canvas_paint(canvas, bottom, COLOUR_PAGE);
    if (has_bottom && !hud->names_below) {
        draw_caption(canvas, top, gap, hud);
        draw_status(canvas, rect_inset(bottom, 1, 0), game, hud, timers);
    } else if (has_status(hud, !has_bottom || gap.width > 3 * LEAST_STATUS) || timers) {
        draw_caption_and_status(canvas, top, gap, game, hud, timers);
    } else {
        draw_caption(canvas, top, gap, hud);
    }
}
