/* A field that several people defend, from other processes or from this keyboard. */
#include "app/ui/question.h"
#include "club/team_log.h"
#include "screens/play/local_player.h"
#include "screens/screens.h"
#include "screens/together/team_sheet.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_UNSEEN = SECONDS(1) / 2, /* a link that is later than this has stalled */
    LONGEST_IDLE = SECONDS(20),
    MOST_TICKS_SHOWN = 12, /* at once; the effects of any more are left out */
    GLIDE_PERCENT = 55,    /* a lane is short, and a glide at full speed would cross it at once */
};

/* One of the people at this terminal. */
typedef struct Seat {
    int ticket;
    Line name;
    Line last_input;
    bool steering; /* their last input was to move */
} Seat;

typedef struct Together {
    LocalPlayer local; /* the last seat's controls */
    Steering letters;  /* the first seat's, when there are two */
    Seat seats[2];
    int seat_count;
    Autosave autosave;
    Team team;
    TeamLog log;
    LaneLabels labels;
    Scores scores;  /* once the game is over */
    int depth;      /* of this screen */
    int tick_heard; /* the team's ticks when input was last sent */
    Micros next_heartbeat;
    bool away;
    bool choosing; /* the ascent's screens are on top */
} Together;

static int own_lane(const Together *together, int seat)
{
    return team_find(&together->team, together->seats[seat].ticket);
}

static void store(Together *together, App *app, TeamNews news)
{
    Autosave *autosave = &together->autosave;
    if (news == TEAM_NEW_GAME)
        *autosave = autosave_begin(autosave->run, app->profile);
    else if (news == TEAM_NEXT_LEVEL)
        autosave_reach_level(autosave);
    else if (news == TEAM_TICKED)
        autosave_tick(autosave);
    if (news == TEAM_TICKED && run_is_over(autosave->run) && run_level_is_done(autosave->run)) {
        autosave_finish(autosave);
        scores_destroy(&together->scores);
        together->scores = scores_load(app->profile, app->profile->setup.scores_in_club);
    }
}

/* Runs whatever has been added to the log. */
static void follow_log(Together *together, App *app)
{
    RunView *view = &together->local.view;
    int ticks = 0;
    for (Slice line; team_log_next(&together->log, &line);) {
        const TeamNews news = team_apply(&together->team, line);
        store(together, app, news);
        if (news == TEAM_TICKED && ++ticks <= MOST_TICKS_SHOWN)
            run_view_notice(view, app);
    }
    view->field.all_changed |= ticks > MOST_TICKS_SHOWN;
}

static void send_input(Together *together, int index, Input input, bool due)
{
    Seat *seat = &together->seats[index];
    if (together->seat_count > 1) {
        input.played_by = BY_SHARED_KEYS;
        if (local_player_method(&together->local) == METHOD_GLIDE && abs(input.steer) > UNIT / 8)
            input.steer = scaled(input.steer, GLIDE_PERCENT, 100);
    }
    const Line line = team_input_line(seat->ticket, input, together->away);
    /* Someone who was gone for long may have lost their lane. */
    if (due && own_lane(together, index) == NO_LANE)
        team_log_add(&together->log, line_format("join %d %s", seat->ticket, seat->name.text));
    if (due || input.steer != 0 || input.serve || strcmp(line.text, seat->last_input.text) != 0)
        team_log_add(&together->log, line);
    seat->last_input = line;
    seat->steering = input.steer != 0;
}

/* A glide ends with the lane, so that the next press turns the paddle and does not just stop it. */
static void end_glide(const Together *together, int seat, Steering *steering)
{
    const Game *game = together->local.run.game;
    const int lane = own_lane(together, seat);
    if (steering->method != METHOD_GLIDE || lane == NO_LANE || lane >= lane_count(game))
        return;
    const Paddle *paddle = game->paddles[lane];
    if (paddle_within_lane(paddle, paddle->exact_x + steering->direction) == paddle->exact_x)
        steering_stop(steering);
}

/* The controls are read once for each tick, and at once when a key sets a paddle moving. */
static void send_inputs(Together *together, App *app)
{
    LocalPlayer *local = &together->local;
    const bool due = app->now >= together->next_heartbeat;
    const bool moving = together->seats[0].steering || together->seats[1].steering;
    if (!due && together->tick_heard == together->team.ticks && (!local->input_pending || moving))
        return;
    end_glide(together, 0, &together->letters);
    end_glide(together, together->seat_count - 1, &local->steering);
    const Input input = local->run.source.take_input(local, &local->run);
    if (local->run.game->phase != PHASE_PLAYING)
        local->ticks_alone = 0;
    together->away = (app->depth > together->depth && !together->choosing) ||
                     local->unseen_ticks > LONGEST_UNSEEN || local->ticks_alone > LONGEST_IDLE;
    if (together->seat_count > 1) {
        Input other = input;
        other.steer = steering_input(&together->letters).steer;
        other.pointing = false;
        other.column = 0;
        send_input(together, 0, other, due);
    }
    send_input(together, together->seat_count - 1, input, due);
    together->tick_heard = together->team.ticks;
    if (due)
        together->next_heartbeat = app->now + TEAM_HEARTBEAT * (together->away ? 5 : 1);
    follow_log(together, app);
}

