/*
 * Where one player's things are kept: the settings, the levels reached, saved games and scores.
 * The place is chosen once, at the start. A file that cannot be used adds a warning, and play goes
 * on.
 */
#ifndef BREAKOUT_STORE_PROFILE_H
#define BREAKOUT_STORE_PROFILE_H

#include "store/ascents.h"
#include "store/journal.h"
#include "store/progress.h"
#include "store/save_folder.h"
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

typedef struct LevelResult LevelResult;

enum { MAX_WARNINGS = 4 };

/* These bound the disk that a club gives each visitor. */
enum { VISITORS_SAVED_GAMES = 5, VISITORS_KEPT_MEBIBYTES = 2 };

typedef struct Profile {
    ProfileSetup setup;
    Settings settings;
    Category last_played; /* in this visit */
    FileError warnings[MAX_WARNINGS];
    int warning_count;

    /* What has no file to go to. */
    LevelReached *reached;
    int reached_count;
    int result_count;
    LevelResult *results;
    Ascents unstored_ascents;
    SavedGame held; /* one saved game */
    Bytes held_save, held_recording;
    Bytes last_recording;
} Profile;

Profile *profile_open(ProfileSetup setup);
void profile_close(Profile *profile);

/* Does nothing if `failure` is empty, or has been reported already. */
void profile_warn(Profile *profile, const FileError *failure);

/* Whether a saved game will be there on the next visit. */
bool profile_is_permanent(const Profile *profile);

/* Whether the player may open and write files of their own choosing. A guest may not. */
bool profile_may_use_files(const Profile *profile);

/* The path of one of its files. If it fails, the thing must be kept in memory. */
bool profile_locate(Profile *profile, Folder folder, const char *name, Path *path);

/*
 * The profile's journals are in its state folder, each named after its kind, so these two ignore
 * `journal.path`. They warn of a failure, and return false if the file could not be used.
 */
bool profile_read_journal(Profile *profile, Journal journal, JournalReader *reader, void *context);
bool profile_append_to_journal(Profile *profile, Journal journal, const char *line);

void profile_set(Profile *profile, Setting setting, int value);
const char *profile_name(const Profile *profile);
bool profile_asks_for_name(const Profile *profile);
void profile_set_name(Profile *profile, const char *name);

Scores profile_scores(Profile *profile);
Scores profile_scores_today(Profile *profile);

/* The entry that a game would make if it ended now. */
Score profile_score_for(const Profile *profile, const Category *category, const Player *player);
bool profile_enter_score(Profile *profile, const Score *score);

#endif
