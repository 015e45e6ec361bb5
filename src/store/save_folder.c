#include "store/save_folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RECORDING_SUFFIX ".recording"

static Path save_path(const char *folder, const char *file)
{
    Path path;
    path_format(&path, "%s/%s", folder, file);
    return path;
}

static Path recording_path(const char *folder, const char *file)
{
    Path path;
    path_format(&path, "%s/%s" RECORDING_SUFFIX, folder, file);
    return path;
}

static bool read_heading(const char *folder, const char *file, SavedGame *game, FileError *failure)
{
    *failure = (FileError){.file = save_path(folder, file)};
    const int descriptor = file_open_regular(failure->file.text, O_RDONLY, &failure->error);
    if (descriptor < 0)
        return false;
    char text[SAVE_HEADING_SIZE];
    const ssize_t count = read(descriptor, text, sizeof text);
    close(descriptor);
    snprintf(game->file, sizeof game->file, "%s", file);
    const int64_t saved = file_time(failure->file.text);
    const int64_t recorded = file_time(recording_path(folder, file).text);
    game->written = saved > recorded ? saved : recorded;
    return save_parse_heading(&game->heading, (Slice){text, count > 0 ? (size_t)count : 0},
                              &failure->error);
}

static int latest_first(const void *one, const void *other)
{
    const SavedGame *a = one;
    const SavedGame *b = other;
    return (a->written < b->written) - (a->written > b->written);
}

SaveList save_folder_list(const char *folder, FileError *failure)
{
    SaveList saves = {0};
    *failure = (FileError){0};
    DIR *entries = opendir(folder);
    if (!entries)
        return saves;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_name[0] == '.' || strstr(entry->d_name, RECORDING_SUFFIX))
            continue;
        FileError with_this;
        saves.games = make_room(saves.games, saves.count, sizeof *saves.games);
        if (read_heading(folder, entry->d_name, &saves.games[saves.count], &with_this))
            saves.count++;
        else
            *failure = with_this;
    }
    closedir(entries);
    if (saves.count > 1)
        qsort(saves.games, (size_t)saves.count, sizeof *saves.games, latest_first);
    return saves;
}

void save_list_destroy(SaveList *saves)
{
    free(saves->games);
    *saves = (SaveList){0};
}

bool save_folder_load(const char *folder, const char *file, Save *save, Bytes *recording,
                      FileError *failure)
{
    *failure = (FileError){.file = save_path(folder, file)};
    if (!save_load(save, failure->file.text, &failure->error))
        return false;
    file_read_regular(recording_path(folder, file).text, MAX_FILE_MEBIBYTES, recording,
                      &(Error){0});
    return true;
}

bool save_folder_remove(const char *folder, const char *file, FileError *failure)
{
    *failure = (FileError){.file = save_path(folder, file)};
    if (unlink(failure->file.text) != 0 && errno != ENOENT)
        return error_from_errno(&failure->error);
    unlink(recording_path(folder, file).text);
    return true;
}

/* The lock only tells other processes that the game is being played. */
static bool open_slot(SaveSlot *slot, int recording, size_t written)
{
    slot->open = recording >= 0;
    slot->recording = recording;
    slot->written = written;
    return slot->open && lseek(recording, 0, SEEK_SET) == 0 && lockf(recording, F_TLOCK, 0) == 0;
}

bool save_folder_claim(const char *folder, const char *file, SaveSlot *slot)
{
    *slot = (SaveSlot){0};
    snprintf(slot->file, sizeof slot->file, "%s", file);
    slot->recording_path = recording_path(folder, file);
    const int recording = file_open_regular(slot->recording_path.text, O_RDWR, &(Error){0});
    if (open_slot(slot, recording, 0) && !save_slot_is_lost(slot))
        return true;
    save_slot_close(slot);
    return false;
}

/* Creating the recording reserves the name, even against a game that begins at the same time. */
static bool open_new_slot(SaveSlot *slot, const char *folder, const char *pack)
{
    char stem[NAME_SIZE] = "";
    for (int i = 0; pack[i]; i++)
        stem[i] = isalnum((unsigned char)pack[i]) ? pack[i] : (char)'_';
    for (int number = 1; !slot->open; number++) {
        char file[NAME_MAX + 1];
        snprintf(file, sizeof file, "%s-%d", stem, number);
        slot->failure.file = save_path(folder, file);
        if (!file_make_folders(slot->failure.file.text))
            return error_from_errno(&slot->failure.error);
        if (access(slot->failure.file.text, F_OK) == 0)
            continue;
        const int recording = file_open_regular(recording_path(folder, file).text,
                                                O_RDWR | O_CREAT | O_EXCL, &slot->failure.error);
        if (recording < 0 && errno != EEXIST)
            return false;
        open_slot(slot, recording, 0);
        if (slot->open)
            memcpy(slot->file, file, sizeof file);
    }
    return true;
}

bool save_slot_store(SaveSlot *slot, const char *folder, const Save *save, Slice recording)
{
    Error *error = &slot->failure.error;
    if (!slot->file[0] && !open_new_slot(slot, folder, save->heading.category.pack))
        return false;
    slot->failure = (FileError){.file = save_path(folder, slot->file)};
    slot->recording_path = recording_path(folder, slot->file);
    if (!slot->open)
        open_slot(slot, file_replace_and_open(slot->recording_path.text, recording, error),
                  recording.length);
    return slot->open && save_slot_extend(slot, recording, true) &&
           file_replace(slot->failure.file.text, save_write, save, error);
}

bool save_slot_extend(SaveSlot *slot, Slice recording, bool durable)
{
    return (file_catch_up(slot->recording, &slot->written, recording) &&
            (!durable || fsync(slot->recording) == 0)) ||
           error_from_errno(&slot->failure.error);
}

bool save_slot_is_lost(const SaveSlot *slot)
{
    struct stat opened;
    struct stat named;
    if (!slot->open || fstat(slot->recording, &opened) != 0)
        return false;
    if (stat(slot->recording_path.text, &named) != 0)
        return errno == ENOENT;
    return opened.st_ino != named.st_ino;
}

void save_slot_close(SaveSlot *slot)
{
    if (slot->open)
        close(slot->recording);
    slot->open = false;
}

static bool is_superseded(const SaveHeading *old, const SaveHeading *fresh)
{
    return categories_compare(&old->category, &fresh->category) == 0 && !old->ended[0] &&
           old->source == fresh->source && old->player.level_index < old->category.first_level &&
           old->player.score <= fresh->player.score;
}

/* After a kill, the recording has gone on beyond what the saved game's heading says. */
static bool heading_is_current(const char *folder, const char *file)
{
    return file_time(save_path(folder, file).text) >= file_time(recording_path(folder, file).text);
}

void save_folder_tidy(const char *folder, const char *file, const SaveHeading *heading)
{
    FileError ignored;
    SaveList saves = save_folder_list(folder, &ignored);
    for (const SavedGame *old = saves.games; old && old < saves.games + saves.count; old++) {
        SaveSlot slot;
        if (strcmp(old->file, file) != 0 && is_superseded(&old->heading, heading) &&
            heading_is_current(folder, old->file) && save_folder_claim(folder, old->file, &slot)) {
            save_folder_remove(folder, old->file, &ignored);
            save_slot_close(&slot);
        }
    }
    save_list_destroy(&saves);
}
