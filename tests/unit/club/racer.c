#include "racer.h"

#include "club/players/roster_changes.h"
#include "support/test.h"

static Venue the_venue;
static Bytes recordings[256];
static int recording_count;

Venue *venue_open(const char *pack)
{
    Venue *venue = &the_venue;
    Error error;
    ck_assert(club_folder_open(&venue->club, "club", &error));
    ck_assert(level_set_read(&venue->set, bytes_copy(slice_of(pack)), "stairs.pack",
                             (ReadOptions){0}, &error));
    venue->start = race_start(&venue->set, 0, NORMAL);
    venue->track = track_of(&venue->set, 0, &venue->start);
    return venue;
}

PlayerId venue_player(Venue *venue, const char *name)
{
    roster_add_local(&venue->roster, &venue->club, name, &(FileError){0});
    roster_update(&venue->roster, &venue->club);
    return roster_find(&venue->roster, name).id;
}

typedef struct Driver {
    Racer racer;
    Autopilot pilot;
} Driver;

static Input drive(void *context, Run *run)
{
    Driver *driver = context;
    Input input = autopilot_input(&driver->pilot, run->game);
    input.serve = true;
    input.hold = run->played && driver->racer.delay-- > 0;
    input.late_catch = driver->racer.link.late_catch;
    input.unseen = driver->racer.link.unseen;
    input.slowed = driver->racer.link.slowed;
    return input;
}

Slice race_as(Racer racer, const LevelSet *set, Player start)
{
    Driver driver = {.racer = racer};
    Run run = {.source = {.take_input = drive, .context = &driver, .script = racer.script},
               .assist = racer.assist};
    run_begin(&run, level_set_copy(set), start);
    while (!game_finished(run.game))
        run_tick(&run);
    ck_assert_int_lt(recording_count, COUNT_OF(recordings));
    recordings[recording_count] = bytes_copy(run_recording(&run));
    run_end(&run);
    return bytes_slice(recordings[recording_count++]);
}

bool set_time(Venue *venue, const char *name, int delay)
{
    return time_enter(
        &venue->club, &venue->roster, &venue->track, &venue->start, venue_player(venue, name),
        race_as((Racer){.delay = delay}, &venue->set, venue->start.player), &(FileError){0});
}

Entries venue_times(Venue *venue)
{
    roster_update(&venue->roster, &venue->club);
    return board_list(board_of(&venue->club, BOARD_TIMES, venue->track.id), &venue->roster);
}
