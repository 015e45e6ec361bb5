/* A field that several people defend, from other processes or from this keyboard. */
#include "club/room.h"
#include "club/team_rooms.h"
#include "levels/library.h"
#include "screens/screens.h"
#include "screens/together/local_team.h"
#include "screens/together/team_sheet.h"

#include <stdlib.h>
#include <string.h>

typedef struct Together {
    LocalTeam own;
    LaneLabels labels;
    int depth;           /* of this screen */
    bool choosing;       /* the ascent's screens are on top */
    Line private_room;   /* empty if the game is open */
    uint64_t remembered; /* the last game whose private room has been stored */
} Together;

static Line label_of(const Together *together, int lane, bool own)
{
    const Teammate *mate = &together->own.team.mates[lane];
    const int lag = mate->input.late_catch * 1000 / TICKS_PER_SECOND;
    if (mate->ticket == 0)
        return line_format("computer");
    if (!team_is_present(&together->own.team, lane))
        return line_format("computer for %s", own ? "you" : mate->name);
    if (own)
        return line_format("%s", together->own.count > 1 ? mate->name : "you");
    return line_format(lag >= 100 ? "%s  %d ms" : "%s", mate->name, lag / 50 * 50);
}

static void stay(App *app)
{
    (void)app;
}

static void follow_team(Together *together, App *app)
{
    const Team *team = &together->own.team;
    LaneLabels *labels = &together->labels;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        labels->own[lane] = local_team_has_lane(&together->own, lane);
        const Line label = label_of(together, lane, labels->own[lane]);
        app->needs_frame |= strcmp(label.text, labels->of[lane].text) != 0;
        labels->of[lane] = label;
    }
    const bool own_turn = local_team_has_lane(&together->own, team_chooser(team));
    if (together->choosing && !own_turn)
        app_pop_to(app, together->depth);
    if (own_turn && app->depth == together->depth)
        floor_result_open(app, &together->own.autosave, stay);
    together->choosing = own_turn;
}

/* Each new game of the team has a new id, and is saved once a ball is served. */
static void remember_room(Together *together, App *app)
{
    const Run *run = &together->own.local.run;
    if (!run->played || run->id == together->remembered)
        return;
    together->remembered = run->id;
    private_room_remember(app->profile, run->id, together->private_room.text);
}

static void broadcast(LocalTeam *own, App *app)
{
    visit_broadcast(app->visit, &own->local.run, app->now);
    if (own->away || !team_needs_tick(&own->team))
        visit_pause_broadcast(app->visit, &own->local.run);
    app->needs_frame |= visit_count_watchers(app->visit, app->now);
}

static Micros update(void *state, App *app)
{
    Together *together = state;
    LocalPlayer *local = &together->own.local;
    const int ticks = together->own.team.ticks;
    const Micros next =
        local_team_update(&together->own, app->depth > together->depth && !together->choosing);
    app->needs_frame |= ticks != together->own.team.ticks;
    follow_team(together, app);
    if (together->private_room.text[0])
        remember_room(together, app);
    else
        broadcast(&together->own, app);
    run_view_animate(&local->view, app);
    return effects_are_moving(&local->view.effects) ? min_micros(next, app->now + TICK_TIME) : next;
}

static void pause_game(void *state, App *app)
{
    Together *together = state;
    if (!run_level_is_done(&together->own.local.run))
        pause_open(app, &together->own.local.view, NULL);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Together *together = state;
    if (local_team_steer_by_letter(&together->own, report))
        return;
    action = local_player_handle(&together->own.local, report);
    if (run_level_is_done(&together->own.local.run) &&
        (action == ACTION_HOME || action == ACTION_BACK))
        home_open(app);
    else if (action == ACTION_PAUSE || action == ACTION_BACK)
        pause_game(together, app);
    else
        app_handle_common(app, action);
}

static void release_key(void *state, Key position)
{
    steering_release(&((LocalTeam *)state)->letters, position);
    local_player_release_key(state, position);
}

static void enter(void *state, App *app)
{
    Together *together = state;
    steering_stop(&together->own.letters);
    local_player_enter(state, app);
    together->own.next_heartbeat = 0;
}

static void cover(void *state, App *app)
{
    Together *together = state;
    enter(state, app);
    autosave_store(&together->own.autosave);
}

static Line advice_for(const Together *together)
{
    const Club *club = together->own.log.club;
    const Game *game = together->own.local.run.game;
    if (team_find(&together->own.team, together->own.people[0].ticket) == NO_LANE)
        return line_format("You will get the next free lane");
    if (local_team_is_idle(&together->own))
        return line_format("Move to take your lane back");
    if (game->phase != PHASE_SERVING)
        return (Line){""};
    if (together->own.count > 1 && local_player_method(&together->own.local) == METHOD_GLIDE)
        return line_format("Space serves; a/d glide, and s stops");
    return club && team_find(&together->own.team, 0) == 1
               ? line_format("Space serves; friends join room %s", club->own.team_room)
               : line_format("Space serves; aim at a friend to pass");
}

