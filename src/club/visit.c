#include "club/visit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define COUNT_INTERVAL MILLIS(1000)
#define IN_THE_MENUS "in the menus"

enum { TICKS_PER_WRITE = SECONDS(1), TICKS_PER_WATCHED_WRITE = 2 };

bool visit_is_ranked(const Visit *visit)
{
    return !visit->setup.kiosk || visit->claimed_name[0];
}

bool visit_needs_name(const Visit *visit)
{
    return visit->profile->setup.home == HOME_CLUB && !visit->claimed_name[0];
}

void visit_announce(Visit *visit)
{
    Presence *own = &visit->club.own;
    if (!visit->joined || !visit->profile)
        return;
    if (visit_is_ranked(visit))
        text_copy_printable(own->name, sizeof own->name, slice_of(profile_name(visit->profile)));
    else
        snprintf(own->name, sizeof own->name, "guest%03d", (int)(own->id / 2 % 1000));
    own->refuses_watchers = !visit->profile->settings.values[SETTING_WATCHERS];
    club_announce(&visit->club);
}

void visit_say_doing(Visit *visit, const char *doing)
{
    text_copy_printable(visit->club.own.doing, sizeof visit->club.own.doing,
                        slice_of(doing ? doing : IN_THE_MENUS));
    visit_announce(visit);
}

Club *visit_club(Visit *visit)
{
    if (!visit->joined && !file_error_found(&visit->club_failure)) {
        Path path;
        const bool located = visit->setup.club
                                 ? path_format(&path, "%s", visit->setup.club)
                                 : path_in(FOLDER_STATE, "club", &path, &visit->club_failure.error);
        visit->joined = located && club_join(&visit->club, path.text, &visit->club_failure);
        visit_say_doing(visit, NULL);
    }
    return visit->joined ? &visit->club : NULL;
}

const ClubFolder *visit_folder(Visit *visit)
{
    static const ClubFolder NONE = {.descriptor = -1};
    return visit->joined || (!visit->setup.kiosk && visit_club(visit)) ? &visit->club.folder
                                                                       : &NONE;
}

bool club_locate(const char *named, Path *path)
{
    return named ? path_format(path, "%s", named)
                 : path_in(FOLDER_STATE, "club", path, &(Error){0});
}

bool visit_has_club(const Visit *visit)
{
    Path path;
    return visit->joined ||
           (!visit->setup.kiosk && club_locate(NULL, &path) && file_time(path.text) != 0);
}

const Roster *visit_roster(Visit *visit)
{
    if (visit->joined || (!visit->setup.kiosk && visit_club(visit)))
        roster_update(&visit->roster, &visit->club.folder);
    return &visit->roster;
}

Identity visit_identity(Visit *visit)
{
    const Roster *roster = visit_roster(visit);
    if (!visit->setup.kiosk)
        return roster_find(roster, profile_name(visit->profile));
    return roster_identify(roster,
                           visit->profile->setup.home == HOME_CLUB ? key_id(&visit->key) : 0);
}

PlayerId visit_player(Visit *visit)
{
    const Identity own = visit_identity(visit);
    FileError failure = {0};
    if (!visit->setup.kiosk && visit->joined)
        roster_add_local(&visit->roster, &visit->club.folder, profile_name(visit->profile),
                         &failure);
    profile_warn(visit->profile, &failure);
    return own.id;
}

static KeyHash read_key(void)
{
    const char *path = getenv("SSH_USER_AUTH");
    Bytes methods;
    if (!path || !file_read_regular(path, 1, &methods, &(Error){0}))
        return (KeyHash){""};
    const KeyHash key = key_hash_from_login(bytes_slice(methods));
    free(methods.data);
    return key;
}

static bool may_come_in(Visit *visit, FileError *failure)
{
    const Club *club = visit_club(visit);
    *failure = visit->club_failure;
    if (!club)
        return false;
    *failure = (FileError){0};
    const Roster *roster = visit_roster(visit);
    /* If the list of barred keys cannot be read, any key may be on it. */
    if (visit->key.text[0] && file_error_found(&roster->bars_failure)) {
        *failure = roster->bars_failure;
        return false;
    }
    if (visit->key.text[0] && roster_identify(roster, key_id(&visit->key)).hidden)
        return error_at(&failure->error, 0, "the host has barred this key from the club");
    if (visit->setup.capacity == 0)
        return true;
    const Members others = club_members(club);
    free(others.list);
    return others.count < visit->setup.capacity ||
           error_at(&failure->error, 0,
                    "the club is full, with all %d seats taken; try again later",
                    visit->setup.capacity);
}

/* Where a key's things are kept. It fails for a newcomer when the club has no more room. */
static bool locate_visitor(const ClubFolder *club, KeyHash key, Path *folder)
{
    for (char *slash = key.text; (slash = strchr(slash, '/'));)
        *slash = '_';
    if (!path_format(folder, "%s/visitors/%s", club->path.text, key.text + strlen(KEY_PREFIX)))
        return false;
    if (access(folder->text, F_OK) == 0)
        return true;
    const ClubListing visitors = club_folder_list(club, "visitors");
    free(visitors.files);
    return visitors.count < MOST_VISITORS;
}

