#include "store/profile.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
           error_at(&failure->error, 0, "a link (as cp -al makes) or a huge file is in the way");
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

/* Scores have a place of their own, since they can be shared, and even a guest's are kept. */
static bool locate_journal(Profile *profile, Journal *journal, Path *path)
{
    const ProfileSetup *setup = &profile->setup;
    journal->path = path->text;
    if (strcmp(journal->kind, "scores") != 0) {
        journal->in_club = setup->home == HOME_CLUB;
        return profile_locate(profile, FOLDER_STATE, journal->kind, path);
    }
    journal->in_club = setup->scores_in_club;
    journal->chosen = setup->score_file && !setup->scores_in_club;
    FileError failure = {0};
    const bool found = setup->score_file ? path_format(path, "%s", setup->score_file) ||
                                               error_from_errno(&failure.error)
                                         : path_in(FOLDER_STATE, "scores", path, &failure.error);
    profile_warn(profile, &failure);
    return found;
}

static bool add_line(Profile *profile, Journal journal, const char *line, FileError *failure)
{
    Path path;
    if (!locate_journal(profile, &journal, &path))
        return false;
    failure->file = path;
    if (!journal.chosen && !file_make_folders(path.text))
        return error_from_errno(&failure->error);
    return journal_append(&journal, line, failure);
}

/* 0 if there is no such file. */
static uint64_t inode_of(Profile *profile, const char *name)
{
    Path path;
    struct stat status;
    return profile_locate(profile, FOLDER_STATE, name, &path) && stat(path.text, &status) == 0
               ? status.st_ino
               : 0;
}

static bool change_file(Profile *profile, const PendingWrite *write, FileError *failure)
{
    if (!profile_locate(profile, FOLDER_STATE, write->name, &failure->file))
        return !profile_is_permanent(profile) && !write->content.data;
    /* Another process has written the file since, and its work is the newer. */
    if (inode_of(profile, write->name) != write->inode)
        return true;
    if (write->content.data)
        return file_replace_with(failure->file.text, bytes_slice(write->content), &failure->error);
    return write->inode == 0 || unlink(failure->file.text) == 0 ||
           error_from_errno(&failure->error);
}

static void drop_pending(Profile *profile, int index)
{
    PendingWrite *write = &profile->pending[index];
    free(write->name);
    free(write->content.data);
    memmove(write, write + 1, (size_t)(--profile->pending_count - index) * sizeof *write);
}

/* The file is read again first, so that what another process has changed in it stays changed. */
static void save_settings(Profile *profile)
{
    Path path;
    if ((!profile->unsaved_name && !memchr(profile->unsaved_settings, true, SETTING_COUNT)) ||
        !profile_locate(profile, FOLDER_CONFIG, "settings", &path))
        return;
    Settings stored;
    FileError failure;
    settings_load(&stored, path.text, &failure);
    if (profile->unsaved_name)
        memcpy(stored.name, profile->settings.name, sizeof stored.name);
    for (int i = 0; i < SETTING_COUNT; i++)
        stored.values[i] = (profile->unsaved_settings[i] ? &profile->settings : &stored)->values[i];
    if (settings_save(&stored, path.text, &failure)) {
        memset(profile->unsaved_settings, false, sizeof profile->unsaved_settings);
        profile->unsaved_name = false;
    } else {
        profile_warn(profile, &failure);
    }
}

/* Returns whether the newest write succeeded. */
static bool write_pending(Profile *profile)
{
    bool written = true;
    for (int i = 0; i < profile->pending_count; i += !written) {
        const PendingWrite *write = &profile->pending[i];
        FileError failure = {0};
        written = write->journal ? add_line(profile, *write->journal, write->content.data, &failure)
                                 : change_file(profile, write, &failure);
        profile_warn(profile, &failure);
        if (written)
            drop_pending(profile, i);
    }
    return written;
}

void profile_retry(Profile *profile)
{
    save_settings(profile);
    write_pending(profile);
}

static bool add_write(Profile *profile, const char *name, const Journal *journal, Bytes content)
{
    const uint64_t inode = journal ? 0 : inode_of(profile, name);
    profile->pending = make_room(profile->pending, profile->pending_count, sizeof(PendingWrite));
    profile->pending[profile->pending_count++] =
        (PendingWrite){or_out_of_memory(strdup(name)), journal, content, inode};
    return write_pending(profile) || !profile_is_permanent(profile);
}

