#include "base/embedded.h"
#include "game/game.h"
#include "game/objects/enemy.h"
#include "support/test.h"
#include "unit/view/helpers.h"
#include "view/artwork/artwork.h"
#include "view/field/enemies.h"
#include "view/paint/fit.h"

TEST(every_figure_paints_at_any_size_and_in_any_pose)
{
    for (const EmbeddedFile *file = FIGURE_FILES; file < FIGURE_FILES + FIGURE_FILE_COUNT; file++) {
        for (int pose = 0; pose < 1 << CUE_COPY; pose += 3) {
            const int width = 1 + pose % 7 * 9;
            Staging staging = {{(const char *)file->text, file->length},
                               {19, 10},
                               {2, 2, width, width / 2 + 1},
                               {0, 0, width + 4, width / 4 + 3},
                               {0}};
            for (int cue = 0; cue < CUE_COPY; cue++)
                staging.cues[cue] = (pose >> cue & 1) * (cue == CUE_DEATH ? pose % 101 : 100);
            Raster raster = raster_create(staging.cells.width, staging.cells.height, 2, true);
            Error error;
            if (!artwork_paint(&raster, &staging, pose & 1, &error))
                ck_abort_msg("%s: %s", file->name, error.cause);
            raster_destroy(&raster);
        }
    }
}
END_TEST

static Canvas boss_drawn(const Game *game, Look look, Sprite state)
{
    Canvas canvas = canvas_create(80, 24, look);
    const Viewport viewport =
        viewport_within(canvas_area(&canvas), game->grid.width, game->grid.height, 1);
    state.object = &game->boss->object;
    state.species = game->boss->species;
    state.weak_point = enemy_weak_point(game, game->boss);
    paint_enemy(&(Scene){&canvas, &viewport, game}, &state);
    return canvas;
}

static const Sprite STATES[] = {
    {.phase = 0},   {.phase = 1},       {.phase = 2},  {.windup = 90},
    {.flinch = 90}, {.shielded = true}, {.death = 30}, {.death = 80},
};

/* Each boss in the rich look with three depths of colour, and in the lean look with none. */
TEST_EACH(no_two_states_of_a_boss_look_alike, 3 * 4)
{
    static const int DEPTHS[] = {ALL_COLOURS, 256, 8, 0};
    const Look lean = look_for(DEPTHS[_i / 3], CHARSET_UNICODE, THEME_DARK);
    const Look look = lean.colours > 0 ? look_enriched(lean) : lean;
    Game *game = campaign_game(10 * (_i % 3) + 9);
    Canvas pictures[COUNT_OF(STATES)];
    for (int state = 0; state < COUNT_OF(STATES); state++) {
        pictures[state] = boss_drawn(game, look, STATES[state]);
        for (int other = 0; other < state; other++) {
            int differences = 0;
            for (int i = 0; i < 80 * 24; i++) {
                const Fitted a = fit_cell(&look, &pictures[state].picture[i]);
                const Fitted b = fit_cell(&look, &pictures[other].picture[i]);
                differences += a.glyph != b.glyph || a.ink != b.ink || a.paper != b.paper;
            }
            ck_assert_msg(differences >= (look.rich ? 6 : 1), "states %d and %d", other, state);
        }
    }
    for (int state = 0; state < COUNT_OF(STATES); state++)
        canvas_destroy(&pictures[state]);
    game_destroy(game);
}
END_TEST

TEST_EACH(arrows_point_at_the_weak_point_or_else_at_the_bricks_that_shield_it, 3)
{
    const Look look = look_enriched(look_for(256, CHARSET_UNICODE, THEME_DARK));
    Game *game = campaign_game(10 * _i + 9);
    const Span brick = {0, 14, 6};
    field_add(game, brick, (Brick){.kind = BRICK_SHIELD});
    const Span weak = enemy_weak_point(game, game->boss);
    const int below = row_at(game->boss->object.position.y + game->boss->object.shape.half_size.y);
    for (int shielded = 0; shielded < 2; shielded++) {
        Canvas canvas = boss_drawn(game, look, (Sprite){.shielded = shielded});
        /* The field begins at 1, 1. */
        ck_assert_int_eq(canvas_glyph_at(&canvas, 1 + weak.column + weak.width / 2, 1 + below) ==
                             L'▲',
                         !shielded);
        ck_assert_int_eq(canvas_glyph_at(&canvas, 1 + brick.width / 2, 2 + brick.row) == L'▲',
                         shielded);
        canvas_destroy(&canvas);
    }
    game_destroy(game);
}
END_TEST
