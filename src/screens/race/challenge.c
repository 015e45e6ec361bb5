/* Today's challenge. The first try is stored as it goes, so it counts however it ends. */
#include "club/records/days.h"
#include "levels/library.h"
#include "screens/race/contest.h"
#include "screens/race/day_report.h"
#include "screens/race/standings.h"
#include "screens/screens.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TICKS_BETWEEN_WRITES = SECONDS(3) };

typedef struct Challenge {
    Contest contest;
    Day day;
    bool counts;        /* the try in progress is the first */
    BoardEntry entry;   /* of that try */
    int ticks_unstored; /* of that try */
    Bytes first;        /* the recording of the first try on this screen, once it is over */
    DayReport report;
} Challenge;

static Board board_of_day(const Challenge *challenge)
{
    return board_of(visit_folder(challenge->contest.local.app->visit), BOARD_DAY,
                    (uint64_t)challenge->day);
}

/* A try that is slowed midway keeps the points that it had before. */
static void store(Challenge *challenge, Writing writing)
{
    Run *run = &challenge->contest.local.run;
    challenge->counts &= run->category.assist == ASSIST_NONE;
    challenge->ticks_unstored = 0;
    if (!challenge->counts)
        return;
    FileError failure;
    const int64_t points = run->game->player.score;
    challenge->entry.value = (uint64_t)(points < INT32_MAX ? points : INT32_MAX);
    board_put(board_of_day(challenge), challenge->entry, run_recording(run), writing, &failure);
    profile_warn(challenge->contest.local.app->profile, &failure);
}

/* Even a slow try uses up the first, since it shows the walls. */
static void take_try(Challenge *challenge, Visit *visit)
{
    FileError failure = {0};
    challenge->entry = (BoardEntry){visit_player(visit), .time = clock_wall_time()};
    challenge->counts =
        challenge->day >= challenge_today() - 1 &&
        day_take_try(visit_folder(visit), challenge->entry.id, challenge->day, &failure);
    profile_warn(visit->profile, &failure);
    store(challenge, WRITE_QUICK);
}

static void end_try(Challenge *challenge)
{
    Run *run = &challenge->contest.local.run;
    store(challenge, WRITE_SYNCED);
    challenge->counts = false;
    if (run->played && !challenge->first.data)
        challenge->first = bytes_copy(run_recording(run));
}

static Line describe_try(const Challenge *challenge, Visit *visit)
{
    const Assist assist = challenge->contest.local.run.category.assist;
    const PlayerId player = visit_identity(visit).id;
    if (player == 0)
        return (Line){"A guest's try gets no place."};
    if (!day_is_open(visit_folder(visit), player, challenge->day))
        return (Line){"Practice: your first try is done."};
    return assist == ASSIST_NONE
               ? (Line){"Three walls. Your first try counts."}
               : line_format("A %s game gets no place.", assist_name((int)assist));
}

static void restart(Challenge *challenge, App *app)
{
    Contest *contest = &challenge->contest;
    end_try(challenge);
    contest_begin(contest, player_new(0, NORMAL, 0));
    challenge->day = day_of_seed(contest->local.run.game->player.seed);
    const Twist *twist = twist_of(challenge->day);
    contest->card =
        (Card){twist->name, line_format("%s", twist->motto), describe_try(challenge, app->visit)};
}

static MenuRow row_text(const void *context, int index)
{
    const Challenge *challenge = context;
    const BoardEntry *entry = &challenge->report.entries.list[index];
    const Roster *roster = &challenge->contest.local.app->visit->roster;
    return standings_row(index, roster_identify(roster, entry->id).name,
                         index == challenge->report.place, line_format("%" PRIu64, entry->value));
}

static void draw_details(const void *challenge, Canvas *canvas, Rect area)
{
    day_report_draw(&((const Challenge *)challenge)->report, canvas, area);
}

static bool act(void *context, Key key, int selected, Error *error)
{
    Challenge *challenge = context;
    App *app = challenge->contest.local.app;
    const DayReport *report = &challenge->report;
    if (key == 'r') {
        app_pop(app);
        restart(challenge, app);
    } else if (key == 'v' && report->entries.count > 0) {
        if (day_is_open(visit_folder(app->visit), visit_identity(app->visit).id, challenge->day))
            return error_at(error, 0, "You can watch the others once you have had your try.");
        replay_open_entry(app, board_of_day(challenge), report->entries.list[selected]);
    }
    return true;
}

