#include "game/objects/forecast.h"
#include "support/test.h"
#include "unit/view/helpers.h"
#include "view/field/aim_guide.h"

static Canvas guide_of(const Game *game)
{
    Canvas canvas = lean_canvas(80, 24);
    const Viewport viewport = viewport_on(&canvas, game);
    draw_aim_guide(&(Scene){&canvas, &viewport, game}, game->paddle);
    return canvas;
}

/* Plays until the first hit, and rubs out the marks that the ball passes on its way up. */
static void fly_over(Canvas *guide, Game *game, Input input)
{
    const Viewport viewport = viewport_on(guide, game);
    for (const int hits = game->stats.hits; game->stats.hits == hits; input.serve = false) {
        game_tick(game, input);
        const Object *ball = &ball_lowest(game)->object;
        const Rect near = {viewport_x(&viewport, ball->position.x) - 1,
                           viewport_y(&viewport, ball->position.y), 3, 1};
        if (ball->velocity.y < 0 || game->stats.hits > hits)
            canvas_fill(guide, near, L' ', INK(COLOUR_TEXT));
    }
}

static Game *game_under_a_wide_wall(void)
{
    Level level = level_blank();
    for (int i = 0; i < 2 * 13; i++)
        level_add(&level, (Span){i % 13 * 6, i / 13, 6}, brick_of_kind(BRICK_PLAIN));
    Player player = player_new(1, NORMAL, 0);
    player.edition = 1;
    Game *game = game_create(&level, player);
    level_destroy(&level);
    return game;
}

TEST_EACH(the_ball_goes_where_the_guide_said_after_a_serve_and_a_return, 9)
{
    Game *game = game_under_a_wide_wall();
    Input input = {.pointing = true, .column = 7 + 8 * _i};
    game_tick(game, input);
    for (int flight = 0; flight < 2; flight++) {
        Canvas guide = guide_of(game);
        ck_assert_int_ge(count_glyph(&guide, L'·'), 2);
        ck_assert_int_eq(count_glyph(&guide, L'◇'), 1);
        input.serve = true;
        fly_over(&guide, game, input);
        ck_assert_int_eq(count_glyph(&guide, L' '), 80 * 24);
        canvas_destroy(&guide);
        while (flight == 0 && (!forecast_return(game, game->paddle).caught ||
                               forecast_return(game, game->paddle).landing.ticks > 9)) {
            input.column = column_at(forecast_landing(game, &ball_lowest(game)->object).x) + _i - 4;
            game_tick(game, input);
        }
    }
    game_destroy(game);
}
END_TEST

TEST(the_guide_marks_no_unseen_brick_and_no_ball_that_the_paddle_will_miss)
{
    Game *game = game_under_a_wide_wall();
    power_apply(game, POWER_DARK);
    Canvas guide = guide_of(game);
    ck_assert(count_glyph(&guide, L'·') == 3 && count_glyph(&guide, L'◇') == 0);
    canvas_destroy(&guide);
    game_tick(game, (Input){.serve = true});
    while (!forecast_return(game, game->paddle).ball ||
           forecast_return(game, game->paddle).landing.ticks > 9)
        game_tick(game, (Input){0});
    const bool left = forecast_return(game, game->paddle).landing.x < STANDARD_WIDTH * HALF_UNIT;
    game_tick(game, (Input){.pointing = true, .column = left ? STANDARD_WIDTH : 0});
    guide = guide_of(game);
    ck_assert_int_eq(count_glyph(&guide, L' '), 80 * 24);
    canvas_destroy(&guide);
    game_destroy(game);
}
END_TEST
