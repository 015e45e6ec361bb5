/* The ball: how it is served, flies, bounces and is lost. */
#ifndef BREAKOUT_GAME_OBJECTS_BALL_H
#define BREAKOUT_GAME_OBJECTS_BALL_H

#include "game/ascent/trigger.h"
#include "game/engine/grid.h"
#include "game/objects/kinds.h"

enum { MAX_BALLS = 256 };

/* How a ball has fared since it left the paddle, which decides the combo. */
typedef enum Flight {
    FLIGHT_STRAIGHT,
    FLIGHT_BANKED,  /* it was angled off a side wall, and is still going up */
    FLIGHT_BOUNCED, /* off something else that it did not harm */
    FLIGHT_SCORED,
} Flight;

typedef struct Ball {
    Object object;
    Fixed speed;  /* the length of its velocity */
    bool held;    /* it rides on the paddle, */
    Fixed offset; /* this far from the centre */
    int lane;     /* of the paddle that it last left, or rides on */
    int passes;   /* in a row, from one paddle to another */
    Fixed drift;  /* its speed across as it left that paddle */

    Flight flight;
    Trip trip;        /* in an ascent */
    int hits_before;  /* the level's hits, by any means, when it left the paddle */
    int top_hits;     /* that it has made from above since then */
    bool guided;      /* the rescue aimed it, and it has hit nothing since */
    int pierce;       /* the bricks that it will cut through */
    int charges;      /* the bricks that it will make explode */
    int idle_bounces; /* since it last did damage */
    int idle_ticks;   /* since it last did damage, or met or left the paddle */
    bool missed;      /* it has passed the paddle's top, */
    Fixed miss_x;     /* at this place, */
    int waited;       /* and has waited there for this many ticks */
} Ball;

extern const KindInfo BALL_KIND;

/* Each does nothing when there is no room for another ball. */
Ball *ball_launch(Game *game, Vector position, Vector direction);
void ball_put_on_paddle(Game *game, int lane);
void ball_add_twin(Game *game, const Ball *ball, int side);
ObjectCallback ball_split;

/*
 * Runs for every ball after the paddles have moved and before any ball does. It sets the speed,
 * carries or serves a held ball, and takes back one that has long done nothing.
 */
ObjectCallback ball_prepare;

/* Points the ball in this direction, adjusted so that it never flies close to either axis. */
void ball_aim(Ball *ball, Vector direction);

/* The one nearest to the bottom, or NULL if there is none. */
const Ball *ball_lowest(const Game *game);

bool ball_overlaps_solid(const Ball *ball, const Grid *grid);

#endif