bool profile_read_journal(Profile *profile, const Journal *journal, JournalReader *reader,
                          void *context)
{
    /* A line whose sync failed is both in the file and pending, and must not be read twice. */
    write_pending(profile);
    Journal located = *journal;
    Path path;
    FileError failure = {0};
    const bool read = locate_journal(profile, &located, &path) &&
                      journal_read(&located, reader, context, &failure);
    profile_warn(profile, &failure);
    for (int i = 0; i < profile->pending_count; i++) {
        if (profile->pending[i].journal == journal)
            reader(bytes_slice(profile->pending[i].content), context);
    }
    return read;
}

bool profile_append(Profile *profile, const Journal *journal, const char *line)
{
    for (int i = profile->pending_count - 1; i >= 0; i--) {
        const PendingWrite *write = &profile->pending[i];
        if (write->journal == journal && strcmp(write->content.data, line) == 0)
            drop_pending(profile, i);
    }
    return add_write(profile, journal->kind, journal, bytes_copy(slice_of(line)));
}

const PendingWrite *profile_pending(const Profile *profile, const char *name)
{
    for (int i = 0; i < profile->pending_count; i++) {
        if (strcmp(profile->pending[i].name, name) == 0)
            return &profile->pending[i];
    }
    return NULL;
}

void profile_cancel_write(Profile *profile, const char *name)
{
    const PendingWrite *write = profile_pending(profile, name);
    if (write)
        drop_pending(profile, (int)(write - profile->pending));
}

bool profile_has_file(Profile *profile, const char *name)
{
    const PendingWrite *write = profile_pending(profile, name);
    return write ? write->content.data != NULL : inode_of(profile, name) != 0;
}

bool profile_read_file(Profile *profile, const char *name, int most_mebibytes, Bytes *text,
                       FileError *failure)
{
    *failure = (FileError){0};
    *text = (Bytes){0};
    const bool located = profile_locate(profile, FOLDER_STATE, name, &failure->file);
    const PendingWrite *write = profile_pending(profile, name);
    if (write && write->content.data)
        *text = bytes_copy(bytes_slice(write->content));
    else if (located && !write)
        file_read_regular(failure->file.text, most_mebibytes, text, &failure->error);
    return text->data != NULL;
}

bool profile_write_file(Profile *profile, const char *name, Slice content)
{
    profile_cancel_write(profile, name);
    return add_write(profile, name, NULL, bytes_copy(content));
}

bool profile_remove_file(Profile *profile, const char *name)
{
    profile_cancel_write(profile, name);
    return add_write(profile, name, NULL, (Bytes){0});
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
    while (profile->pending_count > 0)
        drop_pending(profile, profile->pending_count - 1);
    free(profile->pending);
    free(profile);
}

bool profile_may_use_files(const Profile *profile)
{
    return profile->setup.home == HOME_XDG;
}

void profile_set(Profile *profile, Setting setting, int value)
{
    profile->settings.values[setting] = value;
    profile->unsaved_settings[setting] = true;
    profile_retry(profile);
}

PlayerId name_id(const char *name)
{
    char lower[PLAYER_NAME_SIZE];
    size_t length = 0;
    for (; name[length] && length + 1 < sizeof lower; length++)
        lower[length] =
            (char)(name[length] | (name[length] >= 'A' && name[length] <= 'Z' ? ' ' : 0));
    return slice_hash((Slice){lower, length}) << 1;
}

Identity profile_identify(const Profile *profile, PlayerId id, const char *name)
{
    const ClubServices *club = &profile->setup.services;
    if (club->identify)
        return club->identify(club->context, id, name);
    Identity identity = {name_id(name), .named = true};
    text_copy_printable(identity.name, sizeof identity.name, slice_of(name));
    return identity;
}

const char *profile_name(const Profile *profile)
{
    const char *const usual[] = {
        [HOME_XDG] = getenv("USER"), [HOME_CLUB] = "newcomer", [HOME_MEMORY] = "guest"};
    const char *const candidates[] = {profile->setup.name, profile->settings.name,
                                      usual[profile->setup.home]};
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
    profile->unsaved_name = true;
    profile_retry(profile);
}
