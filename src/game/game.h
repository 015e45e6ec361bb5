/* One level in play. The same start and the same inputs give the same game on every machine. */
#ifndef BREAKOUT_GAME_GAME_H
#define BREAKOUT_GAME_GAME_H

#include "game/difficulty.h"
#include "game/event.h"
#include "game/input.h"
#include "game/level.h"
#include "game/paddle.h"
#include "game/queue.h"
#include "game/rescue.h"
#include "game/score.h"

enum { MAX_LIVES = 9 };

typedef enum Phase { PHASE_SERVING, PHASE_PLAYING, PHASE_CLEARED, PHASE_OVER } Phase;

/* What a player carries from one level to the next. */
typedef struct Player {
    uint64_t seed;
    Difficulty difficulty;
    int stage; /* the level's number from 0, which keeps counting when a pack repeats */
    int lap;   /* how often the pack has repeated */
    int depth; /* how many rows have descended */
    int lives;
    int64_t score;
} Player;

struct Game {
    Player player;
    Level level; /* without its bricks, which are in the grid */
    bool has_drops;
    Phase phase;
    int clock;       /* every tick */
    int ticks;       /* those with a ball in play */
    int rally_ticks; /* those since the serve that count towards its speed */
    int since_descent;
    int next_split; /* the tick before which a swarm gets no more */
    Random random;
    Random decoration;
    Input input; /* of the tick in progress */

    Grid grid;
    Queue blasts, healing;
    Paddle paddle;
    Objects objects;
    Enemy *boss; /* while it lives */
    Fixed ball_speed;
    int timers[POWER_COUNT]; /* the ticks that each power has left */
    Rescue rescue;
    LevelStats stats;
    Events events; /* of the last tick */
};

Player player_new(uint64_t seed, Difficulty difficulty, int stage);

/* All the memory that the level needs is taken here. */
Game *game_create(const Level *level, Player player);
void game_destroy(Game *game);

/* The level as it stands now, from which game_create would go on. */
Level game_snapshot(const Game *game);

void game_tick(Game *game, Input input);

/* Whether a tick without input would change nothing that shows. */
bool game_at_rest(const Game *game);
bool game_finished(const Game *game);

/* A speed, made greater in a field that is taller than the standard one. */
Fixed game_scaled(const Game *game, Fixed speed);

/* A ghost paddle that has come to rest touches nothing. */
bool game_paddle_faded(const Game *game);
bool game_paddle_touches(const Game *game, const Object *object);

#endif
