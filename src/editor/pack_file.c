#include "editor/pack_file.h"

#include "levels/library.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static void write_pack(FILE *stream, const void *content)
{
    const PackFile *pack = content;
    pack_write_heading(stream, &pack->document.heading);
    if (pack->comments.length > 0)
        fwrite(pack->comments.data, 1, pack->comments.length, stream);
    for (int i = 0; i < pack->document.count; i++)
        pack_write_level(stream, &pack->document.levels[i]);
}

static void write_comments(FILE *stream, const void *content)
{
    Lines lines = lines_of(bytes_slice(*(const Bytes *)content));
    for (Slice line; lines_next(&lines, &line);) {
        if (slice_starts(slice_trim(line), "#"))
            fprintf(stream, "%.*s\n", (int)line.length, line.bytes);
    }
}

void pack_file_take_warnings(PackFile *pack, const LevelSet *set)
{
    memcpy(pack->warnings, set->warnings, sizeof pack->warnings);
    pack->warning_count = set->warning_count;
}

/* Takes the set over. */
static bool adopt(PackFile *pack, LevelSet set, Error *error)
{
    const bool fits =
        set.brick_count <= MAX_DOCUMENT_BRICKS && set.level_count <= MAX_DOCUMENT_LEVELS;
    if (fits) {
        Document *document = &pack->document;
        document_destroy(document);
        document->heading = (PackHeading){.repeats = set.repeats, .daily = set.daily};
        memcpy(document->heading.title, set.title, sizeof set.title);
        for (int i = 0; i < set.level_count; i++)
            document_append(document, level_set_level(&set, i));
        pack_file_take_warnings(pack, &set);
        free(pack->comments.data);
        pack->comments =
            set.format == &PACK_FORMAT ? bytes_written(write_comments, &set.text) : (Bytes){0};
    }
    level_set_destroy(&set);
    return fits || error_at(error, 0, "over the editor's limit of %d bricks or %d levels",
                            MAX_DOCUMENT_BRICKS, MAX_DOCUMENT_LEVELS);
}

static bool recover_from(PackFile *pack, const Path *file, Error *error)
{
    Unsaved work;
    LevelSet set;
    if (!unsaved_read(file->text, pack->file.text, &work, error) ||
        !level_set_read(&set, work.text, path_last_name(pack->file.text), (ReadOptions){0},
                        error) ||
        !adopt(pack, set, error))
        return false;
    pack->base = work.base;
    pack->unsaved = *file;
    pack->document.saved_revision = -1;
    return true;
}

static void recover(PackFile *pack, FileError *failure)
{
    const UnsavedList list = unsaved_list(pack->home.text, pack->file.text);
    for (int i = 0; i < list.count && !pack->recovered; i++) {
        pack->recovered = recover_from(pack, &list.files[i], &failure->error);
        if (pack->recovered)
            pack->waiting = list.count - i - 1;
        else
            failure->file = list.files[i];
    }
    free(list.files);
}

Path pack_file_free_name(Slice stem, const char *suffix)
{
    Path file;
    path_format(&file, "%.*s%s.pack", (int)stem.length, stem.bytes, suffix);
    for (int number = 2; exists(file.text); number++)
        path_format(&file, "%.*s%s-%d.pack", (int)stem.length, stem.bytes, suffix, number);
    return file;
}

/* `is_target` means that the user asked to edit the source itself, and not a copy of it. */
static bool open_source(PackFile *pack, const char *source, bool is_target, ReadOptions reading,
                        FileError *failure)
{
    /* This comes first, so that a change while the file is being read counts as a conflict. */
    const Fingerprint base = fingerprint_of_file(source);
    LevelSet set;
    path_format(&failure->file, "%s", source);
    if (!library_open(&set, source, reading, &failure->error))
        return false;
    /* A copy goes in the current folder, which is no place for a visitor's work. */
    const bool in_place = pack->home.text[0] || access(source, W_OK) == 0;
    if (is_target && in_place && !set.built_in && set.format == &PACK_FORMAT)
        pack->base = base;
    else if (is_target)
        pack->file = pack_file_free_name(
            pack_stem(strcmp(source, "-") == 0 ? "picture" : path_last_name(source)), "");
    return adopt(pack, set, &failure->error);
}

