#include "game/game.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/descent.h"
#include "game/enemy.h"
#include "game/particle.h"
#include "game/shot.h"

#include <stdlib.h>

enum { SPEED_STEPS = 6, TICKS_PER_SPEED_STEP = SECONDS(20), GHOST_FADES = SECONDS(1) / 5 };

Player player_new(uint64_t seed, Difficulty difficulty, int stage)
{
    return (Player){
        .seed = seed,
        .difficulty = difficulty,
        .stage = stage,
        .lives = DIFFICULTIES[difficulty].lives,
    };
}

Fixed game_scaled(const Game *game, Fixed speed)
{
    return scaled(speed, max_int(game->grid.height, STANDARD_HEIGHT), STANDARD_HEIGHT);
}

static void set_ball_speed(Game *game)
{
    const DifficultyInfo *difficulty = &DIFFICULTIES[game->player.difficulty];
    int steps = min_int(game->rally_ticks / TICKS_PER_SPEED_STEP + game->player.lap, SPEED_STEPS);
    if (game->timers[POWER_SLOW] > 0 || game->timers[POWER_FAST] > 0)
        steps = game->timers[POWER_FAST] > 0 ? SPEED_STEPS : 0;
    else
        game->rally_ticks++;
    const Fixed range = difficulty->top_speed - difficulty->start_speed;
    const Fixed speed = difficulty->start_speed + scaled(range, steps, SPEED_STEPS);
    game->ball_speed = game_scaled(game, scaled(speed, game->level.speed, 100));
}

static void end_rally(Game *game, Phase next)
{
    static const Kind IN_FLIGHT[] = {KIND_BALL, KIND_CAPSULE, KIND_SHOT, KIND_BULLET};
    for (int i = 0; i < COUNT_OF(IN_FLIGHT); i++)
        pool_clear(&game->objects.pools[IN_FLIGHT[i]]);
    powers_end(game);
    game->phase = next;
    if (next != PHASE_SERVING)
        return;
    game->rally_ticks = game->stats.streak = 0;
    paddle_resize(&game->paddle, &game->grid, game->paddle.usual_width - game->paddle.width);
    set_ball_speed(game);
    ball_put_on_paddle(game);
}

static void set_stage(Game *game, const Level *level)
{
    game->level = level_emptied(level);
    game->has_drops = level->luck > 0 || level->swarm > 0;
    for (int i = 0; i < level->brick_count; i++) {
        bricks_add(game, level->bricks[i].span, level->bricks[i].brick);
        game->has_drops |= level->bricks[i].brick.drop != POWER_NONE;
    }
    descent_begin(game);
    const Vector lair = span_centre((Span){0, BOSS_ROWS / 2 + 1, level->width});
    if (level->boss != SPECIES_DRIFTER)
        game->boss = enemy_spawn(game, level->boss, lair, level->boss_wounds);
}

Game *game_create(const Level *level, Player player)
{
    Game *game = allocate(1, sizeof *game);
    game->player = player;
    Random seeds = {player.seed ^ (uint64_t)player.stage << 32};
    game->random.state = random_next(&seeds);
    game->decoration.state = random_next(&seeds);
    game->stats.best_multiplier = 1;

    const int cells = level->width * level->height;
    game->grid = grid_create(level->width, level->height);
    game->blasts = queue_create(cells);
    game->healing = queue_create(cells * (HEALED_ARMOUR + 1));
    game->paddle = paddle_create(&game->grid, DIFFICULTIES[player.difficulty].paddle_width);
    game->objects = objects_create();
    set_stage(game, level);
    end_rally(game, PHASE_SERVING);
    return game;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    grid_destroy(&game->grid);
    queue_destroy(&game->blasts);
    queue_destroy(&game->healing);
    objects_destroy(&game->objects);
    free(game);
}

Level game_snapshot(const Game *game)
{
    const Grid *grid = &game->grid;
    Level level = game->level;
    if (level.boss != SPECIES_DRIFTER)
        level.boss_wounds = SPECIES[level.boss].health - (game->boss ? game->boss->health : 0);
    for (int row = 0; row < grid->height - CLEAR_ROWS; row++) {
        for (int column = 0; column < grid->width; column++) {
            const BrickId id = grid_id(grid, column, row);
            const Brick *brick = grid_brick(grid, id);
            const Span span = grid_span(grid, id);
            if (grid_at(grid, column, row) == id ||
                (brick->kind == BRICK_GAP && grid_is_empty(grid, span)))
                level_add(&level, span, *brick);
        }
    }
    return level;
}

static bool won(const Game *game)
{
    if (game->level.boss != SPECIES_DRIFTER)
        return !game->boss;
    return game->grid.target_count == 0 && game->level.descent == 0;
}

static void lose_life(Game *game)
{
    events_add(&game->events,
               (Event){EVENT_LIFE_LOST, object_span(&game->paddle.object), HUE_RED, 0});
    game->stats.lives_lost++;
    end_rally(game, --game->player.lives > 0 ? PHASE_SERVING : PHASE_OVER);
}

/* Once, after every ball has moved: two lost together cost one life, and a clear costs none. */
static void judge(Game *game)
{
    if (won(game)) {
        score_add_bonus(game);
        end_rally(game, PHASE_CLEARED);
    } else if (game->phase == PHASE_PLAYING &&
               (game->objects.pools[KIND_BALL].live == 0 || descent_update(game))) {
        lose_life(game);
    }
}

static void advance_rally(Game *game)
{
    game->ticks++;
    powers_count_down(game);
    set_ball_speed(game);
    laser_update(game);
    enemies_arrive(game);
    rescue_update(game);
}

void game_tick(Game *game, Input input)
{
    game->input = input;
    game->events.count = 0;
    game->events.incomplete = false;
    paddle_update(&game->paddle, &game->grid,
                  game->timers[POWER_FREEZE] > 0 ? &(Input){0} : &input);
    if (input.hold)
        return;

    game->clock++;
    if (game->phase == PHASE_SERVING && input.serve)
        game->phase = PHASE_PLAYING;
    if (game->phase == PHASE_PLAYING)
        advance_rally(game);
    if (!game_finished(game))
        bricks_update(game);
    objects_update(&game->objects, game);

    objects_collide(&game->objects, game);
    if (!game_finished(game))
        judge(game);

    particles_from_events(game);
}

bool game_finished(const Game *game)
{
    return game->phase == PHASE_CLEARED || game->phase == PHASE_OVER;
}

bool game_at_rest(const Game *game)
{
    const bool waiting = game->phase == PHASE_SERVING && !won(game) && game->blasts.count == 0;
    return (waiting || game_finished(game)) && game->paddle.object.velocity.x == 0 &&
           game->objects.pools[KIND_PARTICLE].live == 0 && !(game->boss && game->boss->dazed > 0);
}

bool game_paddle_faded(const Game *game)
{
    return game->timers[POWER_GHOST] > 0 && game->paddle.ticks_at_rest >= GHOST_FADES;
}

bool game_paddle_touches(const Game *game, const Object *object)
{
    return objects_overlap(object, &game->paddle.object) && !game_paddle_faded(game);
}
