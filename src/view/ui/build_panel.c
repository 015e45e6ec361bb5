#include "view/ui/build_panel.h"

#include "game/ascent/floor.h"
#include "game/ascent/outlook.h"
#include "view/paint/lettering.h"
#include "view/ui/perks.h"

#include <inttypes.h>

enum { LIT_TICKS = SECONDS(1) / 2, LOST_TICKS = SECONDS(3) / 2, BAR_STEPS = 1000 };

int build_panel_width(int area_width)
{
    const int spare = area_width - FIELD_COLUMNS - FRAME_COLUMNS;
    return spare < 16 ? 0 : min_int(spare, area_width < 2 * PAGE_WIDTH ? 22 : 36);
}

Viewport viewport_beside_build(Rect area, int width, int height, int most_zoom)
{
    const Rect left = {area.x, area.y, area.width - build_panel_width(area.width), area.height};
    Viewport viewport = viewport_within(left, width, height, most_zoom);
    viewport.area = area;
    /* A floor's bricks are four columns wide, so only at three quarters are they all alike. */
    if (viewport.field.width < width && area.width >= width * 3 / 4) {
        viewport.field.width = width * 3 / 4;
        viewport.field.x = area.x + (area.width - viewport.field.width + 1) / 2;
    }
    return viewport;
}

static Colour heat_of(int64_t multiplier)
{
    static const Colour HEAT[] = {COLOUR_QUIET, HUE_CYAN, HUE_YELLOW, HUE_ORANGE, HUE_PINK};
    int heat = 0;
    for (int64_t limit = 1; limit < multiplier && heat < COUNT_OF(HEAT) - 1; limit *= 5)
        heat++;
    return HEAT[heat];
}

int draw_target(Canvas *canvas, Rect bar, const Game *game)
{
    const int64_t target = game->ascent.target;
    /* Choosing the next door resets the floor's points, and a script chooses at once. */
    const int64_t points = game->player.climb.points == 0 && game->ascent.reached
                               ? game->stats.points
                               : game->player.climb.points;
    const bool roomy = bar.width >= FIELD_COLUMNS;
    const uint32_t emphasis = canvas->look.rich ? BOLD : PLAIN_TEXT;
    int x = canvas_text(canvas, bar.x, bar.y, (Style){COLOUR_TEXT, emphasis},
                        line_format(" %06" PRId64, points).text);
    x = canvas_text(canvas, x, bar.y, INK(COLOUR_QUIET),
                    roomy ? line_format(" of %s ", number_describe(target).text).text
                          : line_format("/%s ", number_in_brief(target).text).text);
    if (build_panel_width(canvas->width) == 0) {
        const int64_t multiplier = ascent_multiplier(game);
        x = canvas_text(canvas, x, bar.y, (Style){heat_of(multiplier), emphasis},
                        line_format("x%s ", number_in_brief(multiplier).text).text);
    }
    const Rect gauge = {x, bar.y, roomy ? bar.width / 4 - 2 : 0, 1};
    draw_bar(canvas, gauge, (int)(points < target ? points / (target / BAR_STEPS) : BAR_STEPS),
             BAR_STEPS, game->ascent.reached ? COLOUR_GOOD : COLOUR_ACCENT);
    return x + gauge.width;
}

static bool is_recent(const Game *game, int moment, int ticks)
{
    return moment > 0 && game->clock - moment < ticks && game->phase == PHASE_PLAYING;
}

static const char *name_of_colour(Traits colour)
{
    return colour & IS_RED      ? "red"
           : colour & IS_YELLOW ? "yellow"
           : colour & IS_GREEN  ? "green"
                                : "blue";
}

/* What the perk wants now, or how far it has counted. */
static Line status_of(const Build *build, int slot)
{
    const PerkInfo *info = &PERKS[build->slots[slot].perk];
    if (info->act != ACT_NONE && info->every > 1)
        return line_format("%s in %d", info->brief, info->every - build->waits[slot]);
    if (info->step.any == IS_CALLED)
        return line_format("hit %s", name_of_colour(build->called));
    if (info->step.any == IS_SAME && build->last_colour)
        return line_format("%s again", name_of_colour(build->last_colour));
    if (info->step.any == IS_SWITCHED && build->has_returned)
        return line_format("send it %s", build->last_way ? "right" : "left");
    return line_format("%s", info->brief);
}

