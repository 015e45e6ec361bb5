#include "bots/script.h"

const char *const SCRIPT_NAMES[SCRIPT_COUNT] = {"follower", "amateur", "autopilot"};

Bot bot_new(ScriptKind script, const Game *game)
{
    return (Bot){script, .amateur = amateur_new(USUAL_SKILL, game->random.state),
                 .pilot.marksmanship = script == SCRIPT_FOLLOWER ? AIMS_NOT_AT_ALL : AIMS_EXACTLY};
}

static void keep_lowest_falling(const void *object, void *context)
{
    const Object *ball = object;
    const Object **lowest = context;
    if (ball->velocity.y > 0 && (!*lowest || ball->position.y > (*lowest)->position.y))
        *lowest = ball;
}

/* While no ball falls, the follower stays under the lowest one that rises. */
static Fixed place_to_follow(const Game *game)
{
    const Object *falling = NULL;
    pool_inspect(&game->objects.pools[KIND_BALL], keep_lowest_falling, &falling);
    if (falling)
        return falling->position.x;
    const Ball *ball = ball_lowest(game);
    return ball && !ball->held ? ball->object.position.x : game->paddle->exact_x;
}

Input bot_input(Bot *bot, const Game *game)
{
    if (bot->script == SCRIPT_FOLLOWER)
        return autopilot_steer(&bot->pilot, game, place_to_follow(game));
    return bot->script == SCRIPT_AMATEUR ? amateur_input(&bot->amateur, game)
                                         : autopilot_input(&bot->pilot, game);
}
