#include "game/rescue.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/game.h"
#include "game/objects/boss.h"
#include "game/objects/capsule.h"
#include "game/objects/enemy.h"
#include "game/objects/forecast.h"

/* The steps of help. Each step after the last doubles the number of lightning bolts. */
enum { HELP_GUIDE, HELP_GIFT, HELP_LIGHTNING };

enum { MOST_DOUBLINGS = 12 };

void rescue_note_progress(Game *game)
{
    Rescue *rescue = &game->rescue;
    rescue->waited = 0;
    rescue->guiding = false;
    if (++rescue->earned >= game->rules.hits_to_ease_rescue) {
        rescue->earned = 0;
        rescue->strength = max_int(rescue->strength - 1, 0);
    }
}

/* Lightning reaches any brick, so it ends even a level whose bricks are sealed in. */
static void strike(Game *game, int bolts)
{
    const Rescue before = game->rescue;
    game->unearned = true;
    if (game->boss)
        lightning_strike_boss(game, true);
    lightning_strike_bricks(game, bolts);
    game->rescue = before; /* that was not the player's progress */
    game->unearned = false;
}

void rescue_update(Game *game)
{
    Rescue *rescue = &game->rescue;
    const Rules *rules = &game->rules;
    const bool fighting = game->boss && rules->boss_rescue_delay > 0;
    if (++rescue->waited < (fighting ? rules->boss_rescue_delay : rules->rescue_delay))
        return;
    const int help = rescue->strength;
    *rescue = (Rescue){.strength = help + 1, .guiding = true, .gift_ends = rescue->gift_ends};
    const Vector above_paddle = {paddle_next_x(game),
                                 game->paddle->object.position.y - rules->gift_rows * ROW_HEIGHT};
    Capsule *gift = help == HELP_GIFT && game->has_drops
                        ? capsule_drop(game, above_paddle, POWER_ENERGY)
                        : NULL;
    if (gift)
        gift->from_rescue = true;
    if (help >= HELP_LIGHTNING)
        strike(game, 1 << min_int(help - HELP_LIGHTNING, MOST_DOUBLINGS));
}

bool rescue_gift_is_working(const Game *game)
{
    return game->timers[POWER_ENERGY] > 0 && game->ticks < game->rescue.gift_ends;
}

void rescue_guide(Game *game, Ball *ball)
{
    if (!game->rescue.guiding || (game->bricks.target_count == 0 && !game->boss))
        return;
    const Object *body = &ball->object;
    if (game->rules.rescue_spares_aim &&
        target_takes_harm(forecast_course(game, body->position, body->velocity, 0).target))
        return;
    const bool at_boss = game->boss && !boss_is_shielded(game);
    const Vector target = at_boss ? game->boss->object.position
                                  : span_centre(field_span(game, field_any_target(game)));
    ball_aim(ball, vector_between(ball->object.position, target));
    ball->guided = true;
}
