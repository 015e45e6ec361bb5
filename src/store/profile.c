#include "store/profile.h"

#include "store/progress.h"
#include "store/tables.h"

#include <stdlib.h>
#include <string.h>

void profile_warn(Profile *profile, const FileError *failure)
{
    if (!file_error_found(failure) || profile->warning_count == MAX_WARNINGS)
        return;
    for (int i = 0; i < profile->warning_count; i++) {
        const FileError *known = &profile->warnings[i];
        if (strcmp(known->file.text, failure->file.text) == 0 &&
            strcmp(known->error.cause, failure->error.cause) == 0)
            return;
    }
    profile->warnings[profile->warning_count++] = *failure;
}

bool profile_is_permanent(const Profile *profile)
{
    return profile->setup.home != HOME_MEMORY;
}

/* Returns false if the profile has no such file, and so must keep the thing in memory. */
static bool locate(Profile *profile, Folder folder, const char *name, Path *path)
{
    FileError failure = {0};
    const bool found = profile_is_permanent(profile) && path_in(folder, name, path, &failure.error);
    profile_warn(profile, &failure);
    return found;
}

Profile *profile_open(ProfileSetup setup)
{
    Profile *profile = allocate(1, sizeof *profile);
    profile->setup = setup;
    profile->settings = settings_usual();
    Path path;
    FileError failure;
    if (locate(profile, FOLDER_CONFIG, "settings", &path) &&
        !settings_load(&profile->settings, path.text, &failure))
        profile_warn(profile, &failure);
    return profile;
}

void profile_close(Profile *profile)
{
    free(profile->reached);
    free(profile->held_save.data);
    free(profile);
}

static void save_settings(Profile *profile)
{
    Path path;
    FileError failure;
    if (locate(profile, FOLDER_CONFIG, "settings", &path) &&
        !settings_save(&profile->settings, path.text, &failure))
        profile_warn(profile, &failure);
}

bool profile_may_use_files(const Profile *profile)
{
    return profile->setup.home == HOME_XDG;
}

void profile_set(Profile *profile, Setting setting, int value)
{
    profile->settings.values[setting] = value;
    save_settings(profile);
}

const char *profile_name(const Profile *profile)
{
    const char *const candidates[] = {profile->setup.name, profile->settings.name,
                                      profile->setup.home == HOME_XDG ? getenv("USER") : "guest"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] && candidates[i][0])
            return candidates[i];
    }
    return "player";
}

bool profile_asks_for_name(const Profile *profile)
{
    return !profile->setup.name;
}

void profile_set_name(Profile *profile, const char *name)
{
    text_copy_printable(profile->settings.name, sizeof profile->settings.name,
                        slice_trim(slice_of(name)));
    save_settings(profile);
}

void profile_claim_table(Profile *profile, LevelSet *set)
{
    if (set->built_in)
        return;
    Path path;
    FileError failure;
    const bool located = locate(profile, FOLDER_STATE, "tables", &path);
    if (located)
        file_make_folders(path.text);
    tables_claim(located ? path.text : NULL, set, &failure);
    profile_warn(profile, &failure);
}

int profile_level_reached(Profile *profile, const char *pack)
{
    Path path;
    FileError failure = {0};
    int level = 1;
    if (locate(profile, FOLDER_STATE, "progress", &path))
        level = progress_reached(path.text, pack, &failure);
    profile_warn(profile, &failure);
    for (int i = 0; i < profile->reached_count; i++) {
        if (strcmp(profile->reached[i].pack, pack) == 0)
            level = max_int(level, profile->reached[i].level);
    }
    return level;
}

void profile_reach_level(Profile *profile, const char *pack, int level)
{
    Path path;
    FileError failure = {0};
    if (locate(profile, FOLDER_STATE, "progress", &path)) {
        file_make_folders(path.text);
        if (progress_note(path.text, pack, level, &failure))
            return;
    }
    profile_warn(profile, &failure);
    profile->reached =
        make_room(profile->reached, profile->reached_count, sizeof *profile->reached);
    LevelReached *reached = &profile->reached[profile->reached_count++];
    text_copy_printable(reached->pack, sizeof reached->pack, slice_of(pack));
    reached->level = level;
}

Scores profile_scores(Profile *profile)
{
    Scores scores = {0};
    Path path;
    FileError failure = {0};
    if (scores_locate(profile->setup.score_file, &path, &failure.error))
        scores_load(&scores, path.text, &failure);
    profile_warn(profile, &failure);
    return scores;
}

Score profile_score_for(const Profile *profile, const Category *category, const Player *player)
{
    Score score = {.category = *category, .points = player->score, .level = player->stage + 1};
    text_copy_printable(score.name, sizeof score.name, slice_trim(slice_of(profile_name(profile))));
    date_today(score.date);
    return score;
}

bool profile_enter_score(Profile *profile, const Score *score)
{
    Path path;
    FileError failure = {0};
    if (score->points == 0)
        return true;
    const bool located = scores_locate(profile->setup.score_file, &path, &failure.error);
    if (located && !profile->setup.score_file)
        file_make_folders(path.text);
    const bool entered = located && scores_record(score, path.text, &failure);
    profile_warn(profile, &failure);
    return entered;
}

static bool holds(const Profile *profile, const char *file)
{
    return profile->held_save.data && strcmp(profile->held.file, file) == 0;
}

static void drop_held_game(Profile *profile)
{
    free(profile->held_save.data);
    profile->held_save = (Bytes){0};
}

void profile_give_up_held_game(Profile *profile)
{
    const SavedGame *held = &profile->held;
    if (profile->held_save.data && !profile_is_permanent(profile)) {
        const Score score = profile_score_for(profile, &held->category, &held->player);
        profile_enter_score(profile, &score);
    }
    drop_held_game(profile);
}

SaveList profile_saved_games(Profile *profile)
{
    SaveList saves = {0};
    Path folder;
    FileError failure = {0};
    if (locate(profile, FOLDER_STATE, "saves", &folder))
        saves = save_folder_list(folder.text, &failure);
    profile_warn(profile, &failure);
    if (profile->held_save.data) {
        saves.games = make_room(saves.games, saves.count, sizeof *saves.games);
        memmove(saves.games + 1, saves.games, (size_t)saves.count++ * sizeof *saves.games);
        saves.games[0] = profile->held;
    }
    return saves;
}

void profile_save_game(Profile *profile, char file[NAME_MAX + 1], const Save *save)
{
    Path folder;
    FileError failure = {0};
    drop_held_game(profile);
    if (locate(profile, FOLDER_STATE, "saves", &folder) &&
        save_folder_store(folder.text, file, save, &failure))
        return;
    profile_warn(profile, &failure);
    profile->held = (SavedGame){.category = save->category, .player = save->player};
    memcpy(profile->held.file, file, sizeof profile->held.file);
    profile->held_save = bytes_written(save_write, save);
}

bool profile_load_game(Profile *profile, const char *file, Save *save)
{
    Path folder;
    FileError failure = {0};
    const bool loaded =
        holds(profile, file)
            ? save_parse(save, bytes_slice(profile->held_save), true, &failure.error)
            : locate(profile, FOLDER_STATE, "saves", &folder) &&
                  save_folder_load(folder.text, file, save, &failure);
    profile_warn(profile, &failure);
    return loaded;
}

void profile_delete_game(Profile *profile, const char *file)
{
    Path folder;
    FileError failure = {0};
    if (holds(profile, file))
        drop_held_game(profile);
    if (file[0] && locate(profile, FOLDER_STATE, "saves", &folder))
        save_folder_remove(folder.text, file, &failure);
    profile_warn(profile, &failure);
}
