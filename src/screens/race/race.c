/* One level against a rival's recording, as often as the player likes. */
#include "club/records/published.h"
#include "levels/library.h"
#include "screens/race/contest.h"
#include "screens/race/rivals.h"
#include "screens/race/standings.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

typedef struct Race {
    Contest contest;
    Rivals rivals;
    Rival rival;
    Pace rival_pace; /* zeroed if there is no rival */
    RaceBars bars;
    int copied_ticks; /* the time of the race that the file of --record holds, or 0 */
    Standings result;
} Race;

static bool has_rival(const Race *race)
{
    return race->rival_pace.steps > 0;
}

/* With an index of -1, the race is against the clock alone. */
static bool choose_rival(Race *race, int index, Error *error)
{
    Rivals *rivals = &race->rivals;
    Pace pace = {0};
    if (index >= 0 && !rival_pace(rivals, &rivals->list[index], &pace, error))
        return false;
    race->rival_pace = pace;
    race->rival = index >= 0 ? rivals->list[index] : (Rival){0};
    race->bars.rival = index < 0              ? (Line){""}
                       : index == rivals->own ? (Line){"your best"}
                                              : rival_name(rivals, &race->rival);
    return true;
}

/* A time that turns out to be altered leaves the table, and then another is tried. */
static void choose_next_rival(Race *race)
{
    enum { MOST_TRIES = 5 };
    for (int i = 0; i < MOST_TRIES; i++) {
        if (choose_rival(race, rivals_next(&race->rivals), &(Error){0}))
            return;
        rivals_refresh(&race->rivals);
    }
    choose_rival(race, -1, &(Error){0});
}

/* The file of --record keeps the fastest race, or until one is finished the latest try. */
static void update_copy(Race *race)
{
    Run *run = &race->contest.local.run;
    RecordingCopy *copy = race->contest.local.app->setup.copy;
    const Pace *pace = &race->contest.pace;
    const bool finished = pace->steps == RACE_STEPS;
    if (!copy || !run->played ||
        (race->copied_ticks > 0 && (!finished || pace->ticks >= race->copied_ticks)))
        return;
    race->copied_ticks = finished ? pace->ticks : 0;
    copy->written = 0;
    recording_copy_update(copy, run_recording(run));
}

static void restart(Race *race)
{
    Contest *contest = &race->contest;
    update_copy(race);
    contest_begin(contest, race->rivals.start.player);
    const Assist assist = contest->local.run.category.assist;
    contest->card = (Card){"Race", {"The clock starts when you serve."}, {"Set the first time"}};
    if (has_rival(race))
        contest->card.note = line_format("Beat %s: %s s", race->bars.rival.text,
                                         race_time(race->rival_pace.ticks).text);
    if (assist != ASSIST_NONE)
        contest->card.note = line_format("A %s game sets no time.", assist_name((int)assist));
}

static MenuRow row_text(const void *context, int index)
{
    const Rivals *rivals = &((const Race *)context)->rivals;
    const Rival *rival = &rivals->list[index];
    return standings_row(rival->place, rival_name(rivals, rival).text,
                         index == rivals->own && rival->place >= 0,
                         race_time((int64_t)rival->entry.value));
}

static void watch(const Race *race, App *app, const Rival *rival)
{
    Recording recording;
    if (rival->outsider == NO_OUTSIDER)
        replay_open_entry(app,
                          board_of(visit_folder(app->visit), BOARD_TIMES, race->rivals.track.id),
                          rival->entry);
    else if (recording_read(
                 &recording,
                 bytes_copy(bytes_slice(race->rivals.outsiders[rival->outsider].recording)),
                 &(Error){0}))
        replay_open(app, recording, 0, false);
}

static bool has_next_level(const Race *race)
{
    return race->rivals.start.player.level_index + 1 < race->contest.local.run.set.level_count;
}

static bool go_to_next_level(Race *race, App *app, Error *error)
{
    const LevelSet *set = &race->contest.local.run.set;
    const Player last = race->rivals.start.player;
    if (!has_next_level(race))
        return error_at(error, 0, "This is the last level.");
    if (!race_is_possible(set, last.level_index + 1, error))
        return false;
    rivals_load(&race->rivals, app->visit, set, last.level_index + 1, last.difficulty);
    choose_next_rival(race);
    return true;
}

static bool act(void *context, Key key, int selected, Error *error)
{
    Race *race = context;
    App *app = race->contest.local.app;
    const bool any = race->rivals.count > 0;
    if (key == 'v') {
        if (any)
            watch(race, app, &race->rivals.list[selected]);
        return true;
    }
    if (key == 'n' ? !go_to_next_level(race, app, error)
                   : !choose_rival(race, any ? selected : -1, error))
        return false;
    app_pop(app);
    restart(race);
    return true;
}

