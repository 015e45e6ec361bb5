#include "store/profile.h"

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

/* Others can write in a club, and a link there could lead this player's writes anywhere. */
static bool locate_in_club(const ProfileSetup *setup, const char *name, Path *path,
                           FileError *failure)
{
    if (!path_format(path, "%s/%s", setup->folder.text, name))
        return error_from_errno(&failure->error);
    failure->file = *path;
    return path_is_plain(path, strlen(setup->club.text)) ||
           error_at(&failure->error, 0, "a link or a huge file is in the way");
}

bool profile_locate(Profile *profile, Folder folder, const char *name, Path *path)
{
    FileError failure = {0};
    const bool found =
        profile->setup.home == HOME_CLUB
            ? locate_in_club(&profile->setup, name, path, &failure)
            : profile_is_permanent(profile) && path_in(folder, name, path, &failure.error);
    profile_warn(profile, &failure);
    return found;
}

static bool make_folders(const Path *path, FileError *failure)
{
    failure->file = *path;
    return file_make_folders(path->text) || error_from_errno(&failure->error);
}

static bool locate_journal(Profile *profile, Journal *journal, Path *path)
{
    journal->path = path->text;
    journal->in_club = profile->setup.home == HOME_CLUB;
    return profile_locate(profile, FOLDER_STATE, journal->kind, path);
}

bool profile_read_journal(Profile *profile, Journal journal, JournalReader *reader, void *context)
{
    Path path;
    if (!locate_journal(profile, &journal, &path))
        return false;
    FileError failure;
    const bool read = journal_read(&journal, reader, context, &failure);
    profile_warn(profile, &failure);
    return read;
}

bool profile_append_to_journal(Profile *profile, Journal journal, const char *line)
{
    Path path;
    if (!locate_journal(profile, &journal, &path))
        return false;
    FileError failure;
    const bool appended = make_folders(&path, &failure) && journal_append(&journal, line, &failure);
    profile_warn(profile, &failure);
    return appended;
}

Profile *profile_open(ProfileSetup setup)
{
    Profile *profile = allocate(1, sizeof *profile);
    profile->setup = setup;
    profile->settings = settings_usual();
    Path path;
    FileError failure;
    if (profile_locate(profile, FOLDER_CONFIG, "settings", &path) &&
        !settings_load(&profile->settings, path.text, &failure))
        profile_warn(profile, &failure);
    return profile;
}

void profile_close(Profile *profile)
{
    free(profile->reached);
    free(profile->results);
    free(profile->held_save.data);
    free(profile->held_recording.data);
    free(profile->last_recording.data);
    free(profile);
}

/* The file is read again first, so that what another process has changed in it stays changed. */
static void save_setting(Profile *profile, Setting setting, const char *name)
{
    Path path;
    if (!profile_locate(profile, FOLDER_CONFIG, "settings", &path))
        return;
    Settings stored;
    FileError failure;
    settings_load(&stored, path.text, &failure);
    if (name)
        memcpy(stored.name, name, sizeof stored.name);
    else
        stored.values[setting] = profile->settings.values[setting];
    if (!settings_save(&stored, path.text, &failure))
        profile_warn(profile, &failure);
}

bool profile_may_use_files(const Profile *profile)
{
    return profile->setup.home == HOME_XDG;
}

void profile_set(Profile *profile, Setting setting, int value)
{
    profile->settings.values[setting] = value;
    save_setting(profile, setting, NULL);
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
    save_setting(profile, SETTING_COUNT, profile->settings.name);
}

static Scores load_scores(Profile *profile, const char *date)
{
    Scores scores = {0};
    Path path;
    FileError failure = {0};
    if (scores_locate(profile->setup.score_file, &path, &failure.error))
        scores_load(&scores, (ScoreFile){path.text, profile->setup.scores_in_club, date}, &failure);
    profile_warn(profile, &failure);
    return scores;
}

Scores profile_scores(Profile *profile)
{
    return load_scores(profile, NULL);
}

Scores profile_scores_today(Profile *profile)
{
    char today[DATE_SIZE];
    date_today(today);
    return load_scores(profile, today);
}

Score profile_score_for(const Profile *profile, const Category *category, const Player *player)
{
    Score score = {
        .category = *category, .points = player->score, .level = player->level_index + 1};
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
    const bool entered =
        scores_locate(profile->setup.score_file, &path, &failure.error) &&
        (profile->setup.score_file || make_folders(&path, &failure)) &&
        scores_record(score, (ScoreFile){path.text, .in_club = profile->setup.scores_in_club},
                      &failure);
    profile_warn(profile, &failure);
    return entered;
}
