/* A recording, played back. */
#include "run/recording/playback.h"
#include "screens/screens.h"
#include "store/kept_recordings.h"

enum { JUMP = SECONDS(10), SLOWEST_PERCENT = 25, FASTEST_PERCENT = 1600 };

typedef struct Replay {
    RunView view;
    Playback playback;
    bool paused;
    bool leaves_at_end;
} Replay;

static bool has_ended(const Replay *replay)
{
    return !run_has_input(&replay->playback.run);
}

static void jump_in_time(Replay *replay, int step)
{
    playback_seek(&replay->playback, max_int(replay->playback.tick + step * JUMP, 0));
}

/* As on a music player, going back first returns to the start of the level. */
static void jump_by_level(Replay *replay, int step)
{
    Playback *playback = &replay->playback;
    const Recording *recording = &playback->recording;
    const bool restarts =
        step < 0 && playback->tick > recording->chapters[playback->chapter].first_tick + SECONDS(2);
    const int chapter = max_int(playback->chapter + (restarts ? 0 : step), 0);
    if (chapter < recording->chapter_count)
        playback_enter_chapter(playback, chapter);
}

static void change_speed(Replay *replay, int step)
{
    Ticker *ticker = &replay->playback.run.ticker;
    ticker->percent = clamp(step > 0 ? ticker->percent * 2 : ticker->percent / 2, SLOWEST_PERCENT,
                            FASTEST_PERCENT);
}

static void pause_or_play(Replay *replay, int step)
{
    (void)step;
    if (has_ended(replay)) {
        playback_enter_chapter(&replay->playback, 0);
        replay->paused = false;
    } else {
        replay->paused = !replay->paused;
    }
}

static const struct {
    Key keys[3];
    int step;
    void (*act)(Replay *replay, int step);
} CONTROLS[] = {
    {{' ', KEYSYM_ENTER, 'p'}, 0, pause_or_play}, {{KEYSYM_LEFT, ','}, -1, jump_in_time},
    {{KEYSYM_RIGHT, '.'}, 1, jump_in_time},       {{KEYSYM_PAGE_UP, '['}, -1, jump_by_level},
    {{KEYSYM_PAGE_DOWN, ']'}, 1, jump_by_level},  {{KEYSYM_DOWN, '-'}, -1, change_speed},
    {{KEYSYM_UP, '+', '='}, 1, change_speed},
};

static void handle(void *state, App *app, Action action, const Report *report)
{
    Replay *replay = state;
    const Key key = action == ACTION_CLICK ? ' ' : report->key;
    if (action == ACTION_BACK || action == ACTION_QUIT) {
        app_pop(app);
        return;
    }
    for (int i = 0; i < COUNT_OF(CONTROLS) && key != 0; i++) {
        const Key *keys = CONTROLS[i].keys;
        if (key == keys[0] || key == keys[1] || key == keys[2]) {
            CONTROLS[i].act(replay, CONTROLS[i].step);
            run_view_resume(&replay->view);
            app->backdrop_stale = true;
        }
    }
}

static Micros update(void *state, App *app)
{
    Replay *replay = state;
    if (replay->paused)
        return NEVER;
    if (!has_ended(replay))
        app_excuse_idleness(app);
    const Micros next = run_view_advance(&replay->view, app);
    if (replay->leaves_at_end && has_ended(replay))
        app_pop(app);
    return next;
}

static bool is_stopped(const Replay *replay)
{
    return replay->paused || has_ended(replay);
}

/* Such as "0:42/3:10 200%". */
static Line describe_position(const Replay *replay)
{
    return line_format("%s/%s %d%%", time_describe(replay->playback.tick).text,
                       time_describe(replay->playback.recording.ticks).text,
                       replay->playback.run.ticker.percent);
}

static Rect panel_of(const Canvas *canvas)
{
    Rect panel = rect_centred(canvas, min_int(canvas->width, PAGE_WIDTH - 8), 5);
    panel.y = canvas->height / 2 - 1;
    return panel;
}

static void draw(void *state, App *app)
{
    Replay *replay = state;
    Canvas *canvas = &app->canvas;
    const Line position = describe_position(replay);
    const Line text = line_format("REPLAY %s|space pause|%s jump|%s speed|q leave", position.text,
                                  canvas->look.left_right, canvas->look.up_down);
    run_view_draw(&replay->view, app,
                  (Captions){is_stopped(replay) ? "" : text.text, .banner = true});
    if (!is_stopped(replay))
        return;
    const Rect panel = panel_of(canvas);
    const Playback *playback = &replay->playback;
    draw_sheet(canvas, panel, has_ended(replay) ? "THE END" : "PAUSED");
    draw_centred(canvas, panel, panel.y + 1, INK(playback->diverged ? COLOUR_BAD : COLOUR_TEXT),
                 playback->diverged ? playback->error.cause : position.text);
    draw_bar(canvas, (Rect){panel.x + 3, panel.y + 2, panel.width - 6, 1}, playback->tick,
             playback->recording.ticks, COLOUR_PADDLE);
    const char *all = "space play|, -10s|. +10s|[ level|] next|- slow|+ fast|q leave";
    const char *few = "space play|, -10s|. +10s|] next|q leave";
    app->hints = hints_in(panel, panel.y + 3, "%s", hints_width(all) < panel.width - 2 ? all : few);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Replay *replay = state;
    run_view_destroy(&replay->view);
    playback_destroy(&replay->playback);
}

static const ScreenType REPLAY = {
    RUN_SCREEN, .handle = handle, .update = update, .draw = draw, .close = on_close,
};

void replay_open(App *app, Recording recording, int chapter, bool leaves_at_end)
{
    Replay *replay = allocate(1, sizeof *replay);
    replay->playback.recording = recording;
    replay->leaves_at_end = leaves_at_end;
    playback_begin(&replay->playback, chapter);
    replay->playback.run.ticker.percent = 100;
    replay->view = run_view_create(&replay->playback.run);
    app_push(app, &REPLAY, replay);
}

void replay_open_kept(App *app, const Score *score)
{
    Bytes text;
    FileError failure;
    Recording recording;
    if (recording_load_kept(app->profile, score, &text, &failure) &&
        recording_read(&recording, text, &failure.error))
        replay_open(app, recording, 0, false);
    else
        profile_warn(app->profile, &failure);
}

void replay_open_entry(App *app, Board board, BoardEntry entry)
{
    FileError failure = {.file = {"the recording"}};
    Recording recording;
    if (recording_read(&recording, board_read(board, entry, ENTRY_SIZE), &failure.error))
        replay_open(app, recording, 0, false);
    else
        profile_warn(app->profile, &failure);
}
