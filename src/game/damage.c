#include "game/damage.h"

#include "game/game.h"

bool damage_brick(Game *game, BrickId id)
{
    if (id < FIRST_BRICK)
        return false;
    const Brick *brick = grid_brick(&game->grid, id);
    const Span span = grid_span(&game->grid, id);
    events_add(&game->events, (Event){EVENT_BRICK_BROKEN, span, brick->colour, brick->points});
    game->standing.score += brick->points;
    grid_remove(&game->grid, id);
    rescue_note_progress(&game->rescue);
    return true;
}
