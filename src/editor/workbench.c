#include "editor/workbench.h"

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
    const Workbench *bench = content;
    pack_write_heading(stream, &bench->document.heading);
    if (bench->comments.length > 0)
        fwrite(bench->comments.data, 1, bench->comments.length, stream);
    for (int i = 0; i < bench->document.count; i++)
        pack_write_level(stream, &bench->document.levels[i]);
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
static bool adopt(Workbench *bench, LevelSet set, Problem *problem)
{
    const bool fits = set.brick_count <= MOST_BRICKS && set.level_count <= MOST_LEVELS;
    if (fits) {
        Document *document = &bench->document;
        document_destroy(document);
        document->heading = (PackHeading){.repeats = set.repeats, .daily = set.daily};
        memcpy(document->heading.title, set.title, sizeof set.title);
        for (int i = 0; i < set.level_count; i++)
            document_append(document, level_set_level(&set, i));
        free(bench->comments.data);
        bench->comments =
            set.format == &PACK_FORMAT ? bytes_written(write_comments, &set.text) : (Bytes){0};
    }
    level_set_destroy(&set);
    return fits || problem_at(problem, 0, "over the editor's limit of %d bricks or %d levels",
                              MOST_BRICKS, MOST_LEVELS);
}

/* Named by an FNV-1a hash of the file's whole path. */
static bool locate_unsaved(const Workbench *bench, Trouble *trouble)
{
    Path folder = {{0}};
    if (bench->file.text[0] != '/' && !getcwd(folder.text, sizeof folder.text))
        return problem_from_errno(&trouble->problem);
    const char *relative =
        bench->file.text + (slice_starts(slice_of(bench->file.text), "./") ? 2 : 0);
    Path name;
    path_format(&name, "%s%s%s", folder.text, folder.text[0] ? "/" : "", relative);
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (const char *byte = name.text; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * UINT64_C(0x100000001B3);
    path_format(&name, "unsaved/%016" PRIx64 ".pack", hash);
    return path_in(FOLDER_STATE, name.text, &trouble->file, &trouble->problem);
}

static bool recover(Workbench *bench, Trouble *trouble)
{
    LevelSet set;
    if (!locate_unsaved(bench, trouble) || !exists(trouble->file.text))
        return true;
    if (!library_open(&set, trouble->file.text, (Reading){0}, &trouble->problem) ||
        !adopt(bench, set, &trouble->problem))
        return false;
    bench->recovered = true;
    bench->document.saved_revision = -1;
    return true;
}

static void choose_free_name(Path *file, const char *stem)
{
    path_format(file, "%s.pack", stem);
    for (int number = 2; exists(file->text); number++)
        path_format(file, "%s-%d.pack", stem, number);
}

static bool open_source(Workbench *bench, const char *source, bool is_target, Reading reading,
                        Trouble *trouble)
{
    LevelSet set;
    path_format(&trouble->file, "%s", source);
    if (!library_open(&set, source, reading, &trouble->problem))
        return false;
    const bool own_pack = exists(source) && !set.built_in && set.format == &PACK_FORMAT;
    if (is_target && !own_pack)
        choose_free_name(&bench->file,
                         strcmp(source, "-") == 0 ? "picture" : path_last_name(source));
    return adopt(bench, set, &trouble->problem);
}

bool workbench_open(Workbench *bench, const char *file, const char *start, Reading reading,
                    Trouble *trouble)
{
    *bench = (Workbench){0};
    *trouble = (Trouble){0};
    if (!path_format(&bench->file, "%s", file))
        return problem_from_errno(&trouble->problem);
    trouble->file = bench->file;
    if (start && exists(file))
        return problem_at(&trouble->problem, 0,
                          "the file exists; name a new one, or edit it with no LEVELS");
    if (!start && !exists(file) && strcmp(file, "-") != 0 && !library_has(file))
        document_append(&bench->document, level_blank());
    else if (!open_source(bench, start ? start : file, !start, reading, trouble))
        return false;
    return recover(bench, trouble);
}

void workbench_close(Workbench *bench)
{
    document_destroy(&bench->document);
    free(bench->comments.data);
    *bench = (Workbench){0};
}

/* Something else may have taken the name since the editor was opened. */
static bool may_write_over(const char *path, Problem *problem)
{
    if (access(path, F_OK) != 0)
        return true;
    Bytes text;
    const bool is_pack = file_read_text(path, MAX_FILE_MEBIBYTES, &text, problem) &&
                         PACK_FORMAT.recognises(bytes_slice(text), "");
    free(text.data);
    return is_pack || problem_at(problem, 0, "a file that is no pack has this name");
}

static void write_bytes(FILE *stream, const void *content)
{
    const Bytes *bytes = content;
    fwrite(bytes->data, 1, bytes->length, stream);
}

static bool store_pack(const char *path, const Bytes *text, Problem *problem)
{
    if (text->length > (size_t)MAX_FILE_MEBIBYTES << 20)
        return problem_at(problem, 0, "the pack would be over the limit of %d MiB",
                          MAX_FILE_MEBIBYTES);
    return may_write_over(path, problem) && file_replace(path, write_bytes, text, problem);
}

bool workbench_save(Workbench *bench, Problem *problem)
{
    const Bytes text = bytes_written(write_pack, bench);
    const bool saved = store_pack(bench->file.text, &text, problem);
    free(text.data);
    if (saved)
        workbench_discard(bench);
    return saved;
}

bool workbench_set_aside(const Workbench *bench, Trouble *trouble)
{
    *trouble = (Trouble){0};
    return !document_is_changed(&bench->document) ||
           (locate_unsaved(bench, trouble) &&
            file_replace(trouble->file.text, write_pack, bench, &trouble->problem));
}

void workbench_discard(Workbench *bench)
{
    Trouble trouble;
    if (locate_unsaved(bench, &trouble))
        unlink(trouble.file.text);
    bench->document.saved_revision = bench->document.revision;
}

bool workbench_trial(const Workbench *bench, LevelSet *set, Problem *problem)
{
    return level_set_read(set, bytes_written(pack_write_alone, document_level(&bench->document)),
                          "trial", (Reading){0}, problem);
}
