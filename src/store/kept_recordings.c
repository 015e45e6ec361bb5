#include "store/kept_recordings.h"

#include "levels/decoding.h"

#include <dirent.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

static Path name_of(const Score *score)
{
    Path name = {"recordings/last"};
    if (score)
        path_format(&name, "recordings/score-%016" PRIx64, score->game);
    return name;
}

bool recording_is_kept(Profile *profile, const Score *score)
{
    return profile_has_file(profile, name_of(score).text);
}

bool recording_load_kept(Profile *profile, const Score *score, Bytes *text, FileError *failure)
{
    return profile_read_file(profile, name_of(score).text, MAX_FILE_MEBIBYTES, text, failure);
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

static void share(const Profile *profile, const Score *score, Slice text)
{
    const ClubServices *club = &profile->setup.services;
    if (score && club->share)
        club->share(club->context, score->game, text);
}

bool recording_keep(Profile *profile, const Score *score, Slice text)
{
    share(profile, score, text);
    if (score && !profile_is_permanent(profile))
        return true;
    const bool written = profile_write_file(profile, name_of(score).text, text);
    const int64_t mebibytes =
        profile->setup.home == HOME_CLUB ? VISITORS_KEPT_MEBIBYTES : MOST_KEPT_MEBIBYTES;
    Path folder;
    Path oldest;
    while (profile_locate(profile, FOLDER_STATE, "recordings", &folder) &&
           is_too_full(folder.text, mebibytes << 20, &oldest) && unlink(oldest.text) == 0)
        continue;
    return written;
}

void recording_drop(Profile *profile, const Score *score)
{
    share(profile, score, (Slice){0});
    if (recording_is_kept(profile, score))
        profile_remove_file(profile, name_of(score).text);
}
