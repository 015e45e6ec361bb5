#include "game/difficulty.h"

const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT] = {
    [EASY] = {"easy", 5, 14, PER_SECOND(22), PER_SECOND(34)},
    [NORMAL] = {"normal", 3, 11, PER_SECOND(28), PER_SECOND(44)},
    [HARD] = {"hard", 3, 8, PER_SECOND(34), PER_SECOND(56)},
};
