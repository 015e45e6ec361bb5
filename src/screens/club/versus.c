/* A room, and the matches in it. A match cannot pause, so it goes on under any question. */
#include "screens/club/onlooker.h"
#include "screens/club/versus_view.h"
#include "screens/play/local_player.h"
#include "screens/screens.h"

#include <stdlib.h>

#define ROOM_INTERVAL MILLIS(100)

typedef struct VersusScreen {
    LocalPlayer local;
    Match match;
    char room[ROOM_NAME_SIZE];
    bool name_asked;
    bool open;   /* whether `match` is open */
    Error error; /* why it could not be opened */
    bool shows_fields;
    Onlooker onlooker;              /* for someone who has come in during a match */
    char awaited[PLAYER_NAME_SIZE]; /* who waits for this room while playing something else */
    Micros next_look;               /* for such a player */
    Micros last_heard;              /* from the player's terminal */
    Micros rivals_due;              /* their fields are drawn less often than the player's */
} VersusScreen;

static void join(VersusScreen *screen, App *app)
{
    Club *club = visit_club(app->visit);
    screen->open = false;
    screen->error = app->visit->club_failure.error;
    visit_await_room(app->visit, "");
    if (club)
        door_clear_rooms(club, visit_roster(app->visit));
    if (club && !room_is_private(screen->room) &&
        roster_forbids(visit_roster(app->visit), screen->room)) {
        error_at(&screen->error, 0, "The host does not allow that name.");
        return;
    }
    screen->open =
        club && match_open(&screen->match, club, screen->room, visit_is_ranked(app->visit),
                           &screen->local.run, &screen->error);
    if (screen->open) {
        snprintf(screen->room, sizeof screen->room, "%s", screen->match.log.name);
        visit_say_doing(app->visit, room_is_private(screen->room)
                                        ? "versus, in a private room"
                                        : line_format("versus, room %s", screen->room).text);
    }
}

static void enter(void *state, App *app)
{
    VersusScreen *screen = state;
    steering_stop(&screen->local.steering);
    if (visit_needs_name(app->visit) && !screen->name_asked) {
        screen->name_asked = true;
        ask_for_name_if_needed(app);
    } else if (!screen->open) {
        join(screen, app);
    }
}

static bool is_playing(const void *state)
{
    const VersusScreen *screen = state;
    return screen->shows_fields && screen->match.own_seat != NOBODY;
}

static void leave_if_confirmed(void *context, App *app, const Report *key)
{
    (void)context;
    if (action_of(key) == ACTION_YES)
        app_pop(app);
}

static void return_to_room(App *app)
{
    const Line room = line_format("%s", app->visit->awaited_room);
    home_open(app);
    versus_open(app, room.text);
}

static bool may_wait_elsewhere(const VersusScreen *screen)
{
    return screen->open && !screen->shows_fields && room_log_is_member(&screen->match.log) &&
           screen->match.log.room.occupant_count == 1;
}

static void wait_elsewhere(const VersusScreen *screen, App *app)
{
    const Line room = line_format("%s", screen->room);
    app_pop_all(app);
    app->go_to_match = return_to_room;
    visit_await_room(app->visit, room.text);
    home_open(app);
}

static void look_for_awaited(VersusScreen *screen, App *app)
{
    if (app->now < screen->next_look)
        return;
    screen->next_look = app->now + MILLIS(1000);
    screen->awaited[0] = '\0';
    const Members members =
        may_wait_elsewhere(screen) ? club_members(screen->match.log.club) : (Members){0};
    for (int i = 0; i < members.count; i++) {
        const Presence *member = &members.list[i];
        if (member->waits == WAITING_ELSEWHERE && slice_is(slice_of(member->room), screen->room))
            snprintf(screen->awaited, sizeof screen->awaited, "%s", member->name);
    }
    free(members.list);
}

static void handle_in_room(VersusScreen *screen, App *app, Action action)
{
    Match *match = &screen->match;
    const Room *room = &match->log.room;
    const int step = action_down(action);
    if (action == ACTION_SERVE || action == ACTION_ENTER) {
        if (room_log_is_member(&match->log)) {
            match_say_ready(match);
        } else {
            match_close(match);
            join(screen, app);
        }
    } else if (step != 0 || action_across(action) != 0) {
        const int least = room->occupant_count < 2;
        const int choices = max_int(MAX_SEATS - room->occupant_count - least + 1, 1);
        match_set_computers(
            match,
            step == 0 ? room->computers
                      : least + cycled(room_computers(room) - least, step, choices),
            (RivalStrength)cycled((int)room->strength, action_across(action), STRENGTH_COUNT));
    }
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    VersusScreen *screen = state;
    screen->last_heard = app->now;
    if (action == ACTION_PAUSE && may_wait_elsewhere(screen)) {
        wait_elsewhere(screen, app);
        return;
    }
    if (is_playing(screen))
        action = local_player_handle(&screen->local, report);
    else if (screen->shows_fields)
        onlooker_turn(&screen->onlooker, &screen->match, action_across(action));
    else if (screen->open && !(action_confirms(action) && app_ignore_if_repeated(app, report)))
        handle_in_room(screen, app, action);

    if (action == ACTION_BACK && is_playing(screen) && screen->match.stage != STAGE_WAITING)
        ask(app, (Question){"FORFEIT?", "The match is going on.", "y forfeit|n stay",
                            leave_if_confirmed, NULL});
    else
        app_handle_page(app, action);
}

