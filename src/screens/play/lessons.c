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
        const char *text;
        bool with_arrows; /* after the title */
        int level_index;
    } LESSONS[LESSON_COUNT] = {
        [LESSON_MOVE] = {"", "move the paddle", true, 0},
        [LESSON_SERVE] = {"space", "serves the ball along the dots", false, 0},
        [LESSON_AIM] = {"AIM", "catch it so the dots point at a brick", false, 0},
        [LESSON_RUN] = {"tap ", "quickly to run, no need to hold", true, 0},
        [LESSON_NUDGE] = {"shift ", "moves one column, to aim", true, 0},
        [LESSON_BANK] = {"BANK IT", "off a side wall, to cut through", false, 1},
    };
    const bool serving = game->phase == PHASE_SERVING;
    for (Lesson lesson = 0; lesson < (serving ? LESSON_AIM : LESSON_COUNT); lesson++) {
        if (!lessons->due[lesson] || LESSONS[lesson].level_index != game->player.level_index)
            continue;
        const char *also = lesson == LESSON_MOVE && serving ? ", and space serves" : "";
        return (Notice){line_format("%s%s", LESSONS[lesson].title,
                                    LESSONS[lesson].with_arrows ? look->left_right : ""),
                        line_format("%s%s", LESSONS[lesson].text, also), .colour = COLOUR_ACCENT};
    }
    return (Notice){0};
}
