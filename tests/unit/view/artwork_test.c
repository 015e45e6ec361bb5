#include "support/test.h"
#include "view/artwork/mosaic.h"

enum { COLUMNS = 8, ROWS = 4 };

#define INKS "ink red ff0000\nink blue 0000ff\n"

/* Eight units each way, so a unit is a pixel. */
static Staging staging_of(const char *artwork)
{
    return (Staging){
        slice_of(artwork), {8, 8}, {0, 0, COLUMNS, 2 * ROWS}, {0, 0, COLUMNS, ROWS}, {0}};
}

static Canvas drawn(Staging staging, int colours, Theme theme)
{
    Canvas canvas =
        canvas_create(COLUMNS, ROWS, look_enriched(look_for(colours, CHARSET_UNICODE, theme)));
    draw_mosaic(&canvas, &staging, LAYER_GROUND);
    return canvas;
}

static const struct {
    const char *artwork;
    int line;
} WRONG[] = {
    {"ink red ff00zz", 1},
    {"ink red ff00", 1},
    {"ink red ff0000:7", 1},
    {"ink red ff0000 ff0000 ff0000", 1},
    {INKS "blob red 1 2 3", 3},
    {INKS "disc green 1 2 3", 3},
    {INKS "disc red 1 2", 3},
    {INKS "disc red 1 2 3+", 3},
    {INKS "disc red 1 2 soon", 3},
    {INKS "disc red 1 2 3 colour=1", 3},
    {INKS "end", 3},
    {INKS "\ngroup 1 1\ndisc red 1 2 3", 4},
};

TEST_EACH(a_wrong_line_of_artwork_is_named, COUNT_OF(WRONG))
{
    const Staging staging = staging_of(WRONG[_i].artwork);
    Raster raster = raster_create(COLUMNS, ROWS, 2, false);
    Error error;
    ck_assert(!artwork_paint(&raster, &staging, false, &error));
    ck_assert_int_eq(error.line, WRONG[_i].line);
    raster_destroy(&raster);
}
END_TEST

static const struct {
    const char *artwork;
    int area; /* in square pixels */
} AREAS[] = {
    {INKS "box red 1 1 3 2", 6},
    {INKS "box red -5 -5 7 20", 16},
    {INKS "polygon red 0 0 8 0.5 0 7", 28},
    {INKS "polygon red 0 7 8 0.5 0 0 alpha=0.5", 14},
    {INKS "disc red 4 4 3.2", 32},
    {INKS "disc red 4 4 4 4 0.5 0 0.5", 19},
    {INKS "box red 0 0 1+2*1.5-1 1", 3},
    {INKS "group 0 2*copy copies=3\nbox red 0 0 1+copy 1\nend", 6},
    {INKS "group 4 0 mirror=1 size=2\nbox red 1 0 1 1\nend", 8},
    {INKS "group 0 4 reflect=0.5\nbox red 0 -4 2 4\nend", 12},
    {INKS "group 7 0 turn=0.25\npolygon red 0 0 8 0 8 2 0 2\nend", 16},
};

TEST_EACH(a_shape_covers_its_area, COUNT_OF(AREAS))
{
    const Staging staging = staging_of(AREAS[_i].artwork);
    Raster raster = raster_create(COLUMNS, ROWS, 4, false);
    ck_assert(artwork_paint(&raster, &staging, false, &(Error){0}));
    float covered = 0;
    for (int i = 0; i < raster.width * raster.height; i++)
        covered += raster.samples[i].alpha / 16;
    ck_assert_float_eq_tol(covered, (float)AREAS[_i].area, 0.5F);
    raster_destroy(&raster);
}
END_TEST

TEST_EACH(an_edge_can_lie_at_any_eighth_of_a_row, 7)
{
    Staging staging = staging_of(INKS "sky blue 0 8\nridge red 1.75-time 8 0 1");
    staging.cues[CUE_TIME] = 25 * _i;
    Canvas canvas = drawn(staging, ALL_COLOURS, THEME_DARK);
    ck_assert_int_eq(canvas.picture[0].glyph, L'▁' + _i);
    ck_assert_int_eq(canvas.picture[0].style.colour, RGB(0xFF0000));
    ck_assert_int_eq(canvas.picture[0].paper, RGB(0x0000FF));
    canvas_destroy(&canvas);
}
END_TEST

static const struct {
    int colours;
    Theme theme;
    int late;
    Colour expected;
} INK_CHOICES[] = {
    {ALL_COLOURS, THEME_DARK, 0, RGB(0x200000)},
    {ALL_COLOURS, THEME_DARK, 50, RGB(0x100020)},
    {ALL_COLOURS, THEME_LIGHT, 100, RGB(0xFEFEFE)},
    {256, THEME_DARK, 40, 52},
    {256, THEME_DARK, 60, 17},
    {256, THEME_LIGHT, 100, 231},
};

TEST_EACH(an_ink_follows_the_hour_the_theme_and_the_terminal, COUNT_OF(INK_CHOICES))
{
    Staging staging = staging_of("ink air 200000:52 000040:17 e0e0e0 fefefe\nsky air 0 8");
    staging.cues[CUE_LATE] = INK_CHOICES[_i].late;
    Canvas canvas = drawn(staging, INK_CHOICES[_i].colours, INK_CHOICES[_i].theme);
    ck_assert_int_eq(canvas.picture[0].paper, INK_CHOICES[_i].expected);
    canvas_destroy(&canvas);
}
END_TEST

TEST(with_256_colours_nothing_is_blended)
{
    Canvas canvas =
        drawn(staging_of(INKS "sky blue/red 0 8\ndisc red 3 3 2.3 alpha=0.7"), 256, THEME_DARK);
    for (const Cell *cell = canvas.picture; cell < canvas.picture + COLUMNS * ROWS; cell++)
        ck_assert(cell->paper == 21 || cell->paper == 196);
    canvas_destroy(&canvas);
}
END_TEST

TEST(a_figure_passes_behind_bricks)
{
    Canvas canvas = drawn(staging_of(INKS "sky blue 0 8"), 256, THEME_DARK);
    canvas.solid = true;
    canvas_put(&canvas, 1, 0, L'#', INK(HUE_GREEN));
    canvas.solid = false;
    const Staging figure = staging_of(INKS "box red 0 0 2 1");
    draw_mosaic(&canvas, &figure, LAYER_FIGURE);
    ck_assert(canvas.picture[0].glyph == L'▀' && canvas.picture[1].glyph == L'#');
    canvas_destroy(&canvas);
}
END_TEST

TEST(a_figure_that_has_only_moved_is_not_painted_again_and_leaves_the_ground_showing)
{
    Canvas canvas = drawn(staging_of(INKS "sky blue 0 8"), ALL_COLOURS, THEME_DARK);
    Staging figure = staging_of(INKS "box red 0 0 1 1");
    for (int x = 0; x < 4; x += 2) {
        figure.pixels.x = figure.cells.x = x;
        draw_mosaic(&canvas, &figure, LAYER_FIGURE);
        ck_assert_int_eq(canvas.picture[x].glyph, L'▀');
        ck_assert_int_eq(canvas.picture[x].paper, RGB(0x0000FF));
    }
    ck_assert(canvas.mosaics[1] && !canvas.mosaics[2]);
    canvas_destroy(&canvas);
}
END_TEST
