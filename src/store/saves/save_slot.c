#include "store/saves/save_slot.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void locate(SaveSlot *slot, const char *folder, const char *file)
{
    slot->failure = (FileError){0};
    path_format(&slot->failure.file, "%s/%s", folder, file);
    path_format(&slot->recording_path, "%s/%s" RECORDING_SUFFIX, folder, file);
}

/* The lock only tells other processes that the game is being played. */
static bool adopt(SaveSlot *slot, int recording, size_t written)
{
    slot->open = recording >= 0;
    slot->recording = recording;
    slot->written = written;
    return slot->open && lseek(recording, 0, SEEK_SET) == 0 && lockf(recording, F_TLOCK, 0) == 0;
}

bool save_slot_claim(SaveSlot *slot, const char *folder, const char *file)
{
    locate(slot, folder, file);
    const int recording =
        file_open_regular(slot->recording_path.text, O_RDWR | O_CREAT, &(Error){0});
    if (adopt(slot, recording, 0) && !save_slot_is_lost(slot))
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
    for (int number = 1;; number++) {
        char file[sizeof slot->file];
        snprintf(file, sizeof file, "%s-%d", stem, number);
        locate(slot, folder, file);
        if (!file_make_folders(slot->failure.file.text))
            return error_from_errno(&slot->failure.error);
        if (access(slot->failure.file.text, F_OK) == 0)
            continue;
        const int recording = file_open_regular(slot->recording_path.text,
                                                O_RDWR | O_CREAT | O_EXCL, &slot->failure.error);
        if (recording < 0 && errno != EEXIST)
            return false;
        /* Until the new file is locked, another process may remove it as a leftover. */
        const bool contested = !adopt(slot, recording, 0) && (errno == EACCES || errno == EAGAIN);
        if (slot->open && !contested && !save_slot_is_lost(slot)) {
            memcpy(slot->file, file, sizeof file);
            return true;
        }
        save_slot_close(slot);
    }
}

bool save_slot_store(SaveSlot *slot, const char *folder, const Save *save, Slice recording)
{
    Error *error = &slot->failure.error;
    if (!slot->file[0] && !open_new_slot(slot, folder, save->heading.category.pack))
        return false;
    locate(slot, folder, slot->file);
    if (!slot->open)
        adopt(slot, file_replace_and_open(slot->recording_path.text, recording, error),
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
