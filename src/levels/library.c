#include "levels/library.h"

#include "base/embedded.h"
#include "base/index.h"
#include "base/signature.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where the editors of LBreakout2 and LBreakoutHD keep a player's own sets. */
static const char *const HOME_FOLDERS[] = {".lgames/lbreakout2-levels", ".lbreakouthd/levels"};

/* Within each of XDG_DATA_DIRS. Debian puts games' data one folder deeper than others do. */
static const char *const DATA_FOLDERS[] = {
    "breakout/packs",    "games/lbreakout2/levels", "games/lbreakouthd/levels",
    "lbreakout2/levels", "lbreakouthd/levels",
};

static const char USUAL_DATA_DIRS[] = "/usr/share:/usr/local/share";

typedef struct BuiltIn {
    const char *name;
    int edition;
    const char *file; /* in built_in/, without its suffix */
} BuiltIn;

/* New games use the first row of a name. The rows of earlier editions follow all of those. */
static const BuiltIn BUILT_INS[] = {
    {"campaign", 1, "campaign"},   {"classic", 0, "classic"}, {"daily", 1, "daily"},
    {"endless", 1, "endless"},     {"ascent", 1, "ascent"},   {"challenge", 1, "challenge"},
    {"campaign", 0, "campaign_0"}, {"daily", 0, "daily"},     {"endless", 0, "endless"},
    {"ascent", 0, "ascent"},
};

static const BuiltIn *find_built_in(Slice name)
{
    const int found = FIND_NAMED(BUILT_INS, name);
    return found >= 0 ? &BUILT_INS[found] : NULL;
}

/* A file keeps its ".pack" where it would otherwise be hidden by a built-in pack. */
static Slice stem_of_file(const char *name)
{
    const Slice stem = pack_stem(name);
    const BuiltIn *namesake = find_built_in(stem);
    return namesake && slice_compare(stem, slice_of(namesake->name)) == 0 ? slice_of(name) : stem;
}

/* Its name as the file system has it, whole and unchanged. */
static Slice stem_of(const LibraryEntry *pack)
{
    return pack->path ? stem_of_file(path_last_name(pack->path)) : slice_of(pack->name);
}

/* Letter case matters only between packs that differ in nothing else. */
static const LibraryEntry *find(const Library *library, const char *name)
{
    const LibraryEntry *found = NULL;
    for (int i = 0; i < library->count; i++) {
        const LibraryEntry *pack = &library->packs[i];
        if (slice_compare(stem_of(pack), slice_of(name)) == 0)
            return pack;
        if (!found && slice_is(slice_of(name), pack->name))
            found = pack;
    }
    return found;
}

static void add_entry(Library *library, const char *name, const char *path, Origin origin)
{
    library->packs = make_room(library->packs, library->count, sizeof *library->packs);
    library->packs[library->count++] = (LibraryEntry){
        .name = or_out_of_memory(strdup(line_of(stem_of_file(name)).text)),
        .path = path ? or_out_of_memory(strdup(path)) : NULL,
        .origin = origin,
    };
}

static void add_folder(Library *library, const char *folder, Origin origin)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const bool hidden_or_backup = name[0] == '.' || name[strlen(name) - 1] == '~';
        Path path;
        struct stat status;
        if (!hidden_or_backup && path_format(&path, "%s/%s", folder, name) &&
            stat(path.text, &status) == 0 && S_ISREG(status.st_mode))
            add_entry(library, name, path.text, origin);
        free(entries[i]);
    }
    free(entries);
}

/* `bases` is a list with colons between. As XDG asks, relative ones are ignored. */
static void add_folders(Library *library, const char *bases, const char *const *folders, int count)
{
    for (Slice rest = slice_of(bases ? bases : ""); rest.length > 0;) {
        const Slice base = slice_take_until(&rest, ':');
        for (int i = 0; i < count && slice_starts(base, "/"); i++) {
            const char *slash = base.bytes[base.length - 1] == '/' ? "" : "/";
            Path path;
            if (path_format(&path, "%.*s%s%s", (int)base.length, base.bytes, slash, folders[i]))
                add_folder(library, path.text,
                           strstr(folders[i], "lbreakout") ? ORIGIN_LBREAKOUT : ORIGIN_INSTALLED);
        }
    }
}

static void destroy_entry(LibraryEntry *pack)
{
    free(pack->name);
    free(pack->path);
}

/* Keeps the first pack of each name, and keeps their order. */
static void drop_repeats(Library *library)
{
    Index seen = {0};
    int kept = 0;
    for (int i = 0; i < library->count; i++) {
        const uint64_t name = slice_hash(stem_of(&library->packs[i]));
        if (index_find(&seen, name) >= 0) {
            destroy_entry(&library->packs[i]);
        } else {
            index_set(&seen, name, kept);
            library->packs[kept++] = library->packs[i];
        }
    }
    library->count = kept;
    free(seen.slots);
}

