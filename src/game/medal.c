#include "game/medal.h"

int medals_count(Medals medals)
{
    int count = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        count += medals_hold(medals, medal);
    return count;
}

bool level_offers_medals(const Level *level)
{
    return level->par > 0;
}

Medals medals_earned(const Game *game)
{
    const Level *level = &game->level;
    const LevelStats *stats = &game->stats;
    if (game->phase != PHASE_CLEARED || !level_offers_medals(level))
        return 0;
    const bool earned[MEDAL_COUNT] = {
        [MEDAL_TIME] = game->ticks / TICKS_PER_SECOND <= level->par,
        [MEDAL_NO_LOSS] = stats->lives_lost == 0,
        [MEDAL_COMBO] = stats->best_multiplier >= level->combo,
    };
    Medals medals = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        medals |= (Medals)earned[medal] << medal;
    return medals;
}
