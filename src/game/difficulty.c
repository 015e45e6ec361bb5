#include "game/difficulty.h"

#include "base/util.h"

const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT] = {
    [EASY] = {"easy", 5, 14, PER_SECOND(22), PER_SECOND(34), 80},
    [NORMAL] = {"normal", 3, 11, PER_SECOND(28), PER_SECOND(44), 100},
    [HARD] = {"hard", 3, 8, PER_SECOND(34), PER_SECOND(56), 130},
};

bool difficulty_named(Slice name, Difficulty *difficulty)
{
    const int found = FIND_NAMED(DIFFICULTIES, name);
    if (found >= 0)
        *difficulty = (Difficulty)found;
    return found >= 0;
}
