#include "base/embedded.h"
#include "levels/pack/pack_writer.h"
#include "unit/levels/reading.h"
#include "view/field/scenery.h"
#include "view/field/world.h"

#include <stdlib.h>

/* An ink that was never defined would be colour 0, and so would fail in the light theme. */
TEST_EACH(every_world_reads_and_its_scenery_stays_close_to_the_background, 2)
{
    const Look look = look_enriched(look_for(256, CHARSET_UNICODE, _i ? THEME_LIGHT : THEME_DARK));
    Canvas canvas = canvas_create(130, 30, look);
    const Viewport viewport =
        viewport_within(canvas_area(&canvas), STANDARD_WIDTH, STANDARD_HEIGHT, 1);
    for (int i = 0; i < WORLD_FILE_COUNT; i++) {
        World world;
        Error error;
        const Slice text = {(const char *)WORLD_FILES[i].text, WORLD_FILES[i].length};
        ck_assert_msg(world_read(&world, text, &error), "%s: %s", world_name(i), error.cause);
        draw_scenery(&canvas, viewport.area, &world, (Moment){0}, canvas_area(&canvas));
        for (int half = 0; half < 2 * canvas.width * canvas.height; half++) {
            const int brightness =
                rgb_luminance(look_rgb(&look, canvas.picture[half / 2].ground[half % 2]));
            if (_i ? brightness < 3500 : brightness > 1300)
                ck_abort_msg("%s has a brightness of %d", world_name(i), brightness);
        }
    }
    canvas_destroy(&canvas);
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

TEST(an_unknown_world_is_refused_with_the_names_of_all)
{
    const Text failure = read_failure("breakout pack 1\nlevel: A\nworld: moon\n|r|\n");
    ASSERT_CONTAINS(failure.text, "3: ");
    for (int i = 0; world_name(i); i++)
        ASSERT_CONTAINS(failure.text, world_name(i));
}
END_TEST
