#include "app/look_choice.h"

/* In bytes a second. Late replies alone do not count, since a busy terminal gives those too. */
enum { LEAST_FOR_24_BITS = 30000, LEAST_FOR_RICH = 4000, LEAST_FOR_COLOURS = 2000 };
enum { MOST_TIMES_RICH = 2 };

void look_choice_follow(LookChoice *choice, const Pacer *pacer)
{
    const bool slow = pacer_slow(pacer);
    const bool was_rich = choice->rich;
    if (was_rich)
        choice->rich = !slow || pacer_rate(pacer) >= LEAST_FOR_RICH;
    else
        choice->rich = !slow && pacer_is_wide(pacer) && choice->times_rich < MOST_TIMES_RICH;
    choice->times_rich += choice->rich && !was_rich;
    choice->glow = choice->rich && !slow && pacer_is_fast(pacer);
    choice->palette_only |= was_rich && slow && pacer_rate(pacer) < LEAST_FOR_24_BITS;
    choice->sparing =
        slow && !choice->rich && (choice->sparing || pacer_rate(pacer) < LEAST_FOR_COLOURS);
}
