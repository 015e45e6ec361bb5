/* An author clears each level of their pack in turn, and then it is published. */
#include "club/records/published.h"
#include "screens/race/contest.h"
#include "screens/screens.h"

#include <stdlib.h>

typedef struct Publishing {
    Contest contest;
    Difficulty difficulty;
    Bytes recordings[PUBLISHED_MOST_LEVELS];
    int cleared;
    FileError failure;
    Line message;
    bool published;
} Publishing;

static void begin_level(Publishing *publishing, Line note)
{
    Contest *contest = &publishing->contest;
    const LevelSet *set = &contest->local.run.set;
    RaceStart start = race_start(set, publishing->cleared, publishing->difficulty);
    contest_begin(contest, start.player);
    level_destroy(&start.level);
    contest->card = (Card){"Publish", {"Clear every level to publish the pack."}, note};
    if (!note.text[0])
        contest->card.note = line_format("%d of %d cleared", publishing->cleared, set->level_count);
}

static void try_to_publish(Publishing *publishing, Visit *visit)
{
    const PlayerId author = visit_player(visit);
    LevelSet *set = &publishing->contest.local.run.set;
    publishing->published =
        publish(visit_folder(visit), visit_roster(visit), author, set, publishing->difficulty,
                publishing->recordings, &publishing->failure);
    publishing->message =
        publishing->published
            ? line_format("The club has it as '%s', with your times to beat.", set->name)
            : line_format("%s", publishing->failure.error.cause);
}

/* At the very tick that ends the level. */
static void finish_level(Publishing *publishing, Visit *visit)
{
    Run *run = &publishing->contest.local.run;
    RaceStart start = race_start(&run->set, publishing->cleared, publishing->difficulty);
    const Slice recording = run_recording(run);
    Error error;
    publishing->message = (Line){""};
    if (run->game->phase != PHASE_CLEARED)
        publishing->message = (Line){"Out of balls. Try this level again."};
    else if (pace_of_record(&(Pace){0}, recording, &start, &error))
        publishing->recordings[publishing->cleared++] = bytes_copy(recording);
    else
        publishing->message = line_format("Again: %s", error.cause);
    level_destroy(&start.level);
    if (publishing->cleared == run->set.level_count)
        try_to_publish(publishing, visit);
}

static void answer(void *context, App *app, const Report *key)
{
    Publishing *publishing = context;
    if (!publishing->published && key_is(key, 'r'))
        try_to_publish(publishing, app->visit);
    else if (publishing->published || action_of(key) == ACTION_BACK)
        app_pop(app);
    if (action_of(key) == ACTION_QUIT)
        app_ask_to_quit(app);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)action;
    (void)app;
    Publishing *publishing = state;
    Contest *contest = &publishing->contest;
    /* After the first level, leaving would throw work away, so Esc only pauses. */
    contest->local.run.played |= publishing->cleared > 0;
    if (!contest_handle(contest, report) && key_is(report, 'r') &&
        !game_finished(contest->local.run.game))
        begin_level(publishing, (Line){""});
}

static Micros update(void *state, App *app)
{
    Publishing *publishing = state;
    Contest *contest = &publishing->contest;
    while (contest_tick(contest)) {
        if (contest->local.run.ticks_since_end == 1)
            finish_level(publishing, app->visit);
    }
    if (contest_level_is_done(contest) && publishing->cleared < contest->local.run.set.level_count)
        begin_level(publishing, publishing->message);
    else if (contest_level_is_done(contest))
        ask(app, (Question){publishing->published ? "PUBLISHED" : "NOT PUBLISHED",
                            publishing->message.text,
                            publishing->published ? "enter go on" : "r try again|esc give up",
                            answer, publishing});
    return contest_follow(contest);
}

static void draw(void *state, App *app)
{
    (void)app;
    local_player_draw(state, true, "r restart");
}

static void on_close(void *state, App *app)
{
    Publishing *publishing = state;
    const LevelSet *set = &publishing->contest.local.run.set;
    if (publishing->published && !app->farewell.data)
        app->farewell = bytes_copy(slice_of(line_format("Published as '%s'.\n", set->name).text));
    for (int i = 0; i < publishing->cleared; i++)
        free(publishing->recordings[i].data);
    contest_close(publishing, app);
}

static const ScreenType PUBLISHING = {CONTEST_SCREEN, .handle = handle, .update = update,
                                      .draw = draw, .close = on_close};

bool publishing_open(App *app, LevelSet set, const char *name, Error *error)
{
    Visit *visit = app->visit;
    const bool fit =
        (app_assist(app) == ASSIST_NONE ||
         error_at(error, 0, "a pack must be cleared at full speed, and not in practice")) &&
        (visit_club(visit) || error_at(error, 0, "%s", visit->club_failure.error.cause)) &&
        publish_prepare(visit_folder(visit), visit_roster(visit), visit_identity(visit).id, &set,
                        name, error);
    if (!fit) {
        level_set_destroy(&set);
        return false;
    }
    Publishing *publishing = allocate(1, sizeof *publishing);
    publishing->difficulty = app_difficulty(app);
    contest_set_up(&publishing->contest, app, set);
    publishing->contest.local.timed = true;
    begin_level(publishing, (Line){""});
    app_push(app, &PUBLISHING, publishing);
    ask_for_name_if_needed(app);
    return true;
}
