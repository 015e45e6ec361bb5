/* Points, the combo that multiplies them, and a level's statistics. */
#ifndef BREAKOUT_GAME_SCORE_SCORE_H
#define BREAKOUT_GAME_SCORE_SCORE_H

#include "game/objects/kinds.h"

/* What paid, in the order of the tally. The comments say what each line counts. */
typedef enum Payer {
    PAID_BRICKS,   /* bricks broken, at their face value */
    PAID_COMBO,    /* the extra points that the combo added to bricks */
    PAID_BANK,     /* bank shots */
    PAID_TUNNEL,   /* hits from above in a tunnel */
    PAID_CUT,      /* bricks cut loose */
    PAID_PASSES,   /* passes */
    PAID_CAPSULES, /* capsules of points */
    PAID_ENEMIES,  /* drifters killed, and hits on a boss */
    PAID_BOSS,     /* the reward for beating it */
    PAID_SPEED,    /* seconds to spare */
    PAID_LIVES,    /* spare lives */
    PAID_CLEARING, /* edition 0's only bonus */
    PAYER_COUNT,
} Payer;

extern const char *const PAYER_NAMES[PAYER_COUNT];

typedef struct TallyLine {
    int count;
    int64_t points;
} TallyLine;

typedef enum ComboEnd { COMBO_MISSED, COMBO_BALL_LOST, COMBO_STRUCK, COMBO_END_COUNT } ComboEnd;

/* Each completes "The combo ended: ". */
extern const char *const COMBO_END_NAMES[COMBO_END_COUNT];

typedef struct LevelStats {
    int64_t points;
    TallyLine tally[PAYER_COUNT]; /* its points add up to `points` */
    int bricks;                   /* broken */
    int hits;                     /* that harmed a brick or the boss */
    int lives_lost;
    int streak; /* what the combo's bar has gained since the combo last ended */
    int best_multiplier;
    ComboEnd combo_end; /* what last ended a combo */
    bool earned;        /* not all of it was the rescue's work */
    int bonus;          /* all that was paid for clearing the level */
} LevelStats;

/* The multiplier rises when `hits` reaches `needed`. At the highest, the two stay equal. */
typedef struct ComboProgress {
    int multiplier;
    int hits, needed;
} ComboProgress;

int score_multiplier(const Game *game);
ComboProgress combo_progress(const Game *game);
void combo_add_hits(Game *game, int hits);
void combo_end(Game *game, ComboEnd cause);

/* Scales the points by the difficulty, and returns what was added. The rescue earns none. */
int score_add(Game *game, Payer payer, int points);

/* Adds points that need no scaling, for `count` of what the payer counts. */
void score_pay(Game *game, Payer payer, int count, int64_t added);

/* As score_add, for a brick's points, which the combo multiplies. */
int score_add_brick(Game *game, int points);

/* Pays for clearing the level. */
void score_add_bonus(Game *game);

#endif
