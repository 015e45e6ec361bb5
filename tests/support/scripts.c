#include "support/scripts.h"

void script_play(ScriptKind script, Game *game, bool immortal)
{
    Bot bot = bot_new(script, game);
    while (!game_finished(game) && game->clock < SECONDS(30 * 60)) {
        if (immortal)
            game->player.lives = MAX_LIVES;
        game_tick(game, bot_input(&bot, game));
    }
}
