#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *variable;
    const char *under_home;
} FOLDERS[] = {
    [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
    [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    [FOLDER_STATE] = {"XDG_STATE_HOME", "/.local/state"},
};

bool path_format(Path *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* An empty or relative value counts as unset. */
static const char *absolute_path_from(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0] == '/' ? value : NULL;
}

bool path_in(Folder folder, const char *name, Path *path, Error *error)
{
    const char *chosen = absolute_path_from(FOLDERS[folder].variable);
    const char *base = chosen ? chosen : absolute_path_from("HOME");
    if (!base)
        return error_at(error, 0, "there is no home folder: set HOME or %s",
                        FOLDERS[folder].variable);
    const char *middle = chosen ? "" : FOLDERS[folder].under_home;
    return path_format(path, "%s%s/breakout/%s", base, middle, name) || error_from_errno(error);
}

static bool entry_is_plain(int folder, const char *name)
{
    enum { HUGE_FILE = 64 << 20 };
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || S_ISDIR(status.st_mode))
        return true;
    return !S_ISLNK(status.st_mode) && status.st_nlink <= 1 && status.st_size < HUGE_FILE;
}

bool path_is_plain(const Path *path, size_t trusted)
{
    Path part = *path;
    for (char *slash = NULL; strlen(part.text) > trusted; *slash = '\0') {
        if (!entry_is_plain(AT_FDCWD, part.text))
            return false;
        slash = strrchr(part.text, '/');
    }
    DIR *entries = opendir(path->text);
    bool plain = true;
    for (const struct dirent *entry; entries && plain && (entry = readdir(entries));)
        plain = entry_is_plain(dirfd(entries), entry->d_name);
    if (entries)
        closedir(entries);
    return plain;
}

const char *path_last_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_folder(const char *path)
{
    Path folder;
    path_format(&folder, "%.*s.", (int)(path_last_name(path) - path), path);
    return folder;
}
