/* Every cell of whole pictures, as they are fitted to the terminal. */
#include "support/contrast.h"
#include "support/stage.h"
#include "support/test.h"
#include "view/field/bricks.h"
#include "view/field/sprites.h"
#include "view/paint/fit.h"

#include <stdio.h>
#include <wctype.h>

static const struct {
    int colours;
    Charset charset;
    bool rich, glow;
} LOOKS[] = {
    {ALL_COLOURS, CHARSET_UNICODE, true, true}, {256, CHARSET_UNICODE, true, false},
    {ALL_COLOURS, CHARSET_ASCII, true, false},  {256, CHARSET_UNICODE, false, false},
    {8, CHARSET_UNICODE, true, false},          {8, CHARSET_CONSOLE, true, false},
    {0, CHARSET_ASCII, false, false},
};

static int shown(const Look *look, int number, bool is_ink, bool bold)
{
    if (number == TERMINAL_DEFAULT)
        return look_is_light(look) == is_ink ? 0x000000 : 0xFFFFFF;
    return number >= 256 ? number : xterm_colour(number < 8 && bold ? number + 8 : number);
}

static int ink_of(const Look *look, const Cell *cell)
{
    const Fitted fitted = fit_cell(look, cell);
    return shown(look, fitted.ink, true, fitted.bold);
}

static int paper_of(const Look *look, const Cell *cell)
{
    return shown(look, fit_cell(look, cell).paper, false, false);
}

/* Returns how many letters and digits there are. */
static int assert_text_is_legible(const Canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Cell *cell = &canvas->picture[i];
        if (!iswalnum((wint_t)cell->glyph))
            continue;
        const double ratio =
            contrast_ratio(ink_of(&canvas->look, cell), paper_of(&canvas->look, cell));
        if (ratio < 4.5)
            ck_abort_msg("'%lc' in cell %d has %.2f", (wint_t)cell->glyph, i, ratio);
        count++;
    }
    return count;
}

/* The ball is put on each pixel of the field in turn, and so over every part of the scenery. */
static void assert_ball_stands_out(Stage *stage)
{
    Canvas *canvas = &stage->canvas;
    const Look *look = &canvas->look;
    Ball *ball = (Ball *)ball_lowest(stage->game);
    ball->held = false;
    for (int y = 0; y < 2 * STANDARD_HEIGHT - 2; y++) {
        for (int x = y % 3; x < STANDARD_WIDTH; x += 3) {
            ball->object.position = (Vector){x * UNIT + HALF_UNIT, y * UNIT + HALF_UNIT};
            ball->pierce = x % 2;
            const Rect box = ball_pixels(&stage->viewport, ball->object.position);
            const int index = box.y / 2 * canvas->width + box.x;
            const Cell *behind = &canvas->backdrop[index];
            if (behind->solid)
                continue;
            canvas_begin_frame(canvas);
            draw_sprites(canvas, &stage->viewport, stage->game, NULL);
            const int ground = look_colour_number(look, cell_half(behind, box.y % 2));
            const double ratio = contrast_ratio(ink_of(look, &canvas->picture[index]),
                                                shown(look, ground, false, false));
            if (ratio < 3)
                ck_abort_msg("at %d, %d in %s: %.2f", x, y, stage->game->level.world, ratio);
        }
    }
}

TEST_EACH(text_and_the_ball_stand_out_in_every_theme_world_and_depth, THEME_COUNT *COUNT_OF(LOOKS))
{
    const int row = _i / THEME_COUNT;
    Look look = look_for(LOOKS[row].colours, LOOKS[row].charset, (Theme)(_i % THEME_COUNT));
    look = LOOKS[row].rich ? look_enriched(look) : look;
    look.glow = LOOKS[row].glow;
    for (int world = 0; world_name(world); world++) {
        Stage stage;
        stage_begin(&stage, 1 + (4 * world + _i) % 29 / 10 * 10 + (world + _i) % 9, (Size){80, 24},
                    look);
        snprintf(stage.game->level.world, sizeof stage.game->level.world, "%s", world_name(world));
        stage.game->player.level_index = (world + 3 * _i) % 10;
        stage_play(&stage, 0);
        const Ball waiting = *ball_lowest(stage.game);
        assert_ball_stands_out(&stage);
        *(Ball *)ball_lowest(stage.game) = waiting;
        for (int frame = 0; frame < 20; frame++) {
            stage_play(&stage, 23);
            ck_assert_int_ge(assert_text_is_legible(&stage.canvas), 6);
        }
        stage_end(&stage);
    }
}
END_TEST

TEST_EACH(text_of_any_colour_can_be_read_on_any_other, 3 * THEME_COUNT)
{
    static const int DEPTHS[] = {8, 256, ALL_COLOURS};
    const Look look = look_for(DEPTHS[_i % 3], CHARSET_UNICODE, (Theme)(_i / 3));
    Canvas canvas = canvas_create(COLOUR_CLEAR, COLOUR_CLEAR / 3, look_enriched(look));
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            canvas_put_on(&canvas, x, y, L'a', (Style){x, (uint32_t)(x + y) % 4},
                          y == 0 ? COLOUR_CLEAR : 3 * y + _i % 3);
    }
    ck_assert_int_eq(assert_text_is_legible(&canvas), canvas.width * canvas.height);
    canvas_destroy(&canvas);
}
END_TEST

TEST(with_eight_colours_a_pictures_black_letters_on_a_colour_are_black)
{
    Canvas canvas = canvas_create(1, 1, look_for(8, CHARSET_UNICODE, THEME_DARK));
    const Face face = {.text = L"a", .background = 3, .has_background = true};
    draw_brick(&canvas, (Rect){0, 0, 1, 1}, &(Brick){.colour = 16, .face = face});
    const Fitted fitted = fit_cell(&canvas.look, canvas.picture);
    ck_assert(fitted.ink == 0 && fitted.paper == 3);
    canvas_destroy(&canvas);
}
END_TEST
