/*
 * The club's folder. Any member can put anything in it, so these functions follow no link, and open
 * only regular files. The files that they create get the same permissions as the folder.
 */
#ifndef BREAKOUT_CLUB_FOLDER_H
#define BREAKOUT_CLUB_FOLDER_H

#include "base/file.h"
#include "base/paths.h"
#include "store/journal.h"

#include <sys/stat.h>

enum { MOST_ENTRIES_LISTED = 4096 };

typedef struct ClubFolder {
    Path path;
    int descriptor;
    mode_t mode;
    uid_t owner;
    gid_t group;
} ClubFolder;

/* Stands in where there is no club. It is empty, and cannot be written. */
extern const ClubFolder NO_CLUB;

/* A file in the club: in one of its subfolders, or with "." at its top. */
typedef struct ClubFile {
    const char *folder;
    char name[64];
} ClubFile;

ClubFile club_file(const char *folder, const char *format, ...) PRINTF_LIKE(2);

/* Makes the folder if it is missing. The caller closes its descriptor. */
bool club_folder_open(ClubFolder *club, const char *path, Error *error);

/* Returns a descriptor, or -1 with errno set. */
int club_file_open(const ClubFolder *club, ClubFile file, int flags);
void club_file_remove(const ClubFolder *club, ClubFile file);

/* Creates a missing journal now, so that its mode does not depend on its first writer's umask. */
void club_file_make(const ClubFolder *club, const char *name);

/* Replaces the file, but not in one step, so a reader may find a part of it. It sets errno. */
bool club_file_write(const ClubFolder *club, ClubFile file, Slice content);

/* All zeroes if there is nothing of this name. */
struct stat club_file_status(const ClubFolder *club, ClubFile file);

/* Whether the file exists and was last written longer ago than this. */
bool club_file_is_older(const ClubFolder *club, ClubFile file, int seconds);

/* As much of the open file as fits, from `offset`. */
Slice club_file_read(int descriptor, size_t offset, char *buffer, size_t size);

/* The journal of this kind at the top of the club. It keeps its file's name in `path`. */
Journal club_journal(const ClubFolder *club, const char *kind, Path *path);

/* Opens a folder in this one, and makes it if it is `needed`. The caller closes its descriptor. */
bool club_subfolder(const ClubFolder *club, const char *name, bool needed, ClubFolder *inner);

/*
 * Takes the club's one lock. Its holder may have been stopped, so after a short wait the caller
 * goes ahead without it. Pass the result to club_folder_unlock, which may be called more than once.
 */
int club_folder_lock(const ClubFolder *club);
void club_folder_unlock(int *lock);

typedef struct ClubListing {
    ClubFile *files; /* the holder frees it */
    int count;
} ClubListing;

ClubListing club_folder_list(const ClubFolder *club, const char *folder);

#endif
