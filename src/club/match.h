/*
 * Versus, as one member's process takes part in it. The process plays its own player's run and
 * those of the computers that it hosts, and follows the others. Only rows cross between the runs.
 */
#ifndef BREAKOUT_CLUB_MATCH_H
#define BREAKOUT_CLUB_MATCH_H

#include "club/broadcast.h"
#include "club/room_log.h"

#define RESULT_TIME MILLIS(3000)
#define COUNTDOWN_TIME MILLIS(3000)
#define TIME_TO_GET_READY MILLIS(60000) /* counted from when someone else is ready */

typedef enum MatchStage {
    STAGE_WAITING, /* for all to be ready */
    STAGE_COUNTDOWN,
    STAGE_ROUND,
    STAGE_RESULT, /* of a round that is not the last */
} MatchStage;

typedef struct Match Match;

/* The person or computer in one seat, whose run is either played here or followed. */
typedef struct MatchPlayer {
    Match *match;
    Run *run;      /* if it is played here */
    Source source; /* of the paddle's moves, if it is played here */
    Broadcast broadcast;
    int rows_taken, rows_passed_on;
    Run computer_run;
    Amateur computer;
    LiveFeed feed;
    bool skipped; /* the last update jumped over some of the feed's ticks */
} MatchPlayer;

/* Do not move or copy a Match once it is open. */
struct Match {
    RoomLog log;
    Run *own_run;
    Source own_source;
    MatchStage stage;
    Micros stage_ends;
    Micros verdict_ends; /* after the last round */
    Micros ready_by;     /* or NEVER, while nobody waits for this player */
    int round;           /* the round of the room that the runs belong to */
    const Run *viewed;   /* a run that the caller ticks besides its own; may be NULL */
    int own_seat;        /* or NOBODY, for someone who came in during the match */
    int matches_seen;
    MatchPlayer players[MAX_SEATS];
    FileError failure; /* from writing the ladder */
};

/* `own_run` needs only its source, which the match takes over until it is closed. */
bool match_open(Match *match, Club *club, const char *room, bool ranked, Run *own_run,
                Error *error);

/* Follows every seat of the room's matches, and takes none. It fails if there is no such room. */
bool match_watch(Match *match, Club *club, const char *room);
void match_close(Match *match);

void match_say_ready(Match *match);
void match_set_computers(Match *match, int count, RivalStrength strength);
void match_forfeit(Match *match);

/*
 * Reads the room, and ticks every run but the player's own. The caller ticks the player's run, and
 * then calls match_report. Returns whether the room or the stage may have changed.
 */
bool match_update(Match *match, Micros now);
void match_report(Match *match);

/* Whether there is a match to show: one in play, or one whose result is still on show. */
bool match_is_on(const Match *match, Micros now);

/* The number of the round that is on show, from 1. A round's result still counts as that round. */
int match_round_shown(const Match *match);

/* NULL if nothing of that seat's run has arrived yet. */
Run *match_run(Match *match, int seat);

#endif
