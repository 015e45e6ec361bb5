#include "levels/library.h"

#include "base/paths.h"
#include "levels/builtin_packs.h"
#include "levels/pack.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const SYSTEM_FOLDERS[] = {
    PACK_FOLDER,
    "/usr/share/games/lbreakout2/levels",
    "/usr/share/games/lbreakouthd/levels",
};

static const BuiltinPack *find_builtin(const char *name)
{
    const int found =
        find_named(BUILTIN_PACKS, BUILTIN_PACK_COUNT, sizeof *BUILTIN_PACKS, slice_of(name));
    return found >= 0 ? &BUILTIN_PACKS[found] : NULL;
}

/* Returns its place, or -1. */
static int find(const Library *library, const char *name)
{
    int place = library->count - 1;
    while (place >= 0 && !slice_is(slice_of(name), library->packs[place].name))
        place--;
    return place;
}

static void add_entry(Library *library, const char *name, const char *path)
{
    LibraryEntry pack = {0};
    text_copy_printable(pack.name, sizeof pack.name, pack_stem(name));
    if (find(library, pack.name) >= 0)
        return;
    pack.path = path ? bytes_copy(slice_of(path)).data : NULL;
    library->packs = make_room(library->packs, library->count, sizeof *library->packs);
    library->packs[library->count++] = pack;
}

static void add_folder(Library *library, const char *folder)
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
            add_entry(library, name, path.text);
        free(entries[i]);
    }
    free(entries);
}

Library library_scan(void)
{
    Library library = {0};
    for (int i = 0; i < BUILTIN_PACK_COUNT; i++)
        add_entry(&library, BUILTIN_PACKS[i].name, NULL);
    Path own;
    if (path_in(FOLDER_DATA, "packs", &own, &(Error){0}))
        add_folder(&library, own.text);
    for (int i = 0; i < COUNT_OF(SYSTEM_FOLDERS); i++)
        add_folder(&library, SYSTEM_FOLDERS[i]);
    return library;
}

void library_destroy(Library *library)
{
    for (int i = 0; i < library->count; i++)
        free(library->packs[i].path);
    free(library->packs);
    *library = (Library){0};
}

bool library_open_builtin(LevelSet *set, const char *name, ReadOptions reading, Error *error)
{
    const BuiltinPack *pack = find_builtin(name);
    if (!pack)
        return error_at(error, 0, "no pack called '%s' is built in", name);
    const Bytes text = bytes_copy((Slice){(const char *)pack->text, pack->length});
    const bool opened = level_set_read(set, text, pack->name, reading, error);
    set->built_in = opened && !reading.as_picture;
    return opened;
}

static bool open_file(LevelSet *set, const char *path, ReadOptions reading, Error *error)
{
    Bytes text;
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path_last_name(path);
    if (!file_read_text(path, MAX_FILE_MEBIBYTES, &text, error) ||
        !level_set_read(set, text, name, reading, error))
        return false;
    /* An edited copy must not enter the original's score table. */
    const BuiltinPack *namesake = find_builtin(set->name);
    if (namesake)
        snprintf(set->name, sizeof set->name, "%s (file)", namesake->name);
    return true;
}

bool library_open_entry(LevelSet *set, const LibraryEntry *pack, ReadOptions reading, Error *error)
{
    return pack->path ? open_file(set, pack->path, reading, error)
                      : library_open_builtin(set, pack->name, reading, error);
}

bool library_open(LevelSet *set, const char *source, ReadOptions reading, Error *error)
{
    if (find_builtin(source))
        return library_open_builtin(set, source, reading, error);
    if (strcmp(source, "-") == 0 || strchr(source, '/') || access(source, F_OK) == 0)
        return open_file(set, source, reading, error);
    Library library = library_scan();
    const int place = find(&library, source);
    const bool opened = place >= 0
                            ? library_open_entry(set, &library.packs[place], reading, error)
                            : error_at(error, 0, "no such file or pack; try 'breakout --list'");
    library_destroy(&library);
    return opened;
}

bool library_has(const char *name)
{
    Library library = library_scan();
    const bool found = find(&library, name) >= 0;
    library_destroy(&library);
    return found;
}
