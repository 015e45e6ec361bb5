#include "game/objects/ball.h"
#include "support/stage.h"
#include "support/test.h"
#include "unit/view/helpers.h"
#include "view/field/bricks.h"
#include "view/field/preview.h"
#include "view/field/sprites.h"
#include "view/paint/fit.h"
#include "view/paint/pixels.h"
#include "view/ui/hints.h"

#include <wchar.h>

static int cell_count(const Canvas *canvas)
{
    return canvas->width * canvas->height;
}

static const struct {
    Size window, field;
} FITS[] = {
    {{46, 19}, {39, 17}},   {{60, 30}, {52, 22}},   {{80, 23}, {78, 22}},   {{120, 30}, {78, 22}},
    {{120, 34}, {117, 33}}, {{200, 44}, {156, 43}}, {{240, 70}, {234, 66}},
};

TEST_EACH(the_field_takes_the_largest_scale_and_the_mouse_finds_its_columns, COUNT_OF(FITS))
{
    const Rect area = {3, 2, FITS[_i].window.width, FITS[_i].window.height};
    const Viewport viewport = viewport_within(area, STANDARD_WIDTH, STANDARD_HEIGHT, 8);
    const Rect field = viewport.field;
    ck_assert_int_eq(field.width, FITS[_i].field.width);
    ck_assert_int_eq(field.height, FITS[_i].field.height);
    ck_assert(rect_holds(area, field.x - 1, field.y - 1) &&
              rect_holds(area, field.x + field.width, field.y + field.height - 1));
    const Rect paddle = viewport_pixels(&viewport, (Span){0, STANDARD_HEIGHT - 1, 1});
    const Rect ball =
        ball_pixels(&viewport, (Vector){UNIT, (STANDARD_HEIGHT - 1) * ROW_HEIGHT - HALF_UNIT});
    ck_assert(ball.y + ball.height <= paddle.y && viewport_banner_row(&viewport) < ball.y / 2);
    for (int x = field.x; x < field.x + field.width; x++) {
        const Rect cells = viewport_rect(&viewport, (Span){viewport_column(&viewport, x), 0, 1});
        ASSERT_BETWEEN(x, cells.x - 1, cells.x + cells.width);
    }
}
END_TEST

static void assert_ball_shows(const void *object, void *context)
{
    const Stage *stage = context;
    Rect box = ball_pixels(&stage->viewport, ((const Object *)object)->position);
    box.x += box.width / 2;
    box.y += box.height / 2;
    const Canvas *canvas = &stage->canvas;
    if (!viewport_shows(&stage->viewport, box.x, box.y / 2))
        return;
    const Cell *behind = &canvas->backdrop[box.y / 2 * canvas->width + box.x];
    ck_assert_int_ne(pixel_colour(canvas, box.x, box.y),
                     look_rgb(&canvas->look, cell_half(behind, box.y % 2)));
    ck_assert_int_ne(canvas_cell_at(canvas, box.x, box.y / 2)->pixels[box.y % 2], COLOUR_CLEAR);
}

TEST_EACH(at_every_scale_the_changes_add_up_to_the_picture_and_the_ball_shows, COUNT_OF(FITS))
{
    static const int LEVELS[] = {4, 20, 12, 30};
    Stage stage;
    stage_begin(&stage, LEVELS[_i % COUNT_OF(LEVELS)], FITS[_i].window,
                rich_look(256, CHARSET_UNICODE));
    for (int frame = 1; frame <= 60; frame++) {
        stage_play(&stage, 11);
        pool_inspect(&stage.game->objects.pools[KIND_BALL], assert_ball_shows, &stage);
        if (frame % 20 != 0)
            continue;
        Canvas fresh = canvas_create(stage.canvas.width, stage.canvas.height, stage.canvas.look);
        stage_draw(&stage, &fresh, &(FieldView){0});
        ck_assert(memcmp(fresh.picture, stage.canvas.picture,
                         (size_t)cell_count(&fresh) * sizeof(Cell)) == 0);
        canvas_destroy(&fresh);
    }
    ck_assert_int_gt(stage.game->stats.hits, 0);
    stage_end(&stage);
}
END_TEST

