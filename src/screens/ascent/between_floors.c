#include "screens/ascent/between_floors.h"

#include "game/ascent/deal.h"
#include "game/ascent/floor.h"

bool ascent_make_choice(Autosave *autosave, int choice)
{
    run_choose(autosave->run, choice);
    autosave_tick(autosave);
    autosave_store(autosave); /* at once, so that ending the program cannot take it back */
    return ascent_is_choosing(autosave->run->game);
}

void ascent_handle_common(App *app, Action action)
{
    if (action == ACTION_BACK || action == ACTION_HOME)
        home_open(app);
    else
        app_handle_common(app, action);
}

Line reward_describe(const Player *player)
{
    static const char *const NAMES[REWARD_COUNT] = {[REWARD_REROLL] = "a reroll",
                                                    [REWARD_LIFE] = "a life",
                                                    [REWARD_RANK] = "a perk upgrade",
                                                    [REWARD_PICK] = "a second perk"};
    return line_format("%s%s", NAMES[floor_reward(player)],
                       floor_has_boss(player->level_index) ? " and a life" : "");
}
