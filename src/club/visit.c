#include "club/visit.h"

#include "club/ladder.h"
#include "club/players/link_code.h"
#include "club/players/roster_changes.h"
#include "club/replays.h"
#include "club/room_log.h"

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
        snprintf(own->name, sizeof own->name, "%s%03d",
                 visit_needs_name(visit) ? "newcomer" : "guest", (int)(own->id / 2 % 1000));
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
        visit->joined = club_locate(visit->setup.club, &path, &visit->club_failure.error) &&
                        club_join(&visit->club, path.text, &visit->club_failure);
        visit_say_doing(visit, NULL);
    }
    return visit->joined ? &visit->club : NULL;
}

const ClubFolder *visit_folder(Visit *visit)
{
    if (!visit->setup.kiosk)
        visit_club(visit);
    return visit->joined ? &visit->club.folder : &NO_CLUB;
}

bool club_locate(const char *named, Path *path, Error *error)
{
    return named ? path_format(path, "%s", named) : path_in(FOLDER_STATE, "club", path, error);
}

bool visit_has_club(const Visit *visit)
{
    Path path;
    return visit->joined || (!visit->setup.kiosk && club_locate(NULL, &path, &(Error){0}) &&
                             file_time(path.text) != 0);
}

const Roster *visit_roster(Visit *visit)
{
    if (visit_folder(visit) != &NO_CLUB)
        roster_update(&visit->roster, &visit->club.folder);
    return &visit->roster;
}

