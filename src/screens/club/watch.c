/* Another member's game, live: their recording is played here, in this window's look. */
#include "screens/screens.h"

#include <stdlib.h>
#include <unistd.h>

#define LOOK_INTERVAL MILLIS(500)
#define RESTING_INTERVAL MILLIS(100)

typedef struct Watch {
    Presence player; /* the id is 0 until someone of that name is found */
    bool present;
    int file; /* the player's, or -1 */
    LiveFeed feed;
    RunView view;
    Micros next_look;
} Watch;

static void find_by_name(Watch *watch, const Club *club)
{
    const Members members = club_members(club);
    for (int i = 0; i < members.count; i++) {
        if (slice_is(slice_of(members.list[i].name), watch->player.name) &&
            (!watch->player.id || members.list[i].game))
            watch->player.id = members.list[i].id;
    }
    free(members.list);
}

/* Someone who has left is looked for again by name, since a dropped link brings them back. */
static void look_at_player(Watch *watch, App *app, const Club *club)
{
    if (!watch->player.id)
        find_by_name(watch, club);
    if (watch->file < 0 && watch->player.id)
        watch->file = club_begin_watching(club, watch->player.id);
    watch->present = watch->file >= 0 && club_read_watched(watch->file, &watch->player);
    if (!watch->present) {
        if (watch->file >= 0)
            close(watch->file);
        watch->file = -1;
        watch->player.id = 0;
    }
    const uint64_t game =
        watch->present && !watch->player.refuses_watchers ? watch->player.game : 0;
    if (game != watch->feed.game) {
        live_feed_follow(&watch->feed, watch->player.id, game);
        watch->view.level_seen = 0;
        app->backdrop_stale = true;
    }
    app->needs_frame = true;
}

static Micros update(void *state, App *app)
{
    Watch *watch = state;
    const Club *club = visit_club(app->visit);
    if (!club)
        return NEVER;
    if (app->now >= watch->next_look) {
        watch->next_look = app->now + LOOK_INTERVAL;
        look_at_player(watch, app, club);
    }
    if (live_feed_poll(&watch->feed, club))
        watch->view.field.all_changed = app->needs_frame = true;
    if (!live_feed_run(&watch->feed))
        return app->now + RESTING_INTERVAL;
    return min_micros(run_view_advance(&watch->view, app), app->now + 2 * TICK_TIME);
}

static const char *why_nothing_shows(const Watch *watch)
{
    if (!watch->present)
        return "is not here.";
    return watch->player.refuses_watchers ? "would rather not be watched."
                                          : "is not playing just now.";
}

static void draw(void *state, App *app)
{
    Watch *watch = state;
    if (watch->feed.playback.run.game) {
        const Line title =
            line_format("%s: %s", watch->player.name, run_caption(watch->view.run).text);
        run_view_draw(&watch->view, app,
                      (Captions){"WATCHING live|esc leave", .banner = true, .title = title.text});
        return;
    }
    const Rect page = draw_page(&app->canvas, "WATCHING");
    draw_wrapped(&app->canvas, rect_inset(page, 0, page.height / 2 - 1), INK(COLOUR_TEXT),
                 line_format("%s %s", watch->player.name, why_nothing_shows(watch)).text);
    app->hints = page_hints(&app->canvas, "esc leave");
}

static void on_close(void *state, App *app)
{
    Watch *watch = state;
    if (watch->file >= 0)
        close(watch->file);
    live_feed_follow(&watch->feed, 0, 0);
    run_view_destroy(&watch->view);
    visit_say_doing(app->visit, NULL);
}

static const ScreenType WATCH = {
    .hides_warnings = true,
    .handle = handle_notice,
    .update = update,
    .draw = draw,
    .close = on_close,
};

void watch_open(App *app, uint64_t id, const char *name)
{
    Watch *watch = allocate(1, sizeof *watch);
    watch->player.id = id;
    watch->file = -1;
    text_copy_printable(watch->player.name, sizeof watch->player.name, slice_of(name));
    watch->view = run_view_create(&watch->feed.playback.run);
    visit_club(app->visit);
    visit_say_doing(app->visit, line_format("watching %s", watch->player.name).text);
    app_push(app, &WATCH, watch);
}
