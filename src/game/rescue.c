#include "game/rescue.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/game.h"

enum { PATIENCE = SECONDS(7), BRICKS_PER_RUNG = 6, GUIDED_RUNGS = 2, MOST_DOUBLINGS = 12 };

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
    for (int i = 0; i < bolts && game->grid.target_count > 0; i++) {
        const BrickId id = any_target(game);
        events_add(&game->events, (Event){EVENT_STRIKE, grid_span(&game->grid, id), HUE_YELLOW, 0});
        damage_brick(game, id);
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
    if (rung >= GUIDED_RUNGS)
        strike(game, 1 << min_int(rung - GUIDED_RUNGS, MOST_DOUBLINGS));
}

void rescue_guide(Game *game, Ball *ball)
{
    if (!game->rescue.guiding || game->grid.target_count == 0)
        return;
    const Vector target = span_centre(grid_span(&game->grid, any_target(game)));
    ball_aim(ball, vector_between(ball->object.position, target));
}