/* The player who is one place ahead, or for the winner the one behind. */
static Line describe_neighbour(const DayReport *report, const Roster *roster)
{
    if (report->place < 0 || report->entries.count < 2)
        return (Line){"Your best four days add up to your week."};
    const BoardEntry *pair = &report->entries.list[max_int(report->place - 1, 0)];
    const Identity neighbour = roster_identify(roster, pair[report->place == 0].id);
    const uint64_t gap = pair[0].value - pair[1].value;
    if (gap == 0)
        return line_format("You are level with %s.", neighbour.name);
    return line_format("%" PRIu64 " point%s %s %s", gap, gap == 1 ? "" : "s",
                       report->place > 0 ? "behind" : "ahead of", neighbour.name);
}

/* With no recording, it is about the try that counted. */
static void show_standings(Challenge *challenge, App *app, Slice recording)
{
    DayReport *report = &challenge->report;
    day_report_load(report, app->visit, challenge->day, recording);
    const bool over = run_is_over(&challenge->contest.local.run);
    const Line place = place_describe(report->place, report->entries.count);
    Standings standings = {
        line_format("%s, %s", twist_of(challenge->day)->name, day_date(challenge->day).text),
        .colour = recording.bytes ? COLOUR_TEXT : COLOUR_ACCENT,
        .verdict = describe_try(challenge, app->visit),
        .note = describe_neighbour(report, &app->visit->roster),
        .hints = over ? "r practise|v watch|esc leave" : "v watch|esc back",
        .context = challenge,
        .details_rows = day_report_rows(report),
        .draw_details = draw_details,
        .count = report->entries.count,
        .selected = report->place,
        .row = row_text,
        .act = act,
        .leaves = over};
    if (report->played)
        standings.figure = line_format("%" PRId64, report->points);
    if (report->place >= 0)
        standings.verdict = line_format(
            recording.bytes ? "Practice. Your first try is %s." : "You are %s today.", place.text);
    standings_open(app, standings);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)action;
    Challenge *challenge = state;
    if (contest_handle(&challenge->contest, report) || challenge->counts)
        return;
    if (key_is(report, 'r'))
        restart(challenge, app);
    else if (key_is(report, '\t'))
        show_standings(challenge, app, (Slice){0});
}

static Micros update(void *state, App *app)
{
    Challenge *challenge = state;
    Contest *contest = &challenge->contest;
    Run *run = &contest->local.run;
    for (bool played = run->played; contest_tick(contest); played = run->played) {
        if (run->played && !played)
            take_try(challenge, app->visit);
        else if (++challenge->ticks_unstored >= TICKS_BETWEEN_WRITES || run->ticks_since_end == 1)
            store(challenge, WRITE_QUICK);
    }
    if (contest_level_is_done(contest) && run_is_over(run)) {
        const bool counted = challenge->counts;
        end_try(challenge);
        show_standings(challenge, app, counted ? (Slice){0} : run_recording(run));
        if (counted)
            ask_for_name_if_needed(app);
    } else if (contest_level_is_done(contest)) {
        run_next_level(run);
        local_player_resume(&contest->local);
        contest->card.note =
            line_format("Wall %d of %d", run->game->player.level_index + 1, CHALLENGE_WALLS);
    }
    return contest_follow(contest);
}

static void draw(void *state, App *app)
{
    (void)app;
    Challenge *challenge = state;
    local_player_draw(&challenge->contest.local, true,
                      challenge->counts ? "q quit" : "tab today's table");
}

static void cover(void *state, App *app)
{
    (void)app;
    store(state, WRITE_QUICK);
}

static void ask_to_quit(void *state, App *app)
{
    const Challenge *challenge = state;
    ask_whether_to_quit(app, challenge->counts ? "Your try will count as it stands." : NULL);
}

static void on_close(void *state, App *app)
{
    Challenge *challenge = state;
    DayReport *report = &challenge->report;
    end_try(challenge);
    day_report_load(report, app->visit, challenge->day, (Slice){0});
    if (!report->played && challenge->first.data)
        day_report_load(report, app->visit, challenge->day, bytes_slice(challenge->first));
    if (report->played) {
        free(app->farewell.data);
        app->farewell = bytes_written(day_report_write, report);
    }
    free(report->entries.list);
    free(challenge->first.data);
    contest_close(challenge, app);
}

static const ScreenType CHALLENGE = {
    CONTEST_SCREEN,    .cover = cover, .handle = handle,
    .update = update,  .draw = draw,   .ask_to_quit = ask_to_quit,
    .close = on_close,
};

void challenge_open(App *app)
{
    Challenge *challenge = allocate(1, sizeof *challenge);
    contest_set_up(&challenge->contest, app, library_built_in(CHALLENGE_PACK));
    challenge->contest.local.run.copy = app->setup.copy;
    restart(challenge, app);
    app_push(app, &CHALLENGE, challenge);
}
