#include "screens/play/lessons.h"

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
        [LESSON_AIM] = score_multiplier(game) > 1,
        [LESSON_RUN] = pointed || steering->method != METHOD_PLAIN || steering->tapping,
        [LESSON_NUDGE] = pointed || steering->nudging,
        [LESSON_BANK] = game->player.level_index > 0 && game->stats.tally[PAID_BANK].count > 0,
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
        int level_index;
    } LESSONS[LESSON_COUNT] = {
        [LESSON_MOVE] = {"", true, "move the paddle, and space serves", 0},
        [LESSON_SERVE] = {"space", false, "serves the ball along the dots", 0},
        [LESSON_AIM] = {"AIM", false, "catch it so the dots point at a brick", 0},
        [LESSON_RUN] = {"tap ", true, "quickly to run, no need to hold", 0},
        [LESSON_NUDGE] = {"shift ", true, "moves one column, to aim", 0},
        [LESSON_BANK] = {"BANK IT", false, "off a side wall, to cut through", 1},
    };
    const Lesson end = game->phase == PHASE_SERVING ? LESSON_AIM : LESSON_COUNT;
    for (Lesson lesson = 0; lesson < end; lesson++) {
        if (!lessons->due[lesson] || LESSONS[lesson].level_index != game->player.level_index)
            continue;
        return (Notice){line_format("%s%s", LESSONS[lesson].title,
                                    LESSONS[lesson].with_arrows ? look->left_right : ""),
                        line_format("%s", LESSONS[lesson].text), .colour = COLOUR_ACCENT};
    }
    return (Notice){0};
}
