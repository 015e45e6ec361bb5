/*
 * Where one player's things are kept, which is chosen once, at the start.
 *
 * A write that fails adds a warning and waits in memory, and play goes on. Reads see what waits,
 * and each later write tries it again, as does leaving. A guest's writes all stay in memory.
 */
#ifndef BREAKOUT_STORE_PROFILE_H
#define BREAKOUT_STORE_PROFILE_H

#include "base/file.h"
#include "store/journal.h"
#include "store/settings.h"

typedef enum Home {
    HOME_XDG,    /* the user's own folders */
    HOME_CLUB,   /* a visitor's folder in a club */
    HOME_MEMORY, /* nothing outlasts the process but scores */
} Home;

typedef struct ProfileSetup {
    Home home;
    const char *score_file; /* NULL for the user's own */
    const char *name;       /* NULL to ask the player */
    bool scores_in_club;
    Path club, folder; /* for HOME_CLUB; the second is inside the first */
} ProfileSetup;

enum { MAX_WARNINGS = 4 };

/* These bound the disk that a club gives each visitor. */
enum { VISITORS_SAVED_GAMES = 5, VISITORS_KEPT_MEBIBYTES = 2 };

typedef struct PendingWrite {
    char *name;             /* within the state folder, such as "saves/classic-1" */
    const Journal *journal; /* to which `content` is a line to add, or NULL for a whole file */
    Bytes content;          /* with no data, the file is to be removed */
    uint64_t inode;         /* of the file that it replaces, to notice another process's write */
} PendingWrite;

typedef struct Profile {
    ProfileSetup setup;
    Settings settings;
    bool unsaved_settings[SETTING_COUNT], unsaved_name;
    Category last_played; /* in this visit */
    FileError warnings[MAX_WARNINGS];
    int warning_count;
    PendingWrite *pending; /* the oldest first */
    int pending_count;
} Profile;

Profile *profile_open(ProfileSetup setup);
void profile_close(Profile *profile);

/* Does nothing if `failure` is empty, or has been reported already. */
void profile_warn(Profile *profile, const FileError *failure);

/* Whether a saved game will be there on the next visit. */
bool profile_is_permanent(const Profile *profile);

/* Whether the player may open and write files of their own choosing. A guest may not. */
bool profile_may_use_files(const Profile *profile);

/* The path of one of its files. It fails for a guest, who has none. */
bool profile_locate(Profile *profile, Folder folder, const char *name, Path *path);

/* Tries each write again that has failed. */
void profile_retry(Profile *profile);

/*
 * A journal is in the state folder, named after its kind, and `journal->path` is not used. That of
 * the kind "scores" may be a shared one. The writes return false if they have to wait.
 */
bool profile_read_journal(Profile *profile, const Journal *journal, JournalReader *reader,
                          void *context);
bool profile_append(Profile *profile, const Journal *journal, const char *line);

/* Whole files in the state folder. */
bool profile_has_file(Profile *profile, const char *name);
bool profile_read_file(Profile *profile, const char *name, int most_mebibytes, Bytes *text,
                       FileError *failure);
bool profile_write_file(Profile *profile, const char *name, Slice content);
bool profile_remove_file(Profile *profile, const char *name);

/* The write of this whole file that is waiting, or NULL. */
const PendingWrite *profile_pending(const Profile *profile, const char *name);
void profile_cancel_write(Profile *profile, const char *name);

void profile_set(Profile *profile, Setting setting, int value);
const char *profile_name(const Profile *profile);
bool profile_asks_for_name(const Profile *profile);
void profile_set_name(Profile *profile, const char *name);

#endif
