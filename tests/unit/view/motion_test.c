#include "support/stage.h"
#include "support/test.h"
#include "view/field/bricks.h"
#include "view/field/sprites.h"
#include "view/paint/pixels.h"

#include <stdlib.h>
#include <wchar.h>

enum { PADDLE_PIXEL_ROW = 2 * STANDARD_HEIGHT };

static Stage stage;

/* The first level, on a plain sky, with the ball in flight in the open. */
static Ball *begin(Size window, bool glow, bool calm)
{
    Look look = rich_look(ALL_COLOURS, CHARSET_UNICODE);
    look.glow = glow;
    look.calm = calm;
    stage_begin(&stage, 1, window, look);
    strcpy(stage.game->level.world, PLAIN_WORLD);
    game_tick(stage.game, (Input){.serve = true});
    Ball *ball = (Ball *)ball_lowest(stage.game);
    ball->object.position = (Vector){20 * UNIT + HALF_UNIT, 30 * UNIT + HALF_UNIT};
    stage_play(&stage, 0);
    return ball;
}

/* How far a pixel has been changed from the backdrop. */
static int change_at(int x, int half_row)
{
    const Canvas *canvas = &stage.canvas;
    const Cell *behind = &canvas->backdrop[half_row / 2 * canvas->width + x];
    return rgb_distance(pixel_colour(canvas, x, half_row),
                        look_rgb(&canvas->look, cell_half(behind, half_row % 2)));
}

static int changed_pixels(int first_row, int last_row)
{
    const Rect field = stage.viewport.field;
    int count = 0;
    for (int y = first_row; y <= last_row; y++) {
        for (int x = field.x; x < field.x + field.width; x++)
            count += change_at(x, y) > 0;
    }
    return count;
}

/* Of the cells that are drawn over the backdrop, in this colour or a little faded from it. */
static int count_of_hue(Colour hue)
{
    const Canvas *canvas = &stage.canvas;
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->covered[i] &&
                 rgb_distance(look_rgb(&canvas->look, canvas->picture[i].style.colour),
                              look_rgb(&canvas->look, hue)) < 50;
    return count;
}

static bool shows(const wchar_t *text)
{
    wchar_t all[80 * 24 + 1] = {0};
    for (int i = 0; i < 80 * 24; i++)
        all[i] = stage.canvas.picture[i].glyph;
    return wcsstr(all, text) != NULL;
}

/* Lets the effects run while the game stands still. */
static void animate(int ticks)
{
    for (int i = 0; i < ticks; i++)
        effects_tick(&stage.effects);
    stage_play(&stage, 0);
}

static Event *report(EventKind kind, Colour colour)
{
    return game_report(stage.game, kind, (Span){50, 11, 6}, colour);
}

static void notice(void)
{
    effects_notice(&stage.effects, stage.game, &stage.canvas.look);
    stage.game->events = (Events){0};
}

TEST(the_ball_shares_its_light_with_the_pixel_that_it_is_entering)
{
    Ball *ball = begin((Size){80, 24}, false, false);
    const Rect box = ball_pixels(&stage.viewport, ball->object.position);
    for (int eighth = 0, before = -1; eighth < 4; eighth++, ball->object.position.x += UNIT / 8) {
        stage_play(&stage, 0);
        ck_assert_int_eq(pixel_colour(&stage.canvas, box.x, box.y), RGB_WHITE);
        ck_assert_int_gt(change_at(box.x + 1, box.y), before);
        before = change_at(box.x + 1, box.y);
    }
    stage_end(&stage);
}
END_TEST

TEST(a_large_ball_is_round)
{
    const Ball *ball = begin((Size){240, 70}, false, false);
    const Rect box = ball_pixels(&stage.viewport, ball->object.position);
    ck_assert_int_eq(box.width, 3);
    ck_assert_int_eq(pixel_colour(&stage.canvas, box.x + 1, box.y), RGB_WHITE);
    ck_assert_int_lt(change_at(box.x, box.y), change_at(box.x + 1, box.y));
    ck_assert(change_at(box.x + 1, box.y - 1) > 0 && change_at(box.x - 1, box.y - 1) == 0);
    stage_end(&stage);
}
END_TEST

