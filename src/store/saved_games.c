#include "store/saved_games.h"

#include "store/kept_recordings.h"

#include <stdlib.h>
#include <string.h>

static bool locate(Profile *profile, Path *folder)
{
    return profile_locate(profile, FOLDER_STATE, "saves", folder);
}

static bool is_held(const Profile *profile, const char *file)
{
    return profile->held_save.data && strcmp(profile->held.file, file) == 0;
}

static void drop_held(Profile *profile)
{
    free(profile->held_save.data);
    free(profile->held_recording.data);
    profile->held_save = profile->held_recording = (Bytes){0};
}

SaveList saved_games_list(Profile *profile)
{
    Path folder;
    FileError failure = {0};
    SaveList stored =
        locate(profile, &folder) ? save_folder_list(folder.text, &failure) : (SaveList){0};
    profile_warn(profile, &failure);

    SaveList saves = {allocate((size_t)stored.count + 1, sizeof *saves.games), 0};
    if (profile->held_save.data && !profile->held.heading.ended[0])
        saves.games[saves.count++] = profile->held;
    for (int i = 0; i < stored.count; i++) {
        if (!stored.games[i].heading.ended[0] && !is_held(profile, stored.games[i].file))
            saves.games[saves.count++] = stored.games[i];
    }
    save_list_destroy(&stored);
    return saves;
}

bool saved_game_load(Profile *profile, const char *file, Save *save, Bytes *recording)
{
    Path folder;
    FileError failure = {0};
    bool loaded = false;
    *recording = (Bytes){0};
    if (!is_held(profile, file)) {
        loaded = locate(profile, &folder) &&
                 save_folder_load(folder.text, file, save, recording, &failure);
    } else if (save_parse(save, bytes_slice(profile->held_save), &failure.error)) {
        *recording = bytes_copy(bytes_slice(profile->held_recording));
        loaded = true;
    }
    profile_warn(profile, &failure);
    return loaded;
}

void saved_game_store(Profile *profile, SaveSlot *slot, const Save *save, Slice recording)
{
    Path folder;
    if (is_held(profile, "") || is_held(profile, slot->file))
        drop_held(profile);
    if (locate(profile, &folder) && save_slot_store(slot, folder.text, save, recording))
        return;
    profile_warn(profile, &slot->failure);
    drop_held(profile);
    profile->held.heading = save->heading;
    memcpy(profile->held.file, slot->file, sizeof slot->file);
    profile->held_save = bytes_written(save_write, save);
    profile->held_recording = bytes_copy(recording);
}

void saved_game_delete(Profile *profile, const char *file)
{
    Path folder;
    FileError failure = {0};
    if (is_held(profile, file))
        drop_held(profile);
    if (file[0] && locate(profile, &folder))
        save_folder_remove(folder.text, file, &failure);
    profile_warn(profile, &failure);
}

static void delete_oldest_past(Profile *profile, int most)
{
    SaveList saves = saved_games_list(profile);
    for (int i = most; i < saves.count; i++)
        saved_game_delete(profile, saves.games[i].file);
    save_list_destroy(&saves);
}

void saved_game_close(Profile *profile, SaveSlot *slot, const SaveHeading *heading)
{
    Path folder;
    if (slot->open && locate(profile, &folder) && !save_slot_is_lost(slot))
        save_folder_tidy(folder.text, slot->file, heading);
    save_slot_close(slot);
    if (profile->setup.home == HOME_CLUB)
        delete_oldest_past(profile, VISITORS_SAVED_GAMES);
}

bool saved_game_enter_score(Profile *profile, const SaveHeading *heading, Slice recording)
{
    Score score = profile_score_for(profile, &heading->category, &heading->player);
    if (heading->ended[0]) {
        memcpy(score.name, heading->name, sizeof score.name);
        memcpy(score.date, heading->ended, sizeof score.date);
    }
    Scores scores = profile_scores(profile);
    const Scores table = scores_table(&scores, &score.category);
    const bool entered = profile_enter_score(profile, &score);
    if (entered && recording.length > 0 && scores_rank(table, score.points) < TOP_SCORES) {
        if (table.count == TOP_SCORES)
            recording_drop(profile, &table.list[TOP_SCORES - 1]);
        recording_keep(profile, &score, recording);
    }
    scores_destroy(&scores);
    return entered;
}

static void enter_late_score(Profile *profile, const char *folder, const SavedGame *game)
{
    Save save;
    Bytes recording;
    SaveSlot slot;
    /* Read before the claim, since closing a file gives up the process's lock on it. */
    if (!saved_game_load(profile, game->file, &save, &recording))
        return;
    if (save_folder_claim(folder, game->file, &slot) &&
        saved_game_enter_score(profile, &save.heading, bytes_slice(recording)))
        saved_game_delete(profile, game->file);
    save_slot_close(&slot);
    save_destroy(&save);
    free(recording.data);
}

void saved_games_enter_late_scores(Profile *profile)
{
    Path folder;
    if (!locate(profile, &folder))
        return;
    SaveList saves = save_folder_list(folder.text, &(FileError){0});
    for (int i = saves.count - 1; i >= 0; i--) {
        if (saves.games[i].heading.ended[0])
            enter_late_score(profile, folder.text, &saves.games[i]);
    }
    save_list_destroy(&saves);
}

void saved_games_give_up_held(Profile *profile)
{
    if (profile->held_save.data &&
        (!profile_is_permanent(profile) || profile->held.heading.ended[0]))
        saved_game_enter_score(profile, &profile->held.heading,
                               bytes_slice(profile->held_recording));
    drop_held(profile);
}
