/* The editor's files: what it opens, where it saves, and unsaved work from earlier sessions. */
#ifndef BREAKOUT_EDITOR_PACK_FILE_H
#define BREAKOUT_EDITOR_PACK_FILE_H

#include "editor/document.h"
#include "editor/unsaved.h"
#include "levels/level_set.h"

/* What a club's visitor may keep. Each pack may also have a few copies of unsaved work. */
enum { VISITORS_PACKS = 10, VISITORS_PACK_KIBIBYTES = 256, VISITORS_UNSAVED_COPIES = 3 };

typedef struct PackFile {
    Path home; /* a visitor's folder, with its last slash, which they cannot leave; or empty */
    Document document;
    Path file;        /* where saving writes: a pack, or a name not yet taken */
    Bytes comments;   /* the pack's, which are written back at its top */
    Fingerprint base; /* of the file, as it was opened or last saved */

    Path unsaved;         /* the file that holds the unsaved work, or empty */
    int unsaved_revision; /* the document's, in that file */
    bool recovered;       /* the document was recovered from an earlier editor's unsaved work */
    int waiting;          /* how many more pieces of unsaved work wait for later editors */

    Error warnings[MAX_SET_WARNINGS]; /* about the last file that levels were taken from */
    int warning_count;
} PackFile;

/*
 * If `file` is not a pack, is read-only, or names a pack in the library, its levels start a new
 * pack with another name. If `file` does not exist, the levels come from `start`, which may be
 * NULL. Unsaved work that cannot be read is left alone, and reported in `failure` even on success.
 */
bool pack_file_open(PackFile *pack, const char *file, const char *start, ReadOptions reading,
                    FileError *failure);

/* The same for a visitor. A `file` that is new is saved at once, with this title. */
bool pack_file_open_in(PackFile *pack, const Path *home, const char *file, const char *title,
                       FileError *failure);
void pack_file_close(PackFile *pack);

/* Deletes the file, and any unsaved work on it. */
void pack_file_delete(const Path *home, const char *file);

void pack_file_take_warnings(PackFile *pack, const LevelSet *set);

/* The stem, the suffix, a number if that is needed to make the name new, and ".pack". */
Path pack_file_free_name(Slice stem, const char *suffix);

/* Whether saving would write over a change that something else has made. */
bool pack_file_has_conflict(const PackFile *pack);

/* Fails if there is a conflict. */
bool pack_file_save(PackFile *pack, Error *error);

/*
 * Settles a conflict by keeping both versions. With `replaces`, the version on disk is copied to a
 * free name and then replaced. Without it, this pack takes a free name from then on. Sets `other`
 * to the file that has the version from disk.
 */
bool pack_file_save_both(PackFile *pack, bool replaces, Path *other, Error *error);

/* Keeps unsaved work in the state folder, where the next editor of this file recovers it. */
bool pack_file_back_up(PackFile *pack, FileError *failure);
void pack_file_discard(PackFile *pack);

/* A set of all the levels, as they would be saved. */
bool pack_file_levels(const PackFile *pack, LevelSet *set, Error *error);

/* A set that holds the selected level alone. */
bool pack_file_trial(const PackFile *pack, LevelSet *set, Error *error);

#endif
