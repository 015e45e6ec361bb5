#include "editor/pack_file.h"

#include "levels/library.h"
#include "levels/pack.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_BRICKS = 200000, MOST_LEVELS = 5000 };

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

/* Takes the set over. */
static bool adopt(PackFile *pack, LevelSet set, Error *error)
{
    const bool fits = set.brick_count <= MOST_BRICKS && set.level_count <= MOST_LEVELS;
    if (fits) {
        Document *document = &pack->document;
        document_destroy(document);
        document->heading = (PackHeading){.repeats = set.repeats, .daily = set.daily};
        memcpy(document->heading.title, set.title, sizeof set.title);
        for (int i = 0; i < set.level_count; i++)
            document_append(document, level_set_level(&set, i));
        free(pack->comments.data);
        pack->comments =
            set.format == &PACK_FORMAT ? bytes_written(write_comments, &set.text) : (Bytes){0};
    }
    level_set_destroy(&set);
    return fits || error_at(error, 0, "over the editor's limit of %d bricks or %d levels",
                            MOST_BRICKS, MOST_LEVELS);
}

/* Named by an FNV-1a hash of the file's whole path. */
static bool locate_unsaved(const PackFile *pack, FileError *failure)
{
    Path folder = {{0}};
    if (pack->file.text[0] != '/' && !getcwd(folder.text, sizeof folder.text))
        return error_from_errno(&failure->error);
    const char *relative =
        pack->file.text + (slice_starts(slice_of(pack->file.text), "./") ? 2 : 0);
    Path name;
    path_format(&name, "%s%s%s", folder.text, folder.text[0] ? "/" : "", relative);
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (const char *byte = name.text; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * UINT64_C(0x100000001B3);
    path_format(&name, "unsaved/%016" PRIx64 ".pack", hash);
    return path_in(FOLDER_STATE, name.text, &failure->file, &failure->error);
}

static bool recover(PackFile *pack, FileError *failure)
{
    LevelSet set;
    if (!locate_unsaved(pack, failure) || !exists(failure->file.text))
        return true;
    if (!library_open(&set, failure->file.text, (ReadOptions){0}, &failure->error) ||
        !adopt(pack, set, &failure->error))
        return false;
    pack->recovered = true;
    pack->document.saved_revision = -1;
    return true;
}

static void choose_free_name(Path *file, const char *stem)
{
    path_format(file, "%s.pack", stem);
    for (int number = 2; exists(file->text); number++)
        path_format(file, "%s-%d.pack", stem, number);
}

static bool open_source(PackFile *pack, const char *source, bool is_target, ReadOptions reading,
                        FileError *failure)
{
    LevelSet set;
    path_format(&failure->file, "%s", source);
    if (!library_open(&set, source, reading, &failure->error))
        return false;
    const bool own_pack = exists(source) && !set.built_in && set.format == &PACK_FORMAT;
    if (is_target && !own_pack)
        choose_free_name(&pack->file,
                         strcmp(source, "-") == 0 ? "picture" : path_last_name(source));
    return adopt(pack, set, &failure->error);
}

bool pack_file_open(PackFile *pack, const char *file, const char *start, ReadOptions reading,
                    FileError *failure)
{
    *pack = (PackFile){0};
    *failure = (FileError){0};
    if (!path_format(&pack->file, "%s", file))
        return error_from_errno(&failure->error);
    failure->file = pack->file;
    if (start && exists(file))
        return error_at(&failure->error, 0,
                        "the file exists; name a new one, or edit it with no LEVELS");
    if (!start && !exists(file) && strcmp(file, "-") != 0 && !library_has(file))
        document_append(&pack->document, level_blank());
    else if (!open_source(pack, start ? start : file, !start, reading, failure))
        return false;
    return recover(pack, failure);
}

void pack_file_close(PackFile *pack)
{
    document_destroy(&pack->document);
    free(pack->comments.data);
    *pack = (PackFile){0};
}

/* Something else may have taken the name since the editor was opened. */
static bool may_write_over(const char *path, Error *error)
{
    if (access(path, F_OK) != 0)
        return true;
    Bytes text;
    const bool is_pack = file_read_text(path, MAX_FILE_MEBIBYTES, &text, error) &&
                         PACK_FORMAT.recognises(bytes_slice(text), "");
    free(text.data);
    return is_pack || error_at(error, 0, "a file that is no pack has this name");
}

static void write_bytes(FILE *stream, const void *content)
{
    const Bytes *bytes = content;
    fwrite(bytes->data, 1, bytes->length, stream);
}

static bool store_pack(const char *path, const Bytes *text, Error *error)
{
    if (text->length > (size_t)MAX_FILE_MEBIBYTES << 20)
        return error_at(error, 0, "the pack would be over the limit of %d MiB", MAX_FILE_MEBIBYTES);
    return may_write_over(path, error) && file_replace(path, write_bytes, text, error);
}

bool pack_file_save(PackFile *pack, Error *error)
{
    const Bytes text = bytes_written(write_pack, pack);
    const bool saved = store_pack(pack->file.text, &text, error);
    free(text.data);
    if (saved)
        pack_file_discard(pack);
    return saved;
}

bool pack_file_set_aside(const PackFile *pack, FileError *failure)
{
    *failure = (FileError){0};
    return !document_is_changed(&pack->document) ||
           (locate_unsaved(pack, failure) &&
            file_replace(failure->file.text, write_pack, pack, &failure->error));
}

void pack_file_discard(PackFile *pack)
{
    FileError failure;
    if (locate_unsaved(pack, &failure))
        unlink(failure.file.text);
    pack->document.saved_revision = pack->document.revision;
}

bool pack_file_trial(const PackFile *pack, LevelSet *set, Error *error)
{
    return level_set_read(set, bytes_written(pack_write_alone, document_level(&pack->document)),
                          "trial", (ReadOptions){0}, error);
}
