#include "store/saves/saved_games.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER "saves"
#define ASIDE ".aside-"

static bool locate(Profile *profile, Path *folder)
{
    return profile_locate(profile, FOLDER_STATE, FOLDER, folder);
}

static Path name_of(const char *file, const char *suffix)
{
    Path name;
    path_format(&name, FOLDER "/%s%s", file, suffix);
    return name;
}

/* All zero if there is no such file. */
static struct stat status_of(Profile *profile, const char *file, const char *suffix)
{
    Path path;
    struct stat status;
    const bool found = profile_locate(profile, FOLDER_STATE, name_of(file, suffix).text, &path) &&
                       stat(path.text, &status) == 0;
    return found ? status : (struct stat){0};
}

static SaveState state_of(const SaveHeading *heading, bool parsed)
{
    if (parsed)
        return heading->ended[0] ? SAVE_ENDED : SAVE_IN_PLAY;
    return save_is_of_later_release(heading) ? SAVE_UNUSABLE : SAVE_DAMAGED;
}

/* `start` has no bytes if the file could not be read, and `failure` then says why. */
static void add_game(Profile *profile, SaveList *saves, const char *file, Slice start,
                     FileError *failure)
{
    saves->games = make_room(saves->games, saves->count, sizeof *saves->games);
    SavedGame *game = &saves->games[saves->count++];
    *game = (SavedGame){.state = SAVE_UNUSABLE};
    snprintf(game->file, sizeof game->file, "%s", file);
    if (start.bytes)
        game->state =
            state_of(&game->heading, save_parse_heading(&game->heading, start, &failure->error));
    if (game->heading.saved == 0)
        game->heading.saved = status_of(profile, file, "").st_mtime * MILLIS(1000);
    profile_warn(profile, failure);
}

static void add_stored_game(Profile *profile, SaveList *saves, const Path *folder, const char *file)
{
    FileError failure = {0};
    path_format(&failure.file, "%s/%s", folder->text, file);
    char text[SAVE_HEADING_SIZE];
    const int descriptor = file_open_regular(failure.file.text, O_RDONLY, &failure.error);
    const ssize_t count = descriptor < 0 ? -1 : read(descriptor, text, sizeof text);
    if (descriptor >= 0)
        close(descriptor);
    add_game(profile, saves, file, count < 0 ? (Slice){0} : (Slice){text, (size_t)count}, &failure);
}

static bool is_save(const char *file)
{
    return file[0] != '.' && !strstr(file, RECORDING_SUFFIX) && !strstr(file, ASIDE);
}

static int latest_first(const void *one, const void *other)
{
    const Micros a = ((const SavedGame *)one)->heading.saved;
    const Micros b = ((const SavedGame *)other)->heading.saved;
    return (a < b) - (a > b);
}

SaveList saved_games_list_all(Profile *profile)
{
    SaveList saves = {0};
    Path folder;
    DIR *entries = locate(profile, &folder) ? opendir(folder.text) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (is_save(entry->d_name) && !profile_pending(profile, name_of(entry->d_name, "").text))
            add_stored_game(profile, &saves, &folder, entry->d_name);
    }
    if (entries)
        closedir(entries);
    for (int i = 0; i < profile->pending_count; i++) {
        const PendingWrite *held = &profile->pending[i];
        const char *file = path_last_name(held->name);
        if (held->content.data && slice_starts(slice_of(held->name), FOLDER "/") && is_save(file))
            add_game(profile, &saves, file, bytes_slice(held->content), &(FileError){0});
    }
    if (saves.count > 1)
        qsort(saves.games, (size_t)saves.count, sizeof *saves.games, latest_first);
    return saves;
}

SaveList saved_games_list(Profile *profile)
{
    SaveList saves = saved_games_list_all(profile);
    int kept = 0;
    for (int i = 0; i < saves.count; i++) {
        if (saves.games[i].state == SAVE_IN_PLAY)
            saves.games[kept++] = saves.games[i];
    }
    saves.count = kept;
    return saves;
}

void save_list_destroy(SaveList *saves)
{
    free(saves->games);
    *saves = (SaveList){0};
}

SaveState saved_game_load(Profile *profile, const char *file, Save *save, Bytes *recording)
{
    *save = (Save){0};
    FileError failure;
    profile_read_file(profile, name_of(file, RECORDING_SUFFIX).text, MAX_FILE_MEBIBYTES, recording,
                      &failure);
    Bytes text;
    SaveState state = SAVE_UNUSABLE;
    if (profile_read_file(profile, name_of(file, "").text, SAVE_MOST_MEBIBYTES, &text, &failure))
        state = state_of(&save->heading, save_parse(save, bytes_slice(text), &failure.error));
    free(text.data);
    profile_warn(profile, &failure);
    /* Old saves have no id. This one is the same each time, and differs between players. */
    if (save->heading.game == 0)
        save->heading.game = slice_hash(slice_of(failure.file.text)) ^ save->heading.player.seed;
    return state;
}

