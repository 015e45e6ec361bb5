/* The three medals that a level can offer. They judge a finished level, and never change play. */
#ifndef BREAKOUT_GAME_SCORE_MEDAL_H
#define BREAKOUT_GAME_SCORE_MEDAL_H

#include "game/game.h"

typedef enum Medal { MEDAL_TIME, MEDAL_NO_LOSS, MEDAL_COMBO, MEDAL_COUNT } Medal;

/* A bit for each Medal. */
typedef unsigned Medals;

enum { ALL_MEDALS = (1 << MEDAL_COUNT) - 1 };

static inline bool medals_hold(Medals medals, Medal medal)
{
    return medals >> medal & 1;
}

int medals_count(Medals medals);

/* A level offers them if it states a par. */
bool level_offers_medals(const Level *level);

typedef struct MedalProgress {
    int value; /* the seconds taken, the lives lost, or the best multiplier */
    int goal;  /* the most seconds or lives, or the least multiplier */
    bool met;  /* the medal would be won if the level were cleared now */
} MedalProgress;

MedalProgress medal_progress(const Game *game, Medal medal);
Medals medals_earned(const Game *game);

#endif
