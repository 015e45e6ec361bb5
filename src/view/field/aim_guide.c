#include "view/field/aim_guide.h"

#include "game/ascent/outlook.h"

enum { LEAD_TICKS = SECONDS(1), RICH_DOTS = 6, LEAN_DOTS = 3, LARGE_DOTS = 3 };

/* From the smallest to the largest. */
static const Glyph DOTS[] = {{.ascii = '.', .unicode = L'·', .console = L'·'},
                             {.ascii = '.', .unicode = L'•', .console = L'·'},
                             {.ascii = '.', .unicode = L'●', .console = L'·'}};
static const Glyph BOUNCE_MARK = {.ascii = '*', .unicode = L'*', .console = '*'};
static const Glyph TARGET_MARK = {.ascii = '+', .unicode = L'◇', .console = '+'};
static const Glyph LOSS_MARK = {.ascii = 'X', .unicode = L'×', .console = 'X'};

static void put_mark(const Scene *scene, Vector place, Glyph glyph, Style style)
{
    const int x = viewport_x(scene->viewport, place.x);
    const int y = viewport_y(scene->viewport, place.y);
    const Cell *cell = canvas_cell_at(scene->canvas, x, y);
    if (cell && !cell->solid && viewport_shows(scene->viewport, x, y))
        canvas_put(scene->canvas, x, y, canvas_pick(scene->canvas, glyph), style);
}

/* Finds where the course passes the height of `place` on its first way up, if it gets so far. */
static bool find_crossing(const Course *course, Vector *place)
{
    for (int i = 1; i < course->corner_count; i++) {
        const Vector from = course->corners[i - 1];
        const Vector to = course->corners[i];
        if (to.y >= from.y)
            return false;
        if (to.y <= place->y) {
            place->x = from.x + scaled(to.x - from.x, from.y - place->y, from.y - to.y);
            return true;
        }
    }
    return false;
}

/* The guide must not give away a brick that the player cannot see. */
static bool has_visible_target(const Game *game, const Course *course)
{
    if (course->target == TARGET_BRICK)
        return game->timers[POWER_DARK] == 0 &&
               !brick_kind(field_brick(game, course->brick))->hidden;
    return course->target == TARGET_BOSS || course->target == TARGET_WEAK_POINT;
}

static bool is_bank_shot(const Game *game, const Course *course)
{
    return has_visible_target(game, course) && course->flight == FLIGHT_BANKED &&
           game->rules.bank_points > 0;
}

static Colour guide_colour(const Game *game, const Paddle *paddle, const Course *course,
                           Outlook outlook)
{
    if (outlook.loses || outlook.gains)
        return outlook.loses ? COLOUR_BAD : COLOUR_GOOD;
    if (lane_count(game) > 1)
        return LANE_COLOURS[lane_towards(game, paddle->lane, course->velocity.x)->lane];
    if (is_bank_shot(game, course))
        return HUE_CYAN;
    return has_visible_target(game, course) ? COLOUR_ACCENT : COLOUR_TEXT;
}

void draw_aim_guide(const Scene *scene, const Paddle *paddle)
{
    const Game *game = scene->game;
    const Look *look = &scene->canvas->look;
    if (game_finished(game) || (look->sparing && game->phase != PHASE_SERVING))
        return;
    const Return next = forecast_return(game, paddle);
    if (!next.caught || next.landing.ticks > LEAD_TICKS)
        return;
    const Course *course = &next.course;
    const bool scores = has_visible_target(game, course);
    const bool banks = is_bank_shot(game, course);
    const Outlook outlook = game->ascent.on ? outlook_of_course(game, course) : (Outlook){0};
    const Colour colour = look->rich ? guide_colour(game, paddle, course, outlook) : COLOUR_TEXT;

    /* Each dot is in the middle of a row, where rounding to a cell bends the line least. */
    const int ball_y = viewport_y(scene->viewport, course->corners[0].y);
    const Viewport *viewport = scene->viewport;
    for (int dot = 1; dot <= (look->rich ? RICH_DOTS : LEAN_DOTS); dot++) {
        const int half_row = 2 * (ball_y - dot * viewport->zoom - viewport->field.y) + 1;
        Vector place = {0,
                        scaled(viewport->level.height * ROW_HEIGHT, half_row, viewport->half_rows)};
        if (find_crossing(course, &place))
            put_mark(scene, place,
                     DOTS[look->rich ? (dot <= LARGE_DOTS) + (viewport->zoom > 1) : 0],
                     INK(colour));
    }
    /* In a large window, a mark in one cell is easily overlooked. */
    if (scores && viewport->zoom > 1 && course->target == TARGET_BRICK)
        canvas_tint(scene->canvas, viewport_rect(viewport, course->span), COLOUR_TEXT, OPAQUE / 2);
    if (banks)
        put_mark(scene, course->corners[1], BOUNCE_MARK, INK(colour));
    if (scores)
        put_mark(scene, course->corners[course->corner_count - 1],
                 outlook.loses ? LOSS_MARK : TARGET_MARK, INK(colour));
}