/* A perk is lit for a moment when it acts, and red for a while when its streak is lost. */
static Style style_of_slot(const Game *game, int slot)
{
    const Ascent *ascent = &game->ascent;
    if (is_recent(game, ascent->lost_at[slot], LOST_TICKS) &&
        ascent->lost_at[slot] > ascent->lit_at[slot])
        return (Style){COLOUR_BAD, FILLED};
    return (Style){PERKS[ascent->build.slots[slot].perk].colour,
                   is_recent(game, ascent->lit_at[slot], LIT_TICKS) ? FILLED : BOLD};
}

static void draw_slot(Canvas *canvas, Rect area, const Game *game, int slot)
{
    const Build *build = &game->ascent.build;
    const Held *held = &build->slots[slot];
    const Rect top = {area.x + 1, area.y, area.width - 1, 1};
    const Rect below = {top.x, top.y + 1, top.width, 1};
    Style style = held->perk == NO_PERK ? INK(COLOUR_QUIET) : style_of_slot(game, slot);
    const bool lit = style.emphasis == FILLED;
    canvas_tint(canvas, area, style.colour, lit ? OPAQUE * 2 / 5 : OPAQUE / 10);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height},
                canvas_pick(canvas, (Glyph){.ascii = '|', .unicode = L'▎', .console = L'│'}),
                INK(style.colour));
    if (held->perk == NO_PERK) {
        canvas_text(canvas, below.x, below.y, INK(COLOUR_QUIET), "free slot");
        return;
    }
    const bool lost = style.colour == COLOUR_BAD;
    style.emphasis = canvas->look.painted ? BOLD : style.emphasis;
    const Line bonus = bonus_describe(build_bonus(build, slot));
    const Line title = perk_title(held->perk, held->rank);
    const bool fits = text_width(title.text) + text_width(bonus.text) < top.width;
    draw_at_ends(canvas, top, style, fits ? title.text : perk_title(held->perk, 1).text,
                 (Style){lost ? COLOUR_BAD : COLOUR_TEXT, BOLD},
                 lost && !bonus.text[0] ? "lost" : bonus.text);
    const Measure per = PERKS[held->perk].per;
    const bool counts = (per == PER_STEP || per == PER_LASTING_STEP) && held->count > 0;
    const Line steps = counts ? line_format("%d", held->count) : (Line){""};
    draw_at_ends(canvas, (Rect){below.x, below.y, below.width + !counts, 1}, INK(COLOUR_QUIET),
                 status_of(build, slot).text, INK(style.colour), steps.text);
    if (area.height > 2)
        draw_at_ends(canvas, (Rect){top.x, top.y + 2, top.width, 1}, INK(COLOUR_QUIET), "earned",
                     INK(COLOUR_TEXT), number_describe(game->ascent.earned[slot]).text);
}

/* Returns the rows that it took. */
static int draw_multiplier(Canvas *canvas, Rect area, const Game *game)
{
    const int64_t multiplier = ascent_multiplier(game);
    const Line figure = number_in_brief(multiplier);
    const Line text = line_format("*%s", figure.text);
    const int zoom = area.height >= 36 && 2 * lettering_width(text.text) <= area.width ? 2 : 1;
    const int rows = area.height >= 36 ? 7 : 3;
    const int width = lettering_width(text.text) * zoom;
    if (width <= area.width && multiplier < 10000)
        draw_lettering(canvas, area.x + (area.width - width) / 2,
                       2 * area.y + rows + 1 - (LETTER_HEIGHT * zoom + 1) / 2, zoom, text.text,
                       heat_of(multiplier));
    else
        draw_centred(canvas, area, area.y + rows / 2, (Style){heat_of(multiplier), BOLD},
                     line_format("x%s", figure.text).text);
    const Award *last = &game->ascent.last_award;
    if (last->total > 0)
        draw_centred(canvas, area, area.y + rows, INK(COLOUR_QUIET),
                     line_format("paid %s x %s", number_in_brief(last->points).text,
                                 number_in_brief(last->multiplier).text)
                         .text);
    return rows + 2;
}

