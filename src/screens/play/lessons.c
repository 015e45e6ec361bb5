#include "screens/play/lessons.h"

#include <stdio.h>

/* One return that goes straight to a brick may be luck. */
enum { AIMED_RETURNS = 2 };

Lessons lessons_for_newcomer(void)
{
    Lessons lessons;
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++)
        lessons.due[lesson] = true;
    return lessons;
}

void lessons_follow(Lessons *lessons, const Game *game, const Steering *steering)
{
    const bool pointed = steering->pointing;
    const bool followed[LESSON_COUNT] = {
        [LESSON_MOVE] = pointed || steering->direction != STILL,
        [LESSON_SERVE] = game->phase == PHASE_PLAYING,
        [LESSON_AIM] = game->stats.streak > AIMED_RETURNS,
        [LESSON_RUN] = pointed || steering->method != METHOD_PLAIN || steering->tapping,
        [LESSON_NUDGE] = pointed || steering->nudging,
    };
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++)
        lessons->due[lesson] &= !followed[lesson];
}

Notice lessons_notice(const Lessons *lessons, const Game *game, const Look *look)
{
    static const struct {
        const char *title;
        bool with_arrows;
        const char *text;
    } LESSONS[LESSON_COUNT] = {
        [LESSON_MOVE] = {"", true, "move the paddle, and space serves"},
        [LESSON_SERVE] = {"space", false, "serves the ball along the dots"},
        [LESSON_AIM] = {"AIM", false, "catch it so the dots point at a brick"},
        [LESSON_RUN] = {"tap ", true, "quickly to run, no need to hold"},
        [LESSON_NUDGE] = {"shift ", true, "moves one column, to aim"},
    };
    const Lesson end = game->phase == PHASE_SERVING ? LESSON_AIM : LESSON_COUNT;
    for (Lesson lesson = 0; lesson < end && game->player.level_index == 0; lesson++) {
        if (!lessons->due[lesson])
            continue;
        Notice notice = {.colour = COLOUR_ACCENT};
        snprintf(notice.title, sizeof notice.title, "%s%s", LESSONS[lesson].title,
                 LESSONS[lesson].with_arrows ? look->left_right : "");
        snprintf(notice.text, sizeof notice.text, "%s", LESSONS[lesson].text);
        return notice;
    }
    return (Notice){0};
}