static bool open_pack(PackFile *pack, const char *file, const char *start, ReadOptions reading,
                      FileError *failure)
{
    *failure = (FileError){0};
    if (!path_format(&pack->file, "%s", file))
        return error_from_errno(&failure->error);
    failure->file = pack->file;
    if (start && exists(file))
        return error_at(&failure->error, 0,
                        "the file exists; name a new one, or edit it with no LEVELS");
    if (!start && !exists(file) && strcmp(file, "-") != 0 && !library_has(file))
        document_append(&pack->document, document_new_level());
    else if (!open_source(pack, start ? start : file, !start, reading, failure))
        return false;
    recover(pack, failure);
    return true;
}

bool pack_file_open(PackFile *pack, const char *file, const char *start, ReadOptions reading,
                    FileError *failure)
{
    *pack = (PackFile){0};
    return open_pack(pack, file, start, reading, failure);
}

bool pack_file_open_in(PackFile *pack, const Path *home, const char *file, const char *title,
                       FileError *failure)
{
    *pack = (PackFile){.home = *home};
    const bool is_new = !exists(file);
    if (!open_pack(pack, file, NULL, (ReadOptions){0}, failure))
        return false;
    if (is_new)
        text_copy_printable(pack->document.heading.title, NAME_SIZE, slice_of(title));
    return !is_new || pack_file_save(pack, &failure->error);
}

static void remove_older_unsaved(const Path *home, const char *file, int kept)
{
    const UnsavedList list = unsaved_list(home->text, file);
    for (int i = kept; i < list.count; i++)
        unlink(list.files[i].text);
    free(list.files);
}

void pack_file_delete(const Path *home, const char *file)
{
    remove_older_unsaved(home, file, 0);
    unlink(file);
}

void pack_file_close(PackFile *pack)
{
    document_destroy(&pack->document);
    free(pack->comments.data);
    *pack = (PackFile){0};
}

bool pack_file_has_conflict(const PackFile *pack)
{
    const char *path = pack->file.text;
    return access(path, F_OK) == 0 && (pack->base == 0 || fingerprint_of_file(path) != pack->base);
}

static bool can_be_opened(const Bytes *text, Error *error)
{
    if (text->length > (size_t)MAX_FILE_MEBIBYTES << 20)
        return error_at(error, 0, "the pack would be over the limit of %d MiB", MAX_FILE_MEBIBYTES);
    LevelSet set;
    if (!level_set_read(&set, bytes_copy(bytes_slice(*text)), "", (ReadOptions){0}, error))
        return false;
    level_set_destroy(&set);
    return true;
}

static bool is_within_size(const PackFile *pack, const Bytes *text, Error *error)
{
    return !pack->home.text[0] || text->length <= VISITORS_PACK_KIBIBYTES << 10 ||
           error_at(error, 0, "a visitor's pack has at most %d KiB", VISITORS_PACK_KIBIBYTES);
}

static bool has_room_for(const PackFile *pack, const Path *file, Error *error)
{
    if (!pack->home.text[0] || exists(file->text))
        return true;
    Library own = library_of_folder(pack->home.text);
    const int count = own.count;
    library_destroy(&own);
    return count < VISITORS_PACKS ||
           error_at(error, 0, "a visitor keeps %d packs at most; delete one first", VISITORS_PACKS);
}

static bool save_as(PackFile *pack, Path file, Error *error)
{
    const Bytes text = bytes_written(write_pack, pack);
    const bool saved = is_within_size(pack, &text, error) && has_room_for(pack, &file, error) &&
                       can_be_opened(&text, error) &&
                       file_replace_with(file.text, bytes_slice(text), error);
    if (saved) {
        pack->file = file;
        pack->base = slice_hash(bytes_slice(text));
        pack_file_discard(pack);
    }
    free(text.data);
    return saved;
}

