/* The perks of edition 0's ascent, which only its recordings and saved games use. */
#ifndef BREAKOUT_GAME_ASCENT_0_PERK_H
#define BREAKOUT_GAME_ASCENT_0_PERK_H

#include "game/ascent/change.h"
#include "game/event.h"

typedef enum OldPerk {
    NO_OLD_PERK,
    OLD_PIERCE,
    OLD_CHAIN,
    OLD_BROAD,
    OLD_TWIN,
    OLD_MAGNET,
    OLD_FUSE,
    OLD_CANNON,
    OLD_NET,
    OLD_CLOVER,
    OLD_CALM,
    OLD_HEART,
    OLD_ECHO,
    OLD_HAMMER,
    OLD_LINGER,
    OLD_SIGHT,
    OLD_STORM,
    OLD_SPLINTER,
    OLD_SWEEP,
    OLD_RIPOSTE,
    OLD_GREED,
    OLD_COMET,
    OLD_TURRET,
    OLD_GAMBLE,
    OLD_GIANT,
    OLD_BANK,
    OLD_EDGE,
    OLD_BULLSEYE,
    OLD_ROOFTOP,
    OLD_SUIT,
    OLD_DRILL,
    OLD_TEMPEST,
    OLD_MORTAR,
    OLD_SPRING,
    OLD_HARVEST,
    OLD_PERK_COUNT,
} OldPerk;

typedef struct Strength {
    int32_t amount; /* given to `react`; each rank adds as much again */
    int32_t every;  /* it reacts to one in so many of its occasions */
} Strength;

/* The part of the Rules that belongs to one perk. A perk that a recording lacks is never dealt. */
typedef struct OldPerkRules {
    int32_t most_rank;
    int32_t unlock;
    Strength strength; /* zero unless the perk is held */
} OldPerkRules;

/* Each kind of event that perks react to, or a part of that kind. */
typedef enum OldOccasion {
    OLD_ON_NOTHING,
    OLD_ON_SERVE, /* the first of a life */
    OLD_ON_RETURN,
    OLD_ON_RETURN_FROM_TIP,
    OLD_ON_RETURN_FROM_MIDDLE,
    OLD_ON_SIDE_WALL, /* before the ball has hit anything else */
    OLD_ON_CEILING,
    OLD_ON_SAVE,
    OLD_ON_BRICK, /* that a ball broke */
    OLD_ON_ANY_BRICK,
    OLD_ON_MATCHING_BRICK, /* that a ball broke, of the same colour as the one before */
    OLD_ON_LIGHTNING,
    OLD_ON_GOOD_CAPSULE,
    OLD_ON_COMBO,
    OLD_ON_DODGE,
} OldOccasion;

typedef struct OldPerkInfo {
    const char *name;
    const char *help; /* one sentence */
    Colour colour;
    int most_rank;
    int unlock;       /* how many ascents must have been played before it is dealt */
    OldPerk parts[2]; /* of a fusion, which is never dealt but comes of holding both */

    OldOccasion on;
    Strength usual;
    /* Returns whether it did anything. */
    bool (*react)(Game *game, const Event *event, int amount);

    Change changes[MAX_CHANGES]; /* for each rank */
} OldPerkInfo;

extern const OldPerkInfo OLD_PERKS[OLD_PERK_COUNT];

typedef struct OldPerkState {
    int occasions[OLD_PERK_COUNT]; /* since each last reacted */
    Colour last_broken;
} OldPerkState;

/* Lets the perks react to this tick's events, and to the events that their reactions add. */
void old_perks_react(Game *game);

#endif
