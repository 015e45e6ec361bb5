/* The numbers that differ between difficulties. */
#ifndef BREAKOUT_GAME_DIFFICULTY_H
#define BREAKOUT_GAME_DIFFICULTY_H

#include "base/text.h"
#include "game/units.h"

typedef enum Difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } Difficulty;

typedef struct DifficultyInfo {
    const char *name;
    int lives;
    int paddle_width;
    Fixed start_speed, top_speed;
    int points_percent;
} DifficultyInfo;

extern const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT];

bool difficulty_named(Slice name, Difficulty *difficulty);

#endif
