/* What the player is told during play: the two bars, notices and the tally. */
#include "bots/autopilot.h"
#include "support/test.h"
#include "unit/view/helpers.h"
#include "view/ui/hud.h"
#include "view/ui/tally.h"

#include <stdlib.h>
#include <wchar.h>

static Line row_text(const Canvas *canvas, int y)
{
    wchar_t glyphs[LINE_SIZE] = {0};
    for (int x = 0; x < canvas->width; x++)
        glyphs[x] = canvas_glyph_at(canvas, x, y);
    return line_format("%ls", glyphs);
}

static Canvas hud_of(Size window, const Game *game, const Notice *notice)
{
    Canvas canvas = lean_canvas(window.width, window.height);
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

static const struct {
    Size window;
    const char *caption, *shown;
} CAPTIONS[] = {
    {{80, 24}, "10/30 Castle: The Warden", " 10/30 The Warden "},
    {{80, 24}, "10/30 Castle: The Warden, 2 watching", " Warden, 2 watching "},
    {{80, 24}, "10/30 Castle: The Warden (practice)", " Warden (practice) "},
    {{46, 19}, "10/30 Castle: The Warden, 2 watching", " Warden "},
};

TEST_EACH(a_caption_that_is_too_long_keeps_the_levels_name, COUNT_OF(CAPTIONS))
{
    Game *game = campaign_game(9);
    Canvas canvas = lean_canvas(CAPTIONS[_i].window.width, CAPTIONS[_i].window.height);
    const Viewport viewport = viewport_on(&canvas, game);
    draw_hud(&canvas, &viewport, game, &(Hud){CAPTIONS[_i].caption, COLOUR_TEXT, .hints = ""});
    const Line top = row_text(&canvas, 0);
    ASSERT_CONTAINS(top.text, CAPTIONS[_i].shown);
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
    Canvas canvas = lean_canvas(26, PAYER_COUNT);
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

static const struct {
    Size window;
    int level;
    Hud hud;
    const char *top, *bottom;
} SHARED_BARS[] = {
    {{80, 24},
     9,
     {"10/30 Castle: The Warden", .hints = "esc leave", .player = "ann"},
     " ann: 10/30 The Warden ",
     "esc leave"},
    {{46, 19},
     9,
     {"10/30 Castle: The Warden", .hints = "esc leave", .player = "ann"},
     " ann ",
     "esc leave"},
    {{80, 23},
     0,
     {"1/30 Castle: Gatehouse", .hints = "WATCHING|esc leave", .player = "ann"},
     " ann: 1/30 Gatehouse   WATCHING   esc leave ",
     ""},
    {{80, 24},
     0,
     {"1/30 Castle: Gatehouse", .hints = "space serves", .urgent_hints = true, .names_below = true},
     " 1/30 Castle: Gatehouse   space serves ",
     "            "},
};

TEST_EACH(a_team_game_shows_its_hints_apart_from_the_caption, COUNT_OF(SHARED_BARS))
{
    const Size window = SHARED_BARS[_i].window;
    Game *game = campaign_game(SHARED_BARS[_i].level);
    game_tick(game, (Input){.lanes = 2});
    ck_assert_int_eq(lane_count(game), 2);
    Canvas canvas = lean_canvas(window.width, window.height);
    const Viewport viewport = viewport_on(&canvas, game);
    draw_hud(&canvas, &viewport, game, &SHARED_BARS[_i].hud);
    const Line top = row_text(&canvas, 0);
    const Line bottom = row_text(&canvas, window.height - 1);
    ASSERT_CONTAINS(top.text, SHARED_BARS[_i].top);
    ASSERT_CONTAINS(bottom.text, SHARED_BARS[_i].bottom);
    canvas_destroy(&canvas);
    game_destroy(game);
}
END_TEST
