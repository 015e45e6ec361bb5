#include "screens/menus/campaign.h"

#include "levels/library.h"
#include "store/progress.h"

void campaign_load(Campaign *campaign, App *app, Results results)
{
    campaign->set = library_built_in(DEFAULT_PACK);
    campaign->difficulty = app_difficulty(app);
    campaign->reached = min_int(profile_level_reached(app->profile, DEFAULT_PACK), CAMPAIGN_LEVELS);
    const Player start = player_new(0, campaign->difficulty, 0);
    const Category category = category_of(&campaign->set, &start, "", ASSIST_NONE);
    for (int i = 0; i < CAMPAIGN_LEVELS; i++)
        campaign->bests[i] = results_best(results, &category, i + 1);
    for (int i = 0; i < CAMPAIGN_WORLDS; i++) {
        Level first = level_set_level(&campaign->set, i * WORLD_LEVELS);
        campaign->worlds[i] = world_at(world_asked_for(&first));
        level_destroy(&first);
    }
}

int campaign_medals(const Campaign *campaign, int first, int count)
{
    int medals = 0;
    for (int i = first; i < first + count; i++)
        medals += medals_count(campaign->bests[i].medals);
    return medals;
}
