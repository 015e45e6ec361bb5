/* Paths, and where the user's files are: in the game's own folder within each XDG base folder. */
#ifndef BREAKOUT_BASE_PATHS_H
#define BREAKOUT_BASE_PATHS_H

#include "base/error.h"

#include <limits.h>

typedef struct Path {
    char text[PATH_MAX];
} Path;

typedef enum Folder { FOLDER_CONFIG, FOLDER_DATA, FOLDER_STATE } Folder;

/* Fails, with errno set, if the result is too long to be a path. */
bool path_format(Path *path, const char *format, ...) PRINTF_LIKE(2);

/* The path of `name` in one of the game's folders. Neither need exist. */
bool path_in(Folder folder, const char *name, Path *path, Error *error);

/*
 * Checks the part of the path after its first `trusted` bytes. It is plain if it has no link and no
 * huge file, and, for a folder, if the same holds for everything directly inside. A path that does
 * not exist is plain.
 */
bool path_is_plain(const Path *path, size_t trusted);

/* What follows the last slash. */
const char *path_last_name(const char *path);

/* The folder that holds the file, such as "packs/." or ".". */
Path path_folder(const char *path);

#endif
