#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { CHUNK = 16384, MAX_LINKS = 40, SECONDS_TO_WRITE = 600 };

Bytes bytes_copy(Slice slice)
{
    const Bytes copy = {allocate(slice.length + 1, 1), slice.length};
    memcpy(copy.data, slice.bytes, slice.length);
    return copy;
}

void bytes_append(Bytes *bytes, size_t *capacity, Slice more)
{
    const size_t length = bytes->length + more.length;
    if (length >= *capacity) {
        *capacity = 2 * length + 1;
        bytes->data = reallocate(bytes->data, *capacity, 1);
    }
    memcpy(bytes->data + bytes->length, more.bytes, more.length);
    bytes->length = length;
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
        char chunk[CHUNK];
        bytes_append(bytes, &capacity, (Slice){chunk, fread(chunk, 1, sizeof chunk, stream)});
        if (ferror(stream))
            return error_from_errno(error);
        /* If a huge file is binary too, saying so helps more than stating the limit. */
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

#define NOT_REGULAR "not a regular file"

/* With no `cause`, errno gives it. */
static int fail_to_open(Error *error, const char *cause)
{
    const int number = errno;
    error_at(error, 0, "%s", cause ? cause : strerror(number));
    errno = cause ? EINVAL : number;
    return -1;
}

/* Without O_NONBLOCK, a pipe put in the file's place would hold the game for ever. */
int file_open_regular(const char *path, int flags, Error *error)
{
    const int descriptor = open(path, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return fail_to_open(error, NULL);
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        return descriptor;
    close(descriptor);
    return fail_to_open(error, NOT_REGULAR);
}

bool file_read_regular(const char *path, int most_mebibytes, Bytes *text, Error *error)
{
    *text = (Bytes){0};
    const int descriptor = file_open_regular(path, O_RDONLY, error);
    if (descriptor < 0)
        return false;
    FILE *stream = or_out_of_memory(fdopen(descriptor, "rb"));
    const bool read = read_stream(stream, most_mebibytes, text, error);
    fclose(stream);
    return read || discard(text);
}

bool file_is_plain(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink <= 1;
}

bool file_catch_up(int descriptor, size_t *written, Slice text)
{
    while (*written < text.length) {
        const ssize_t count =
            pwrite(descriptor, text.bytes + *written, text.length - *written, (off_t)*written);
        if (count < 0)
            return false;
        *written += (size_t)count;
    }
    return true;
}

int64_t file_time(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0
               ? (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec
               : 0;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec};
    return slice_hash((Slice){(const char *)facts, sizeof facts});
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

#define DRAFT_PREFIX ".breakout-draft-"

/* A process that is killed while it writes leaves its draft behind. */
static void remove_old_drafts(const Path *target)
{
    DIR *folder = opendir(path_folder(target->text).text);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (slice_starts(slice_of(entry->d_name), DRAFT_PREFIX) &&
            fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            status.st_mtime < time(NULL) - SECONDS_TO_WRITE)
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
}

/* Some file systems have no owners or modes, which is no reason to fail. */
static void copy_owner_and_mode(int descriptor, const struct stat *old)
{
    const mode_t mask = umask(0);
    umask(mask);
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        errno = 0; /* glibc warns if the result is not tested */
    fchmod(descriptor, old ? old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : 0666 & ~mask);
}

/* Makes a rename outlast a power cut, on the file systems that can. */
static void sync_folder(const Path *file)
{
    const int descriptor = open(path_folder(file->text).text, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

int file_replace_and_open(const char *path, Slice content, Error *error)
{
    Path target;
    Path draft;
    if (!path_format(&target, "%s", path) || !follow_links(&target) ||
        !file_make_folders(target.text) ||
        !path_format(&draft, "%.*s" DRAFT_PREFIX "XXXXXX", folder_length(&target), target.text))
        return fail_to_open(error, NULL);
    struct stat old;
    const bool exists = stat(target.text, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fail_to_open(error, NOT_REGULAR);
    remove_old_drafts(&target);
    const int descriptor = !exists || access(target.text, W_OK) == 0 ? mkstemp(draft.text) : -1;
    if (descriptor < 0)
        return fail_to_open(error, NULL);

    copy_owner_and_mode(descriptor, exists ? &old : NULL);
    if (file_catch_up(descriptor, &(size_t){0}, content) && fsync(descriptor) == 0 &&
        rename(draft.text, target.text) == 0) {
        sync_folder(&target);
        return descriptor;
    }
    error_from_errno(error);
    unlink(draft.text);
    close(descriptor);
    return -1;
}

bool file_replace_with(const char *path, Slice content, Error *error)
{
    const int descriptor = file_replace_and_open(path, content, error);
    if (descriptor >= 0)
        close(descriptor);
    return descriptor >= 0;
}

bool file_replace(const char *path, FileWriter *writer, const void *content, Error *error)
{
    const Bytes text = bytes_written(writer, content);
    const bool replaced = file_replace_with(path, bytes_slice(text), error);
    free(text.data);
    return replaced;
}