TEST(the_paddles_end_moves_in_eighths_and_settles_where_it_hits)
{
    begin((Size){80, 24}, false, false);
    Paddle *paddle = stage.game->paddle;
    const int beyond = 1 + object_span(&paddle->object).column + paddle->width;
    paddle->ticks_at_rest = 0;
    for (int eighth = 0, before = -1; eighth < 4; eighth++) {
        paddle->exact_x = paddle->object.position.x + eighth * UNIT / 8;
        stage_play(&stage, 0);
        ck_assert_int_gt(change_at(beyond, PADDLE_PIXEL_ROW), before);
        before = change_at(beyond, PADDLE_PIXEL_ROW);
    }
    paddle->ticks_at_rest = SECONDS(1);
    stage_play(&stage, 0);
    ck_assert_int_eq(changed_pixels(PADDLE_PIXEL_ROW, PADDLE_PIXEL_ROW), paddle->width);
    stage_end(&stage);
}
END_TEST

TEST_EACH(the_paddle_gives_when_it_is_struck_unless_effects_are_reduced, 2)
{
    begin((Size){80, 24}, false, _i);
    stage.game->ticks = stage.game->last_return = 100;
    stage_play(&stage, 0);
    ck_assert_int_eq(changed_pixels(PADDLE_PIXEL_ROW + 1, PADDLE_PIXEL_ROW + 1) > 0, !_i);
    stage.game->ticks += SECONDS(1) / 4;
    stage_play(&stage, 0);
    ck_assert_int_eq(changed_pixels(PADDLE_PIXEL_ROW + 1, PADDLE_PIXEL_ROW + 1), 0);
    stage_end(&stage);
}
END_TEST

static int pixels_lit_by_a_flight(int streak, bool glow)
{
    Ball *ball = begin((Size){80, 24}, glow, false);
    combo_add_hits(stage.game, streak);
    stage.game->events = (Events){0};
    for (int tick = 0; tick < TRAIL_TICKS; tick++) {
        ball->object.position.x += HALF_UNIT;
        notice();
    }
    stage_play(&stage, 0);
    const int count = changed_pixels(20, PADDLE_PIXEL_ROW - 6);
    stage_end(&stage);
    return count;
}

TEST(a_combo_lengthens_the_trail_and_the_glow_look_surrounds_it_with_light)
{
    const int plain = pixels_lit_by_a_flight(0, false);
    ASSERT_BETWEEN(plain, 6, 14);
    ck_assert_int_ge(pixels_lit_by_a_flight(100, false), plain + 4);
    ck_assert_int_ge(pixels_lit_by_a_flight(0, true), plain + 40);
}
END_TEST

TEST_EACH(a_brick_breaks_into_its_own_colour_or_drops_whole, 2)
{
    begin((Size){80, 24}, false, false);
    report(EVENT_BRICK_BROKEN, HUE_BROWN)->fell = _i;
    notice();
    animate(_i ? 4 : 12);
    ck_assert_int_gt(count_of_hue(HUE_BROWN), _i ? 4 : 0);
    ck_assert_int_eq(count_of_hue(HUE_GREEN), 0);
    animate(12);
    ck_assert(!_i || changed_pixels(26, 31) >= 5);
    animate(SECONDS(1));
    ck_assert(!effects_are_moving(&stage.effects) && changed_pixels(20, 31) == 0);
    stage_end(&stage);
}
END_TEST

TEST(the_last_brick_sends_a_ring_far_across_the_field)
{
    begin((Size){80, 24}, false, false);
    report(EVENT_BRICK_BROKEN, HUE_RED);
    report(EVENT_LEVEL_CLEARED, COLOUR_GOOD);
    notice();
    animate(14);
    ck_assert_int_gt(changed_pixels(36, PADDLE_PIXEL_ROW - 1), 20);
    stage_end(&stage);
}
END_TEST