TEST_EACH(in_rich_ascii_only_the_ball_and_the_paddle_look_like_them, 3)
{
    Stage stage;
    stage_begin(&stage, 10 * (_i + 1), (Size){120, 30}, rich_look(256, CHARSET_ASCII));
    for (int frame = 0; frame < 40; frame++) {
        stage_play(&stage, 17);
        draw_miniature(&stage.canvas, (Rect){0, 10, 19, 11}, stage.game, HUE_ORANGE);
        ASSERT_BETWEEN(count_glyph(&stage.canvas, L'o'), 1,
                       stage.game->objects.pools[KIND_BALL].live);
        ASSERT_BETWEEN(count_glyph(&stage.canvas, L'='), 1, stage.game->paddle->width);
        ck_assert_int_gt(count_glyph(&stage.canvas, L'~'), 0);
    }
    stage_end(&stage);
}
END_TEST

TEST(in_rich_ascii_the_bricks_and_the_paddle_hide_the_scenery)
{
    Stage stage;
    stage_begin(&stage, 1, (Size){80, 24}, rich_look(ALL_COLOURS, CHARSET_ASCII));
    stage_play(&stage, 0);
    ck_assert_int_gt(count_glyph(&stage.canvas, L'='), 0);
    for (int i = 0; i < cell_count(&stage.canvas); i++) {
        const Cell *cell = &stage.canvas.picture[i];
        if (cell->solid || cell->glyph == L'=')
            ck_assert_int_eq(cell->paper, COLOUR_PANEL);
    }
    stage_end(&stage);
}
END_TEST

/* The bricks are seven and a half pixels wide, so they are rounded to seven and eight by turns. */
TEST(rounding_opens_no_gaps_in_a_row_of_bricks)
{
    Canvas canvas = canvas_create(30, 3, rich_look(256, CHARSET_UNICODE));
    const Viewport viewport = viewport_stretched(canvas_area(&canvas), 20, 2);
    for (int column = 0; column < 20; column += 5)
        draw_brick_at(&canvas, &viewport, (Span){column, 0, 5}, &(Brick){.colour = HUE_RED}, false);
    for (int x = 0; x < canvas.width; x++)
        ck_assert_int_ne(canvas_cell_at(&canvas, x, 0)->pixels[0], COLOUR_CLEAR);
    canvas_destroy(&canvas);
}
END_TEST

/* These are from the Unicode table of Lat15-Fixed16 in Debian 12's console-setup. */
TEST_EACH(the_console_gets_only_glyphs_that_its_font_has, 3)
{
    Stage stage;
    stage_begin(&stage, 10 * (_i + 1), (Size){80, 25}, rich_look(8, CHARSET_CONSOLE));
    for (int frame = 0; frame < 40; frame++) {
        stage_play(&stage, 17);
        canvas_text(&stage.canvas, 0, 24, INK(COLOUR_TEXT), "★☆♥◆▀▄▌▚↕");
        for (int i = 0; i < cell_count(&stage.canvas); i++) {
            const wchar_t glyph = stage.canvas.picture[i].glyph;
            if (glyph > L'~' && !wcschr(L"·─━═│┌┐╬█░▒▶▼◀●♦≈", glyph))
                ck_abort_msg("U+%04X", (unsigned)glyph);
        }
    }
    stage_end(&stage);
}
END_TEST

TEST_EACH(reduced_effects_make_no_flash_or_debris, 2)
{
    Look look = rich_look(256, CHARSET_UNICODE);
    look.calm = _i;
    Stage stage;
    stage_begin(&stage, 4, (Size){80, 24}, look);
    effects_begin_level(&stage.effects, stage.game, &look);
    bool moved = false;
    while (stage.game->stats.bricks < 5) {
        moved |= effects_are_moving(&stage.effects);
        stage_play(&stage, 5);
    }
    ck_assert_int_eq(moved, !look.calm);
    stage_end(&stage);
}
END_TEST

