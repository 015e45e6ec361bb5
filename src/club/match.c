#include "club/match.h"

#include "club/ladder.h"

#include <inttypes.h>

/* Fewer writes than ticks, and still smooth to follow. */
enum { TICKS_PER_BROADCAST = 2 };

static const Contestant *contestant_of(const MatchPlayer *field)
{
    return &field->match->log.room.seats[field - field->match->fields];
}

static bool is_in_round(const MatchPlayer *field)
{
    const Match *match = field->match;
    const Room *room = &match->log.room;
    return match->stage == STAGE_ROUND && room->playing && room->round == match->round &&
           !contestant_of(field)->out;
}

static bool has_input(const void *context, const Run *run)
{
    return is_in_round(context) && !run_is_over(run);
}

static Input take_input(void *context, Run *run)
{
    MatchPlayer *field = context;
    Input input = field->player.take_input(field->player.context, run);
    input.hold = false;
    input.rows =
        min_int(contestant_of(field)->rows_received - field->rows_taken, MOST_WAITING_ROWS);
    field->rows_taken += input.rows;
    return input;
}

static Input ask_computer(void *context, Run *run)
{
    return amateur_input(context, run->game);
}

static void clear_fields(Match *match)
{
    for (MatchPlayer *field = match->fields; field < match->fields + MAX_SEATS; field++) {
        broadcast_stop(&field->broadcast, match->log.club);
        live_feed_follow(&field->feed, 0, 0);
        run_end(&field->computer_run);
        *field = (MatchPlayer){.match = match};
    }
    match->own_run->source = match->own_source;
    match->log.club->own.game = 0;
}

static void begin_field(Match *match, int seat)
{
    const Room *room = &match->log.room;
    const Contestant *contestant = &room->seats[seat];
    Club *club = match->log.club;
    MatchPlayer *field = &match->fields[seat];
    const uint64_t seed = room->seed + (uint64_t)room->round;
    const uint64_t game = random_next(&(Random){seed * MAX_SEATS + (uint64_t)seat}) | 1;
    if (contestant->who.id != club->own.id || contestant->gone) {
        live_feed_follow(&field->feed, contestant->who.id, game);
        return;
    }
    field->computer = amateur_new(STRENGTHS[room->strength].skill, game);
    field->player = contestant->computer
                        ? (Source){.take_input = ask_computer, .context = &field->computer}
                        : match->own_source;
    field->run = contestant->computer ? &field->computer_run : match->own_run;
    field->run->source =
        (Source){.has_input = has_input, .take_input = take_input, .context = field};
    versus_round_begin(field->run, seed);
    broadcast_start(&field->broadcast, club, game);
    broadcast_update(&field->broadcast, field->run, 0);
    if (!contestant->computer) {
        match->own_seat = seat;
        club->own.game = game;
    }
}

static void begin_round(Match *match, Micros now)
{
    clear_fields(match);
    match->round = match->log.room.round;
    match->own_seat = NOBODY;
    for (int seat = 0; seat < match->log.room.seat_count; seat++)
        begin_field(match, seat);
    club_announce(match->log.club);
    match->stage = STAGE_COUNTDOWN;
    match->stage_ends = now + COUNTDOWN_TIME;
}

bool match_open(Match *match, Club *club, const char *room, bool ranked, Run *own_run, Error *error)
{
    *match = (Match){
        .own_run = own_run, .own_source = own_run->source, .ready_by = NEVER, .own_seat = NOBODY};
    if (!room_log_open(&match->log, club, room, ranked, error))
        return false;
    match->matches_seen = match->log.room.matches;
    clear_fields(match);
    return true;
}

void match_close(Match *match)
{
    clear_fields(match);
    room_log_close(&match->log);
}

void match_say_ready(Match *match)
{
    room_log_add(&match->log, "ready %" PRIu64 " %" PRIu64, match->log.club->own.id,
                 unique_number());
}

void match_set_computers(Match *match, int count, RivalStrength strength)
{
    room_log_add(&match->log, "computers %d %s", count, STRENGTHS[strength].name);
}

void match_forfeit(Match *match)
{
    room_log_add(&match->log, "leave %" PRIu64, match->log.club->own.id);
}

/* Only the process that played the winner does this, so that each result is entered once. */
static void enter_result(Match *match)
{
    const Room *room = &match->log.room;
    if (room->matches == match->matches_seen)
        return;
    match->matches_seen = room->matches;
    if (room->winner == NOBODY)
        return;
    const Contestant *winner = &room->seats[room->winner];
    for (const Contestant *loser = room->seats; loser < room->seats + room->seat_count; loser++) {
        if (winner->who.id == match->log.club->own.id && winner->who.ranked && loser->who.ranked &&
            loser != winner)
            ladder_add(&match->log.club->folder, winner->who.name, loser->who.name,
                       &match->failure);
    }
}

static void follow_stage(Match *match, Micros now)
{
    const Room *room = &match->log.room;
    const bool new_round = room->round != match->round;
    if (!room->playing || room->closed) {
        match->stage = STAGE_WAITING;
    } else if (new_round && (room->rounds_played == 0 || match->stage == STAGE_WAITING ||
                             (match->stage == STAGE_RESULT && now >= match->stage_ends))) {
        begin_round(match, now);
    } else if (new_round && match->stage != STAGE_RESULT) {
        match->stage = STAGE_RESULT;
        match->stage_ends = now + RESULT_TIME;
    } else if (match->stage == STAGE_COUNTDOWN && now >= match->stage_ends) {
        match->stage = STAGE_ROUND;
    }
}

Run *match_run(Match *match, int seat)
{
    MatchPlayer *field = &match->fields[seat];
    return field->run ? field->run : live_feed_run(&field->feed);
}

static bool keeps_others_waiting(const Match *match)
{
    const Room *room = &match->log.room;
    const int own = room_find_occupant(room, match->log.club->own.id);
    bool anyone_ready = false;
    for (int i = 0; i < room->occupant_count; i++)
        anyone_ready |= room->occupants[i].ready;
    return anyone_ready && own != NOBODY && !room->occupants[own].ready;
}

bool match_update(Match *match, Micros now)
{
    const MatchStage before = match->stage;
    match->ready_by =
        keeps_others_waiting(match) ? min_micros(match->ready_by, now + TIME_TO_GET_READY) : NEVER;
    if (now >= match->ready_by)
        match_forfeit(match);
    const bool changed = room_log_update(&match->log, now);
    enter_result(match);
    follow_stage(match, now);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        live_feed_poll(&match->fields[seat].feed, match->log.club);
        Run *run = match_run(match, seat);
        while (run && run != match->own_run && run_tick_if_due(run, now))
            continue;
    }
    return changed || match->stage != before;
}

void match_report(Match *match)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        MatchPlayer *field = &match->fields[seat];
        if (!field->run)
            continue;
        const int rows =
            min_int(field->run->game->versus.sent - field->rows_passed_on, MOST_WAITING_ROWS);
        field->rows_passed_on += rows;
        if (rows > 0)
            room_log_add(&match->log, "rows %d %d %d", match->round, seat, rows);
        if (is_in_round(field) && run_is_over(field->run))
            room_log_add(&match->log, "out %d %d", match->round, seat);
        broadcast_update(&field->broadcast, field->run,
                         is_in_round(field) ? TICKS_PER_BROADCAST : 0);
    }
}
