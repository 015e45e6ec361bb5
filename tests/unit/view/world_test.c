#include "base/embedded.h"
#include "levels/pack/pack_writer.h"
#include "unit/levels/reading.h"
#include "view/artwork/mosaic.h"
#include "view/field/field.h"

#include <stdlib.h>

enum { WORLDS = 8 };

static const Size WINDOWS[] = {{1, 1}, {46, 19}, {80, 24}, {200, 50}, {30, 60}, {300, 24}};

static Canvas painted(int index, Size window, int colours, Theme theme, Moment moment)
{
    Canvas canvas = canvas_create(window.width, window.height,
                                  look_enriched(look_for(colours, CHARSET_UNICODE, theme)));
    const World world = world_at(index);
    draw_scenery(&canvas, canvas_area(&canvas), &world, moment, canvas_area(&canvas));
    return canvas;
}

static bool cells_differ(const Look *look, const Cell *a, const Cell *b)
{
    enum { UNNOTICED = 3 };
    for (int half = 0; half < 2; half++) {
        if (rgb_distance(look_rgb(look, a->ground[half]), look_rgb(look, b->ground[half])) >
            UNNOTICED)
            return true;
    }
    return false;
}

/* Of the cells at 80 x 24. */
static int changes_between(int index, int colours, Theme theme, Moment from, Moment to)
{
    Canvas before = painted(index, (Size){80, 24}, colours, theme, from);
    Canvas after = painted(index, (Size){80, 24}, colours, theme, to);
    int count = 0;
    for (int i = 0; i < 80 * 24; i++)
        count += cells_differ(&before.look, &before.picture[i], &after.picture[i]);
    canvas_destroy(&before);
    canvas_destroy(&after);
    return count;
}

TEST_EACH(every_world_reads_and_fills_a_window_of_any_size, WORLDS)
{
    ck_assert_int_eq(WORLD_FILE_COUNT, WORLDS);
    World world;
    Error error;
    const Slice text = {(const char *)WORLD_FILES[_i].text, WORLD_FILES[_i].length};
    ck_assert_msg(world_read(&world, text, &error), "%s", error.cause);
    for (const Size *size = WINDOWS; size < WINDOWS + COUNT_OF(WINDOWS); size++) {
        const Staging staging =
            scenery_staging((Rect){0, 0, size->width, size->height}, &world, (Moment){.hour = 5});
        Raster raster = raster_create(size->width, size->height, 2, false);
        ck_assert_msg(artwork_paint(&raster, &staging, false, &error), "%s", error.cause);
        for (int i = 0; i < raster.width * raster.height; i++) {
            if (!(raster.samples[i].alpha > 0.99F))
                ck_abort_msg("%s has a hole at %d x %d", world_name(_i), size->width, size->height);
        }
        raster_destroy(&raster);
    }
}
END_TEST

TEST_EACH(the_ball_stands_out_from_all_scenery, WORLDS)
{
    for (int kind = 0; kind < 8; kind++) {
        Canvas canvas =
            painted(_i, (Size){80, 24}, kind & 1 ? 256 : ALL_COLOURS,
                    kind & 2 ? THEME_LIGHT : THEME_DARK, (Moment){kind & 4 ? LAST_HOUR : 0, 0});
        const Colour ball = look_rgb(&canvas.look, COLOUR_BALL);
        for (int half = 0; half < 2 * 80 * 24; half++) {
            const Colour ground = look_rgb(&canvas.look, canvas.picture[half / 2].ground[half % 2]);
            if (rgb_contrast(ball, ground) < BALL_CONTRAST)
                ck_abort_msg("%s has the colour %06x", world_name(_i), ground & RGB_MASK);
        }
        canvas_destroy(&canvas);
    }
}
END_TEST

TEST_EACH(the_light_changes_from_the_first_level_to_the_tenth, WORLDS)
{
    const Moment first = {0, 0};
    const Moment last = {LAST_HOUR, 0};
    for (Theme theme = THEME_DARK; theme <= THEME_LIGHT; theme++) {
        ck_assert_int_gt(changes_between(_i, ALL_COLOURS, theme, first, last), 80 * 24 / 3);
        if (strcmp(world_name(_i), PLAIN_WORLD) != 0)
            ck_assert_int_gt(changes_between(_i, 256, theme, first, last), 80 * 24 / 3);
    }
}
END_TEST

