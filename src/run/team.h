/*
 * A game that several processes play, worked out from the lines of its log. All read the same lines
 * in the same order, so all run the same ticks, and each has the whole recording. No process is in
 * charge: the first to find that a tick is due adds its line, and a second line for the same tick
 * is ignored. This module uses no file or clock. breakout(5) lists the lines.
 */
#ifndef BREAKOUT_RUN_TEAM_H
#define BREAKOUT_RUN_TEAM_H

#include "run/run.h"
#include "store/profile.h"

enum { NO_LANE = -1 };

/* A process adds a line at least this often while it plays, to show that it is there. */
#define TEAM_HEARTBEAT MILLIS(100)

typedef struct Teammate {
    int ticket; /* by which their lines name them; 0 if the lane is free */
    char name[PLAYER_NAME_SIZE];
    Input input; /* for the next tick; `steer` is all the distance that is still owed */
    int silent;  /* ticks since their last line */
    bool away;   /* they have paused, or their link has stalled */
    bool ready;  /* to go on from a level's result */
} Teammate;

typedef struct Team {
    Run *run;
    Teammate mates[MAX_LANES]; /* by lane */
    int ticks;
    Micros due;             /* when the next tick is */
    bool stirred;           /* something has changed that the next tick will show */
    int hold;               /* ticks for which the balls stay, after everyone has been away */
    int waited;             /* ticks for the others to be ready, or for a choice */
    Deeds deeds[MAX_LANES]; /* in the levels before this one */
} Team;

typedef enum TeamNews { TEAM_NO_NEWS, TEAM_TICKED, TEAM_NEXT_LEVEL, TEAM_NEW_GAME } TeamNews;

/* The log's first lines, which hold the game so far. */
Bytes team_heading(Run *run);

/*
 * The heading's length in bytes, read from the start of a log. It is 0 if the log is not playable.
 */
size_t team_heading_length(Slice start);

/* The run must be zeroed, but for its source and copy. */
bool team_read_heading(Run *run, Slice heading);

Team team_begin(Run *run);

/* A line that makes no sense, or comes too late, is ignored. */
TeamNews team_apply(Team *team, Slice line);

Line team_input_line(int ticket, Input input, bool away);

/* With the steering of the computer, for the lanes where nobody is present. */
Line team_tick_line(const Team *team, Micros next_due);

bool team_needs_tick(const Team *team);

/* Whether a person steers that lane just now. */
bool team_is_present(const Team *team, int lane);

/* Each returns a lane, or NO_LANE. */
int team_find(const Team *team, int ticket);
int team_chooser(const Team *team); /* whose turn it is between the floors of an ascent */

#endif
