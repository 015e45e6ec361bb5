#include "run/autosave.h"

Autosave autosave_begin(Run *run, Profile *profile)
{
    profile_give_up_held_game(profile);
    return (Autosave){.run = run, .profile = profile};
}

bool autosave_continue(Autosave *autosave, Run *run, Profile *profile, const char *file)
{
    Save save;
    if (!profile_load_game(profile, file, &save))
        return false;
    *autosave = (Autosave){.run = run, .profile = profile};
    snprintf(autosave->file, sizeof autosave->file, "%s", file);
    run->set = save.set;
    run->category = save.category;
    const Rules rules = rules_for(save.player.difficulty);
    save.player.lap = save.player.stage / save.set.level_count;
    run_enter_level(run, &save.level, save.player, &rules);
    level_destroy(&save.level);
    return true;
}

void autosave_store(Autosave *autosave)
{
    const Run *run = autosave->run;
    Profile *profile = autosave->profile;
    profile->last_played = run->category;
    if (!run_is_over(run)) {
        Save save = {run->category, run->game->player, game_snapshot(run->game), run->set};
        profile_save_game(profile, autosave->file, &save);
        level_destroy(&save.level);
    } else if (!autosave->finished) {
        const Score score = profile_score_for(profile, &run->category, &run->game->player);
        profile_enter_score(profile, &score);
        profile_delete_game(profile, autosave->file);
        autosave->finished = true;
    }
}

void autosave_reach_level(Autosave *autosave)
{
    const Run *run = autosave->run;
    if (!run->set.repeats)
        profile_reach_level(autosave->profile, run->set.name, run->game->player.stage + 1);
    autosave_store(autosave);
}
