#include "store/save_folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool locate(const char *folder, const char *file, FileError *failure)
{
    *failure = (FileError){0};
    return path_format(&failure->file, "%s/%s", folder, file) || error_from_errno(&failure->error);
}

static bool peek(const char *folder, const char *file, SavedGame *game, FileError *failure)
{
    struct stat status;
    Save save;
    if (!locate(folder, file, failure) || stat(failure->file.text, &status) != 0 ||
        !S_ISREG(status.st_mode) || !save_load(&save, failure->file.text, false, &failure->error))
        return false;
    *game = (SavedGame){.category = save.category, .player = save.player};
    game->written = (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
    snprintf(game->file, sizeof game->file, "%s", file);
    return true;
}

static int latest_first(const void *one, const void *other)
{
    const SavedGame *a = one;
    const SavedGame *b = other;
    return (a->written < b->written) - (a->written > b->written);
}

SaveList save_folder_list(const char *folder, FileError *failure)
{
    SaveList saves = {0};
    *failure = (FileError){0};
    DIR *entries = opendir(folder);
    if (!entries)
        return saves;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        SavedGame game;
        FileError with_this = {0};
        if (entry->d_name[0] != '.' && peek(folder, entry->d_name, &game, &with_this)) {
            saves.games = make_room(saves.games, saves.count, sizeof *saves.games);
            saves.games[saves.count++] = game;
        } else if (file_error_found(&with_this)) {
            *failure = with_this;
        }
    }
    closedir(entries);
    if (saves.count > 1)
        qsort(saves.games, (size_t)saves.count, sizeof *saves.games, latest_first);
    return saves;
}

void save_list_destroy(SaveList *saves)
{
    free(saves->games);
    *saves = (SaveList){0};
}

static bool is_superseded(const Save *old, const Save *fresh)
{
    const Bytes text = old->set.text;
    return categories_compare(&old->category, &fresh->category) == 0 &&
           old->player.stage < old->category.first_level &&
           old->player.score <= fresh->player.score && text.length == fresh->set.text.length &&
           memcmp(text.data, fresh->set.text.data, text.length) == 0;
}

static bool may_take(const char *folder, const char *file, const Save *save)
{
    FileError failure;
    Save old;
    if (!locate(folder, file, &failure) || access(failure.file.text, F_OK) != 0)
        return true;
    if (!save_load(&old, failure.file.text, true, &failure.error))
        return false;
    const bool replaceable = is_superseded(&old, save);
    save_destroy(&old);
    return replaceable;
}

static void choose_file(const char *folder, char file[NAME_MAX + 1], const Save *save)
{
    const Category *category = &save->category;
    char stem[NAME_SIZE] = "";
    for (int i = 0; category->pack[i]; i++)
        stem[i] = isalnum((unsigned char)category->pack[i]) ? category->pack[i] : (char)'_';
    for (int number = 1; !file[0] || !may_take(folder, file, save); number++)
        snprintf(file, NAME_MAX + 1, "%s-%d", stem, number);
}

bool save_folder_store(const char *folder, char file[NAME_MAX + 1], const Save *save,
                       FileError *failure)
{
    if (!file[0])
        choose_file(folder, file, save);
    return locate(folder, file, failure) &&
           file_replace(failure->file.text, save_write, save, &failure->error);
}

bool save_folder_load(const char *folder, const char *file, Save *save, FileError *failure)
{
    return locate(folder, file, failure) &&
           save_load(save, failure->file.text, true, &failure->error);
}

bool save_folder_remove(const char *folder, const char *file, FileError *failure)
{
    return locate(folder, file, failure) && (unlink(failure->file.text) == 0 || errno == ENOENT ||
                                             error_from_errno(&failure->error));
}
