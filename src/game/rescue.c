#include "game/rescue.h"

#include "base/util.h"
#include "game/capsule.h"
#include "game/damage.h"
#include "game/enemy.h"
#include "game/game.h"

enum { PATIENCE = SECONDS(7), BRICKS_PER_RUNG = 6, MOST_DOUBLINGS = 12, GIFT_ROWS = 8 };

/* The ladder. Lightning comes on every rung from the last, twice as much each time. */
enum { RUNG_GUIDE, RUNG_GIFT, RUNG_LIGHTNING };

void rescue_note_progress(Rescue *rescue)
{
    rescue->waited = 0;
    rescue->guiding = false;
    if (++rescue->earned >= BRICKS_PER_RUNG) {
        rescue->earned = 0;
        rescue->strength = max_int(rescue->strength - 1, 0);
    }
}

static BrickId any_target(Game *game)
{
    return game->grid.targets[random_between(&game->random, 0, game->grid.target_count - 1)];
}

/* Lightning needs no way in, so it ends a level whose bricks are sealed. */
static void strike(Game *game, int bolts)
{
    const Rescue before = game->rescue;
    if (game->boss) {
        events_add(&game->events,
                   (Event){EVENT_STRIKE, object_span(&game->boss->object), HUE_YELLOW, 0});
        enemy_wound(game, game->boss);
    }
    for (int i = 0; i < bolts && game->grid.target_count > 0; i++) {
        const BrickId id = any_target(game);
        events_add(&game->events, (Event){EVENT_STRIKE, grid_span(&game->grid, id), HUE_YELLOW, 0});
        damage_brick(game, id, FORCE_BLAST);
    }
    game->rescue = before; /* that was not the player's progress */
}

void rescue_update(Game *game)
{
    Rescue *rescue = &game->rescue;
    if (++rescue->waited < PATIENCE)
        return;
    const int rung = rescue->strength;
    *rescue = (Rescue){.strength = rung + 1, .guiding = true};
    const Vector paddle = game->paddle.object.position;
    if (rung == RUNG_GIFT && game->has_drops)
        capsule_drop(game, (Vector){paddle.x, paddle.y - GIFT_ROWS * ROW_HEIGHT}, POWER_ENERGY);
    if (rung >= RUNG_LIGHTNING)
        strike(game, 1 << min_int(rung - RUNG_LIGHTNING, MOST_DOUBLINGS));
}

void rescue_guide(Game *game, Ball *ball)
{
    if (!game->rescue.guiding || (game->grid.target_count == 0 && !game->boss))
        return;
    const Vector target = game->boss ? game->boss->object.position
                                     : span_centre(grid_span(&game->grid, any_target(game)));
    ball_aim(ball, vector_between(ball->object.position, target));
}
