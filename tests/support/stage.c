#include "support/stage.h"

#include "levels/library.h"
#include "support/test.h"
#include "view/field/sprites.h"
#include "view/ui/hud.h"

Look rich_look(int colours, Charset charset)
{
    return look_enriched(look_for(colours, charset, THEME_DARK));
}

void stage_begin(Stage *stage, int number, Size window, Look look)
{
    LevelSet set;
    ck_assert(library_open(&set, "campaign", (ReadOptions){0}, &(Error){0}));
    Level level = level_set_level(&set, number - 1);
    Player player = player_new(1, NORMAL, 0);
    player.edition = LATEST_EDITION;
    *stage = (Stage){.game = game_create(&level, player),
                     .canvas = canvas_create(window.width, window.height, look),
                     .effects = effects_create()};
    stage->viewport = viewport_within(canvas_area(&stage->canvas), level.width, level.height, 8);
    level_destroy(&level);
    level_set_destroy(&set);
}

void stage_end(Stage *stage)
{
    game_destroy(stage->game);
    canvas_destroy(&stage->canvas);
    effects_destroy(&stage->effects);
}

void stage_draw(const Stage *stage, Canvas *canvas, FieldView *field)
{
    canvas_begin_frame(canvas);
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    field_draw(field, canvas, &stage->viewport, stage->game);
    effects_draw(&stage->effects, canvas, &stage->viewport, stage->game);
    draw_hud(canvas, &stage->viewport, stage->game, &(Hud){"", COLOUR_TEXT, "", .best = 100});
    draw_sprites(canvas, &stage->viewport, stage->game, NULL);
}

void stage_play(Stage *stage, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_tick(stage->game, autopilot_input(&stage->pilot, stage->game));
        field_notice(&stage->field, &stage->game->events);
        effects_notice(&stage->effects, stage->game, &stage->canvas.look);
        effects_tick(&stage->effects);
    }
    stage_draw(stage, &stage->canvas, &stage->field);
}