/* A picture's characters stand before the plain world, so it keeps still. */
TEST_EACH(each_world_moves_but_changes_few_cells_a_second, WORLDS)
{
    const int step = world_at(_i).step_ticks;
    ck_assert_int_eq(step == 0, strcmp(world_name(_i), PLAIN_WORLD) == 0);
    const Moment start = {5, 10 * step};
    for (int direct = 0; direct < 2 && step > 0; direct++)
        ck_assert_int_gt(changes_between(_i, direct ? ALL_COLOURS : 256, THEME_DARK, start,
                                         (Moment){5, start.ticks + SECONDS(20)}),
                         1);
    ck_assert_int_le(
        changes_between(_i, ALL_COLOURS, THEME_DARK, start, (Moment){5, start.ticks + step}),
        60 * step / SECONDS(1));
    ck_assert_int_eq(
        changes_between(_i, ALL_COLOURS, THEME_DARK, start, (Moment){5, start.ticks + step / 2}),
        0);
}
END_TEST

/* Anything that moved outside its box would be cut off at the box's edge. */
TEST_EACH(all_that_moves_is_inside_the_moving_box, WORLDS)
{
    const World world = world_at(_i);
    for (int hour = 0; hour <= LAST_HOUR; hour++) {
        const Moment moment = {hour, world.step_ticks * 23 * (hour + 1)};
        Canvas in_parts = painted(_i, (Size){80, 24}, ALL_COLOURS, THEME_DARK, moment);
        Canvas whole = canvas_create(80, 24, in_parts.look);
        const Staging staging = scenery_staging(canvas_area(&whole), &world, moment);
        draw_mosaic(&whole, &staging, LAYER_GROUND);
        for (int i = 0; i < 80 * 24; i++) {
            if (cells_differ(&whole.look, &whole.picture[i], &in_parts.picture[i]))
                ck_abort_msg("%s differs at %d, %d", world.name, i % 80, i / 80 * 2);
        }
        canvas_destroy(&in_parts);
        canvas_destroy(&whole);
    }
}
END_TEST

TEST(a_level_keeps_its_world_when_it_is_written_alone)
{
    const Level *level = read_level("breakout pack 1\nWorld: SEA\nlevel: Castle: Moat\n|r|\n", 0);
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    pack_write_alone(stream, level);
    fclose(stream);
    ck_assert_str_eq(world_name(world_asked_for(read_level(text, 0))), "sea");
    free(text);
}
END_TEST

TEST(a_level_without_the_keyword_goes_by_its_name_or_takes_each_world_in_turn)
{
    ck_assert_str_eq(world_name(world_asked_for(&(Level){.name = "Garden: Weeds"})), "garden");
    ck_assert_int_eq(world_asked_for(&(Level){.name = "Garden"}), -1);
    for (int level_index = 0; level_index < 20; level_index++)
        ck_assert(world_in_turn(level_index) >= 0 &&
                  world_in_turn(level_index) != world_in_turn(level_index + 1));
}
END_TEST

/* The first brick shows a character if the level is to be a picture, and else the second does. */
TEST_EACH(a_preview_shows_the_world_of_play_and_broken_bricks_do_not_change_it, 2)
{
    Level level = level_blank();
    for (int i = 0; i < 2; i++)
        level_add(&level, (Span){6 * i, 0, 6}, (Brick){.face.text = {i == _i ? L'x' : 0}});
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    const Look look = look_enriched(look_for(ALL_COLOURS, CHARSET_UNICODE, THEME_DARK));
    Canvas preview = canvas_create(80, 24, look);
    Canvas play = canvas_create(80, 24, look);
    draw_scenery_of(&preview, canvas_area(&preview), &level, 0);
    const Viewport viewport = viewport_within(canvas_area(&play), level.width, level.height, 1);
    for (int broken = 0; broken <= 2; broken++) {
        FieldView view = {0};
        field_draw(&view, &play, &viewport, game);
        ck_assert_str_eq(view.world.name, _i == 0 ? PLAIN_WORLD : "city");
        for (int y = 2; y < 23; y++)
            ck_assert(!cells_differ(&look, canvas_cell_at(&play, 40, y),
                                    canvas_cell_at(&preview, 40, y)));
        if (broken < 2)
            field_remove(game, game->bricks.targets[0]);
    }
    canvas_destroy(&preview);
    canvas_destroy(&play);
    game_destroy(game);
    level_destroy(&level);
}
END_TEST

TEST(an_unknown_world_is_refused_with_the_names_of_all)
{
    const Text failure = read_failure("breakout pack 1\nlevel: A\nworld: moon\n|r|\n");
    ASSERT_CONTAINS(failure.text, "3: ");
    for (int i = 0; world_name(i); i++)
        ASSERT_CONTAINS(failure.text, world_name(i));
}
END_TEST
