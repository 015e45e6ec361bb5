#include "game/objects/ball.h"
#include "support/stage.h"
#include "support/test.h"
#include "unit/view/helpers.h"
#include "view/field/sprites.h"
#include "view/ui/banner.h"

static void place_ball(void *object, void *position)
{
    ((Ball *)object)->object.position = *(const Vector *)position;
}

TEST_EACH(a_waiting_ball_never_stands_in_the_word_ready, 4)
{
    static const Size WINDOWS[] = {{46, 19}, {80, 24}, {120, 36}, {240, 70}};
    Stage stage;
    stage_begin(&stage, 1, WINDOWS[_i], rich_look(256, CHARSET_UNICODE));
    const Game *game = stage.game;
    for (Fixed y = UNIT; y < game->grid.height * ROW_HEIGHT; y += UNIT / 4) {
        pool_visit(&stage.game->objects.pools[KIND_BALL], place_ball,
                   &(Vector){game->grid.width * UNIT / 2, y});
        canvas_begin_frame(&stage.canvas);
        draw_banner(&(Scene){&stage.canvas, &stage.viewport, game}, (Banner){.resuming = true});
        draw_sprites(&stage.canvas, &stage.viewport, game, NULL);
        for (const wchar_t *letter = L"READY"; *letter; letter++)
            ck_assert_int_eq(count_glyph(&stage.canvas, *letter), 1);
    }
    stage_end(&stage);
}
END_TEST