Identity visit_identity(Visit *visit)
{
    const Roster *roster = visit_roster(visit);
    if (!visit->setup.kiosk)
        return roster_find(roster, profile_name(visit->profile));
    return roster_identify(roster, visit->profile->setup.player);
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

static void refresh(void *visit)
{
    visit_roster(visit);
}

static Identity identify(void *context, PlayerId id, const char *name)
{
    const Visit *visit = context;
    return roster_resolve(&visit->roster, id, name);
}

static void share(void *visit, uint64_t game, Slice recording)
{
    replay_share(&((Visit *)visit)->club.folder, game, recording);
}

/* A newcomer gets no folder when the club has no more room. */
static bool has_room_for(const ClubFolder *club, const Path *folder)
{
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
    if (visit->joined && (setup->club || setup->kiosk))
        profile.services = (ClubServices){visit, refresh, identify, NULL};
    if (setup->club && !setup->score_file) {
        path_format(&visit->score_file, "%s/scores", setup->club);
        profile.score_file = visit->score_file.text;
        profile.scores_in_club = true;
        profile.services.share = visit->joined ? share : NULL;
    }
    const KeyHash key = roster_first_key(&visit->roster, visit->key);
    if (key.text[0] && visitor_folder(club, key, &profile.folder) &&
        has_room_for(club, &profile.folder)) {
        const Identity own = roster_identify(&visit->roster, key_id(&key));
        profile.home = HOME_CLUB;
        profile.club = club->path;
        profile.player = own.id;
        profile.services.share = NULL;
        snprintf(visit->claimed_name, PLAYER_NAME_SIZE, "%s", own.named ? own.name : "");
        profile.name = own.named ? visit->claimed_name : setup->name;
    } else if (setup->kiosk) {
        visit->notice = key.text[0] ? "The club has no more room, so nothing is kept."
                                    : "With no key, nothing is kept. Try ssh-keygen.";
    }
    return profile;
}

static Profile *open_profile(Visit *visit)
{
    Profile *profile = profile_open(choose_profile(visit));
    /* The host may have taken away the name that is in their settings. */
    if (profile->setup.home == HOME_CLUB && !visit->claimed_name[0])
        profile->settings.name[0] = '\0';
    return profile;
}

static bool come_in(Visit *visit, FileError *failure)
{
    Club *club = visit_club(visit);
    *failure = visit->club_failure;
    if (!club)
        return false;
    *failure = (FileError){0};
    const Roster *roster = visit_roster(visit);
    if (!door_admits(roster, &visit->key, failure))
        return false;
    club->own.player = visit->key.text[0] ? roster_identify(roster, key_id(&visit->key)).id : 0;
    club_announce(club);
    roster_copy_claims(&visit->roster, &club->folder, &(FileError){0});
    return door_find_seat(club, roster, visit->setup.seating, &failure->error);
}

bool visit_begin(Visit *visit, VisitSetup setup, FileError *failure)
{
    *visit = (Visit){.setup = setup, .key = setup.kiosk ? read_key() : (KeyHash){""}};
    if ((setup.club || setup.seating.capacity > 0 || visit->key.text[0]) &&
        !come_in(visit, failure)) {
        visit_end(visit);
        return false;
    }
    visit->profile = open_profile(visit);
    visit_announce(visit);
    if (visit->joined)
        door_sign_in(&visit->club, visit_player(visit));
    return true;
}

bool visit_look_in(Visit *visit, VisitSetup setup, FileError *failure)
{
    *visit = (Visit){.setup = setup, .key = setup.kiosk ? read_key() : (KeyHash){""}};
    Path path;
    visit->joined = club_locate(setup.club, &path, &visit->club_failure.error) &&
                    club_look_in(&visit->club, path.text, &visit->club_failure);
    if (!door_admits(visit_roster(visit), &visit->key, failure)) {
        visit_end(visit);
        return false;
    }
    visit->profile = open_profile(visit);
    visit->profile->warning_count = 0; /* the settings do not matter here */
    visit->profile->warnings[0] = (FileError){0};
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
    Profile *profile = visit->profile;
    const bool checked = visit->setup.kiosk && visit->joined;
    if (checked && !roster_allows(visit_roster(visit), profile->setup.player, trimmed, error))
        return false;
    /* Release 2.0 freed a name that the host deleted, but left its matches on the ladder. */
    if (checked && ladder_has(&visit->club.folder, &visit->roster, name_id(trimmed)))
        return error_at(error, 0, "That name is taken.");
    FileError failure;
    if (profile->setup.home == HOME_CLUB) {
        if (!roster_claim(&visit->roster, &visit->club.folder, &visit->key, trimmed, &failure)) {
            *error = failure.error;
            if (failure.file.text[0])
                profile_warn(profile, &failure);
            return failure.file.text[0];
        }
        memcpy(visit->claimed_name, trimmed, sizeof trimmed);
        profile->setup.name = visit->claimed_name;
    }
    profile_set_name(profile, trimmed);
    visit_announce(visit);
    return true;
}

bool visit_link_key(Visit *visit, const char *code, Error *error)
{
    const ClubFolder *club = &visit->club.folder;
    const KeyHash first = link_code_take(club, code);
    const Identity owner = roster_identify(visit_roster(visit), key_id(&first));
    if (!first.text[0] || owner.hidden)
        return error_at(error, 0, "That code is wrong, used or too old.");
    if (owner.id == visit->profile->setup.player)
        return error_at(error, 0, "Enter the code with your other key.");
    FileError failure;
    if (!roster_link(&visit->roster, club, &visit->key, &first, &failure)) {
        *error = failure.error;
        return false;
    }
    /* The screens point to the profile, so it changes in place. */
    Profile *other = open_profile(visit);
    const Profile old = *visit->profile;
    *visit->profile = *other;
    *other = old;
    profile_close(other);
    visit->club.own.player = owner.id;
    visit_announce(visit);
    return true;
}

void visit_await_room(Visit *visit, const char *room)
{
    Presence *own = &visit->club.own;
    snprintf(visit->awaited_room, ROOM_NAME_SIZE, "%s", room);
    snprintf(own->room, sizeof own->room, "%s", room_is_private(room) ? "" : room);
    own->waits = room[0] ? WAITING_ELSEWHERE : WAITING_FOR_NOTHING;
    visit->challenger[0] = '\0';
    visit_announce(visit);
}

Micros visit_look_for_challenger(Visit *visit, Micros now)
{
    if (!visit->awaited_room[0])
        return NEVER;
    if (now >= visit->next_peek) {
        visit->next_peek = now + COUNT_INTERVAL;
        const Occupant first = room_log_peek(&visit->club, visit->awaited_room);
        memcpy(visit->challenger, first.name, sizeof first.name);
    }
    return visit->next_peek;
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