void draw_build_panel(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    const Rect field = viewport->field;
    const Rect box = {field.x + field.width + 1, field.y, build_panel_width(viewport->area.width),
                      field.height};
    canvas_panel(canvas, box, COLOUR_PAGE,
                 canvas->look.colours == ALL_COLOURS ? OPAQUE * 7 / 8 : OPAQUE);
    const int top = draw_multiplier(canvas, box, game);
    draw_centred(canvas, box, box.y + top - 1, (Style){COLOUR_BAD, BOLD},
                 handicaps_describe(game->ascent.build.handicaps, false).text);
    const int pitch = min_int((box.height - top - 2) / SLOTS, 5);
    Rect place = {box.x, box.y + top, box.width - 1, pitch > 3 ? 3 : 2};
    for (int slot = 0; slot < climb_slot_count(&game->player.climb); slot++, place.y += pitch)
        draw_slot(canvas, place, game, slot);
    const Rect foot = {box.x + 1, box.y + box.height - 2, box.width - 2, 1};
    draw_at_ends(canvas, foot, INK(COLOUR_QUIET), "combo", INK(COLOUR_TEXT),
                 line_format("+%d", score_multiplier(game)).text);
    draw_at_ends(canvas, (Rect){foot.x, foot.y + 1, foot.width, 1}, INK(COLOUR_QUIET), "score",
                 INK(COLOUR_TEXT), number_in_brief(game->player.score).text);
}

void draw_build_strip(Canvas *canvas, Rect row, const Game *game)
{
    const Climb *climb = &game->player.climb;
    const Build *build = &game->ascent.build;
    const int pitch =
        (row.width + 1) / max_int(climb_slot_count(climb) - climb_free_slots(climb), 1);
    for (int slot = 0; slot < SLOTS; slot++) {
        const Perk perk = build->slots[slot].perk;
        if (perk == NO_PERK)
            continue;
        const Line bonus = PERKS[perk].act != ACT_NONE && PERKS[perk].every > 1
                               ? line_format(":%d", PERKS[perk].every - build->waits[slot])
                               : bonus_describe(build_bonus(build, slot));
        const int room = max_int(pitch - 1 - text_width(bonus.text), 2);
        const int x = canvas_text_within(canvas, row.x, row.y, room, style_of_slot(game, slot),
                                         perk_title(perk, 1).text);
        canvas_text(canvas, x, row.y, INK(COLOUR_TEXT), bonus.text);
        row.x += pitch;
    }
}

/* The arrow goes under a brick, so only those with nothing below them get one. */
void draw_wanted_bricks(const Scene *scene)
{
    static const Glyph MARK = {.ascii = '^', .unicode = L'▴', .console = '^'};
    static const Glyph FACET = {.ascii = '$', .unicode = L'◆', .console = '$'};
    const Game *game = scene->game;
    Canvas *canvas = scene->canvas;
    for (int i = 0; i < game->bricks.target_count && !game_finished(game); i++) {
        const BrickId id = game->bricks.targets[i];
        const Span span = field_span(game, id);
        const Rect brick = viewport_rect(scene->viewport, span);
        const int x = brick.x + (brick.width - 1) / 2;
        const Traits traits = traits_of_brick(field_brick(game, id));
        if (traits & IS_GEM)
            canvas_put(canvas, x, brick.y, canvas_pick(canvas, FACET), (Style){HUE_WHITE, FILLED});
        else if ((traits & ANY_COLOUR) && canvas->look.colours == 0)
            canvas_put(canvas, brick.x + 1, brick.y,
                       (wchar_t)in_capitals(name_of_colour(traits)).text[0],
                       (Style){COLOUR_TEXT, traits & IS_STRONG ? BOLD : PLAIN_TEXT});
        const Cell *under = canvas_cell_at(canvas, x, brick.y + brick.height);
        if (under && !under->solid && outlook_wants_brick(game, id))
            canvas_put(canvas, x, brick.y + brick.height, canvas_pick(canvas, MARK),
                       INK(canvas->look.rich ? COLOUR_GOOD : COLOUR_TEXT));
    }
}