static void show_standings(Race *race, App *app, Standings standings)
{
    const Rivals *rivals = &race->rivals;
    const Pace *pace = &race->contest.pace;
    const bool beaten = pace->steps == RACE_STEPS && pace->ticks < race->rival_pace.ticks;
    const int same = rivals_find(rivals, race->rival.outsider, race->rival.entry.id);
    standings.selected = has_rival(race) && !beaten && same >= 0 ? same : rivals_next(rivals);
    standings.hints = !standings.leaves      ? "r race|v watch|esc back"
                      : has_next_level(race) ? "r race|v watch|n next level|esc leave"
                                             : "r race|v watch|esc leave";
    standings.context = race;
    standings.count = rivals->count;
    standings.row = row_text;
    standings.act = act;
    standings_open(app, standings);
}

static Line describe_own_place(const Rivals *rivals, const char *lead_in)
{
    const Rival *own = rivals->own >= 0 ? &rivals->list[rivals->own] : NULL;
    if (!own || own->place < 0)
        return (Line){"You have no time in this table."};
    return line_format("%s %s, %s", lead_in, race_time((int64_t)own->entry.value).text,
                       place_describe(own->place, rivals->players).text);
}

/* Returns a sentence about the player's place, or about why the time was not entered. */
static Line enter_time(Race *race, Visit *visit, bool *improved)
{
    Rivals *rivals = &race->rivals;
    const Slice recording = run_recording(&race->contest.local.run);
    const int ticks = race->contest.pace.ticks;
    const PlayerId player = visit_player(visit);
    FileError failure = visit->club_failure;
    *improved = rivals->own < 0 || (uint64_t)ticks < rivals->list[rivals->own].entry.value;
    const bool entered = player != 0 && visit->joined &&
                         time_enter(visit_folder(visit), &visit->roster, &rivals->track,
                                    &rivals->start, player, recording, &failure);
    if (!entered && *improved)
        rivals_add(rivals, OUTSIDER_SELF, (Line){"your best"}, recording, &(Error){0});
    rivals_refresh(rivals);
    *improved &= entered;
    if (entered)
        return describe_own_place(rivals, *improved ? "Your new best:" : "Your best stays");
    if (failure.file.text[0])
        profile_warn(visit->profile, &failure);
    return line_format("Not entered: %s", player ? failure.error.cause : "a guest has no key");
}

/* At the very tick that ends the level, so that a kill during the fanfare loses nothing. */
static void finish(Race *race, App *app)
{
    const Pace *pace = &race->contest.pace;
    const Rivals *rivals = &race->rivals;
    Standings *result = &race->result;
    *result = (Standings){{"OUT OF BALLS"}, .leaves = true};
    if (pace->steps < RACE_STEPS) {
        result->verdict = line_format("You got %d%% of the way.", 100 * pace->steps / RACE_STEPS);
        result->note = describe_own_place(rivals, "Your best is");
        return;
    }
    bool improved = false;
    update_copy(race);
    result->note = enter_time(race, app->visit, &improved);
    const int lead = race->rival_pace.ticks - pace->ticks;
    const bool record = improved && rivals->own >= 0 && rivals->list[rivals->own].place == 0;
    result->title = line_format(record ? "NEW RECORD" : lead > 0 ? "YOU WON" : "FINISHED");
    result->figure = race_time(pace->ticks);
    result->colour = lead > 0 ? COLOUR_GOOD : record ? COLOUR_ACCENT : COLOUR_TEXT;
    result->verdict = line_format("%s s %s %s", race_time(abs(lead)).text,
                                  lead > 0 ? "ahead of" : "behind", race->bars.rival.text);
    if (lead == 0)
        result->verdict = line_format("A tie with %s", race->bars.rival.text);
    if (!has_rival(race))
        result->verdict = line_format("%s", rivals->track.title);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)action;
    Race *race = state;
    if (contest_handle(&race->contest, report))
        return;
    if (key_is(report, 'r')) {
        restart(race);
    } else if (key_is(report, '\t')) {
        rivals_refresh(&race->rivals);
        show_standings(race, app,
                       (Standings){{"RIVALS"},
                                   .verdict = line_format("%s", race->rivals.track.title),
                                   .note = describe_own_place(&race->rivals, "Your best is")});
    }
}

static Micros update(void *state, App *app)
{
    Race *race = state;
    Contest *contest = &race->contest;
    while (contest_tick(contest)) {
        if (contest->local.run.ticks_since_end == 1)
            finish(race, app);
    }
    if (contest_level_is_done(contest)) {
        show_standings(race, app, race->result);
        if (contest->pace.steps == RACE_STEPS)
            ask_for_name_if_needed(app);
    }
    return contest_follow(contest);
}

