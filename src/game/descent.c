#include "game/descent.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/game.h"

enum {
    BRICK_WIDTH = 6,
    FIRST_ROWS = 5,
    FEW_ROWS = 2, /* with fewer bricks than would fill these, the next row hurries */
    HURRIED = SECONDS(1),
    HALVING_DEPTH = 40, /* by this depth, rows come twice as often */
};

static Brick random_brick(Random *random, int depth)
{
    const int lot = random_between(random, 0, 99);
    if (lot < 7)
        return brick_of_kind(BRICK_EXPLOSIVE);
    if (lot < 7 + min_int(depth / 10, 6))
        return brick_of_kind(random_chance(random, 50) ? BRICK_GROWING : BRICK_HEALING);
    Brick brick = brick_of_kind(BRICK_PLAIN);
    brick.colour = rainbow(depth);
    if (lot >= 100 - min_int(depth / 2, 40))
        brick_set_hits(&brick, 2 + (random_between(random, 0, depth) > 40));
    return brick;
}

static void follow_bricks(void *object, void *context)
{
    Ball *ball = object;
    const Game *game = context;
    if (ball_overlaps_solid(ball, &game->grid))
        ball->object.position.y += ROW_HEIGHT;
}

/* A row depends on the seed and its depth alone, so all who share a seed meet the same rows. */
static void descend(Game *game)
{
    Grid *grid = &game->grid;
    const int depth = game->player.depth++;
    Random random = {game->player.seed * 1000003 + (uint64_t)depth};
    const int count = grid->width / BRICK_WIDTH;
    const int margin = (grid->width - count * BRICK_WIDTH) / 2;
    grid_descend(grid);
    for (int left = 0, right = count - 1; left <= right; left++, right--) {
        if (random_chance(&random, 25))
            continue;
        const Brick brick = random_brick(&random, depth);
        bricks_add(game, (Span){margin + left * BRICK_WIDTH, 0, BRICK_WIDTH}, brick);
        if (left < right)
            bricks_add(game, (Span){margin + right * BRICK_WIDTH, 0, BRICK_WIDTH}, brick);
    }
    pool_visit(&game->objects.pools[KIND_BALL], follow_bricks, game);
    game->events.incomplete = true;
    game->since_descent = 0;
}

static bool at_bottom(const Grid *grid)
{
    return !grid_is_empty(grid, (Span){0, grid->height - CLEAR_ROWS - 1, grid->width});
}

void descent_begin(Game *game)
{
    if (game->level.descent == 0 || game->grid.target_count > 0)
        return;
    while (game->player.depth < FIRST_ROWS && !at_bottom(&game->grid))
        descend(game);
}

bool descent_update(Game *game)
{
    Grid *grid = &game->grid;
    if (game->level.descent == 0)
        return false;
    const int usual =
        scaled(SECONDS(game->level.descent), HALVING_DEPTH, HALVING_DEPTH + game->player.depth);
    const bool few = grid->target_count < FEW_ROWS * grid->width / BRICK_WIDTH;
    if (++game->since_descent < (few && !at_bottom(grid) ? min_int(HURRIED, usual) : usual))
        return false;
    const bool overrun = at_bottom(grid);
    for (int row = grid->height / 3; overrun && row < grid->height; row++)
        grid_clear_row(grid, row);
    descend(game);
    return overrun;
}
