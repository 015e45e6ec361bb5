/* The paddle: half a row high, on the field's last row. */
#ifndef BREAKOUT_GAME_OBJECTS_PADDLE_H
#define BREAKOUT_GAME_OBJECTS_PADDLE_H

#include "game/input.h"
#include "game/objects/kinds.h"

/* What one player has done in a level. */
typedef struct Deeds {
    int returns, passes, bricks, capsules, misses;
} Deeds;

static inline void deeds_add(Deeds *sum, Deeds more)
{
    *sum =
        (Deeds){sum->returns + more.returns, sum->passes + more.passes, sum->bricks + more.bricks,
                sum->capsules + more.capsules, sum->misses + more.misses};
}

typedef struct Paddle {
    Object object; /* on whole columns, so that it hits exactly where it is seen */
    Fixed exact_x;
    int width, usual_width;
    int ticks_at_rest;
    bool broken; /* which costs a life */
    int lane;
    Fixed left, right; /* the ends of its lane */
    Input input;       /* of the tick in progress */
    int waited;        /* ticks of play since it last returned a ball */
    int help;          /* columns that it has been lent for the balls that it has missed */
    Deeds deeds;
} Paddle;

extern const KindInfo PADDLE_KIND;

/* Fits the paddle to its lane, at its usual width, after the number of lanes has changed. */
void paddle_fit_lane(Game *game, Paddle *paddle);

/* Repairs the paddle and gives it its usual width, as at the start of a life. */
void paddle_renew(Game *game, Paddle *paddle);

/* The nearest place for its centre that keeps it in its lane. */
Fixed paddle_within_lane(const Paddle *paddle, Fixed x);

/* Follows this tick's input. */
void paddle_move(Game *game, Paddle *paddle);

/* Where its centre will be after paddle_move. */
Fixed paddle_next_x(const Game *game);

/* Adds columns or takes them away, within limits. */
void paddle_resize(Game *game, Paddle *paddle, int columns);

/* An attack takes columns away, and breaks a paddle that has none to spare. */
void paddle_damage(Game *game, Paddle *paddle, int columns);

/* A ghost paddle that has come to rest touches nothing. */
bool paddle_is_faded(const Game *game, const Paddle *paddle);

/* The paddle that touches the object, or NULL. If two do, the object's centre picks the lane. */
Paddle *paddle_touching(const Game *game, const Object *object);

/* The height of the centre of a ball that rests on it. */
Fixed paddle_rest_y(const Paddle *paddle);

/*
 * The velocity of a ball that lands `offset` from the centre. One that lands exactly on the centre
 * goes to the side given by the sign of `drift`.
 */
Vector paddle_deflection(const Game *game, const Paddle *paddle, Fixed offset, Fixed drift);

#endif