static void draw(void *state, App *app)
{
    (void)app;
    Race *race = state;
    const Pace *pace = &race->contest.pace;
    race->bars.ticks = pace->ticks;
    race->bars.own = pace->steps;
    race->bars.theirs = pace_steps_at(&race->rival_pace, pace->ticks);
    race->bars.lead = has_rival(race) ? pace_lead(pace, &race->rival_pace) : 0;
    local_player_draw(&race->contest.local, true, "r restart|tab rivals");
}

static void on_close(void *state, App *app)
{
    Race *race = state;
    update_copy(race);
    rivals_destroy(&race->rivals);
    contest_close(race, app);
}

static const ScreenType RACE = {CONTEST_SCREEN, .handle = handle, .update = update, .draw = draw,
                                .close = on_close};

static bool choose_named_rival(Race *race, App *app, RaceChoice choice, Error *error)
{
    Rivals *rivals = &race->rivals;
    if (choice.recording.bytes) {
        if (!rivals_add(rivals, OUTSIDER_FILE, line_of(slice_of(path_last_name(choice.name))),
                        choice.recording, error))
            return false;
        rivals_refresh(rivals);
        return choose_rival(race, rivals_find(rivals, OUTSIDER_FILE, 0), error);
    }
    int index = rivals_find(rivals, NO_OUTSIDER,
                            choice.name ? roster_find(visit_roster(app->visit), choice.name).id
                                        : choice.player);
    const int script = choice.name ? FIND_NAMED(SCRIPT_NAMES, slice_of(choice.name)) : -1;
    if (index < 0 && script >= 0)
        index = rivals_find(rivals, script, 0);
    if (choice.name && index < 0)
        return error_at(error, 0, "no such file, and nobody of that name has a time on %s",
                        rivals->track.title);
    if (index >= 0)
        return choose_rival(race, index, error);
    choose_next_rival(race);
    return true;
}

bool race_open(App *app, LevelSet set, RaceChoice choice, Error *error)
{
    const int index = (choice.level - 1) % set.level_count;
    set.daily = false;
    Race *race = allocate(1, sizeof *race);
    contest_set_up(&race->contest, app, set);
    race->contest.local.timed = true;
    bool opened = race_is_possible(&set, index, error);
    if (opened) {
        rivals_load(&race->rivals, app->visit, &set, index, choice.difficulty);
        opened = choose_named_rival(race, app, choice, error);
    }
    if (!opened) {
        on_close(race, app);
        free(race);
        return false;
    }
    /* A set that was made from a rival's recording does not know where its level came from. */
    Track known;
    if (!set.built_in && (choice.recording.bytes || choice.player) &&
        track_find(visit_folder(app->visit), race->rivals.track.id, &known))
        race->rivals.track = known;
    if (race->rivals.track.published && visit_player(app->visit))
        board_note(board_of(visit_folder(app->visit), BOARD_PLAYED, race->rivals.track.published),
                   visit_player(app->visit), 0);
    race->bars.whole = RACE_STEPS;
    race->contest.local.view.race = &race->bars;
    restart(race);
    app_push(app, &RACE, race);
    return true;
}

void race_open_level(App *app, LevelSet set, int level, Difficulty difficulty)
{
    FileError failure = {0};
    path_format(&failure.file, "%s", set.name);
    if (!race_open(app, set, (RaceChoice){level, .difficulty = difficulty}, &failure.error))
        profile_warn(app->profile, &failure);
}

/* The file of another player's pack may be out of reach, but its best recording has the level. */
static bool open_track(const ClubFolder *club, const Track *track, LevelSet *set, Error *error)
{
    Published pack;
    if (track->built_in)
        return library_open_edition(set, track->pack, track->edition, error);
    if (track->published)
        return published_find(club, track->published, &pack)
                   ? published_open(club, &pack, set, error)
                   : error_at(error, 0, "the pack has been withdrawn");
    const Board board = board_of(club, BOARD_TIMES, track->id);
    const Entries times = board_list(board, NULL);
    const Bytes text =
        board_read(board, times.count > 0 ? times.list[0] : (BoardEntry){0}, ENTRY_SIZE);
    const bool opened = race_levels_of(bytes_slice(text), set, &(Player){0}, error);
    free(text.data);
    free(times.list);
    return opened;
}

void race_open_track(App *app, const Track *track, PlayerId rival)
{
    FileError failure = {0};
    LevelSet set;
    RaceChoice choice = {track->level, track->difficulty, .player = rival};
    path_format(&failure.file, "%s", track->pack);
    if (!open_track(visit_folder(app->visit), track, &set, &failure.error) ||
        !race_open(app, set, choice, &failure.error))
        profile_warn(app->profile, &failure);
}
