/* One level against the clock, from a start that is the same for everyone. */
#ifndef BREAKOUT_RUN_RACE_H
#define BREAKOUT_RUN_RACE_H

#include "bots/script.h"
#include "run/run.h"

enum { RACE_STEPS = 240, LONGEST_RACE = SECONDS(30 * 60) };

/*
 * The longest that a missed ball may wait for a slow link: normally, and while the screen is late.
 */
enum { LONGEST_RACE_CATCH = SECONDS(1) / 3, LONGEST_RACE_UNSEEN = SECONDS(1) };

/* The first 64 bits of the text's SHA-256 hash. */
uint64_t hash_of_text(Slice text);
uint64_t hash_of_level(const Level *level);

/* A level whose rows keep coming cannot be raced, nor can one that is made anew for each game. */
bool race_is_possible(const LevelSet *set, int index, Error *error);

/* The level and the player that a race begins with. The holder destroys the level. */
typedef struct RaceStart {
    Level level;
    Player player;
} RaceStart;

RaceStart race_start(const LevelSet *set, int index, Difficulty difficulty);

/* Opens a recording's levels: its built-in pack if it has one, or else just its first level. */
bool race_levels_of(Slice recording, LevelSet *set, Player *first, Error *error);

/* From 0 to RACE_STEPS, by the bricks that are broken or the harm to a boss. */
int race_steps_done(const Game *game);

/* How a race has gone. Its clock starts with the first serve, and then counts every tick. */
typedef struct Pace {
    int ticks;
    int steps;                   /* the most that it has reached; RACE_STEPS once it is cleared */
    int reached[RACE_STEPS + 1]; /* the clock when each step was first reached */
} Pace;

/* Call after each tick, up to the one that ends the level. */
void pace_follow(Pace *pace, const Game *game);
int pace_steps_at(const Pace *pace, int ticks);

/* The ticks by which `own` leads a rival who has finished. It is negative when it trails. */
int pace_lead(const Pace *own, const Pace *rival);

/* Replays the level in a recording of any game in which it was cleared by the real rules. */
bool pace_of_rival(Pace *pace, Slice recording, const RaceStart *start, Error *error);

/*
 * As pace_of_rival, but only for a recording that may enter a table. It must have been played by a
 * person, from exactly this start, at full speed, and within the limits above.
 */
bool pace_of_record(Pace *pace, Slice recording, const RaceStart *start, Error *error);

/* A script's race. Its lives do not run out, so a lost ball costs it only time. */
Bytes race_by_script(const LevelSet *set, const RaceStart *start, ScriptKind script);

/* In seconds, as in "41.25". */
Line race_time(int64_t ticks);

#endif
