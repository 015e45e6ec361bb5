/* One level in play. The same start and the same inputs give the same game on every machine. */
#ifndef BREAKOUT_GAME_GAME_H
#define BREAKOUT_GAME_GAME_H

#include "game/ascent/scoring.h"
#include "game/bricks/field.h"
#include "game/bricks/finale.h"
#include "game/engine/queue.h"
#include "game/engine/random.h"
#include "game/event.h"
#include "game/input.h"
#include "game/multiplayer/lanes.h"
#include "game/multiplayer/versus.h"
#include "game/objects/paddle.h"
#include "game/objects/sprite.h"
#include "game/rescue.h"
#include "game/score/score.h"
#include "game/setup/level.h"
#include "game/setup/player.h"
#include "game/setup/rules.h"

typedef enum Phase { PHASE_SERVING, PHASE_PLAYING, PHASE_CLEARED, PHASE_OVER } Phase;

struct Game {
    Rules rules;
    Player player;
    Level level; /* without its bricks, which are in the grid */
    bool has_drops;
    bool is_picture; /* as level_is_picture() said before any brick broke; no rule reads it */
    Phase phase;
    int clock;       /* counts every tick */
    int ticks;       /* counts the ticks with a ball in play */
    int rally_ticks; /* the ticks since the serve that make the ball speed up */
    int first_serve; /* the ticks that had passed when this life's first ball was served */
    int last_return; /* the tick at which a ball last met the paddle */
    int since_descent;
    int next_split; /* the earliest tick at which a swarm level drops another split */
    Random random;
    Input input; /* the first lane's, of the tick in progress */

    Grid grid;
    Bricks bricks;
    Queue blasts, healing;
    Manager objects;
    Paddle *paddles[MAX_LANES]; /* one for each lane, from the left */
    Paddle *paddle;             /* the paddle last touched by a ball, a capsule or an attack */
    int since_ball_lost;        /* in ticks, while the lanes have fewer balls than they should */
    Enemy *boss;                /* until it has finished dying */
    Fixed ball_speed;
    int timers[POWER_COUNT]; /* the ticks that each power has left */
    Finale finale;
    Rescue rescue;
    bool unearned; /* what is being hit at this moment is the rescue's work, and pays nothing */
    Ball *mover;   /* the ball whose step or collision is being worked out, or NULL */
    OldPerkState perks;
    Ascent ascent;
    Versus versus;
    LevelStats stats;
    Events events; /* of the last tick */
};

/* All the memory that the level needs is taken here. */
Game *game_create(const Level *level, Player player);
Game *game_create_with_rules(const Level *level, Player player, const Rules *rules);
void game_destroy(Game *game);

/* The level as it stands now, from which game_create would go on. */
Level game_snapshot(const Game *game);

void game_tick_lanes(Game *game, Inputs inputs);

static inline void game_tick(Game *game, Input input)
{
    game_tick_lanes(game, (Inputs){{input}});
}

/* Hands `paint` a sprite for each object, from the back to the front. */
void game_draw(const Game *game, SpritePainter *paint, void *context);

/* Adds an event. The caller may fill in the rest of it. */
Event *game_report(Game *game, EventKind kind, Span span, Colour colour);

/* One more life, unless the player has the most already. */
void game_award_life(Game *game);

/* Whether a tick without input would change nothing that shows. */
bool game_at_rest(const Game *game);
bool game_finished(const Game *game);

/* A speed, made greater in a field that is taller than the standard one. */
Fixed game_scaled(const Game *game, Fixed speed);

#endif
