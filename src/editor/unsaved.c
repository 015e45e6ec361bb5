#include "editor/unsaved.h"

#include "base/signature.h"
#include "levels/level_set.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Version 1 is a bare pack. Work may be larger than a pack can be, and must still come back. */
enum { UNSAVED_VERSION = 2, MOST_MEBIBYTES = 1024, PREFIX_LENGTH = 16 };

Fingerprint fingerprint_of_file(const char *path)
{
    Bytes content;
    if (!file_read_regular(path, MAX_FILE_MEBIBYTES, &content, &(Error){0}))
        return 0;
    const Fingerprint fingerprint = slice_hash(bytes_slice(content));
    free(content.data);
    return fingerprint;
}

/* Version 1 named its file after this spelling, which may hold ".." and symbolic links. */
static Path absolute_path(const char *path)
{
    Path folder = {{0}};
    const bool relative = path[0] != '/' && getcwd(folder.text, sizeof folder.text);
    Path whole;
    path_format(&whole, "%s%s%s", folder.text, relative ? "/" : "",
                path + (slice_starts(slice_of(path), "./") ? 2 : 0));
    return whole;
}

/* The file need not exist. */
static Path canonical_path(const char *path)
{
    Path whole;
    if (realpath(path, whole.text))
        return whole;
    Path folder;
    if (!realpath(path_folder(path).text, folder.text))
        return absolute_path(path);
    path_format(&whole, "%s/%s", folder.text, path_last_name(path));
    return whole;
}

/* What the names of a pack's unsaved files begin with. */
static Line prefix_of(Path pack_path)
{
    return line_format("%016" PRIx64, slice_hash(slice_of(pack_path.text)));
}

/* The time follows the prefix, and version 1's ".pack" sorts before it. */
static int newest_first(const void *one, const void *other)
{
    return strcmp(path_last_name(((const Path *)other)->text) + PREFIX_LENGTH,
                  path_last_name(((const Path *)one)->text) + PREFIX_LENGTH);
}

static bool locate(const char *home, const char *name, Path *path, Error *error)
{
    return home[0] ? path_format(path, "%s%s", home, name) || error_from_errno(error)
                   : path_in(FOLDER_STATE, name, path, error);
}

UnsavedList unsaved_list(const char *home, const char *pack_path)
{
    UnsavedList list = {0};
    Path folder;
    DIR *entries = locate(home, "unsaved", &folder, &(Error){0}) ? opendir(folder.text) : NULL;
    if (!entries)
        return list;
    const Line prefix = prefix_of(canonical_path(pack_path));
    const Line old_prefix = prefix_of(absolute_path(pack_path));
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const Slice name = slice_of(entry->d_name);
        if (!slice_starts(name, prefix.text) && !slice_starts(name, old_prefix.text))
            continue;
        list.files = make_room(list.files, list.count, sizeof *list.files);
        list.count += path_format(&list.files[list.count], "%s/%s", folder.text, entry->d_name);
    }
    closedir(entries);
    if (list.count > 1)
        qsort(list.files, (size_t)list.count, sizeof *list.files, newest_first);
    return list;
}

/* Version 1 does not say what it began from, so only a pack that is newer counts as changed. */
static Fingerprint guess_base(const char *file, const char *pack_path)
{
    struct stat work;
    struct stat pack;
    const bool unchanged =
        stat(file, &work) == 0 && stat(pack_path, &pack) == 0 && pack.st_mtime <= work.st_mtime;
    return unchanged ? fingerprint_of_file(pack_path) : 0;
}

static bool read_heading(Lines *lines, Fingerprint *base, Error *error)
{
    Slice line = slice_of("");
    if (!signature_read(lines, "unsaved", UNSAVED_VERSION, error))
        return false;
    lines_next_meaningful(lines, &line);
    return (slice_is(pair_of(line).name, "base") &&
            slice_to_number(pair_of(line).value, UINT64_MAX, base)) ||
           error_at(error, lines->number, "expected 'base:' and a number");
}

bool unsaved_read(const char *file, const char *pack_path, Unsaved *work, Error *error)
{
    Bytes whole;
    if (!file_read_regular(file, MOST_MEBIBYTES, &whole, error))
        return false;
    if (slice_starts(bytes_slice(whole), "breakout pack")) {
        *work = (Unsaved){whole, guess_base(file, pack_path)};
        return true;
    }
    Lines lines = lines_of(bytes_slice(whole));
    const bool valid = read_heading(&lines, &work->base, error);
    if (valid)
        work->text = bytes_copy(lines.rest);
    free(whole.data);
    return valid;
}

static void write_work(FILE *stream, const void *content)
{
    const Unsaved *work = content;
    fprintf(stream, "breakout unsaved %d\nbase: %" PRIu64 "\n", UNSAVED_VERSION, work->base);
    fwrite(work->text.data, 1, work->text.length, stream);
}

bool unsaved_write(const char *home, const char *pack_path, const Unsaved *work, Path *file,
                   Error *error)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Path name;
    path_format(&name, "unsaved/%s_%012lld.%09ld_%ld", prefix_of(canonical_path(pack_path)).text,
                (long long)now.tv_sec, now.tv_nsec, (long)getpid());
    return locate(home, name.text, file, error) &&
           file_replace(file->text, write_work, work, error);
}
