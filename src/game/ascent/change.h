/* How a perk, a kit or a tier alters the numbers of the rules. */
#ifndef BREAKOUT_GAME_ASCENT_CHANGE_H
#define BREAKOUT_GAME_ASCENT_CHANGE_H

#include <stddef.h>
#include <stdint.h>

/* An amount added to one number of the Rules. */
typedef struct Change {
    size_t offset;
    int32_t amount;
} Change;

enum { MAX_CHANGES = 3 };

/* clang-format off */
#define ADD(number, amount) {offsetof(Rules, number), (amount)}
#define FASTER(columns) ADD(start_speed, PER_SECOND(columns)), ADD(top_speed, PER_SECOND(columns))
/* clang-format on */

struct Rules;

static inline void changes_apply(struct Rules *rules, const Change changes[MAX_CHANGES], int times)
{
    for (int i = 0; i < MAX_CHANGES; i++)
        *(int32_t *)((char *)rules + changes[i].offset) += times * changes[i].amount;
}

#endif
