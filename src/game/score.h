/* Points, the combo that multiplies them, and a level's statistics. */
#ifndef BREAKOUT_GAME_SCORE_H
#define BREAKOUT_GAME_SCORE_H

#include "game/objects/kinds.h"

typedef struct LevelStats {
    int64_t points;
    int bricks; /* broken */
    int hits;   /* that harmed a brick or the boss */
    int lives_lost;
    int streak; /* of returns that went straight to a target */
    int best_multiplier;
    bool earned;      /* not all of it was the rescue's work */
    bool earned_deal; /* in an ascent */
    int bonus;        /* for clearing the level */
} LevelStats;

int score_multiplier(const Game *game);
void combo_add_hit(Game *game);
void combo_end(Game *game);

/* Scales the points by the difficulty, and returns what was added. The rescue earns none. */
int score_add(Game *game, int points);
void score_add_bonus(Game *game);

#endif
