#include "run/recording/copy.h"

#include "base/signature.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Enough to hold the seed and the first checksums. */
enum { IDENTIFYING_BYTES = 16384 };

bool recording_copy_open(RecordingCopy *copy, const char *path)
{
    *copy = (RecordingCopy){.is_new = lstat(path, &(struct stat){0}) != 0};
    Error *error = &copy->failure.error;
    path_format(&copy->failure.file, "%s", path);
    copy->file = file_open_regular(path, O_RDWR | O_CREAT, error);
    if (copy->file < 0)
        return false;
    char start[256];
    const ssize_t count = pread(copy->file, start, sizeof start, 0);
    if (count <= 0 || signature_of((Slice){start, (size_t)count}, "recording"))
        return true;
    close(copy->file);
    return error_at(error, 0, "the file exists, and is not a recording");
}

void recording_copy_close(RecordingCopy *copy)
{
    /* No game was played, so the file is still empty, unless another process has written to it. */
    if (copy->is_new && lseek(copy->file, 0, SEEK_END) == 0)
        unlink(copy->failure.file.text);
    close(copy->file);
}

static uint64_t hash_of_start(Slice recording, size_t length)
{
    return slice_hash(
        (Slice){recording.bytes, length < IDENTIFYING_BYTES ? length : IDENTIFYING_BYTES});
}

bool recording_copy_accepts(const RecordingCopy *copy, Slice recording)
{
    return copy->written == 0 || (recording.length >= copy->written &&
                                  hash_of_start(recording, copy->written) == copy->start);
}

void recording_copy_update(RecordingCopy *copy, Slice recording)
{
    /* An older recording in the file is kept until there is a game to put in its place. */
    const bool emptied = copy->written > 0 || ftruncate(copy->file, 0) == 0;
    if (!emptied || !file_catch_up(copy->file, &copy->written, recording))
        error_from_errno(&copy->failure.error);
    copy->start = hash_of_start(recording, copy->written);
}
