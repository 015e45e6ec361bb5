/*
 * One game, from its first level to its end. It has its own clock and its own source of input, and
 * knows nothing of the screen, so a process can hold any number of them.
 */
#ifndef BREAKOUT_RUN_RUN_H
#define BREAKOUT_RUN_RUN_H

#include "levels/level_set.h"
#include "run/recording/copy.h"
#include "run/recording/recorder.h"
#include "run/ticker.h"

typedef struct Run Run;

/* Where a run's input comes from: a player's controls, the autopilot, or a recording. */
typedef struct Source {
    /* While this is false, no tick runs. It is NULL for a source that always has input. */
    bool (*has_input)(const void *context, const Run *run);
    Input (*take_input)(void *context, Run *run);
    void *context;
    const char *script; /* the name of the script that plays, or NULL for a person */

    /* Replaces take_input, for a source that gives the input of every lane. */
    Inputs (*take_inputs)(void *context, Run *run);
    /* If this is set, run_choose calls it instead of running a tick. */
    void (*choose)(void *context, int choice);
} Source;

struct Run {
    LevelSet set;
    Category category;
    uint64_t id;        /* of a game that is stored, which no other game has */
    Assist assist;      /* for the next game; the present game's is in its category */
    Game *game;         /* the level in play */
    int levels_entered; /* it changes whenever `game` is replaced */
    int ticks_since_end;
    Source source;
    Ticker ticker;
    Recorder recorder;
    RecordingCopy *copy; /* a file that follows the recording, or NULL */
    bool played;         /* a ball has been served */
};

/* The date's digits, as in 20000131. */
uint64_t seed_of_date(const char *date);

/* The seed that a game of this set will use, if the caller offers the given seed. */
uint64_t run_seed(const LevelSet *set, uint64_t offered);

/*
 * Returns the offered player with the set's edition. In an ascent, a player with no tier gets the
 * first tier and kit, with all perks open.
 */
Player run_first_player(const LevelSet *set, Player offered);

/*
 * Takes the set over, and starts to record. The run must be zeroed, except for its source, copy and
 * assist.
 */
void run_begin(Run *run, LevelSet set, Player start);
void run_end(Run *run);

/* Starts a new recording, which the next level entered will begin. */
void run_start_recording(Run *run);

/* The recording so far, ended with a checksum. It is good until the next tick. */
Slice run_recording(Run *run);

/* Begins a new game of the same levels, from the one with this number. */
void run_again(Run *run, uint64_t seed, int level);

/* The category of a game of this set. `day` counts only if the set's seed is the date. */
Category category_of(const LevelSet *set, const Player *start, const char *day, Assist assist);

/* The rules for this player's next level. */
Rules category_rules(const Category *category, const Player *player);

/*
 * Marks the game as assisted, which moves it to a table such as "campaign (slow)". It does nothing
 * if the game has already had a stronger assist.
 */
void run_add_assist(Run *run, Assist assist);

void run_enter_level(Run *run, const Level *level, Player player, const Rules *rules);
void run_next_level(Run *run);

/* One tick, at once. */
void run_tick(Run *run);
void run_tick_with(Run *run, Inputs inputs);

/* Between the floors of an ascent: a tick whose only input is this choice. */
void run_choose(Run *run, int choice);

/* One tick, if the source has input and the run's clock says that it is due. */
bool run_tick_if_due(Run *run, Micros now);
bool run_has_input(const Run *run);

/* The level has been won or lost, and its result has shown for long enough. */
bool run_level_is_done(const Run *run);
bool run_is_over(const Run *run);

bool run_is_campaign(const Run *run);

/* Such as "4/30 Keep". */
Line run_caption(const Run *run);

#endif
