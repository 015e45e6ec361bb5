#include "app/look_choice.h"

static LookStage next_stage(const LookChoice *choice, const Pacer *pacer, Micros now)
{
    const bool slow = pacer_slow(pacer);
    if (choice->stage == STAGE_RICH && slow)
        return choice->has_recovered ? STAGE_LEAN : STAGE_SLOWED;
    if (choice->stage == STAGE_SLOWED && !slow)
        return STAGE_RICH;
    if (choice->stage != STAGE_UNTRIED || pacer_unmeasurable(pacer, now))
        return choice->stage;
    const Breadth breadth = pacer_breadth(pacer);
    if (breadth == BREADTH_UNKNOWN)
        return STAGE_UNTRIED;
    return breadth == BREADTH_WIDE ? STAGE_RICH : STAGE_LEAN;
}

bool look_choice_follow(LookChoice *choice, const Pacer *pacer, Micros now)
{
    const LookStage next = next_stage(choice, pacer, now);
    choice->has_recovered |= choice->stage == STAGE_SLOWED && next == STAGE_RICH;
    choice->stage = next;
    return next == STAGE_RICH;
}
