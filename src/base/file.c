#include "base/file.h"

#include "base/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 16384, MAX_LINKS = 40, MAX_DRAFTS = 1000 };

Bytes bytes_copy(Slice slice)
{
    const Bytes copy = {allocate(slice.length + 1, 1), slice.length};
    memcpy(copy.data, slice.bytes, slice.length);
    return copy;
}

Bytes bytes_written(FileWriter *writer, const void *content)
{
    Bytes bytes = {0};
    FILE *stream = or_out_of_memory(open_memstream(&bytes.data, &bytes.length));
    writer(stream, content);
    fclose(stream);
    return bytes;
}

bool file_check_text(Slice text, Error *error)
{
    if (slice_starts(text, "\xFF\xFE") || slice_starts(text, "\xFE\xFF"))
        return error_at(error, 0, "the file is UTF-16; save it as UTF-8");
    if (memchr(text.bytes, '\0', text.length))
        return error_at(error, 0, "the file is binary, or UTF-16, and not UTF-8 text");
    return true;
}

static bool read_stream(FILE *stream, int most_mebibytes, Bytes *bytes, Error *error)
{
    size_t capacity = 0;
    do {
        if (bytes->length + CHUNK > capacity) {
            capacity = 2 * capacity + CHUNK;
            bytes->data = reallocate(bytes->data, capacity, 1);
        }
        bytes->length += fread(bytes->data + bytes->length, 1, CHUNK, stream);
        if (ferror(stream))
            return error_from_errno(error);
        /* Of a huge file that is not even text, that is the more useful thing to say. */
        if (bytes->length > (size_t)most_mebibytes << 20)
            return file_check_text(bytes_slice(*bytes), error) &&
                   error_at(error, 0, "the file is over the limit of %d MiB", most_mebibytes);
    } while (!feof(stream));
    return true;
}

static bool discard(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
    return false;
}

bool file_read(const char *path, int most_mebibytes, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream)
        return error_from_errno(error);
    const bool read = read_stream(stream, most_mebibytes, bytes, error);
    if (stream != stdin)
        fclose(stream);
    return read || discard(bytes);
}

bool file_read_text(const char *path, int most_mebibytes, Bytes *text, Error *error)
{
    return file_read(path, most_mebibytes, text, error) &&
           (file_check_text(bytes_slice(*text), error) || discard(text));
}

bool file_make_folders(const char *path)
{
    Path folder;
    if (!path_format(&folder, "%s", path))
        return false;
    for (char *slash = folder.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

/* Counts the last slash, so that a name can follow. */
static int folder_length(const Path *path)
{
    return (int)(path_last_name(path->text) - path->text);
}

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static bool follow_links(Path *path)
{
    for (int i = 0; i < MAX_LINKS; i++) {
        const Path link = *path;
        Path target = {{0}};
        if (readlink(link.text, target.text, sizeof target.text - 1) < 0)
            return true;
        const int kept = target.text[0] == '/' ? 0 : folder_length(&link);
        if (!path_format(path, "%.*s%s", kept, link.text, target.text))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* The lock ends with the process. The name is checked after it, as its last holder renames it. */
static bool claim_draft(int descriptor, const Path *draft)
{
    if (lockf(descriptor, F_TLOCK, 0) != 0 && (errno == EAGAIN || errno == EACCES))
        return false;
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && lstat(draft->text, &named) == 0 &&
           opened.st_ino == named.st_ino && named.st_nlink == 1 && ftruncate(descriptor, 0) == 0;
}

/* Takes the first draft that no live process holds, so what a killed one left is used up. */
static FILE *open_draft(const Path *target, Path *draft)
{
    const int flags = O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    for (int i = 0; i < MAX_DRAFTS; i++) {
        if (!path_format(draft, "%.*s.breakout-draft-%d", folder_length(target), target->text, i))
            return NULL;
        struct stat left;
        const bool reusable = lstat(draft->text, &left) == 0 && left.st_uid == geteuid();
        const int descriptor = open(draft->text, reusable ? flags : flags | O_CREAT | O_EXCL, 0666);
        if (descriptor < 0)
            continue;
        FILE *stream = claim_draft(descriptor, draft) ? fdopen(descriptor, "w") : NULL;
        if (stream)
            return stream;
        close(descriptor);
    }
    return NULL;
}

/* Makes a rename outlast a power cut, on the file systems that can. */
static void sync_folder(const Path *file)
{
    Path folder;
    path_format(&folder, "%.*s.", folder_length(file), file->text);
    const int descriptor = open(folder.text, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool file_replace(const char *path, FileWriter *writer, const void *content, Error *error)
{
    Path target;
    if (!path_format(&target, "%s", path) || !follow_links(&target) ||
        !file_make_folders(target.text))
        return error_from_errno(error);
    struct stat old;
    const bool exists = stat(target.text, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return error_at(error, 0, "not a regular file");
    if (exists && access(target.text, W_OK) != 0)
        return error_from_errno(error);

    Path draft;
    FILE *stream = open_draft(&target, &draft);
    if (!stream)
        return error_from_errno(error);
    if (exists) /* some file systems have no modes, which is no reason to fail */
        fchmod(fileno(stream), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    writer(stream, content);
    const bool replaced = fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0 &&
                          rename(draft.text, target.text) == 0;
    if (replaced) {
        sync_folder(&target);
    } else {
        error_from_errno(error);
        unlink(draft.text);
    }
    fclose(stream); /* last, because it lets go of the lock */
    return replaced;
}
