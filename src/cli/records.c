/* The commands that print or change what a club's players have set and published. */
#include "cli/commands.h"
#include "club/records/days.h"
#include "club/records/published.h"
#include "club/visit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Reading {
    ClubFolder folder;
    Roster roster;
} Reading;

/* A club that does not exist counts as empty. It gets a warning, since the name may be mistyped. */
static bool begin_reading(Reading *club, const Options *options)
{
    *club = (Reading){.folder = NO_CLUB};
    Path path;
    Error error;
    if (!club_locate(options->club, &path, &error) || access(path.text, F_OK) != 0) {
        error_at(&error, 0, "there is no club of that name yet");
        if (options->club)
            error_print(&error, options->club);
        return true;
    }
    if (!club_folder_open(&club->folder, path.text, &error)) {
        error_print(&error, path.text);
        return false;
    }
    roster_update(&club->roster, &club->folder);
    return true;
}

static void end_reading(Reading *club)
{
    roster_destroy(&club->roster);
    if (club->folder.descriptor >= 0)
        close(club->folder.descriptor);
}

static int in_order_of_play(const void *one, const void *other)
{
    const Track *a = one;
    const Track *b = other;
    const int orders[] = {strcmp(a->pack, b->pack), track_is_of_file(a) - track_is_of_file(b),
                          a->level - b->level, (int)a->difficulty - (int)b->difficulty};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0)
            return orders[i];
    }
    return (a->id > b->id) - (a->id < b->id);
}

static void print_times(const Reading *club, const Track *track, const char *suffix)
{
    const Entries times =
        board_list(board_of(&club->folder, BOARD_TIMES, track->id), &club->roster);
    for (int i = 0; i < times.count; i++) {
        const BoardEntry *time = &times.list[i];
        printf("%s%s\t%d\t%s\t%s\t%s\t%s\n", track->pack, suffix, track->level,
               difficulty_name((int)track->difficulty),
               roster_identify(&club->roster, time->id).name, race_time((int64_t)time->value).text,
               day_date(day_of_time(time->time)).text);
    }
    free(times.list);
}

int command_records(const Options *options)
{
    Reading club;
    if (!begin_reading(&club, options))
        return EXIT_FAILURE;
    const Entries entries = board_list(board_of(&club.folder, BOARD_TRACKS, 0), NULL);
    Track *tracks = allocate((size_t)entries.count + 1, sizeof *tracks);
    int count = 0;
    for (int i = 0; i < entries.count; i++)
        count += track_read(&club.folder, entries.list[i], &tracks[count]);
    qsort(tracks, (size_t)count, sizeof *tracks, in_order_of_play);
    puts("pack\tlevel\tdifficulty\tname\tseconds\tdate");
    const char *taken = ""; /* the name of the last pack that is built in or published */
    for (int i = 0; i < count; i++) {
        const Track *track = &tracks[i];
        const bool is_file = track_is_of_file(track);
        print_times(&club, track, is_file && strcmp(track->pack, taken) == 0 ? " (file)" : "");
        taken = is_file ? taken : track->pack;
    }
    free(tracks);
    free(entries.list);
    end_reading(&club);
    return EXIT_SUCCESS;
}

int command_today(const Options *options)
{
    Reading club;
    if (!begin_reading(&club, options))
        return EXIT_FAILURE;
    const Day day = challenge_today();
    const Entries entries =
        board_list(board_of(&club.folder, BOARD_DAY, (uint64_t)day), &club.roster);
    printf("challenge %s: %s\n", day_date(day).text, twist_of(day)->name);
    for (int i = 0; i < entries.count; i++)
        printf("%4d  %9" PRIu64 "  %s\n", i + 1, entries.list[i].value,
               roster_identify(&club.roster, entries.list[i].id).name);
    if (entries.count == 0)
        puts("Nobody has played it yet.");
    free(entries.list);
    end_reading(&club);
    return EXIT_SUCCESS;
}

int list_published(const Options *options)
{
    Reading club;
    if (!begin_reading(&club, options))
        return EXIT_FAILURE;
    const PublishedList list = published_list(&club.folder, &club.roster);
    for (int i = 0; i < list.count; i++)
        printf("%s\tpack\t%d\tpublished by %s\n", list.packs[i].name, list.packs[i].levels,
               roster_identify(&club.roster, list.packs[i].entry.value).name);
    free(list.packs);
    end_reading(&club);
    return EXIT_SUCCESS;
}

bool open_published(const Options *options, const char *name, LevelSet *set, Error *error)
{
    Reading club;
    Published pack;
    const bool opened = begin_reading(&club, options) &&
                        published_find_named(&club.folder, &club.roster, name, &pack) &&
                        published_open(&club.folder, &pack, set, error);
    end_reading(&club);
    return opened;
}

/* The host is whoever owns the club's folder. */
static bool may_withdraw(const Reading *club, const Options *options, const Published *pack)
{
    Profile *profile = profile_open((ProfileSetup){HOME_XDG, .name = options->name});
    const Identity own = roster_find(&club->roster, profile_name(profile));
    profile_close(profile);
    return own.id == roster_identify(&club->roster, pack->entry.value).id || geteuid() == 0 ||
           geteuid() == club->folder.owner;
}

int command_withdraw(const Options *options)
{
    Reading club;
    if (!begin_reading(&club, options))
        return EXIT_FAILURE;
    Published pack;
    Error error = {0};
    if (!published_find_named(&club.folder, NULL, options->withdraw, &pack)) {
        error_at(&error, 0, "the club has no pack of that name; try 'breakout --list'");
    } else if (!may_withdraw(&club, options, &pack)) {
        error_at(&error, 0, "only its author or the club's host can withdraw it");
    } else {
        published_withdraw(&club.folder, pack.entry.id);
        if (published_find(&club.folder, pack.entry.id, &pack))
            error_at(&error, 0, "the club's folder cannot be written");
    }
    end_reading(&club);
    if (error.cause[0])
        error_print(&error, options->withdraw);
    return error.cause[0] ? EXIT_FAILURE : EXIT_SUCCESS;
}