static bool look_alike(Look look, int width, const Brick *one, const Brick *other, bool cracked)
{
    Canvas canvas = canvas_create(width, 2, look);
    const Viewport viewport = viewport_stretched(canvas_area(&canvas), width, 2);
    draw_brick_at(&canvas, &viewport, (Span){0, 0, width}, one, false);
    draw_brick_at(&canvas, &viewport, (Span){0, 1, width}, other, cracked);
    bool alike = true;
    for (int x = 0; x < width; x++) {
        const Cell *a = canvas_cell_at(&canvas, x, 0);
        const Cell *b = canvas_cell_at(&canvas, x, 1);
        alike &= a->glyph == b->glyph &&
                 look_colour_number(&look, a->paper) == look_colour_number(&look, b->paper);
    }
    canvas_destroy(&canvas);
    return alike;
}

TEST_EACH(a_shaded_brick_of_any_width_shows_its_kind_and_its_damage_in_one_colour, 7)
{
    const Look look = rich_look(256, CHARSET_UNICODE);
    Brick bricks[BRICK_KIND_COUNT + 2] = {[BRICK_KIND_COUNT] = {.armour = 1}, {.drop = POWER_WIDE}};
    for (int i = 0; i < COUNT_OF(bricks); i++) {
        if (i < BRICK_KIND_COUNT)
            bricks[i] = brick_of_kind((BrickKind)i);
        bricks[i].colour = HUE_RED;
        for (int j = 0; j < i; j++)
            ck_assert(!look_alike(look, _i + 1, &bricks[i], &bricks[j], false));
    }
    ck_assert(!look_alike(look, _i + 1, &bricks[BRICK_PLAIN], &bricks[BRICK_PLAIN], true));
}
END_TEST

TEST(eight_colours_tell_orange_yellow_and_brown_apart_and_keep_dark_cells_dark)
{
    const Look look = look_for(8, CHARSET_UNICODE, THEME_DARK);
    const Brick bricks[] = {{.colour = HUE_ORANGE}, {.colour = HUE_YELLOW}, {.colour = HUE_BROWN}};
    for (int i = 0; i < COUNT_OF(bricks); i++)
        ck_assert(!look_alike(look, 6, &bricks[i], &bricks[(i + 1) % COUNT_OF(bricks)], false));
    Canvas canvas = canvas_create(2, 1, look);
    draw_brick(&canvas, (Rect){0, 0, 1, 1}, &(Brick){.colour = 235, .face.text = L"█"});
    draw_brick(&canvas, (Rect){1, 0, 1, 1}, &(Brick){.colour = 254, .face.text = L"█"});
    ck_assert(canvas_glyph_at(&canvas, 0, 0) == L'░' && canvas_glyph_at(&canvas, 1, 0) == L'█');
    canvas_destroy(&canvas);
}
END_TEST

TEST(two_pixels_of_a_bitmap_share_a_cell)
{
    Canvas canvas = canvas_create(3, 1, rich_look(256, CHARSET_UNICODE));
    draw_bitmap(&canvas, 0, 0, 1, (const char *const[]){"r##", "G#", NULL}, HUE_BLUE);
    const Cell *cells = canvas.picture;
    ck_assert(cells[0].glyph == L'▄' && cells[0].paper == HUE_RED &&
              cells[0].style.colour == shaded(HUE_GREEN, SHADE_DARK));
    ck_assert(fit_cell(&canvas.look, &cells[1]).glyph == L' ' && cells[1].paper == HUE_BLUE);
    ck_assert(cells[2].glyph == L'▀' && cells[2].paper == COLOUR_CLEAR);
    canvas_destroy(&canvas);
}
END_TEST

TEST(narrow_hints_lose_their_meanings_and_keep_their_keys)
{
    static const char ALL[] = "space play again|t title|q quit";
    ck_assert_str_eq(hints_in((Rect){.width = 33}, 0, ALL).text, ALL);
    ck_assert_str_eq(hints_in((Rect){.width = 32}, 0, ALL).text, "space play|t title|q quit");
    ck_assert_str_eq(hints_in((Rect){.width = 16}, 0, ALL).text, "space|t|q quit");
}
END_TEST
