#include "game/bricks/descent.h"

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

/* In versus a brick must hang from the ceiling, so each run of bricks needs one above it. */
static void attach_second_row(Game *game, Brick brick)
{
    const Grid *grid = &game->grid;
    for (int column = 0; column < grid->width; column++) {
        const BrickId first = grid_at(grid, column, 1);
        Span above = {column, 0, 0};
        for (; column < grid->width && grid_at(grid, column, 1) != NO_BRICK; column++)
            above.width++;
        if (above.width > 0 && grid_is_empty(grid, above))
            field_add(game, (Span){above.column, 0, field_span(game, first).width}, brick);
    }
}

static void begin_row(Game *game)
{
    grid_descend(&game->grid);
    field_clear_row(game, 0);
}

static void end_row(Game *game, Colour colour)
{
    Brick brick = brick_of_kind(BRICK_PLAIN);
    brick.colour = colour;
    if (versus_is_on(game))
        attach_second_row(game, brick);
    pool_visit(&game->objects.pools[KIND_BALL], push_out_of_bricks, game);
    game_report(game, EVENT_ROWS_DESCENDED, (Span){0, 0, game->grid.width}, COLOUR_TEXT);
}

/* A row depends on the seed and its depth alone, so all who share a seed meet the same rows. */
static void descend(Game *game)
{
    Grid *grid = &game->grid;
    const int depth = game->player.depth++;
    Random random = {game->player.seed * 1000003 + (uint64_t)depth};
    const int count = grid->width / BRICK_WIDTH;
    const int margin = (grid->width - count * BRICK_WIDTH) / 2;
    begin_row(game);
    for (int left = 0, right = count - 1; left <= right; left++, right--) {
        if (random_chance(&random, game->rules.empty_percent))
            continue;
        const Brick brick = random_brick(&game->rules, &random, depth);
        field_add(game, (Span){margin + left * BRICK_WIDTH, 0, BRICK_WIDTH}, brick);
        if (left < right)
            field_add(game, (Span){margin + right * BRICK_WIDTH, 0, BRICK_WIDTH}, brick);
    }
    end_row(game, rainbow(depth));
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
    if (overrun && versus_is_on(game))
        return true;
    for (int row = grid->height / 3; overrun && row < grid->height; row++)
        field_clear_row(game, row);
    descend(game);
    return overrun;
}

bool descent_add_grey_row(Game *game)
{
    if (at_bottom(&game->grid))
        return true;
    const int count = game->grid.width / BRICK_WIDTH;
    const int margin = (game->grid.width - count * BRICK_WIDTH) / 2;
    begin_row(game);
    for (int i = 0; i < count; i++) {
        if (!random_chance(&game->random, game->rules.empty_percent))
            field_add(game, (Span){margin + i * BRICK_WIDTH, 0, BRICK_WIDTH},
                      brick_of_kind(BRICK_PLAIN));
    }
    end_row(game, HUE_SILVER);
    return false;
}
