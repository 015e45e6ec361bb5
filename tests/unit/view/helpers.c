#include "unit/view/helpers.h"

#include "levels/library.h"

Game *campaign_game(int level_index)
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

Canvas lean_canvas(int width, int height)
{
    return canvas_create(width, height, look_for(256, CHARSET_UNICODE, THEME_DARK));
}

Viewport viewport_on(const Canvas *canvas, const Game *game)
{
    return viewport_within(canvas_area(canvas), game->grid.width, game->grid.height, 8);
}

int count_glyph(const Canvas *canvas, wchar_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->picture[i].glyph == glyph;
    return count;
}
