/* What the player is told during play: the aim guide, the two bars, notices and the tally. */
#include "bots/autopilot.h"
#include "game/objects/forecast.h"
#include "levels/library.h"
#include "support/test.h"
#include "view/field/aim_guide.h"
#include "view/ui/hud.h"
#include "view/ui/tally.h"

#include <stdlib.h>
#include <wchar.h>

static Game *campaign_game(int level_index)
{
    LevelSet set = library_built_in("campaign");
    Level level = level_set_level(&set, level_index);
    Player player = player_new(1, NORMAL, level_index);
    player.edition = set.edition;
    Game *game = game_create(&level, player);
    level_destroy(&level);
    level_set_destroy(&set);
    return game;
}

static Canvas blank(int width, int height)
{
    return canvas_create(width, height, look_for(256, CHARSET_UNICODE, THEME_DARK));
}

static Viewport viewport_on(const Canvas *canvas, const Game *game)
{
    return viewport_within(canvas_area(canvas), game->grid.width, game->grid.height, 8);
}

static Line row_text(const Canvas *canvas, int y)
{
    wchar_t glyphs[LINE_SIZE] = {0};
    for (int x = 0; x < canvas->width; x++)
        glyphs[x] = canvas_glyph_at(canvas, x, y);
    return line_format("%ls", glyphs);
}

static int count_glyph(const Canvas *canvas, wchar_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->picture[i].glyph == glyph;
    return count;
}

static Canvas guide_of(const Game *game)
{
    Canvas canvas = blank(80, 24);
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

static Canvas hud_of(Size window, const Game *game, const Notice *notice)
{
    Canvas canvas = blank(window.width, window.height);
    const Viewport viewport = viewport_on(&canvas, game);
    draw_hud(
        &canvas, &viewport, game,
        &(Hud){"1/30 Castle: Gatehouse", COLOUR_TEXT, "p pause", .medals = true, .notice = notice});
    for (int y = viewport.field.y; y < viewport.field.y + viewport.field.height; y++) {
        for (int x = viewport.field.x; x < viewport.field.x + viewport.field.width; x++)
            ck_assert_int_eq(canvas_glyph_at(&canvas, x, y), L' ');
    }
    return canvas;
}

TEST_EACH(the_bars_show_the_combo_the_clock_and_how_each_goal_stands, 2)
{
    const Size window = _i == 0 ? (Size){80, 24} : (Size){46, 19};
    Game *game = campaign_game(0);
    game->level.par = 45;
    game->level.combo = 3;
    game->ticks = SECONDS(42);
    game->player.score = 1250;
    game->stats.lives_lost = 1;
    combo_add_hits(game, game->rules.hits_per_multiple * 8 / 3);
    Canvas canvas = hud_of(window, game, NULL);
    const Line top = row_text(&canvas, 0);
    const Line bottom = row_text(&canvas, window.height - 1);
    ASSERT_CONTAINS(top.text, _i == 0 ? " 001250 x3 ▰▰▰▰▱▱ " : " 001250 x3 ▰▰▱ ");
    ASSERT_CONTAINS(top.text, "Gatehouse");
    ASSERT_CONTAINS(top.text, " 0:42 ");
    ASSERT_CONTAINS(bottom.text, "☆ in 0:45  ✗ no loss  ★ x3");
    ASSERT_CONTAINS(bottom.text, "p pause");
    canvas_destroy(&canvas);
    game_destroy(game);
}
END_TEST

static void assert_shown_whole(const Game *game, const Notice *notice)
{
    Canvas canvas = hud_of((Size){46, 19}, game, notice);
    const Line bottom = row_text(&canvas, 18);
    const Line expected = line_format("%s  %s ", notice->title.text, notice->words.text);
    ASSERT_CONTAINS(bottom.text, expected.text);
    canvas_destroy(&canvas);
}

static Notice notice_after(Game *game, Event event, bool explained[POWER_COUNT])
{
    Notice notice = {0};
    game->events = (Events){.list = {event}, .count = 1};
    notice_follow(&notice, game, explained);
    return notice;
}

TEST(every_notice_fits_the_narrowest_window_and_each_capsule_is_explained_once)
{
    Game *game = campaign_game(0);
    game->stats.combo_end = COMBO_STRUCK;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const Notice notice =
            notice_after(game, (Event){kind, .points = 999999, .count = 999}, NULL);
        if (notice.ticks_left > 0)
            assert_shown_whole(game, &notice);
    }
    bool explained[POWER_COUNT] = {0};
    for (Power power = 0; power < POWER_COUNT; power++) {
        const Event caught = {EVENT_CAPSULE_CAUGHT, .power = power};
        if (!POWERS[power].help)
            continue;
        const Notice notice = notice_after(game, caught, explained);
        ck_assert_str_eq(notice.words.text, POWERS[power].help);
        assert_shown_whole(game, &notice);
        ck_assert_int_eq(notice_after(game, caught, explained).ticks_left, 0);
    }
    game_destroy(game);
}
END_TEST

TEST(a_notice_says_what_ended_the_combo_and_a_reward_waits_until_it_has_been_read)
{
    Game *game = campaign_game(0);
    combo_add_hits(game, 3 * game->rules.hits_per_multiple);
    combo_end(game, COMBO_MISSED);
    Notice notice = {0};
    notice_follow(&notice, game, NULL);
    game->events = (Events){.list = {{EVENT_BANK_SHOT, .points = 500}}, .count = 1};
    for (int tick = 0; tick < SECONDS(1); tick++)
        notice_follow(&notice, game, NULL);
    ck_assert_str_eq(notice.words.text, "at x4: no brick hit");
    for (int tick = 0; tick < SECONDS(1); tick++)
        notice_follow(&notice, game, NULL);
    ck_assert_str_eq(notice.title.text, "BANK SHOT");
    ck_assert_str_eq(notice.words.text, "+500");
    game->events = (Events){.happened[EVENT_LIFE_LOST] = true};
    notice_follow(&notice, game, NULL);
    ck_assert_int_eq(notice.ticks_left, 0);
    game_destroy(game);
}
END_TEST

TEST_EACH(the_tally_on_screen_adds_up_to_the_levels_points, 3)
{
    Game *game = campaign_game(_i * 9);
    for (Autopilot pilot = {0}; !game_finished(game);)
        game_tick(game, autopilot_input(&pilot, game));
    Canvas canvas = blank(26, PAYER_COUNT);
    draw_tally(&canvas, canvas_area(&canvas), &game->stats);
    ck_assert_int_ge(tally_rows(&game->stats), 4);
    int64_t sum = 0;
    for (int y = 0; y < tally_rows(&game->stats); y++) {
        const Line row = row_text(&canvas, y);
        sum += strtol(strrchr(row.text, ' '), NULL, 10);
    }
    ck_assert_int_eq(sum, game->stats.points);
    canvas_destroy(&canvas);
    game_destroy(game);
}
END_TEST