/* Every process keeps the team's time, which it takes from the last tick's line. */
static Micros tick_if_due(Together *together, App *app)
{
    const Team *team = &together->team;
    Ticker *ticker = &together->local.run.ticker;
    if (team->due <= app->now + 3 * TICK_TIME) /* anything later is of another clock */
        ticker->next = team->due;
    if (together->away || !team_needs_tick(team)) {
        ticker_stop(ticker);
        return app->now + TICK_TIME * (together->log.club ? 1 : 6);
    }
    if (ticker_take(ticker, app->now)) {
        team_log_add(&together->log, team_tick_line(team, ticker->next));
        follow_log(together, app);
        send_inputs(together, app);
    }
    return ticker_deadline(ticker);
}

static Line label_of(const Together *together, int lane, bool own)
{
    const Teammate *mate = &together->team.mates[lane];
    const int lag = mate->input.late_catch * 1000 / TICKS_PER_SECOND;
    if (mate->ticket == 0)
        return line_format("computer");
    if (!team_is_present(&together->team, lane))
        return line_format("computer for %s", own ? "you" : mate->name);
    if (own)
        return line_format("%s", together->seat_count > 1 ? mate->name : "you");
    return line_format(lag >= 100 ? "%s  %d ms" : "%s", mate->name, lag / 50 * 50);
}

static void stay(App *app)
{
    (void)app;
}

static void follow_team(Together *together, App *app)
{
    const Team *team = &together->team;
    LaneLabels *labels = &together->labels;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        labels->own[lane] =
            lane == own_lane(together, 0) || lane == own_lane(together, together->seat_count - 1);
        const Line label = label_of(together, lane, labels->own[lane]);
        app->needs_frame |= strcmp(label.text, labels->of[lane].text) != 0;
        labels->of[lane] = label;
    }
    const int chooser = team_chooser(team);
    const bool own_turn = chooser != NO_LANE && labels->own[chooser];
    if (together->choosing && !own_turn)
        app_pop_to(app, together->depth);
    if (own_turn && app->depth == together->depth)
        floor_result_open(app, &together->autosave, stay);
    together->choosing = own_turn;
}

static Micros update(void *state, App *app)
{
    Together *together = state;
    LocalPlayer *local = &together->local;
    const int ticks = together->team.ticks;
    follow_log(together, app);
    send_inputs(together, app);
    const Micros next = tick_if_due(together, app);
    app->needs_frame |= ticks != together->team.ticks;
    follow_team(together, app);
    visit_broadcast(app->visit, &local->run, app->now);
    if (together->away || !team_needs_tick(&together->team))
        visit_pause_broadcast(app->visit, &local->run);
    app->needs_frame |= visit_count_watchers(app->visit, app->now);
    run_view_animate(&local->view, app);
    return effects_are_moving(&local->view.effects) ? min_micros(next, app->now + TICK_TIME) : next;
}

/* The ascent's screens expect a choice to have been made by the time that this returns. */
static void choose(void *state, int choice)
{
    Together *together = state;
    const int lane = team_chooser(&together->team);
    if (lane != NO_LANE && together->labels.own[lane])
        team_log_add(&together->log,
                     line_format("choose %d %d", together->team.mates[lane].ticket, choice));
    follow_log(together, together->local.app);
}

static void pause_game(void *state, App *app)
{
    Together *together = state;
    if (!run_level_is_done(&together->local.run))
        pause_open(app, &together->local.view, NULL);
}

static bool steer_by_letter(Together *together, App *app, const Report *report)
{
    Steering *steering = &together->letters;
    const Key key = report->position | ' ';
    if (together->seat_count == 1 || report->kind != REPORT_KEY ||
        (key != 'a' && key != 'd' && key != 's'))
        return false;
    const Method method = local_player_method(&together->local);
    if (method != steering->method || (key == 's' && method == METHOD_GLIDE))
        *steering = (Steering){.method = method};
    if (key != 's')
        steering_press(steering, report->position, key == 'a' ? LEFTWARDS : RIGHTWARDS, app->now);
    together->local.input_pending = true;
    ticker_hurry(&together->local.run.ticker);
    return true;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Together *together = state;
    if (steer_by_letter(together, app, report))
        return;
    action = local_player_handle(&together->local, report);
    if (run_level_is_done(&together->local.run) && (action == ACTION_HOME || action == ACTION_BACK))
        home_open(app);
    else if (action == ACTION_PAUSE || action == ACTION_BACK)
        pause_game(together, app);
    else
        app_handle_common(app, action);
}

