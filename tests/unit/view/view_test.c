#include "game/autopilot.h"
#include "levels/library.h"
#include "support/test.h"
#include "view/banner.h"
#include "view/bricks.h"
#include "view/effects.h"
#include "view/field.h"
#include "view/hud.h"
#include "view/sprites.h"

#include <wchar.h>

static void draw(Canvas *canvas, FieldView *view, const Game *game)
{
    canvas_begin_frame(canvas);
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    field_draw(view, canvas, game);
    draw_effects(canvas, &view->viewport, game);
    draw_hud(canvas, &view->viewport, game, game->level.name, "");
    draw_banner(canvas, &view->viewport, game, false, true);
    draw_sprites(canvas, &view->viewport, game);
}

static int count_glyph(const Canvas *canvas, wchar_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->picture[i].glyph == glyph;
    return count;
}

static bool matches_a_fresh_drawing(const Canvas *canvas, const FieldView *view, const Game *game)
{
    Canvas fresh = canvas_create(canvas->width, canvas->height, canvas->look);
    draw(&fresh, &(FieldView){view->viewport, .all_changed = true}, game);
    const bool same = memcmp(fresh.picture, canvas->picture, 80 * 24 * sizeof(Cell)) == 0;
    canvas_destroy(&fresh);
    return same;
}

/* In ASCII, so that it also shows that nothing hides or resembles the ball or the paddle. */
TEST_EACH(drawing_what_changed_gives_the_whole_picture, 31)
{
    LevelSet set;
    ck_assert(library_open(&set, _i < 30 ? "campaign" : "endless", (ReadOptions){0}, &(Error){0}));
    Level level = level_set_level(&set, _i % 30);
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    Canvas canvas = canvas_create(80, 24, look_for(256, CHARSET_ASCII, 0));
    FieldView view = {viewport_fit(&canvas, level.width, level.height, 1), .all_changed = true};
    for (Autopilot pilot = {0}; game->clock < SECONDS(30) && !game_finished(game);) {
        if (game->clock % 20 == 0) {
            draw(&canvas, &view, game);
            const int balls = game->objects.pools[KIND_BALL].live;
            ck_assert(matches_a_fresh_drawing(&canvas, &view, game));
            ASSERT_BETWEEN(count_glyph(&canvas, L'o'), 1, balls);
            ck_assert_int_le(count_glyph(&canvas, L'='), game->paddle.width);
        }
        game_tick(game, autopilot_input(&pilot, game));
        field_notice(&view, &game->events);
    }
    ck_assert_int_gt(count_glyph(&canvas, L'[') + count_glyph(&canvas, L'#') + game->stats.bricks,
                     0);
    power_apply(game, POWER_DARK);
    draw(&canvas, &view, game);
    ck_assert(canvas.backdrop[80 * 3 + 40].glyph == L' ' &&
              matches_a_fresh_drawing(&canvas, &view, game));
    canvas_destroy(&canvas);
    game_destroy(game);
    level_destroy(&level);
    level_set_destroy(&set);
}
END_TEST

TEST_EACH(every_kind_of_brick_differs_without_colour, CHARSET_COUNT)
{
    Brick bricks[BRICK_KIND_COUNT + 3] = {
        [BRICK_KIND_COUNT] = {.armour = 1}, {.armour = 2}, {.drop = POWER_WIDE}};
    wchar_t looks[COUNT_OF(bricks)][6];
    Canvas canvas = canvas_create(6, 1, look_for(0, (Charset)_i, 0));
    for (int i = 0; i < COUNT_OF(bricks); i++) {
        if (i < BRICK_KIND_COUNT)
            bricks[i] = brick_of_kind((BrickKind)i);
        draw_brick(&canvas, (Rect){0, 0, 6, 1}, &bricks[i]);
        for (int x = 0; x < 6; x++)
            looks[i][x] = canvas_glyph_at(&canvas, x, 0);
        for (int j = 0; j < i; j++)
            ck_assert(wmemcmp(looks[i], looks[j], 6) != 0);
    }
    canvas_destroy(&canvas);
}
END_TEST

TEST(no_control_and_no_half_of_a_wide_character_gets_onto_the_canvas)
{
    Canvas canvas = canvas_create(4, 1, look_for(256, CHARSET_UNICODE, 0));
    canvas_text(&canvas, 0, 0, INK(HUE_RED), "\033字字");
    ck_assert(canvas_glyph_at(&canvas, 0, 0) == L'?' && canvas_glyph_at(&canvas, 3, 0) == L' ');
    canvas_put(&canvas, 2, 0, L'x', INK(HUE_RED));
    ck_assert(canvas_glyph_at(&canvas, 1, 0) == L' ');
    canvas_destroy(&canvas);
}
END_TEST
