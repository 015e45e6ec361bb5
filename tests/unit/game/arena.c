#include "arena.h"

#include "game/ascent/floor.h"

static Game *current;

Level arena_level(void)
{
    Level level = level_blank();
    level_add(&level, (Span){0, 0, 1}, brick_of_kind(BRICK_PLAIN));
    return level;
}

Game *arena_for(Level level, Player player)
{
    game_destroy(current);
    current = game_create(&level, player);
    level_destroy(&level);
    game_tick(current, (Input){.serve = true});
    arena_shoot(current, 70, 0, 1, 1);
    return current;
}

Game *arena_of(Level level)
{
    return arena_for(level, player_new(1, NORMAL, 0));
}

Game *arena(void)
{
    return arena_of(arena_level());
}

Game *arena_in_edition(Level level, int edition)
{
    Player player = player_new(1, NORMAL, 0);
    player.edition = edition;
    return arena_for(level, player);
}

Player climber(uint64_t seed, const char *perks)
{
    Player player = player_new(seed, NORMAL, 0);
    player.edition = LATEST_EDITION;
    player.climb = (Climb){.tier = 1, .open = ALL_FEATS};
    Slice rest = slice_of(perks);
    for (Held *held = player.climb.slots; rest.length > 0; held++)
        *held = (Held){perk_named(line_of(slice_take_word(&rest)).text), .rank = 1};
    return player;
}

Game *arena_floor(Player player)
{
    return arena_for(floor_make(&player), player);
}

Game *arena_cleared_floor(Player player)
{
    Game *game = arena_floor(player);
    game->player.climb.points = floor_target(&player);
    while (game->phase != PHASE_CLEARED)
        arena_wait(game, 1);
    return game;
}

BrickId arena_brick(Game *game, int column, int row, Brick brick)
{
    field_add(game, (Span){column, row, 5}, brick);
    return grid_id(&game->grid, column, row);
}

static void remember(void *object, void *context)
{
    *(void **)context = object;
}

void *arena_first(Game *game, Kind kind)
{
    void *first = NULL;
    pool_visit(&game->objects.pools[kind], remember, &first);
    ck_assert_ptr_nonnull(first);
    return first;
}

int arena_count(const Game *game, Kind kind)
{
    return game->objects.pools[kind].live;
}

Ball *arena_shoot(Game *game, int column, int row, int across, int down)
{
    Ball *ball = arena_first(game, KIND_BALL);
    ball->object.position = span_centre((Span){column, row, 1});
    ball_aim(ball, (Vector){across * UNIT, down * UNIT});
    return ball;
}

void arena_run(Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_tick(game, (Input){0});
}

const Event *arena_await(Game *game, EventKind kind, int ticks)
{
    for (int i = 0; i < ticks && (i == 0 || !game->events.happened[kind]); i++)
        game_tick(game, (Input){0});
    ck_assert_msg(game->events.happened[kind], "event %d never came", kind);
    const Event *event = game->events.list;
    while (event->kind != kind)
        event++;
    return event;
}

static void park(void *object, void *context)
{
    Ball *ball = object;
    (void)context;
    ball->object.position = span_centre((Span){70, 1, 1});
    ball->idle_ticks = 0;
}

void arena_wait(Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        pool_visit(&game->objects.pools[KIND_BALL], park, NULL);
        game->rescue.waited = 0;
        game_tick(game, (Input){0});
    }
}

Level random_level(Random *random, int percent_filled)
{
    Level level = level_blank();
    level.width = random_between(random, MIN_FIELD_WIDTH, 100);
    level.height = random_between(random, MIN_FIELD_HEIGHT, 50);
    for (int row = 0; row < level.height - CLEAR_ROWS; row++) {
        for (Span span = {0, row, 0}; (span.column += span.width) + 6 <= level.width;) {
            span.width = random_between(random, 1, 6);
            Brick brick = brick_of_kind((BrickKind)random_between(random, 0, BRICK_KIND_COUNT - 1));
            brick.drop = (uint8_t)random_between(random, POWER_NONE, POWER_COUNT - 1);
            if (random_chance(random, percent_filled))
                level_add(&level, span, brick);
        }
    }
    return level;
}
