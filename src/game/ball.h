/* The ball: how it is served, flies, bounces and is lost. */
#ifndef BREAKOUT_GAME_BALL_H
#define BREAKOUT_GAME_BALL_H

#include "game/objects.h"

enum { MAX_BALLS = 256 };

typedef struct Ball {
    Object object;
    Fixed speed;      /* the length of its velocity */
    bool held;        /* it rides on the paddle, */
    Fixed offset;     /* this far from the centre */
    int idle_bounces; /* since it last did damage */
    bool missed;      /* it has passed the paddle's top, */
    Fixed miss_x;     /* at this place, */
    int waited;       /* and has waited there for this many ticks */
} Ball;

extern const KindInfo BALL_KIND;

/* Each returns NULL when there is no room for another ball. */
Ball *ball_launch(Game *game, Vector position, Vector direction);
Ball *ball_put_on_paddle(Game *game);

/* Sends it that way, or as near as it may fly: never close to either axis. */
void ball_aim(Ball *ball, Vector direction);

#endif
