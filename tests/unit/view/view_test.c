#include "bots/autopilot.h"
#include "levels/library.h"
#include "support/test.h"
#include "unit/view/helpers.h"
#include "view/effects/effects.h"
#include "view/field/bricks.h"
#include "view/field/field.h"
#include "view/field/sprites.h"
#include "view/ui/banner.h"
#include "view/ui/hud.h"

#include <wchar.h>

static void draw(Canvas *canvas, FieldView *view, const Effects *effects, const Game *game)
{
    const Viewport viewport =
        viewport_within(canvas_area(canvas), game->grid.width, game->grid.height, 1);
    canvas_begin_frame(canvas);
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    field_draw(view, canvas, &viewport, game);
    effects_draw(effects, canvas, &viewport, game);
    draw_hud(canvas, &viewport, game, &(Hud){game->level.name, COLOUR_TEXT, .hints = ""});
    draw_banner(&(Scene){canvas, &viewport, game}, (Banner){0});
    draw_sprites(canvas, &viewport, game, NULL);
}

/* In an 80 x 24 window, each cell of a brick that shows is painted, and no other is. */
static bool backdrop_matches_grid(const Canvas *canvas, const Game *game, bool dark)
{
    for (int row = 0; row < game->grid.height; row++) {
        for (int column = 0; column < game->grid.width; column++) {
            const BrickId id = grid_at(&game->grid, column, row);
            const bool shows =
                !dark && id != NO_BRICK && field_brick(game, id)->kind != BRICK_INVISIBLE;
            if (shows != (canvas->backdrop[(row + 1) * canvas->width + column + 1].glyph != L' '))
                return false;
        }
    }
    return true;
}

static bool matches_a_fresh_drawing(const Canvas *canvas, const Effects *effects, const Game *game)
{
    Canvas fresh = canvas_create(canvas->width, canvas->height, canvas->look);
    draw(&fresh, &(FieldView){.all_changed = true}, effects, game);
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
    FieldView view = {.all_changed = true};
    Effects effects = effects_create();
    for (Autopilot pilot = {0}; game->clock < SECONDS(30) && !game_finished(game);) {
        if (game->clock % 20 == 0) {
            draw(&canvas, &view, &effects, game);
            const int balls = game->objects.pools[KIND_BALL].live;
            ck_assert(matches_a_fresh_drawing(&canvas, &effects, game));
            ck_assert(backdrop_matches_grid(&canvas, game, game->timers[POWER_DARK] > 0));
            ASSERT_BETWEEN(count_glyph(&canvas, L'o'), 1, balls);
            ASSERT_BETWEEN(count_glyph(&canvas, L'='), 1, game->paddle->width);
        }
        game_tick(game, autopilot_input(&pilot, game));
        field_notice(&view, &game->events);
        effects_notice(&effects, game, &canvas.look);
        effects_tick(&effects);
    }
    ck_assert_int_gt(game->stats.hits, 0);
    power_apply(game, POWER_DARK);
    draw(&canvas, &view, &effects, game);
    ck_assert(backdrop_matches_grid(&canvas, game, true) &&
              matches_a_fresh_drawing(&canvas, &effects, game));
    canvas_destroy(&canvas);
    effects_destroy(&effects);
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