bool saved_game_claim(Profile *profile, const char *file, SaveSlot *slot)
{
    Path folder;
    *slot = (SaveSlot){0};
    return profile_pending(profile, name_of(file, "").text) ||
           (locate(profile, &folder) && save_slot_claim(slot, folder.text, file));
}

bool saved_game_store(Profile *profile, SaveSlot *slot, const Save *save, Slice recording)
{
    profile_cancel_write(profile, name_of(slot->file, "").text);
    profile_cancel_write(profile, name_of(slot->file, RECORDING_SUFFIX).text);
    Path folder;
    if (locate(profile, &folder) && save_slot_store(slot, folder.text, save, recording))
        return true;
    profile_warn(profile, &slot->failure);
    return false;
}

void saved_game_hold(Profile *profile, const SaveSlot *slot, const Save *save, Slice recording)
{
    const Line unique = line_format("game-%016" PRIx64, save->heading.game);
    const char *file = slot->file[0] ? slot->file : unique.text;
    const Bytes text = bytes_written(save_write, save);
    profile_write_file(profile, name_of(file, RECORDING_SUFFIX).text, recording);
    profile_write_file(profile, name_of(file, "").text, bytes_slice(text));
    free(text.data);
}

/* The save goes first, since a recording without one is only a leftover. */
void saved_game_delete(Profile *profile, const char *file)
{
    if (file[0] && profile_remove_file(profile, name_of(file, "").text))
        profile_remove_file(profile, name_of(file, RECORDING_SUFFIX).text);
}

bool saved_game_set_aside(Profile *profile, const char *file, const char *suffix, const char *why)
{
    FileError notice = {0};
    if (status_of(profile, file, suffix).st_size == 0 && suffix[0])
        return true;
    Path aside;
    profile_locate(profile, FOLDER_STATE, name_of(file, suffix).text, &notice.file);
    int number = 1;
    while (path_format(&aside, "%s" ASIDE "%d", notice.file.text, number) &&
           access(aside.text, F_OK) == 0)
        number++;
    const bool moved = rename(notice.file.text, aside.text) == 0;
    if (moved)
        error_at(&notice.error, 0, "%s; it is kept as %s", why, path_last_name(aside.text));
    else
        error_at(&notice.error, 0, "%s, and cannot be renamed: %s", why, strerror(errno));
    profile_warn(profile, &notice);
    return moved;
}

/*
 * A fresh game supersedes one of the same levels and category that is still in its first level
 * and has no more points. If its recording has gone further than its heading, its points are
 * unknown.
 */
static bool is_superseded(Profile *profile, const SavedGame *game, const SaveHeading *fresh)
{
    const SaveHeading *old = &game->heading;
    return categories_compare(&old->category, &fresh->category) == 0 && old->game != fresh->game &&
           old->source == fresh->source && old->player.level_index < old->category.first_level &&
           old->player.score <= fresh->player.score &&
           old->recorded == status_of(profile, game->file, RECORDING_SUFFIX).st_size;
}

void saved_game_close(Profile *profile, SaveSlot *slot, const SaveHeading *heading)
{
    const bool stored = slot->open && !save_slot_is_lost(slot);
    save_slot_close(slot);
    SaveList saves = saved_games_list(profile);
    for (int i = 0, kept = 0; i < saves.count; i++) {
        const SavedGame *game = &saves.games[i];
        SaveSlot other = {0};
        if ((stored && is_superseded(profile, game, heading) &&
             saved_game_claim(profile, game->file, &other)) ||
            (++kept > VISITORS_SAVED_GAMES && profile->setup.home == HOME_CLUB))
            saved_game_delete(profile, game->file);
        save_slot_close(&other);
    }
    save_list_destroy(&saves);
}

void saved_games_remove_leftovers(Profile *profile)
{
    Path folder;
    DIR *entries = locate(profile, &folder) ? opendir(folder.text) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        const char *suffix = strrchr(entry->d_name, '.');
        if (!suffix || strcmp(suffix, RECORDING_SUFFIX) != 0)
            continue;
        const Line file = line_format("%.*s", (int)(suffix - entry->d_name), entry->d_name);
        const Path save = name_of(file.text, "");
        SaveSlot slot = {0};
        /* The second look is for a game that was stored and left just before the claim. */
        if (!profile_has_file(profile, save.text) && saved_game_claim(profile, file.text, &slot) &&
            !profile_has_file(profile, save.text))
            profile_remove_file(profile, name_of(file.text, RECORDING_SUFFIX).text);
        save_slot_close(&slot);
    }
    if (entries)
        closedir(entries);
}
