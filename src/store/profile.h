/*
 * Where one player's files are kept. The place is chosen once, at the start. A write that fails
 * adds a warning and waits in memory, and play goes on. Reads see the waiting data. The write is
 * tried again with each later write, and on leaving. A guest's writes all stay in memory.
 */
#ifndef BREAKOUT_STORE_PROFILE_H
#define BREAKOUT_STORE_PROFILE_H

#include "base/file.h"
#include "store/journal.h"
#include "store/settings.h"

/* These ids are stored in files, so the way that they are made must not change. 0 is nobody. */
typedef uint64_t PlayerId;

typedef struct Identity {
    PlayerId id;                 /* the same for all of one player's keys */
    char name[PLAYER_NAME_SIZE]; /* the present one, or else "(no name)" */
    bool named;
    bool hidden; /* the host has barred them, so no table shows them */
} Identity;

/* Someone with no key is known by their name, in any letter case. */
PlayerId name_id(const char *name);

/* What a club does for the profile of someone who is in it. */
typedef struct ClubServices {
    void *context;
    void (*refresh)(void *context); /* before a round of calls to `identify` */
    Identity (*identify)(void *context, PlayerId id, const char *name);
    /* Lets the others replay a game. An empty recording withdraws it. */
    void (*share)(void *context, uint64_t game, Slice recording);
} ClubServices;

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
    Path club, folder;     /* for HOME_CLUB; the second is inside the first */
    PlayerId player;       /* for HOME_CLUB */
    ClubServices services; /* each may be NULL */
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
 * Each journal is in the state folder and is named after its kind, so `journal->path` is not used.
 * The journal "scores" may be a shared file instead. A write returns false if it has to wait.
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

/* Who a stored score belongs to now. `id` is 0 if it has only a name. */
Identity profile_identify(const Profile *profile, PlayerId id, const char *name);

const char *profile_name(const Profile *profile);
bool profile_asks_for_name(const Profile *profile);
void profile_set_name(Profile *profile, const char *name);

#endif
