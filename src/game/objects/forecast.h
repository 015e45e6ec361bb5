/* Where a ball will go, as a player would judge by eye. It changes nothing. */
#ifndef BREAKOUT_GAME_OBJECTS_FORECAST_H
#define BREAKOUT_GAME_OBJECTS_FORECAST_H

#include "game/game.h"

typedef struct Landing {
    Fixed x;
    int ticks;
} Landing;

/* How far across it will be after so many ticks, if only the side walls are in the way. */
Fixed forecast_x(const Game *game, const Object *object, int ticks);

/* Where it next comes down to the paddle, if only the side walls and the ceiling are in the way. */
Landing forecast_landing(const Game *game, const Object *ball);

typedef enum Target {
    TARGET_NOTHING,
    TARGET_BRICK,
    TARGET_SHIELDED_BOSS,
    TARGET_BOSS,
    TARGET_WEAK_POINT
} Target;

static inline bool target_takes_harm(Target target)
{
    return target != TARGET_NOTHING && target != TARGET_SHIELDED_BOSS;
}

enum { MOST_CORNERS = 8 };

/* A ball's way from the paddle to the first thing that it can harm, or else back down. */
typedef struct Course {
    Vector velocity;              /* as it leaves the paddle */
    Vector corners[MOST_CORNERS]; /* its start, each bounce while there is room, and its end */
    int corner_count;
    int ticks;     /* to its end */
    Target target; /* what it hits there */
    Span span;     /* the target's cells */
    BrickId brick; /* with TARGET_BRICK */
    Flight flight; /* straight, banked or bounced: the first two add to the combo */
} Course;

/* The course of a ball that will leave this place after `wait` ticks. */
Course forecast_course(const Game *game, Vector position, Vector velocity, int wait);

typedef struct Return {
    const Ball *ball; /* on the paddle, or else the next to come down; NULL if there is none */
    Landing landing;  /* in 0 ticks for a ball on the paddle */
    bool caught;      /* by the paddle where it is now; if not, `course` is empty */
    Course course;
} Return;

/* What the next return or serve will do if the paddle stays where it is. */
Return forecast_return(const Game *game, const Paddle *paddle);

#endif
