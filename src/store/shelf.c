#include "store/shelf.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool locate(const char *file, Trouble *trouble)
{
    *trouble = (Trouble){0};
    Path name;
    path_format(&name, "saves/%s", file);
    return path_in(FOLDER_STATE, name.text, &trouble->file, &trouble->problem);
}

static bool peek(const char *file, SavedGame *game, Trouble *trouble)
{
    struct stat status;
    Save save;
    if (!locate(file, trouble) || stat(trouble->file.text, &status) != 0 ||
        !S_ISREG(status.st_mode) || !save_load(&save, trouble->file.text, false, &trouble->problem))
        return false;
    *game = (SavedGame){.contest = save.contest, .standing = save.standing};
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

Shelf shelf_scan(Trouble *trouble)
{
    Shelf shelf = {0};
    DIR *folder = locate("", trouble) ? opendir(trouble->file.text) : NULL;
    if (!folder)
        return shelf;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        SavedGame game;
        Trouble with_this = {0};
        if (entry->d_name[0] != '.' && peek(entry->d_name, &game, &with_this)) {
            shelf.games = make_room(shelf.games, shelf.count, sizeof *shelf.games);
            shelf.games[shelf.count++] = game;
        } else if (trouble_found(&with_this)) {
            *trouble = with_this;
        }
    }
    closedir(folder);
    if (shelf.count > 1)
        qsort(shelf.games, (size_t)shelf.count, sizeof *shelf.games, latest_first);
    return shelf;
}

void shelf_destroy(Shelf *shelf)
{
    free(shelf->games);
    *shelf = (Shelf){0};
}

static bool is_superseded(const Save *old, const Save *fresh)
{
    const Bytes text = old->set.text;
    return contests_compare(&old->contest, &fresh->contest) == 0 &&
           old->standing.stage < old->contest.first_level &&
           old->standing.score <= fresh->standing.score && text.length == fresh->set.text.length &&
           memcmp(text.data, fresh->set.text.data, text.length) == 0;
}

static bool may_take(const char *file, const Save *save)
{
    Trouble trouble;
    Save old;
    if (!locate(file, &trouble) || access(trouble.file.text, F_OK) != 0)
        return true;
    if (!save_load(&old, trouble.file.text, true, &trouble.problem))
        return false;
    const bool replaceable = is_superseded(&old, save);
    save_destroy(&old);
    return replaceable;
}

static void choose_file(char file[NAME_MAX + 1], const Save *save)
{
    const Contest *contest = &save->contest;
    char stem[NAME_SIZE] = "";
    for (int i = 0; contest->pack[i]; i++)
        stem[i] = isalnum((unsigned char)contest->pack[i]) ? contest->pack[i] : (char)'_';
    for (int number = 1; !file[0] || !may_take(file, save); number++)
        snprintf(file, NAME_MAX + 1, "%s-%d", stem, number);
}

bool shelf_store(char file[NAME_MAX + 1], const Save *save, Trouble *trouble)
{
    if (!file[0])
        choose_file(file, save);
    return locate(file, trouble) &&
           file_replace(trouble->file.text, save_write, save, &trouble->problem);
}

bool shelf_load(const char *file, Save *save, Trouble *trouble)
{
    return locate(file, trouble) && save_load(save, trouble->file.text, true, &trouble->problem);
}

bool shelf_remove(const char *file, Trouble *trouble)
{
    return locate(file, trouble) && (unlink(trouble->file.text) == 0 || errno == ENOENT ||
                                     problem_from_errno(&trouble->problem));
}
