/* Another member's game or match, live: the recordings are played here, in this window's look. */
#include "screens/club/onlooker.h"
#include "screens/club/versus_view.h"
#include "screens/screens.h"

#include <stdlib.h>

#define LOOK_INTERVAL MILLIS(500)
#define LONGEST_LULL MILLIS(2000)
#define RESTING_INTERVAL MILLIS(100)

typedef struct Watch {
    Presence player; /* the id is 0 until someone of that name is found */
    bool present;
    LiveFeed feed;
    RunView view;
    Micros next_look;
    Micros last_tick; /* when their game last moved */

    bool in_room, shows_match;
    Match match; /* while they are in a room */
    Onlooker onlooker;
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

/* A match is watched to its end, even if the player leaves it. */
static void follow_room(Watch *watch, App *app, Club *club)
{
    const Presence *player = &watch->player;
    const bool seated =
        watch->present && !player->refuses_watchers && player->waits == WAITING_IN_ROOM;
    const RoomLog *log = &watch->match.log;
    if (watch->in_room && !match_is_on(&watch->match, app->now) &&
        (!seated || log->room.closed || !slice_is(slice_of(player->room), log->name))) {
        match_close(&watch->match);
        watch->in_room = watch->shows_match = false;
        app->backdrop_stale = true;
    }
    if (!watch->in_room && seated && player->room[0]) {
        watch->in_room = match_watch(&watch->match, club, player->room);
        watch->onlooker.favourite = player->id;
        app->backdrop_stale = true;
    }
}

/* Someone who has left is looked for again by name, since a dropped link brings them back. */
static void look_at_player(Watch *watch, App *app, Club *club)
{
    if (!watch->player.id)
        find_by_name(watch, club);
    club_watch(club, watch->player.id);
    watch->present = club->watched && club_read_presence(club, club->watched, &watch->player);
    if (!watch->present)
        watch->player.id = 0;
    follow_room(watch, app, club);
    const bool shown = watch->present && !watch->player.refuses_watchers && !watch->in_room;
    const uint64_t game = shown ? watch->player.game : 0;
    if (game != watch->feed.game) {
        live_feed_follow(&watch->feed, watch->player.id, game);
        watch->view.level_seen = 0;
        watch->last_tick = app->now;
        app->backdrop_stale = true;
    }
    app->needs_frame = true;
}

static Micros update_match(Watch *watch, App *app)
{
    app->needs_frame |= match_update(&watch->match, app->now);
    const bool on = match_is_on(&watch->match, app->now);
    app->backdrop_stale |= on != watch->shows_match;
    watch->shows_match = on;
    if (!on)
        return app->now + RESTING_INTERVAL;
    app_excuse_idleness(app);
    return onlooker_update(&watch->onlooker, app, &watch->match);
}

static Micros update(void *state, App *app)
{
    Watch *watch = state;
    Club *club = visit_club(app->visit);
    if (!club)
        return NEVER;
    if (app->now >= watch->next_look) {
        watch->next_look = app->now + LOOK_INTERVAL;
        look_at_player(watch, app, club);
    }
    if (watch->in_room)
        return update_match(watch, app);
    if (live_feed_poll(&watch->feed, club))
        watch->view.field.all_changed = app->needs_frame = true;
    if (!live_feed_run(&watch->feed))
        return app->now + RESTING_INTERVAL;
    if (run_has_input(watch->view.run))
        watch->last_tick = app->now;
    /* A player who is between balls or levels is still worth staying for. */
    app_excuse_idleness(app);
    return min_micros(run_view_advance(&watch->view, app), app->now + 2 * TICK_TIME);
}

static const char *why_nothing_shows(const Watch *watch)
{
    if (!watch->present)
        return "is not here.";
    if ((watch->player.waits == WAITING_IN_ROOM && !watch->player.room[0]) ||
        room_is_private(watch->player.team_room))
        return "is in a private room.";
    return watch->player.refuses_watchers ? "would rather not be watched."
                                          : "is not playing just now.";
}

static const char *state_of_game(const Watch *watch, Micros now)
{
    const Game *game = watch->view.run->game;
    if (game_finished(game))
        return game->phase == PHASE_CLEARED ? "cleared" : "game over";
    if (now < watch->last_tick + LONGEST_LULL)
        return "live";
    return game->phase == PHASE_SERVING ? "about to serve" : "paused";
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Watch *watch = state;
    if (watch->shows_match)
        onlooker_turn(&watch->onlooker, &watch->match, action_across(action));
    handle_notice(state, app, action, report);
}

static void draw(void *state, App *app)
{
    Watch *watch = state;
    if (watch->shows_match) {
        onlooker_draw(&watch->onlooker, app, &watch->match);
        return;
    }
    if (watch->in_room) {
        draw_room(&app->canvas, &watch->match, "");
        app->hints = page_hints(&app->canvas, "WATCHING between matches|esc leave");
        return;
    }
    if (watch->feed.playback.run.game) {
        const Line hints = line_format("WATCHING %s|esc leave", state_of_game(watch, app->now));
        run_view_draw(&watch->view, app,
                      (Captions){hints.text, .banner = true, .player = watch->player.name});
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
    club_watch(&app->visit->club, 0);
    if (watch->in_room)
        match_close(&watch->match);
    live_feed_follow(&watch->feed, 0, 0);
    run_view_destroy(&watch->onlooker.view);
    run_view_destroy(&watch->view);
    visit_say_doing(app->visit, NULL);
}

static const ScreenType WATCH = {
    .hides_warnings = true,
    .handle = handle,
    .update = update,
    .draw = draw,
    .close = on_close,
};

void watch_open(App *app, uint64_t id, const char *name)
{
    Watch *watch = allocate(1, sizeof *watch);
    watch->player.id = id;
    text_copy_printable(watch->player.name, sizeof watch->player.name, slice_of(name));
    watch->view = run_view_create(&watch->feed.playback.run);
    watch->onlooker.view = run_view_create(NULL);
    visit_club(app->visit);
    visit_say_doing(app->visit, line_format("watching %s", watch->player.name).text);
    app_push(app, &WATCH, watch);
}
