#include "bots/amateur.h"

#include "base/util.h"

Amateur amateur_new(Skill skill, uint64_t seed)
{
    skill.delay = clamp(skill.delay, 0, LONGEST_DELAY);
    return (Amateur){
        .skill = skill,
        .pilot = {.delay = skill.delay,
                  .margin = skill.error * 3 / 2,
                  .marksmanship = AIMS_ROUGHLY},
        .random = {seed},
    };
}

/* The sum of three uniform draws is bell-shaped, with a standard deviation of one draw's limit. */
static Fixed draw_error(Amateur *amateur)
{
    Fixed sum = 0;
    for (int i = 0; i < 3; i++)
        sum += random_between(&amateur->random, -amateur->skill.error, amateur->skill.error);
    return sum;
}

static Fixed decide(Amateur *amateur, const Game *game)
{
    const bool *happened = game->events.happened;
    if (happened[EVENT_BALL_RETURNED] || happened[EVENT_BALL_LOST] || happened[EVENT_SERVED])
        amateur->misjudgement = draw_error(amateur);

    /* With nothing to do, it waits halfway between the ball and the middle. */
    const Ball *ball = ball_lowest(game);
    const Paddle *paddle = game->paddles[amateur->pilot.lane];
    const Fixed middle = (paddle->left + paddle->right) / 2;
    const Fixed rest = ball && !ball->held ? (middle + ball->object.position.x) / 2 : middle;
    const Intent intent = autopilot_intent(&amateur->pilot, game, rest);
    if (!intent.for_ball)
        return intent.x;
    /* It is taken to err a sixth less when the landing is marked. */
    const Fixed error = scaled(amateur->misjudgement, game->rules.shows_landing ? 5 : 6, 6);
    return intent.x + scaled(error, game->ball_speed, PER_SECOND(30));
}

Input amateur_input(Amateur *amateur, const Game *game)
{
    const int64_t now = amateur->ticks++;
    const int delay = amateur->skill.delay;
    amateur->decided[(now + delay) % COUNT_OF(amateur->decided)] = decide(amateur, game);
    const Fixed x = amateur->decided[now % COUNT_OF(amateur->decided)];
    amateur->goal = now < delay ? game->paddles[amateur->pilot.lane]->exact_x : x;
    return autopilot_steer(&amateur->pilot, game, amateur->goal);
}
