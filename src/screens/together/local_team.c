#include "screens/together/local_team.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_UNSEEN = SECONDS(1) / 2, /* a link that is later than this has stalled */
    LONGEST_IDLE = SECONDS(20),
    MOST_TICKS_SHOWN = 12, /* at once; the effects of any more are left out */
    GLIDE_PERCENT = 55,    /* a lane is short, and a glide at full speed would cross it at once */
};

static int lane_of(const LocalTeam *own, int person)
{
    return team_find(&own->team, own->people[person].ticket);
}

static void keep_saved(LocalTeam *own, TeamNews news)
{
    Autosave *autosave = &own->autosave;
    Profile *profile = own->local.app->profile;
    if (news == TEAM_NEW_GAME)
        *autosave = autosave_begin(autosave->run, profile);
    else if (news == TEAM_NEXT_LEVEL)
        autosave_reach_level(autosave);
    else if (news == TEAM_TICKED)
        autosave_tick(autosave);
    if (news == TEAM_TICKED && run_is_over(autosave->run) && run_level_is_done(autosave->run)) {
        autosave_finish(autosave);
        scores_destroy(&own->scores);
        own->scores = scores_load(profile, profile->setup.scores_in_club);
    }
}

bool local_team_has_lane(const LocalTeam *own, int lane)
{
    return lane != NO_LANE && (lane == lane_of(own, 0) || lane == lane_of(own, own->count - 1));
}

bool local_team_is_idle(const LocalTeam *own)
{
    return own->local.ticks_alone > LONGEST_IDLE;
}

/* Runs whatever has been added to the log. */
static void follow_log(LocalTeam *own)
{
    RunView *view = &own->local.view;
    int ticks = 0;
    for (Slice line; team_log_next(&own->log, &line);) {
        const TeamNews news = team_apply(&own->team, line);
        keep_saved(own, news);
        if (news == TEAM_TICKED && ++ticks <= MOST_TICKS_SHOWN)
            run_view_notice(view, own->local.app);
    }
    view->field.all_changed |= ticks > MOST_TICKS_SHOWN;
}

static void send_input(LocalTeam *own, int person, Input input, bool due)
{
    LocalMate *mate = &own->people[person];
    if (own->count > 1) {
        input.played_by = BY_SHARED_KEYS;
        if (local_player_method(&own->local) == METHOD_GLIDE && abs(input.steer) > UNIT / 8)
            input.steer = scaled(input.steer, GLIDE_PERCENT, 100);
    }
    const Line line = team_input_line(mate->ticket, input, own->away);
    /* Someone who was gone for long may have lost their lane. */
    if (due && lane_of(own, person) == NO_LANE)
        team_log_add(&own->log, line_format("join %d %s", mate->ticket, mate->name.text));
    if (due || input.steer != 0 || input.serve || strcmp(line.text, mate->last_input.text) != 0)
        team_log_add(&own->log, line);
    mate->last_input = line;
    mate->steering = input.steer != 0;
}

/* A glide ends with the lane, so that the next press turns the paddle and does not just stop it. */
static void end_glide(const LocalTeam *own, int person, Steering *steering)
{
    const Game *game = own->local.run.game;
    const int lane = lane_of(own, person);
    if (steering->method != METHOD_GLIDE || lane == NO_LANE || lane >= lane_count(game))
        return;
    const Paddle *paddle = game->paddles[lane];
    if (paddle_within_lane(paddle, paddle->exact_x + steering->direction) == paddle->exact_x)
        steering_stop(steering);
}

/* The controls are read once for each tick, and at once when a key sets a paddle moving. */
static void send_inputs(LocalTeam *own, bool covered)
{
    LocalPlayer *local = &own->local;
    const Micros now = local->app->now;
    const bool due = now >= own->next_heartbeat;
    const bool moving = own->people[0].steering || own->people[1].steering;
    if (!due && own->tick_heard == own->team.ticks && (!local->input_pending || moving))
        return;
    end_glide(own, 0, &own->letters);
    end_glide(own, own->count - 1, &local->steering);
    const Input input = local->run.source.take_input(local, &local->run);
    if (local->run.game->phase != PHASE_PLAYING)
        local->ticks_alone = 0;
    own->away = covered || local->unseen_ticks > LONGEST_UNSEEN || local_team_is_idle(own);
    if (own->count > 1) {
        Input other = input;
        other.steer = steering_input(&own->letters).steer;
        other.pointing = false;
        other.column = 0;
        send_input(own, 0, other, due);
    }
    send_input(own, own->count - 1, input, due);
    own->tick_heard = own->team.ticks;
    if (due)
        own->next_heartbeat = now + TEAM_HEARTBEAT * (own->away ? 5 : 1);
    follow_log(own);
}

