#include "store/kept_recordings.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool locate(Profile *profile, const Score *score, Path *path)
{
    Path name = {"recordings/last"};
    if (score)
        path_format(&name, "recordings/score-%016" PRIx64, score_identity(score));
    return profile_locate(profile, FOLDER_STATE, name.text, path);
}

bool recording_is_kept(Profile *profile, const Score *score)
{
    Path path;
    return (!score && profile->last_recording.data) ||
           (locate(profile, score, &path) && access(path.text, R_OK) == 0);
}

bool recording_load_kept(Profile *profile, const Score *score, Bytes *text, FileError *failure)
{
    *failure = (FileError){0};
    if (!score && profile->last_recording.data) {
        *text = bytes_copy(bytes_slice(profile->last_recording));
        return true;
    }
    return locate(profile, score, &failure->file) &&
           file_read_regular(failure->file.text, MAX_FILE_MEBIBYTES, text, &failure->error);
}

/* Returns whether the folder is over its limits, and sets `oldest` to its oldest recording. */
static bool is_too_full(const char *folder, int64_t most_bytes, Path *oldest)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    int64_t oldest_time = INT64_MAX;
    int64_t bytes = 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        Path path;
        struct stat status;
        if (!slice_starts(slice_of(entry->d_name), "score-") ||
            !path_format(&path, "%s/%s", folder, entry->d_name) || lstat(path.text, &status) != 0)
            continue;
        count++;
        bytes += status.st_size;
        if (file_time(path.text) < oldest_time) {
            oldest_time = file_time(path.text);
            *oldest = path;
        }
    }
    closedir(entries);
    return count > MOST_KEPT_RECORDINGS || bytes > most_bytes;
}

void recording_keep(Profile *profile, const Score *score, Slice text)
{
    FileError failure = {0};
    const bool stored = locate(profile, score, &failure.file) &&
                        file_replace_with(failure.file.text, text, &failure.error);
    profile_warn(profile, &failure);
    if (!score) {
        free(profile->last_recording.data);
        profile->last_recording = stored ? (Bytes){0} : bytes_copy(text);
        return;
    }
    const int64_t mebibytes =
        profile->setup.home == HOME_CLUB ? VISITORS_KEPT_MEBIBYTES : MOST_KEPT_MEBIBYTES;
    Path folder;
    Path oldest;
    while (profile_locate(profile, FOLDER_STATE, "recordings", &folder) &&
           is_too_full(folder.text, mebibytes << 20, &oldest) && unlink(oldest.text) == 0)
        continue;
}

void recording_drop(Profile *profile, const Score *score)
{
    Path path;
    if (locate(profile, score, &path))
        unlink(path.text);
}
