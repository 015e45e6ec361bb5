#include "game/descent.h"

#include "base/util.h"
#include "game/game.h"

enum { BRICK_WIDTH = 6 };

static Brick random_brick(const Rules *rules, Random *random, int depth)
{
    const int lot = random_between(random, 0, 99);
    if (lot < rules->explosive_percent)
        return brick_of_kind(BRICK_EXPLOSIVE);
    if (lot < rules->explosive_percent + min_int(depth / 10, rules->most_living_percent))
        return brick_of_kind(random_chance(random, 50) ? BRICK_GROWING : BRICK_HEALING);
    Brick brick = brick_of_kind(BRICK_PLAIN);
    brick.colour = rainbow(depth);
    if (lot >= 100 - min_int(depth / 2, rules->most_strong_percent))
        brick_set_hits(&brick, 2 + (random_between(random, 0, depth) > 40));
    return brick;
}

static void push_out_of_bricks(void *object, void *context)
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
    field_clear_row(game, 0);
    for (int left = 0, right = count - 1; left <= right; left++, right--) {
        if (random_chance(&random, game->rules.empty_percent))
            continue;
        const Brick brick = random_brick(&game->rules, &random, depth);
        field_add(game, (Span){margin + left * BRICK_WIDTH, 0, BRICK_WIDTH}, brick);
        if (left < right)
            field_add(game, (Span){margin + right * BRICK_WIDTH, 0, BRICK_WIDTH}, brick);
    }
    pool_visit(&game->objects.pools[KIND_BALL], push_out_of_bricks, game);
    game_report(game, EVENT_ROWS_DESCENDED, (Span){0, 0, grid->width}, COLOUR_TEXT);
    game->since_descent = 0;
}

static bool at_bottom(const Grid *grid)
{
    return !grid_is_empty(grid, (Span){0, grid->height - CLEAR_ROWS - 1, grid->width});
}

void descent_begin(Game *game)
{
    if (game->level.descent == 0 || game->bricks.target_count > 0)
        return;
    while (game->player.depth < game->rules.first_rows && !at_bottom(&game->grid))
        descend(game);
}

bool descent_update(Game *game)
{
    Grid *grid = &game->grid;
    if (game->level.descent == 0)
        return false;
    const int usual = scaled(SECONDS(game->level.descent), game->rules.doubling_depth,
                             game->rules.doubling_depth + game->player.depth);
    const bool few = game->bricks.target_count < game->rules.few_rows * grid->width / BRICK_WIDTH;
    if (++game->since_descent <
        (few && !at_bottom(grid) ? min_int(game->rules.hurried_descent, usual) : usual))
        return false;
    const bool overrun = at_bottom(grid);
    for (int row = grid->height / 3; overrun && row < grid->height; row++)
        field_clear_row(game, row);
    descend(game);
    return overrun;
}