static const struct {
    EventKind kind;
    const wchar_t *words;
} FINE_SHOTS[] = {
    {EVENT_BANK_SHOT, L"BANK +250"},        {EVENT_TUNNEL, L"TUNNEL +250"},
    {EVENT_CLUSTER_CUT, L"CUT LOOSE +250"}, {EVENT_FINALE_BEGAN, L"FINALE"},
    {EVENT_SHIELD_DOWN, L"SHIELD DOWN"},    {EVENT_SHIELD_HIT, L"SHIELDED"},
};

TEST_EACH(a_feat_is_named_in_the_field, COUNT_OF(FINE_SHOTS))
{
    begin((Size){80, 24}, false, false);
    Event *event = report(FINE_SHOTS[_i].kind, HUE_RED);
    event->points = 250;
    event->span.row = FINE_SHOTS[_i].kind == EVENT_FINALE_BEGAN ? STANDARD_HEIGHT - 1 : 2;
    notice();
    animate(2);
    ck_assert(shows(FINE_SHOTS[_i].words));
    stage_end(&stage);
}
END_TEST

TEST(with_reduced_effects_no_event_shows_anything)
{
    begin((Size){80, 24}, true, true);
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        report(kind, HUE_RED);
    notice();
    ck_assert(!effects_are_moving(&stage.effects));
    stage_end(&stage);
}
END_TEST

TEST_EACH(marks_grow_with_their_bricks, 3)
{
    const int zoom = 2 + _i;
    const Brick bricks[] = {{.armour = 2},
                            {.drop = POWER_WIDE},
                            brick_of_kind(BRICK_EXPLOSIVE),
                            brick_of_kind(BRICK_HEALING),
                            brick_of_kind(BRICK_SHIELD)};
    for (int i = 0; i < COUNT_OF(bricks); i++) {
        Canvas canvas = canvas_create(6 * zoom, 2 * zoom, rich_look(256, CHARSET_UNICODE));
        const Viewport viewport = viewport_stretched(canvas_area(&canvas), 6, 2);
        draw_brick_at(&canvas, &viewport, (Span){0, 0, 6}, &bricks[i], false);
        draw_brick_at(&canvas, &viewport, (Span){0, 1, 6}, &(Brick){.colour = bricks[i].colour},
                      false);
        int rows = 0;
        for (int y = 0; y < 2 * zoom; y++) {
            bool marked = false;
            for (int x = 0; x < canvas.width; x++)
                marked |= pixel_colour(&canvas, x, y) != pixel_colour(&canvas, x, y + 2 * zoom);
            rows += marked;
        }
        ck_assert_int_ge(rows, 3);
        canvas_destroy(&canvas);
    }
}
END_TEST

TEST_EACH(in_the_smallest_window_the_waiting_ball_is_above_the_paddle, 2 * CHARSET_COUNT)
{
    const Look look = look_for(256, (Charset)(_i / 2), THEME_DARK);
    stage_begin(&stage, 1, (Size){46, 19}, _i % 2 ? look_enriched(look) : look);
    stage_play(&stage, 0);
    const Rect paddle = viewport_pixels(&stage.viewport, object_span(&stage.game->paddle->object));
    const int x = ball_pixels(&stage.viewport, ball_lowest(stage.game)->object.position).x;
    if (look.charset == CHARSET_UNICODE) {
        const Cell *above = canvas_cell_at(&stage.canvas, x, (paddle.y - 1) / 2);
        ck_assert_int_eq(above->pixels[(paddle.y - 1) % 2], COLOUR_BALL);
    } else {
        ck_assert(wcschr(L"o●", canvas_glyph_at(&stage.canvas, x, paddle.y / 2 - 1)));
        ck_assert(wcschr(L"=█", canvas_glyph_at(&stage.canvas, x, paddle.y / 2)));
    }
    stage_end(&stage);
}
END_TEST
