/* The hints of a new player's first levels. Each goes away once it has been followed. */
#ifndef BREAKOUT_SCREENS_PLAY_LESSONS_H
#define BREAKOUT_SCREENS_PLAY_LESSONS_H

#include "app/input/steering.h"
#include "view/ui/notices.h"

/* In the order in which they are taught. */
typedef enum Lesson {
    LESSON_MOVE,
    LESSON_SERVE,
    LESSON_AIM,
    LESSON_RUN,   /* for keys that report no release */
    LESSON_NUDGE, /* for any keys */
    LESSON_BANK,
    LESSON_COUNT,
} Lesson;

/* A zeroed one has nothing to teach. */
typedef struct Lessons {
    bool due[LESSON_COUNT];
} Lessons;

Lessons lessons_for_newcomer(void);

/* Call before every tick, with what the player is about to do. */
void lessons_follow(Lessons *lessons, const Game *game, const Steering *steering);

/* The first hint that is due and can be followed now, or an empty notice. */
Notice lessons_notice(const Lessons *lessons, const Game *game, const Look *look);

#endif