Library library_scan(void)
{
    Library library = {0};
    for (int i = 0; i < COUNT_OF(BUILT_INS); i++) {
        if (find_built_in(slice_of(BUILT_INS[i].name)) == &BUILT_INS[i])
            add_entry(&library, BUILT_INS[i].name, NULL, ORIGIN_BUILT_IN);
    }
    Path own;
    if (path_in(FOLDER_DATA, "packs", &own, &(Error){0}))
        add_folder(&library, own.text, ORIGIN_OWN);
    add_folders(&library, getenv("HOME"), HOME_FOLDERS, COUNT_OF(HOME_FOLDERS));
    add_folder(&library, PACK_FOLDER, ORIGIN_INSTALLED);
    add_folders(&library, getenv("XDG_DATA_DIRS"), DATA_FOLDERS, COUNT_OF(DATA_FOLDERS));
    add_folders(&library, USUAL_DATA_DIRS, DATA_FOLDERS, COUNT_OF(DATA_FOLDERS));
    drop_repeats(&library);
    return library;
}

Library library_of_folder(const char *folder)
{
    Library library = {0};
    add_folder(&library, folder, ORIGIN_OWN);
    return library;
}

void library_destroy(Library *library)
{
    for (int i = 0; i < library->count; i++)
        destroy_entry(&library->packs[i]);
    free(library->packs);
    *library = (Library){0};
}

static bool open_built_in(LevelSet *set, const BuiltIn *pack, ReadOptions reading, Error *error)
{
    const EmbeddedFile *file = &PACK_FILES[find_named(PACK_FILES, PACK_FILE_COUNT,
                                                      sizeof *PACK_FILES, slice_of(pack->file))];
    const Bytes text = bytes_copy((Slice){(const char *)file->text, file->length});
    reading.encoding = NULL;
    if (!level_set_read(set, text, pack->name, reading, error))
        return false;
    set->built_in = !reading.as_picture;
    set->edition = pack->edition;
    return true;
}

LevelSet library_built_in(const char *name)
{
    LevelSet set;
    open_built_in(&set, find_built_in(slice_of(name)), (ReadOptions){0}, &(Error){0});
    return set;
}

bool library_open_edition(LevelSet *set, const char *name, int edition, Error *error)
{
    for (const BuiltIn *pack = BUILT_INS; pack < BUILT_INS + COUNT_OF(BUILT_INS); pack++) {
        if (strcmp(pack->name, name) == 0 && pack->edition == edition)
            return open_built_in(set, pack, (ReadOptions){0}, error);
    }
    return error_at(error, 0, "no pack called '%s' is built into edition %d", name, edition);
}

static bool open_file(LevelSet *set, const char *path, ReadOptions reading, Error *error)
{
    Bytes text;
    const bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path_last_name(path);
    if (!file_read(path, MAX_FILE_MEBIBYTES, &text, error))
        return false;
    if (!reading.as_picture && signature_of(bytes_slice(text), "recording")) {
        if (reading.recording)
            *reading.recording = text;
        else
            free(text.data);
        return error_at(error, 0, "the file is a recording, which can only be watched or checked");
    }
    reading.recording = NULL;
    reading.ansi_art = strrchr(name, '.') && slice_is(slice_of(strrchr(name, '.')), ".ans");
    if (!level_set_read(set, text, name, reading, error))
        return false;
    Path real;
    if (!piped && realpath(path, real.text))
        set->path_hash = slice_hash(slice_of(real.text));
    /* An edited copy must not enter the original's score table. */
    const BuiltIn *namesake = find_built_in(slice_of(set->name));
    if (namesake)
        snprintf(set->name, sizeof set->name, "%s (file)", namesake->name);
    return true;
}

bool library_open_entry(LevelSet *set, const LibraryEntry *pack, ReadOptions reading, Error *error)
{
    return pack->path ? open_file(set, pack->path, reading, error)
                      : open_built_in(set, find_built_in(slice_of(pack->name)), reading, error);
}

bool library_open(LevelSet *set, const char *source, ReadOptions reading, Error *error)
{
    const BuiltIn *built_in = find_built_in(slice_of(source));
    if (built_in && strcmp(built_in->name, source) == 0)
        return open_built_in(set, built_in, reading, error);
    if (!built_in && (strcmp(source, "-") == 0 || strchr(source, '/') || access(source, F_OK) == 0))
        return open_file(set, source, reading, error);
    Library library = library_scan();
    const LibraryEntry *pack = find(&library, source);
    const bool opened = pack ? library_open_entry(set, pack, reading, error)
                             : error_at(error, 0, "no such file or pack; try 'breakout --list'");
    library_destroy(&library);
    return opened;
}

bool library_is_built_in(const char *name)
{
    return find_built_in(slice_of(name));
}

bool library_has(const char *name)
{
    Library library = library_scan();
    const bool found = find(&library, name);
    library_destroy(&library);
    return found;
}

bool library_has_namesake(const LevelSet *set)
{
    Library library = library_scan();
    const LibraryEntry *pack = find(&library, set->name);
    LevelSet other = {0};
    const bool found = pack && strcmp(pack->name, set->name) == 0 &&
                       library_open_entry(&other, pack, (ReadOptions){0}, &(Error){0}) &&
                       other.path_hash != set->path_hash &&
                       slice_compare(bytes_slice(other.text), bytes_slice(set->text)) != 0;
    level_set_destroy(&other);
    library_destroy(&library);
    return found;
}