static void draw(void *state, App *app)
{
    Together *together = state;
    LocalPlayer *local = &together->own.local;
    Canvas *canvas = &app->canvas;
    const bool done = run_level_is_done(&local->run);
    local->hold_ticks = local->run.game->phase == PHASE_PLAYING ? together->own.team.hold : 0;
    local_player_draw(local, !done, "q quit");
    if (app_top(app)->state != together)
        return;
    const Line advice = advice_for(together);
    const Viewport viewport = run_view_viewport(&local->view, app);
    if (done) {
        draw_team_sheet(app, &together->own.team, &together->labels,
                        scores_table(&together->own.scores, &local->run.category));
    } else if (advice.text[0]) {
        const int width = min_int(text_width(advice.text) + 4, viewport.field.width);
        const Rect row = {viewport.field.x + (viewport.field.width - width) / 2,
                          viewport_banner_row(&viewport) - 1, width, 1};
        canvas_panel(canvas, row, COLOUR_PANEL, OPAQUE * 7 / 8);
        canvas->capitals = canvas->look.charset == CHARSET_ASCII;
        draw_centred(canvas, row, row.y, INK(COLOUR_ACCENT), advice.text);
    }
}

static void on_close(void *state, App *app)
{
    visit_end_broadcast(app->visit);
    local_team_close(state);
}

static const ScreenType TOGETHER = {
    RUN_SCREEN,
    .never_stops = true,
    .steered = true,
    .enter = enter,
    .cover = cover,
    .handle = handle,
    .release_key = release_key,
    .interrupt = pause_game,
    .update = update,
    .draw = draw,
    .close = on_close,
};

static void push(Together *together, App *app)
{
    const char *room = app->visit->club.own.team_room;
    const bool is_private = room_is_private(room);
    together->private_room = line_format("%s", is_private ? room : "");
    together->own.local.view.labels = &together->labels;
    home_open(app);
    together->depth = app->depth + 1;
    app_push(app, &TOGETHER, together);
    /* Someone who looks for a game of this pack must find it even before its first update. */
    visit_say_doing(app->visit, is_private
                                    ? "together, in a private room"
                                    : category_label(&together->own.local.run.category).text);
}

static Line choose_room(App *app, const char *asked, uint64_t game)
{
    Line room = room_name(asked);
    if (!room.text[0])
        room = private_room_of(app->profile, game);
    if (room.text[0] && !room_is_private(room.text) &&
        roster_forbids(visit_roster(app->visit), room.text)) {
        FileError refusal = {0};
        path_format(&refusal.file, "%s", room.text);
        error_at(&refusal.error, 0, "the host does not allow that name, so the room has yours");
        profile_warn(app->profile, &refusal);
        room = (Line){""};
    }
    return room.text[0] ? room : line_format("%s", app->visit->club.own.name);
}

void together_open(App *app, Autosave *autosave, const char *room, int people)
{
    Club *club = room ? visit_club(app->visit) : NULL;
    Together *together = allocate(1, sizeof *together);
    Run *run = &together->own.local.run;
    local_team_set_up(&together->own, app, people);
    local_team_adopt(&together->own, autosave);
    if (club)
        team_log_create(&together->own.log, club, choose_room(app, room, run->id).text, run);
    else if (room)
        profile_warn(app->profile, &app->visit->club_failure);
    push(together, app);
}

bool together_join(App *app, const Presence *member, int people)
{
    Together *together = allocate(1, sizeof *together);
    local_team_set_up(&together->own, app, people);
    if (!local_team_join(&together->own, &app->visit->club, member)) {
        free(together);
        return false;
    }
    push(together, app);
    return true;
}

/* Under the lock, the second of two players who open a room at once finds the first one's game. */
static bool join_or_begin(App *app, LevelSet set, int level, const char *room, const char *pack,
                          int people)
{
    const Club *club = room ? visit_club(app->visit) : NULL;
    int lock = club ? club_folder_lock(&club->folder) : -1;
    Presence member;
    if (club && team_find_room(club, room, pack, &member)) {
        club_folder_unlock(&lock); /* catching up with a long game takes a while */
        if (together_join(app, &member, people)) {
            level_set_destroy(&set);
            return true;
        }
    }
    play_new_game(app, set, level);
    const bool shared = play_share(app, room, people);
    club_folder_unlock(&lock);
    return shared;
}

bool play_set_together(App *app, LevelSet set, int level, const char *room, int people)
{
    return join_or_begin(app, set, level, room, set.name, people);
}

void play_together(App *app, const char *room, int people)
{
    join_or_begin(app, library_built_in(DEFAULT_PACK), 1, room, "", people);
}