static ProfileSetup choose_profile(Visit *visit)
{
    const VisitSetup *setup = &visit->setup;
    const ClubFolder *club = &visit->club.folder;
    ProfileSetup profile = {setup->kiosk ? HOME_MEMORY : HOME_XDG, setup->score_file,
                            .name = setup->name};
    if (setup->club && !setup->score_file) {
        path_format(&visit->score_file, "%s/scores", setup->club);
        profile.score_file = visit->score_file.text;
        profile.scores_in_club = true;
    }
    if (visit->key.text[0] &&
        locate_visitor(club, roster_first_key(&visit->roster, visit->key), &profile.folder)) {
        profile.home = HOME_CLUB;
        profile.club = club->path;
        const Identity own = roster_identify(&visit->roster, key_id(&visit->key));
        if (own.named)
            memcpy(visit->claimed_name, own.name, sizeof own.name);
        profile.name = visit->claimed_name[0] ? visit->claimed_name : setup->name;
    } else if (setup->kiosk) {
        visit->notice = visit->key.text[0] ? "The club has no more room, so nothing is kept."
                                           : "A guest has no key, so nothing is kept.";
    }
    return profile;
}

bool visit_begin(Visit *visit, VisitSetup setup, FileError *failure)
{
    *visit = (Visit){.setup = setup};
    if (setup.kiosk)
        visit->key = read_key();
    if ((setup.club || setup.capacity > 0 || visit->key.text[0]) && !may_come_in(visit, failure)) {
        visit_end(visit);
        return false;
    }
    if (visit->joined)
        roster_copy_claims(&visit->roster, &visit->club.folder, &(FileError){0});
    visit->profile = profile_open(choose_profile(visit));
    if (visit_needs_name(visit)) /* the host may have taken away the one in their settings */
        visit->profile->settings.name[0] = '\0';
    visit_announce(visit);
    return true;
}

void visit_end(Visit *visit)
{
    if (visit->joined)
        club_leave(&visit->club);
    roster_destroy(&visit->roster);
    if (visit->profile)
        profile_close(visit->profile);
}

bool visit_take_name(Visit *visit, const char *name, Error *error)
{
    char trimmed[PLAYER_NAME_SIZE];
    text_copy_printable(trimmed, sizeof trimmed, slice_trim(slice_of(name)));
    const ClubFolder *club = &visit->club.folder;
    FileError failure = {0};
    const bool has_key = visit->profile->setup.home == HOME_CLUB;
    if (visit->setup.kiosk &&
        !roster_allows(visit_roster(visit), visit_identity(visit).id, trimmed, error))
        return false;
    if (has_key && !roster_claim(&visit->roster, club, &visit->key, trimmed, &failure)) {
        *error = failure.error;
        return false;
    }
    if (has_key) {
        memcpy(visit->claimed_name, trimmed, sizeof trimmed);
        visit->profile->setup.name = visit->claimed_name;
    }
    profile_set_name(visit->profile, trimmed);
    visit_announce(visit);
    return true;
}

bool visit_count_watchers(Visit *visit, Micros now)
{
    const int before = visit->watchers;
    visit_announce(visit);
    if (!visit->joined || visit->club.own.refuses_watchers) {
        visit->watchers = 0;
    } else if (now >= visit->next_count) {
        visit->next_count = now + COUNT_INTERVAL;
        visit->watchers = club_count_watchers(&visit->club);
    }
    return visit->watchers != before;
}

Micros visit_broadcast(Visit *visit, Run *run, Micros now)
{
    /* A kiosk with no club of its own stores nothing until a guest asks for versus. */
    Club *club = visit->setup.kiosk && !visit->joined ? NULL : visit_club(visit);
    if (!club)
        return NEVER;
    Broadcast *broadcast = &visit->broadcast;
    if (!visit->profile->settings.values[SETTING_WATCHERS])
        broadcast_stop(broadcast, club);
    else if (!broadcast->game || run->recorder.text.length < broadcast->written)
        broadcast_start(broadcast, club, unique_number());
    const int least = visit->watchers > 0 ? TICKS_PER_WATCHED_WRITE : TICKS_PER_WRITE;
    broadcast_update(broadcast, run, run_has_input(run) && broadcast->written > 0 ? least : 0);

    club->own.game = broadcast->game;
    snprintf(club->own.doing, sizeof club->own.doing, "%.40s, level %d",
             category_label(&run->category).text, run->game->player.level_index + 1);
    /* Nobody else is likely in the user's own club, and a game at rest should sleep. */
    return visit->setup.club ? now + COUNT_INTERVAL : NEVER;
}

void visit_pause_broadcast(Visit *visit, Run *run)
{
    broadcast_update(&visit->broadcast, run, 0);
}

void visit_end_broadcast(Visit *visit)
{
    broadcast_stop(&visit->broadcast, &visit->club);
    visit->club.own.game = 0;
    visit->watchers = 0;
    visit_say_doing(visit, NULL);
}
