/*
 * What a player gains between the floors of an ascent. A perk is a row: what makes it take a step,
 * what loses its steps, what it adds to a brick, and what it does on the field.
 */
#ifndef BREAKOUT_GAME_ASCENT_PERK_H
#define BREAKOUT_GAME_ASCENT_PERK_H

#include "game/ascent/change.h"
#include "game/ascent/feat.h"
#include "game/colour.h"

/* An index into PERKS. Files name perks by word, but the deals depend on their order. */
typedef int Perk;

enum { NO_PERK, PERK_COUNT = 74, MOST_RANK = 3, MOST_STEPS = 9999 };

/* The mistake that ends a streak. */
typedef enum Mistake {
    NO_MISTAKE,
    MISTAKE_MIDDLE,
    MISTAKE_EMPTY,
    MISTAKE_BANK,
    MISTAKE_SAME_WAY,
    MISTAKE_LEFT,
    MISTAKE_RIGHT,
    MISTAKE_CLOSE,
    MISTAKE_CROSSED,
    MISTAKE_STAYED,
    MISTAKE_RED,
    MISTAKE_BLUE,
    MISTAKE_SAME,
    MISTAKE_OTHER,
    MISTAKE_CENTRE,
    MISTAKE_FLANK,
    MISTAKE_RICH,
    MISTAKE_SINGLE,
    MISTAKE_DROP,
    MISTAKE_COUNT,
} Mistake;

typedef struct MistakeInfo {
    const char *name; /* completes a card's sentence after "until" */
    Condition when;
} MistakeInfo;

extern const MistakeInfo MISTAKES[MISTAKE_COUNT];

/* What a perk's amounts are multiplied by. */
typedef enum Measure {
    PER_BRICK,
    PER_STEP,         /* of its own, on this floor */
    PER_LASTING_STEP, /* of its own, in the whole ascent */
    PER_STREAK_STEP,  /* of all the streaks */
    PER_LONGEST_STEP, /* of the longest streak */
    PER_RUNNING_STREAK,
    PER_FREE_SLOT,
    PER_EXTRA_RANK,
    PER_LIFE,
    PER_REROLL,
} Measure;

/* What a perk does with each step. */
typedef enum Act {
    ACT_NONE,
    ACT_PIERCE,
    ACT_EXPLODE,
    ACT_ADD_BALLS,
    ACT_SHOOT,
    ACT_LIGHTNING,
    ACT_SPARK, /* lightning that strikes only the colour of the brick that was hit */
    ACT_NET,
    ACT_MEND,
    ACT_FEED,    /* each streak gains steps */
    ACT_CUSHION, /* needs no step: while it is held, a mistake takes only half of a streak */
    ACT_COUNT,
} Act;

typedef struct Bonus {
    int multiplier; /* added to the multiplier, which a card writes as # */
    int points;     /* added to the brick's points: $ */
    int percent;    /* by which the multiplier then grows: @ */
} Bonus;

typedef struct PerkInfo {
    const char *name;
    const char *text;  /* one sentence, to which its mistake is added */
    const char *brief; /* what it wants, in at most 15 columns */
    Colour colour;
    Feat feat; /* that unlocks it */

    Bonus bonus; /* at the first rank; each further rank adds half as much again */
    Measure per;
    Condition step;
    Mistake mistake; /* a perk that has one is a streak */
    int every;       /* it takes a step only once in this many occasions; 0 means every time */
    Traits only;     /* if set, the bonus applies only to a brick with one of these traits */

    Act act;
    int strength;
    const char *parts[2]; /* for a fusion: the two perks that it replaces */
    Change changes[MAX_CHANGES];
} PerkInfo;

extern const PerkInfo PERKS[PERK_COUNT];

/* NULL past the last. */
const char *perk_name(int perk);
Perk perk_named(const char *name);

static inline bool perk_is_streak(Perk perk)
{
    return PERKS[perk].mistake != NO_MISTAKE;
}

static inline bool perk_is_fusion(Perk perk)
{
    return PERKS[perk].parts[0] != NULL;
}

Bonus perk_bonus(Perk perk, int rank);

/* The fusion of these two, or NO_PERK. */
Perk perks_fusion(Perk one, Perk other);

/* Whether the perk is useless unless the player also holds a streak. */
bool perk_needs_streak(Perk perk);

/* What it asks the player for, and what it brings about itself. */
Traits perk_wants(Perk perk);
Traits perk_makes(Perk perk);

bool perks_work_together(Perk one, Perk other);

/* Whether the play that one perk rewards is the other perk's mistake. */
bool perks_clash(Perk one, Perk other);

#endif
