#include "game/score/medal.h"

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

MedalProgress medal_progress(const Game *game, Medal medal)
{
    const Level *level = &game->level;
    const LevelStats *stats = &game->stats;
    const int seconds = game->ticks / TICKS_PER_SECOND;
    const MedalProgress progress[MEDAL_COUNT] = {
        [MEDAL_TIME] = {seconds, level->par, seconds <= level->par},
        [MEDAL_NO_LOSS] = {stats->lives_lost, 0, stats->lives_lost == 0},
        [MEDAL_COMBO] = {stats->best_multiplier, level->combo,
                         stats->best_multiplier >= level->combo},
    };
    return progress[medal];
}

Medals medals_earned(const Game *game)
{
    if (game->phase != PHASE_CLEARED || !level_offers_medals(&game->level))
        return 0;
    Medals medals = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        medals |= (Medals)medal_progress(game, medal).met << medal;
    return medals;
}