/*
 * Keeps other editors from saving between this one's checks and its write. The lock is on the
 * folder, since a save replaces the file. Sets `lock` to what must be closed, which is -1 where the
 * folder cannot be opened. A folder that cannot be locked at all is no reason to fail.
 */
static bool lock_folder(const PackFile *pack, int *lock, Error *error)
{
    Path file;
    if (!realpath(pack->file.text, file.text))
        file = pack->file;
    file_make_folders(file.text);
    *lock = open(path_folder(file.text).text, O_RDONLY | O_CLOEXEC);
    return *lock < 0 || flock(*lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           error_at(error, 0, "another editor is saving in this folder; try again");
}

static bool keep_other_version(const PackFile *pack, Path *kept, Error *error)
{
    *kept = pack_file_free_name(pack_stem(pack->file.text), "-old");
    if (fingerprint_of_file(pack->file.text) == 0)
        return error_at(error, 0, "the other version cannot be read, so it cannot be kept");
    Bytes other = {0};
    const bool copied = has_room_for(pack, kept, error) &&
                        file_read_regular(pack->file.text, MAX_FILE_MEBIBYTES, &other, error) &&
                        file_replace_with(kept->text, bytes_slice(other), error);
    free(other.data);
    return copied;
}

bool pack_file_save(PackFile *pack, Error *error)
{
    int lock = -1;
    const bool saved =
        lock_folder(pack, &lock, error) &&
        (pack_file_has_conflict(pack) ? error_at(error, 0, "something else has changed the file")
                                      : save_as(pack, pack->file, error));
    close(lock);
    return saved;
}

bool pack_file_save_both(PackFile *pack, bool replaces, Path *other, Error *error)
{
    int lock = -1;
    *other = pack->file;
    const bool saved =
        lock_folder(pack, &lock, error) &&
        (replaces ? keep_other_version(pack, other, error) && save_as(pack, pack->file, error)
                  : save_as(pack, pack_file_free_name(pack_stem(pack->file.text), ""), error));
    close(lock);
    return saved;
}

static void remove_unsaved(PackFile *pack)
{
    if (pack->unsaved.text[0])
        unlink(pack->unsaved.text);
    pack->unsaved.text[0] = '\0';
}

bool pack_file_back_up(PackFile *pack, FileError *failure)
{
    *failure = (FileError){0};
    const Document *document = &pack->document;
    if (!document_is_changed(document)) {
        remove_unsaved(pack);
        return true;
    }
    /* Another editor may have recovered this work, and removed the file. */
    if (pack->unsaved_revision == document->revision && exists(pack->unsaved.text))
        return true;
    const Unsaved work = {bytes_written(write_pack, pack), pack->base};
    failure->file = pack->file;
    const bool written =
        is_within_size(pack, &work.text, &failure->error) &&
        unsaved_write(pack->home.text, pack->file.text, &work, &failure->file, &failure->error);
    free(work.text.data);
    if (written) {
        remove_unsaved(pack);
        pack->unsaved = failure->file;
        pack->unsaved_revision = document->revision;
    }
    if (pack->home.text[0])
        remove_older_unsaved(&pack->home, pack->file.text, VISITORS_UNSAVED_COPIES);
    return written;
}

void pack_file_discard(PackFile *pack)
{
    remove_unsaved(pack);
    pack->document.saved_revision = pack->document.revision;
}

bool pack_file_trial(const PackFile *pack, LevelSet *set, Error *error)
{
    return level_set_read(set, bytes_written(pack_write_alone, document_level(&pack->document)),
                          "trial", (ReadOptions){0}, error);
}

bool pack_file_levels(const PackFile *pack, LevelSet *set, Error *error)
{
    return level_set_read(set, bytes_written(write_pack, pack), path_last_name(pack->file.text),
                          (ReadOptions){0}, error);
}
