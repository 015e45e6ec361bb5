#include "term/repeats.h"

/* The longest that keyboards wait before the first repeat, and between later ones. */
#define LONGEST_DELAY MILLIS(1100)
#define LONGEST_INTERVAL MILLIS(220)
/* No keyboard begins to repeat this soon, so such keys were sent together, as a script does. */
#define TOGETHER MILLIS(15)

void repeats_mark(Repeats *repeats, Report *key, Micros now)
{
    const Micros gap = now - repeats->last_time;
    const bool was_repeat = repeats->last.auto_repeat;
    key->auto_repeat =
        key->key == repeats->last.key && gap <= LONGEST_DELAY && (was_repeat || gap >= TOGETHER);
    *repeats = (Repeats){
        .last = *key,
        .last_time = now,
        .doubtful = key->auto_repeat && (!was_repeat || gap > LONGEST_INTERVAL),
    };
}

void repeats_retry(Repeats *repeats)
{
    repeats->retry = repeats->doubtful;
}

Micros repeats_deadline(const Repeats *repeats)
{
    return repeats->retry ? repeats->last_time + LONGEST_INTERVAL : NEVER;
}

Report repeats_expire(Repeats *repeats, Micros now)
{
    if (now < repeats_deadline(repeats))
        return (Report){0};
    repeats->doubtful = repeats->retry = repeats->last.auto_repeat = false;
    return repeats->last;
}
