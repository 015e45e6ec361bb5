#include "support/scripts.h"

#include "bots/amateur.h"

const char *const SCRIPT_NAMES[SCRIPT_COUNT] = {"follower", "amateur", "autopilot"};

static Input input_of(Script script, Amateur *amateur, Autopilot *pilot, const Game *game)
{
    if (script == SCRIPT_AMATEUR)
        return amateur_input(amateur, game);
    if (script == SCRIPT_AUTOPILOT)
        return autopilot_input(pilot, game);
    const Ball *ball = ball_lowest(game);
    return autopilot_steer(pilot, game,
                           ball->held ? game->paddle->exact_x : ball->object.position.x);
}

void script_play(Script script, Game *game, bool immortal)
{
    Amateur amateur = amateur_new(USUAL_SKILL, game->random.state);
    Autopilot pilot = {0};
    while (!game_finished(game) && game->clock < SECONDS(30 * 60)) {
        if (immortal)
            game->player.lives = MAX_LIVES;
        game_tick(game, input_of(script, &amateur, &pilot, game));
    }
}
