#include "app/ui/file_chooser.h"

#include "app/ui/list.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct Chooser {
    App *app;
    FileChoice choice;
    Path folder;
    struct dirent **entries;
    int count;
} Chooser;

static bool open_folder(App *app, FileChoice choice, const char *folder, bool replaces,
                        Error *error);

/* 0 if the entry cannot be examined. */
static mode_t mode_of(const Chooser *chooser, int index, Path *path)
{
    struct stat status;
    const bool found =
        path_format(path, "%s/%s", chooser->folder.text, chooser->entries[index]->d_name) &&
        stat(path->text, &status) == 0;
    return found ? status.st_mode : 0;
}

static MenuRow row_text(const void *context, int index)
{
    const Chooser *chooser = context;
    return (MenuRow){line_of(slice_of(chooser->entries[index]->d_name)),
                     .value = S_ISDIR(mode_of(chooser, index, &(Path){{0}})) ? (Line){"folder"}
                                                                             : (Line){""}};
}

static bool choose(void *context, int index, Error *error)
{
    const Chooser *chooser = context;
    Path path;
    const mode_t mode = mode_of(chooser, index, &path);
    if (S_ISDIR(mode))
        return open_folder(chooser->app, chooser->choice, path.text, true, error);
    if (!S_ISREG(mode))
        return error_at(error, 0, "not a regular file");
    return chooser->choice.accept(chooser->choice.context, path.text, error);
}

static const char *folder_name(const void *context, int index)
{
    (void)index;
    const Chooser *chooser = context;
    return path_last_name(chooser->folder.text);
}

static void release(void *context)
{
    Chooser *chooser = context;
    for (int i = 0; i < chooser->count; i++)
        free(chooser->entries[i]);
    free(chooser->entries);
    free(chooser);
}

static int is_listed(const struct dirent *entry)
{
    return entry->d_name[0] != '.' || strcmp(entry->d_name, "..") == 0;
}

static bool open_folder(App *app, FileChoice choice, const char *folder, bool replaces,
                        Error *error)
{
    Chooser found = {.app = app, .choice = choice};
    if (!realpath(folder, found.folder.text) ||
        (found.count = scandir(folder, &found.entries, is_listed, alphasort)) < 0)
        return error_from_errno(error);
    if (replaces)
        app_pop(app);
    Chooser *chooser = allocate(1, sizeof *chooser);
    *chooser = found;
    list_open(app, (List){choice.title, found.count, 0, chooser, row_text, choose,
                          .help = folder_name, .release = release, .searchable = true});
    return true;
}

bool file_chooser_open(App *app, FileChoice choice, Error *error)
{
    return open_folder(app, choice, ".", false, error);
}
