#include "game/game.h"

#include "base/util.h"
#include "game/ball.h"
#include "game/particle.h"

#include <stdlib.h>

enum { SPEED_STEPS = 6, TICKS_PER_SPEED_STEP = SECONDS(20) };

Standing standing_fresh(uint64_t seed, Difficulty difficulty, int stage)
{
    return (Standing){
        .seed = seed,
        .difficulty = difficulty,
        .stage = stage,
        .lives = DIFFICULTIES[difficulty].lives,
    };
}

static void prepare_serve(Game *game)
{
    game->phase = PHASE_SERVING;
    game->rally_ticks = 0;
    ball_put_on_paddle(game);
}

Game *game_create(const Level *level, Standing standing)
{
    Game *game = allocate(1, sizeof *game);
    game->standing = standing;
    Random seeds = {standing.seed ^ (uint64_t)standing.stage << 32};
    game->random.state = random_next(&seeds);
    game->decoration.state = random_next(&seeds);

    game->grid = grid_create(level->width, level->height);
    for (int i = 0; i < level->brick_count; i++)
        grid_place(&game->grid, level->bricks[i].span, level->bricks[i].brick);
    game->paddle = paddle_create(&game->grid, DIFFICULTIES[standing.difficulty].paddle_width);
    game->objects = objects_create();
    prepare_serve(game);
    return game;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    grid_destroy(&game->grid);
    objects_destroy(&game->objects);
    free(game);
}

int game_speed_step(const Game *game)
{
    return min_int(game->rally_ticks / TICKS_PER_SPEED_STEP + game->standing.lap, SPEED_STEPS);
}

Fixed game_ball_speed(const Game *game)
{
    const DifficultyInfo *difficulty = &DIFFICULTIES[game->standing.difficulty];
    const Fixed range = difficulty->top_speed - difficulty->start_speed;
    return difficulty->start_speed + scaled(range, game_speed_step(game), SPEED_STEPS);
}

static void advance_rally(Game *game)
{
    const int speed_step = game_speed_step(game);
    game->ticks++;
    game->rally_ticks++;
    if (game_speed_step(game) != speed_step)
        events_add(&game->events, (Event){.kind = EVENT_FASTER});
    rescue_update(game);
}

static void lose_life(Game *game)
{
    events_add(&game->events, (Event){.kind = EVENT_LIFE_LOST});
    if (--game->standing.lives > 0)
        prepare_serve(game);
    else
        game->phase = PHASE_OVER;
}

/* Once, after every ball has moved: two lost together cost one life, and a clear costs none. */
static void judge(Game *game)
{
    Pool *balls = &game->objects.pools[KIND_BALL];
    if (game->grid.target_count == 0) {
        game->phase = PHASE_CLEARED;
        pool_clear(balls);
    } else if (balls->live == 0) {
        lose_life(game);
    }
}

void game_tick(Game *game, Input input)
{
    game->input = input;
    game->events.count = 0;
    game->events.incomplete = false;
    paddle_update(&game->paddle, &game->grid, &input);
    if (input.hold)
        return;

    if (game->phase == PHASE_SERVING && input.serve)
        game->phase = PHASE_PLAYING;
    if (game->phase == PHASE_PLAYING)
        advance_rally(game);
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
    const bool waiting = game->phase == PHASE_SERVING && game->grid.target_count > 0;
    return (waiting || game_finished(game)) && game->paddle.object.velocity.x == 0 &&
           game->objects.pools[KIND_PARTICLE].live == 0;
}
