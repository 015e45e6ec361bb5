/*
 * This process's part in a game that is played together. It adds the input of the one or two people
 * at this terminal to the game's log, runs what the log says, and keeps the game saved.
 */
#ifndef BREAKOUT_SCREENS_TOGETHER_LOCAL_TEAM_H
#define BREAKOUT_SCREENS_TOGETHER_LOCAL_TEAM_H

#include "club/team_log.h"
#include "run/autosave.h"
#include "screens/play/local_player.h"

/* One of the people at this terminal. */
typedef struct LocalMate {
    int ticket;
    Line name;
    Line last_input;
    bool steering; /* their last input was to move */
} LocalMate;

/* Do not move or copy a LocalTeam once it is set up. */
typedef struct LocalTeam {
    LocalPlayer local; /* the last person's controls */
    Steering letters;  /* the first person's, when there are two */
    LocalMate people[2];
    int count;
    Team team;
    TeamLog log;
    Autosave autosave;
    Scores scores;  /* once the game is over */
    int tick_heard; /* the team's ticks when input was last sent */
    Micros next_heartbeat;
    bool away; /* the computer is playing for these people */
} LocalTeam;

/* Call one of the next two afterwards. */
void local_team_set_up(LocalTeam *own, App *app, int people);

/* Takes over the game that `autosave` keeps. Nobody else can join until `log` is created. */
void local_team_adopt(LocalTeam *own, Autosave *autosave);

/* Catches up with this member's game. If that fails, there is nothing left to close. */
bool local_team_join(LocalTeam *own, Club *club, const Presence *member);
void local_team_close(LocalTeam *own);

/*
 * Does whatever is due, and returns when to be called again. While another screen has `covered` the
 * game, the computer looks after these people's lanes.
 */
Micros local_team_update(LocalTeam *own, bool covered);

/* Returns whether the report was one of the first person's keys. */
bool local_team_steer_by_letter(LocalTeam *own, const Report *report);

/* Whether someone at this terminal has the lane, which may be NO_LANE. */
bool local_team_has_lane(const LocalTeam *own, int lane);

/* Whether nobody here has touched the controls for so long that the computer has taken over. */
bool local_team_is_idle(const LocalTeam *own);

#endif
