/*
 * Work that an editor has not saved, kept in the state folder. Each copy gets a new file, which is
 * never changed afterwards, so editors on one pack need no lock and cannot spoil each other's work.
 */
#ifndef BREAKOUT_EDITOR_UNSAVED_H
#define BREAKOUT_EDITOR_UNSAVED_H

#include "base/file.h"

/* The slice_hash of a file's bytes, which tells whether the file has changed. */
typedef uint64_t Fingerprint;

/* Gives 0 for a file that is missing or cannot be read. */
Fingerprint fingerprint_of_file(const char *path);

typedef struct Unsaved {
    Bytes text;       /* of a pack; the holder frees it */
    Fingerprint base; /* of the pack's file when the work began */
} Unsaved;

typedef struct UnsavedList {
    Path *files; /* the newest first; the holder frees it */
    int count;
} UnsavedList;

/*
 * Lists the pack's unsaved work, however the pack's path is spelt. The work is kept in `home`, or
 * in the state folder if `home` is empty.
 */
UnsavedList unsaved_list(const char *home, const char *pack_path);
bool unsaved_read(const char *file, const char *pack_path, Unsaved *work, Error *error);

/* Sets `file` to the new file's path, also on failure. */
bool unsaved_write(const char *home, const char *pack_path, const Unsaved *work, Path *file,
                   Error *error);

#endif
