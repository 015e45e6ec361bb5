#include "club/folder.h"

#include "base/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define LONGEST_WAIT_FOR_LOCK MILLIS(2000)

enum { READ_AND_WRITE = 0666 };

const ClubFolder NO_CLUB = {.descriptor = -1};

ClubFile club_file(const char *folder, const char *format, ...)
{
    ClubFile file = {.folder = folder};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(file.name, sizeof file.name, format, arguments);
    va_end(arguments);
    return file;
}

bool club_folder_open(ClubFolder *club, const char *path, Error *error)
{
    Path inside;
    if (!path_format(&inside, "%s/", path) || !path_format(&club->path, "%s", path) ||
        !file_make_folders(inside.text))
        return error_from_errno(error);
    club->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct stat status;
    if (club->descriptor < 0 || fstat(club->descriptor, &status) != 0)
        return error_from_errno(error);
    club->mode = status.st_mode & (S_ISGID | S_ISVTX | S_IRWXU | S_IRWXG | S_IRWXO);
    club->owner = status.st_uid;
    club->group = status.st_gid;
    return true;
}

/* The umask has taken some of the mode away, and only a setgid folder passes its group on. */
static void give_access(const ClubFolder *club, int descriptor, mode_t mode)
{
    if (mode & S_IWGRP && fchown(descriptor, (uid_t)-1, club->group) != 0)
        errno = 0; /* another member made it */
    fchmod(descriptor, mode);
}

/* If `needed`, it is made, in place of anything else that has its name. */
static int open_subfolder(const ClubFolder *club, const char *name, bool needed)
{
    const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    int folder = openat(club->descriptor, name, flags);
    if (folder >= 0 || !needed)
        return folder;
    unlinkat(club->descriptor, name, 0);
    if (mkdirat(club->descriptor, name, club->mode) != 0 && errno != EEXIST)
        return -1;
    folder = openat(club->descriptor, name, flags);
    if (folder >= 0)
        give_access(club, folder, club->mode);
    return folder;
}

int club_file_open(const ClubFolder *club, ClubFile file, int flags)
{
    const int folder = open_subfolder(club, file.folder, flags & O_CREAT);
    if (folder < 0)
        return -1;
    int descriptor =
        openat(folder, file.name, flags | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC,
               club->mode & READ_AND_WRITE);
    int cause = errno;
    close(folder);
    struct stat status;
    if (descriptor >= 0 &&
        (flags == O_RDONLY ? fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)
                           : !file_is_plain(descriptor))) {
        close(descriptor);
        descriptor = -1;
        cause = EINVAL;
    }
    if (descriptor >= 0 && flags & O_CREAT)
        give_access(club, descriptor, club->mode & READ_AND_WRITE);
    errno = cause;
    return descriptor;
}

void club_file_make(const ClubFolder *club, const char *name)
{
    const int file = club_file_open(club, club_file(".", "%s", name), O_WRONLY | O_CREAT | O_EXCL);
    if (file >= 0)
        close(file);
}

void club_file_remove(const ClubFolder *club, ClubFile file)
{
    const int folder = open_subfolder(club, file.folder, false);
    if (folder < 0)
        return;
    if (unlinkat(folder, file.name, 0) != 0)
        unlinkat(folder, file.name, AT_REMOVEDIR);
    close(folder);
}

struct stat club_file_status(const ClubFolder *club, ClubFile file)
{
    struct stat status = {0};
    const int folder = open_subfolder(club, file.folder, false);
    if (folder >= 0) {
        fstatat(folder, file.name, &status, AT_SYMLINK_NOFOLLOW);
        close(folder);
    }
    return status;
}

bool club_file_is_older(const ClubFolder *club, ClubFile file, int seconds)
{
    const struct stat status = club_file_status(club, file);
    return status.st_nlink > 0 && status.st_mtime < time(NULL) - seconds;
}

bool club_file_write(const ClubFolder *club, ClubFile file, Slice content)
{
    club_file_remove(club, file);
    const int descriptor = club_file_open(club, file, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0)
        return false;
    const bool written = file_catch_up(descriptor, &(size_t){0}, content);
    close(descriptor);
    return written;
}

Slice club_file_read(int descriptor, size_t offset, char *buffer, size_t size)
{
    const ssize_t count = pread(descriptor, buffer, size, (off_t)offset);
    return (Slice){buffer, count > 0 ? (size_t)count : 0};
}

Journal club_journal(const ClubFolder *club, const char *kind, Path *path)
{
    path_format(path, "%s/%s", club->path.text, kind);
    return (Journal){kind, 1, path->text, .in_club = true};
}

ClubListing club_folder_list(const ClubFolder *club, const char *folder)
{
    ClubListing listing = {0};
    const int descriptor = open_subfolder(club, folder, false);
    if (descriptor < 0)
        return listing;
    DIR *entries = or_out_of_memory(fdopendir(descriptor));
    const struct dirent *entry = NULL;
    for (int i = 0; i < MOST_ENTRIES_LISTED && (entry = readdir(entries)); i++) {
        const ClubFile file = club_file(folder, "%s", entry->d_name);
        listing.files = make_room(listing.files, listing.count, sizeof file);
        if (file.name[0] != '.' && strcmp(file.name, entry->d_name) == 0)
            listing.files[listing.count++] = file;
    }
    closedir(entries);
    return listing;
}

bool club_subfolder(const ClubFolder *club, const char *name, bool needed, ClubFolder *inner)
{
    *inner = *club;
    inner->descriptor = open_subfolder(club, name, needed);
    return inner->descriptor >= 0;
}

int club_folder_lock(const ClubFolder *club)
{
    const Micros deadline = clock_now() + LONGEST_WAIT_FOR_LOCK;
    const int lock = openat(club->descriptor, ".", O_RDONLY | O_CLOEXEC);
    while (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && clock_now() < deadline)
        clock_wait(NULL, 0, READABLE, clock_now() + MILLIS(5));
    return lock;
}

void club_folder_unlock(int *lock)
{
    if (*lock >= 0)
        close(*lock);
    *lock = -1;
}
