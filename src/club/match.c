#include "club/match.h"

#include "bots/script.h"
#include "club/ladder.h"

#include <inttypes.h>

/* Fewer writes than ticks, and still smooth to follow. */
enum { TICKS_PER_BROADCAST = 2 };

static const Contestant *contestant_of(const MatchPlayer *player)
{
    return &player->match->log.room.seats[player - player->match->players];
}

static bool is_in_round(const MatchPlayer *player)
{
    const Match *match = player->match;
    const Room *room = &match->log.room;
    return match->stage == STAGE_ROUND && room->playing && room->round == match->round &&
           !contestant_of(player)->out;
}

static bool has_input(const void *context, const Run *run)
{
    return is_in_round(context) && !run_is_over(run);
}

static Input take_input(void *context, Run *run)
{
    MatchPlayer *player = context;
    Input input = player->source.take_input(player->source.context, run);
    input.hold = false;
    input.rows =
        min_int(contestant_of(player)->rows_received - player->rows_taken, MOST_WAITING_ROWS);
    player->rows_taken += input.rows;
    return input;
}

static Input ask_computer(void *context, Run *run)
{
    return amateur_input(context, run->game);
}

static void clear_players(Match *match)
{
    for (MatchPlayer *player = match->players; player < match->players + MAX_SEATS; player++) {
        broadcast_stop(&player->broadcast, match->log.club);
        live_feed_follow(&player->feed, 0, 0);
        run_end(&player->computer_run);
        *player = (MatchPlayer){.match = match};
    }
    if (match->own_run)
        match->own_run->source = match->own_source;
    match->viewed = NULL;
    match->log.club->own.game = 0;
}

static void begin_player(Match *match, int seat)
{
    const Room *room = &match->log.room;
    const Contestant *contestant = &room->seats[seat];
    Club *club = match->log.club;
    MatchPlayer *player = &match->players[seat];
    const uint64_t seed = room->seed + (uint64_t)room->round;
    const uint64_t game = random_next(&(Random){seed * MAX_SEATS + (uint64_t)seat}) | 1;
    if (contestant->who.id != club->own.id || contestant->gone) {
        Presence rival = {0};
        if (match->log.watching && !contestant->computer)
            club_read_presence(club, contestant->who.id, &rival);
        live_feed_follow(&player->feed, contestant->who.id, rival.refuses_watchers ? 0 : game);
        return;
    }
    player->computer = amateur_new(STRENGTHS[room->strength].skill, game);
    player->source = contestant->computer
                         ? (Source){.take_input = ask_computer, .context = &player->computer}
                         : match->own_source;
    player->run = contestant->computer ? &player->computer_run : match->own_run;
    player->run->source =
        (Source){.has_input = has_input,
                 .take_input = take_input,
                 .context = player,
                 .script = contestant->computer ? SCRIPT_NAMES[SCRIPT_AMATEUR] : NULL};
    versus_round_begin(player->run, seed);
    broadcast_start(&player->broadcast, club, game);
    broadcast_update(&player->broadcast, player->run, 0);
    if (!contestant->computer) {
        match->own_seat = seat;
        club->own.game = room_is_private(match->log.name) ? 0 : game;
    }
}

static void begin_round(Match *match, Micros now)
{
    clear_players(match);
    match->round = match->log.room.round;
    match->own_seat = NOBODY;
    for (int seat = 0; seat < match->log.room.seat_count; seat++)
        begin_player(match, seat);
    club_announce(match->log.club);
    match->stage = STAGE_COUNTDOWN;
    match->stage_ends = now + COUNTDOWN_TIME;
}

/* Someone who comes in during a round sees it as it stands, with no countdown. */
static void catch_up(Match *match)
{
    match->matches_seen = match->log.room.matches;
    clear_players(match);
    if (match->log.room.playing) {
        begin_round(match, 0);
        match->stage = STAGE_ROUND;
    }
}

bool match_open(Match *match, Club *club, const char *room, bool ranked, Run *own_run, Error *error)
{
    *match = (Match){
        .own_run = own_run, .own_source = own_run->source, .ready_by = NEVER, .own_seat = NOBODY};
    if (!room_log_open(&match->log, club, room, ranked, error))
        return false;
    catch_up(match);
    return true;
}

bool match_watch(Match *match, Club *club, const char *room)
{
    *match = (Match){.ready_by = NEVER, .own_seat = NOBODY};
    if (!room_log_watch(&match->log, club, room))
        return false;
    catch_up(match);
    return true;
}

void match_close(Match *match)
{
    if (!match->log.watching)
        match_forfeit(match);
    clear_players(match);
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

/* A person who wins by a forfeit enters the result, but the computers leave with their host. */
void match_forfeit(Match *match)
{
    const Room *room = &match->log.room;
    const Club *club = match->log.club;
    const bool against_computers = room->playing && room->seats[0].who.id == club->own.id &&
                                   room->seats[1].computer && room->seats[0].who.ranked;
    room_log_add(&match->log, "leave %" PRIu64, club->own.id);
    if (against_computers && !room->playing)
        ladder_add(&club->folder, room->seats[1].who.name, room->seats[0].who.name,
                   &match->failure);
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

bool match_is_on(const Match *match, Micros now)
{
    return match->stage != STAGE_WAITING ||
           (now < match->verdict_ends && match->log.room.winner != NOBODY);
}

int match_round_shown(const Match *match)
{
    const Room *room = &match->log.room;
    return room->rounds_played + (room->playing && room->round == match->round);
}

Run *match_run(Match *match, int seat)
{
    MatchPlayer *player = &match->players[seat];
    return player->run ? player->run : live_feed_run(&player->feed);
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
    if (match->stage != STAGE_WAITING)
        match->verdict_ends = now + RESULT_TIME;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        match->players[seat].skipped = live_feed_poll(&match->players[seat].feed, match->log.club);
        Run *run = match_run(match, seat);
        while (run && run != match->own_run && run != match->viewed && run_tick_if_due(run, now))
            continue;
    }
    return changed || match->stage != before;
}

void match_report(Match *match)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        MatchPlayer *player = &match->players[seat];
        if (!player->run)
            continue;
        const int rows =
            min_int(player->run->game->versus.sent - player->rows_passed_on, MOST_WAITING_ROWS);
        player->rows_passed_on += rows;
        if (rows > 0)
            room_log_add(&match->log, "rows %d %d %d", match->round, seat, rows);
        if (is_in_round(player) && run_is_over(player->run))
            room_log_add(&match->log, "out %d %d", match->round, seat);
        broadcast_update(&player->broadcast, player->run,
                         is_in_round(player) ? TICKS_PER_BROADCAST : 0);
    }
}