/* Every process keeps the team's time, which it takes from the last tick's line. */
static Micros tick_if_due(LocalTeam *own, bool covered)
{
    const Team *team = &own->team;
    const Micros now = own->local.app->now;
    Ticker *ticker = &own->local.run.ticker;
    if (team->due <= now + 3 * TICK_TIME) /* anything later is of another clock */
        ticker->next = team->due;
    if (own->away || !team_needs_tick(team)) {
        ticker_stop(ticker);
        return now + TICK_TIME * (own->log.club ? 1 : 6);
    }
    if (ticker_take(ticker, now)) {
        team_log_add(&own->log, team_tick_line(team, ticker->next));
        follow_log(own);
        send_inputs(own, covered);
    }
    return ticker_deadline(ticker);
}

/* The ascent's screens expect a choice to have been made by the time that this returns. */
static void choose(void *state, int choice)
{
    LocalTeam *own = state;
    const int lane = team_chooser(&own->team);
    if (local_team_has_lane(own, lane))
        team_log_add(&own->log, line_format("choose %d %d", own->team.mates[lane].ticket, choice));
    follow_log(own);
}

bool local_team_steer_by_letter(LocalTeam *own, const Report *report)
{
    Steering *steering = &own->letters;
    const Key key = report->position | ' ';
    if (own->count == 1 || report->kind != REPORT_KEY || (key != 'a' && key != 'd' && key != 's'))
        return false;
    const Method method = local_player_method(&own->local);
    if (method != steering->method || (key == 's' && method == METHOD_GLIDE))
        *steering = (Steering){.method = method};
    if (key != 's')
        steering_press(steering, report->position, key == 'a' ? LEFTWARDS : RIGHTWARDS,
                       own->local.app->now);
    own->local.input_pending = true;
    ticker_hurry(&own->local.run.ticker);
    return true;
}

Micros local_team_update(LocalTeam *own, bool covered)
{
    follow_log(own);
    send_inputs(own, covered);
    return tick_if_due(own, covered);
}

void local_team_set_up(LocalTeam *own, App *app, int people)
{
    static const char *const KEYS[] = {"a and d", "arrows"};
    LocalPlayer *local = &own->local;
    local_player_set_up(local, app);
    local->run.copy = app->setup.copy;
    local->run.source.choose = choose;
    local->shares_keys = people > 1;
    own->count = people;
    for (int i = 0; i < people && i < COUNT_OF(KEYS); i++)
        own->people[i] = (LocalMate){
            random_between(&(Random){unique_number()}, 1, 99999999),
            .name = line_format("%s", people > 1 ? KEYS[i] : app->visit->club.own.name)};
}

void local_team_adopt(LocalTeam *own, Autosave *autosave)
{
    Run *run = &own->local.run;
    const Source source = run->source;
    *run = *autosave->run;
    *autosave->run = (Run){0};
    run->source = source;
    run->ticker = (Ticker){0};
    own->autosave = *autosave;
    own->autosave.run = run;
    own->team = team_begin(run);
}

bool local_team_join(LocalTeam *own, Club *club, const Presence *member)
{
    App *app = own->local.app;
    Run *run = &own->local.run;
    if (!team_log_open(&own->log, club, member, run)) {
        local_player_close(&own->local, app);
        return false;
    }
    own->team = team_begin(run);
    for (Slice line; team_log_next(&own->log, &line);)
        team_apply(&own->team, line);
    own->autosave = autosave_begin(run, app->profile);
    own->autosave.finished = run_is_over(run); /* it is not this player's game */
    return true;
}

void local_team_close(LocalTeam *own)
{
    int others = 0;
    for (int lane = 0; lane < MAX_LANES; lane++)
        others += own->team.mates[lane].ticket != 0 && !local_team_has_lane(own, lane);
    for (int i = 0; i < own->count; i++)
        team_log_add(&own->log, line_format("leave %d", own->people[i].ticket));
    team_log_close(&own->log, others == 0);
    autosave_end(&own->autosave);
    scores_destroy(&own->scores);
    local_player_close(&own->local, own->local.app);
}