static void release_key(void *state, Key position)
{
    steering_release(&((Together *)state)->letters, position);
    local_player_release_key(state, position);
}

static void enter(void *state, App *app)
{
    Together *together = state;
    steering_stop(&together->letters);
    local_player_enter(state, app);
    together->next_heartbeat = 0;
}

static void cover(void *state, App *app)
{
    Together *together = state;
    enter(state, app);
    autosave_store(&together->autosave);
}

static Line advice_for(const Together *together)
{
    const Club *club = together->log.club;
    const Game *game = together->local.run.game;
    if (own_lane(together, 0) == NO_LANE)
        return line_format("You will get the next free lane");
    if (together->local.ticks_alone > LONGEST_IDLE)
        return line_format("Move to take your lane back");
    if (game->phase != PHASE_SERVING)
        return (Line){""};
    if (together->seat_count > 1 && local_player_method(&together->local) == METHOD_GLIDE)
        return line_format("Space serves; a/d glide, and s stops");
    return club && team_find(&together->team, 0) == 1
               ? line_format("Space serves; friends join room %s", club->own.team_room)
               : line_format("Space serves; aim at a friend to pass");
}

static void draw(void *state, App *app)
{
    Together *together = state;
    LocalPlayer *local = &together->local;
    Canvas *canvas = &app->canvas;
    const bool done = run_level_is_done(&local->run);
    local->hold_ticks = local->run.game->phase == PHASE_PLAYING ? together->team.hold : 0;
    local_player_draw(local, !done, "q quit");
    if (app_top(app)->state != together)
        return;
    const Line advice = advice_for(together);
    const Viewport viewport = run_view_viewport(&local->view, app);
    if (done) {
        draw_team_sheet(app, &together->team, &together->labels,
                        scores_table(&together->scores, &local->run.category));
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
    Together *together = state;
    int others = 0;
    for (int lane = 0; lane < MAX_LANES; lane++)
        others += together->team.mates[lane].ticket != 0 && !together->labels.own[lane];
    for (int seat = 0; seat < together->seat_count; seat++)
        team_log_add(&together->log, line_format("leave %d", together->seats[seat].ticket));
    team_log_close(&together->log, others == 0);
    visit_end_broadcast(app->visit);
    autosave_end(&together->autosave);
    scores_destroy(&together->scores);
    local_player_close(together, app);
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

static Together *together_create(App *app, int seats)
{
    Together *together = allocate(1, sizeof *together);
    LocalPlayer *local = &together->local;
    local_player_set_up(local, app);
    local->run.copy = app->setup.copy;
    local->run.source.choose = choose;
    local->view.labels = &together->labels;
    local->shares_keys = seats > 1;
    together->seat_count = seats;
    for (int i = 0; i < seats; i++)
        together->seats[i] = (Seat){random_between(&(Random){unique_number()}, 1, 99999999),
                                    .name = line_format("%s", seats == 1 ? app->visit->club.own.name
                                                              : i == 0   ? "a and d"
                                                                         : "arrows")};
    return together;
}

static void begin(Together *together, App *app)
{
    home_open(app);
    together->depth = app->depth + 1;
    app_push(app, &TOGETHER, together);
}

void together_open(App *app, Autosave *autosave, const char *room, int seats)
{
    Club *club = room ? visit_club(app->visit) : NULL;
    Together *together = together_create(app, seats);
    Run *run = &together->local.run;
    const Source source = run->source;
    *run = *autosave->run;
    *autosave->run = (Run){0};
    run->source = source;
    run->ticker = (Ticker){0};
    together->autosave = *autosave;
    together->autosave.run = run;
    together->team = team_begin(run);
    if (club)
        team_log_create(&together->log, club, room[0] ? room : club->own.name, run);
    else if (room)
        profile_warn(app->profile, &app->visit->club_failure);
    begin(together, app);
}

bool together_join(App *app, const char *room, const char *pack, int seats)
{
    Club *club = visit_club(app->visit);
    Presence member;
    if (!club || !team_find_room(club, room, pack, &member))
        return false;
    Together *together = together_create(app, seats);
    Run *run = &together->local.run;
    if (!team_log_open(&together->log, club, &member, run)) {
        local_player_close(together, app);
        free(together);
        return false;
    }
    together->team = team_begin(run);
    for (Slice line; team_log_next(&together->log, &line);)
        team_apply(&together->team, line);
    together->autosave = autosave_begin(run, app->profile);
    together->autosave.finished = run_is_over(run); /* it is not this player's game */
    begin(together, app);
    return true;
}
