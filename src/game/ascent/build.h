/*
 * The state of the player's perks on one floor. A build knows nothing of the field: it takes
 * triggers and says what a brick pays. So a copy of a build can try out a shot that has not been
 * made.
 */
#ifndef BREAKOUT_GAME_ASCENT_BUILD_H
#define BREAKOUT_GAME_ASCENT_BUILD_H

#include "game/ascent/handicap.h"
#include "game/setup/player.h"

enum { FIELD_COLUMNS = 60, BRICK_POINTS = 100, SKIP_POINTS = 20 };

/* No brick pays more, and no score is higher, so that neither can overflow. */
#define MOST_AWARD INT64_C(1000000000000000)
#define MOST_SCORE (1000 * MOST_AWARD)

typedef struct Build {
    Held slots[SLOTS];
    int waits[SLOTS]; /* the occasions that each has counted towards its next step */
    int handicaps;
    int free_slots, skips, rerolls, lives, combo;

    /* What the next triggers are compared with. */
    Traits last_way;    /* IS_LEFTWARD or 0 */
    Traits last_colour; /* of a first hit */
    int last_column;    /* likewise */
    bool has_returned, has_hit;
    Traits called;
} Build;

/* What a trigger did to each slot. */
typedef struct Reaction {
    int steps[SLOTS];
    int lost[SLOTS]; /* the steps that each perk lost by its mistake */
    int halved_by;   /* the handicaps that halved the streaks */
} Reaction;

typedef struct Award {
    int64_t points, multiplier;
    int64_t total;
    int64_t shares[SLOTS]; /* of the total, what each perk added to those before it */
} Award;

/* For the floor that the player is on. */
Build build_for(const Player *player);

/* The trigger's own traits, plus those found by comparing it with earlier triggers. */
Traits build_compare(const Build *build, Trigger trigger);

/* Steps and losses are triggers too, but lead to no further ones. So every chain is short. */
Reaction build_react(Build *build, Trigger trigger);
void build_lose_streaks(Build *build);

/* What a slot adds now to a brick that it pays for. */
Bonus build_bonus(const Build *build, int slot);
Award build_award(const Build *build, int points, Traits traits);

/* The traits of a return at this velocity, a landing after so many bricks, and a hit's column. */
Traits traits_of_return(Vector velocity);
Traits traits_of_landing(int bricks);
Traits traits_of_column(int column, int from_column);

#endif