/* In a round the terminal answers each frame, so a long silence means that the link is down. */
static void forfeit_if_cut_off(VersusScreen *screen, App *app)
{
    const Pacer *pacer = &app->terminal.pacer;
    const bool in_round = is_playing(screen) && run_has_input(&screen->local.run);
    screen->last_heard = in_round && pacer->last_reply > 0
                             ? max_micros(screen->last_heard, pacer->last_reply)
                             : app->now;
    if (app->now - screen->last_heard > LONGEST_SILENCE)
        match_forfeit(&screen->match);
}

static void choose_what_shows(VersusScreen *screen, App *app)
{
    const bool shows_fields =
        room_log_is_member(&screen->match.log) && match_is_on(&screen->match, app->now);
    app->backdrop_stale |= shows_fields != screen->shows_fields;
    app->needs_frame |= shows_fields != screen->shows_fields;
    screen->shows_fields = shows_fields;
}

static Micros update(void *state, App *app)
{
    VersusScreen *screen = state;
    Match *match = &screen->match;
    RunView *view = &screen->local.view;
    if (!screen->open)
        return NEVER;
    view->area = versus_field_area(&app->canvas);
    match->log.club->own.round_trip = (int)(pacer_round_trip(&app->terminal.pacer) / MILLIS(1));
    app->needs_frame |= match_update(match, app->now);
    choose_what_shows(screen, app);
    while (is_playing(screen) && run_view_tick(view, app))
        continue;
    match_report(match);
    forfeit_if_cut_off(screen, app);
    profile_warn(app->profile, &match->failure);
    app->needs_frame |= visit_count_watchers(app->visit, app->now);
    look_for_awaited(screen, app);
    if (!screen->shows_fields)
        return app->now + ROOM_INTERVAL;
    if (!is_playing(screen))
        return onlooker_update(&screen->onlooker, app, match);

    const Micros next = run_view_animate(view, app);
    app->needs_frame |= app->now >= screen->rivals_due && !view->run->ticker.running;
    return min_micros(app->now + TICK_TIME, next);
}

static Rect draw_own_field(VersusScreen *screen, App *app)
{
    RunView *view = &screen->local.view;
    const Line title = line_format("round %d  %s", match_round_shown(&screen->match),
                                   time_describe(view->run->game->ticks).text);
    const Line hints = line_format("%s move|esc forfeit", app->canvas.look.left_right);
    run_view_draw(view, app, (Captions){hints.text, .aiming = true, .title = title.text});
    return run_view_viewport(view, app).field;
}

static Hints room_hints(const Canvas *canvas, const VersusScreen *screen)
{
    const Match *match = &screen->match;
    const bool alone = may_wait_elsewhere(screen);
    if (!room_log_is_member(&match->log))
        return page_hints(canvas, "space join again|esc leave");
    const char *verb = match->round > 0 && match->log.room.winner != NOBODY ? "rematch" : "ready";
    if (canvas->width < PAGE_WIDTH)
        return page_hints(canvas, "space %s|s seats|d skill|%s", verb,
                          alone ? "p away" : "esc leave");
    return page_hints(canvas, "space %s|%s computers|%s strength|%sesc leave", verb,
                      canvas->look.charset == CHARSET_ASCII ? "s" : canvas->look.up_down,
                      canvas->look.charset == CHARSET_ASCII ? "d" : canvas->look.left_right,
                      alone ? "p play meanwhile|" : "");
}

static void draw(void *state, App *app)
{
    VersusScreen *screen = state;
    Match *match = &screen->match;
    Canvas *canvas = &app->canvas;
    if (!screen->open) {
        const Rect page = draw_page(canvas, "VERSUS");
        draw_wrapped(canvas, rect_inset(page, 0, 2), INK(COLOUR_BAD), screen->error.cause);
        app->hints = page_hints(canvas, "esc back");
    } else if (!screen->shows_fields) {
        draw_room(canvas, match, may_wait_elsewhere(screen) ? screen->awaited : "");
        app->hints = room_hints(canvas, screen);
    } else if (!is_playing(screen)) {
        onlooker_draw(&screen->onlooker, app, match);
    } else {
        const Rect field = draw_own_field(screen, app);
        draw_beside_field(app, match, match->own_seat, field, &screen->rivals_due);
    }
}

static void on_close(void *state, App *app)
{
    VersusScreen *screen = state;
    if (screen->open)
        match_close(&screen->match);
    run_view_destroy(&screen->onlooker.view);
    visit_end_broadcast(app->visit);
    local_player_close(screen, app);
}

static const ScreenType VERSUS = {
    .hides_warnings = true,
    .never_stops = true,
    STEERED_SCREEN,
    .has_paddle = is_playing,
    .enter = enter,
    .handle = handle,
    .update = update,
    .draw = draw,
    .close = on_close,
};

void versus_open(App *app, const char *room)
{
    VersusScreen *screen = allocate(1, sizeof *screen);
    local_player_set_up(&screen->local, app);
    screen->onlooker.view = run_view_create(NULL);
    screen->local.run.copy = app->setup.copy;
    text_copy_printable(screen->room, sizeof screen->room, slice_of(room));
    app_push(app, &VERSUS, screen);
}
