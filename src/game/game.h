/* One level in play. The same start and the same inputs give the same game on every machine. */
#ifndef BREAKOUT_GAME_GAME_H
#define BREAKOUT_GAME_GAME_H

#include "game/difficulty.h"
#include "game/event.h"
#include "game/grid.h"
#include "game/input.h"
#include "game/level.h"
#include "game/objects.h"
#include "game/paddle.h"
#include "game/random.h"
#include "game/rescue.h"

typedef enum Phase { PHASE_SERVING, PHASE_PLAYING, PHASE_CLEARED, PHASE_OVER } Phase;

/* What a player carries from one level to the next. */
typedef struct Standing {
    uint64_t seed;
    Difficulty difficulty;
    int stage; /* the level's number from 0, which keeps counting when a pack repeats */
    int lap;   /* how often the pack has repeated */
    int depth; /* how many rows have descended */
    int lives;
    int64_t score;
} Standing;

struct Game {
    Standing standing;
    Phase phase;
    int ticks;       /* with a ball in play, in this level */
    int rally_ticks; /* since the serve */
    Random random;
    Random decoration;
    Input input; /* of the tick in progress */
    Grid grid;
    Paddle paddle;
    Objects objects;
    Rescue rescue;
    Events events; /* of the last tick */
};

Standing standing_fresh(uint64_t seed, Difficulty difficulty, int stage);

/* All the memory that the level needs is taken here. */
Game *game_create(const Level *level, Standing standing);
void game_destroy(Game *game);

void game_tick(Game *game, Input input);

/* Whether a tick without input would change nothing. */
bool game_at_rest(const Game *game);
bool game_finished(const Game *game);

/* From 0 at the serve. */
int game_speed_step(const Game *game);
Fixed game_ball_speed(const Game *game);

#endif
