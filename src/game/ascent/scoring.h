/* A floor in play. This turns events on the field into triggers, and pays the build's awards. */
#ifndef BREAKOUT_GAME_ASCENT_SCORING_H
#define BREAKOUT_GAME_ASCENT_SCORING_H

#include "game/ascent/act.h"
#include "game/ascent/build.h"
#include "game/objects/ball.h"
#include "game/setup/level.h"

/* Acts past this many in one tick are dropped, which ends any chain of them. */
enum { MOST_ACTS = 32 };

typedef struct Ascent {
    bool on;
    Build build;
    Level wall; /* the copy from which a fresh wall is built */
    int64_t target;
    bool reached;
    int bricks_left;       /* when the target was reached */
    int64_t counted;       /* the level's points that have already been added to the Climb */
    int64_t since_return;  /* the points scored since a ball last met the paddle */
    int call_ends;         /* the tick at which another colour is called */
    int feats[FEAT_COUNT]; /* counted on this wall */
    PendingAct acts[MOST_ACTS];
    int act_count;

    /* These are only for showing. */
    Award last_award;
    int64_t earned[SLOTS];
    int lit_at[SLOTS], lost_at[SLOTS]; /* the clock when each last acted, and lost its streak */
} Ascent;

/* Call once the bricks and the boss are in place. */
void ascent_begin(Game *game);

/* The ball has been served, returned or lost, or has bounced. */
void ascent_note_ball(Game *game, Ball *ball, EventKind kind);

/* Call before the brick takes its harm. */
void ascent_note_hit(Game *game, BrickId id);

/* `how` is IS_FALLEN or 0. Returns the points paid, or as many of them as an int holds. */
int ascent_pay_brick(Game *game, BrickId id, Traits how);
void ascent_pay_boss_hit(Game *game, bool on_weak_point);

/* Call at the end of each tick. */
void ascent_update(Game *game);

/* If the wall has run out, builds a fresh one and returns true. That costs a life. */
bool ascent_renew_wall(Game *game);
void ascent_clear_floor(Game *game);

/* The multiplier for a brick that gets no special bonus from any perk. */
int64_t ascent_multiplier(const Game *game);

/* What is known of a first hit on this brick, by a ball that left from that column. */
Trigger ascent_trigger_of_hit(const Game *game, BrickId id, int from_column);

#endif
