/* What a player gains between the floors of an ascent. */
#ifndef BREAKOUT_GAME_ASCENT_PERK_H
#define BREAKOUT_GAME_ASCENT_PERK_H

#include "game/event.h"

#include <stddef.h>

typedef enum Perk {
    PERK_NONE,
    PERK_PIERCE,
    PERK_CHAIN,
    PERK_BROAD,
    PERK_TWIN,
    PERK_MAGNET,
    PERK_FUSE,
    PERK_CANNON,
    PERK_NET,
    PERK_CLOVER,
    PERK_CALM,
    PERK_HEART,
    PERK_ECHO,
    PERK_HAMMER,
    PERK_LINGER,
    PERK_SIGHT,
    PERK_STORM,
    PERK_SPLINTER,
    PERK_SWEEP,
    PERK_RIPOSTE,
    PERK_GREED,
    PERK_COMET,
    PERK_TURRET,
    PERK_GAMBLE,
    PERK_GIANT,
    PERK_BANK,
    PERK_EDGE,
    PERK_BULLSEYE,
    PERK_ROOFTOP,
    PERK_SUIT,
    PERK_DRILL,
    PERK_TEMPEST,
    PERK_MORTAR,
    PERK_SPRING,
    PERK_HARVEST,
    /* New perks go here, since recordings depend on the numbers of those above. */
    PERK_COUNT,
} Perk;

typedef enum PerkKind {
    PERK_IS_PLAIN,
    PERK_HAS_PRICE,
    PERK_NEEDS_AIM,
    PERK_IS_FUSION, /* it is never dealt: it comes of holding its two parts */
} PerkKind;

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

typedef struct Strength {
    int32_t amount; /* given to `react`; each rank adds as much again */
    int32_t every;  /* it reacts to one in so many of its occasions */
} Strength;

/* The part of the Rules that belongs to one perk. A perk that a recording lacks is never dealt. */
typedef struct PerkRules {
    int32_t most_rank;
    int32_t unlock;
    Strength strength; /* zero unless the perk is held */
} PerkRules;

/* Each kind of event that perks react to, or a part of that kind. */
typedef enum Occasion {
    ON_NOTHING,
    ON_SERVE, /* the first of a life */
    ON_RETURN,
    ON_RETURN_FROM_TIP,
    ON_RETURN_FROM_MIDDLE,
    ON_SIDE_WALL, /* before the ball has hit anything else */
    ON_CEILING,
    ON_SAVE,
    ON_BRICK, /* that a ball broke */
    ON_ANY_BRICK,
    ON_MATCHING_BRICK, /* that a ball broke, of the same colour as the one before */
    ON_LIGHTNING,
    ON_GOOD_CAPSULE,
    ON_COMBO,
    ON_DODGE,
} Occasion;

typedef struct PerkInfo {
    const char *name;
    const char *help; /* one sentence */
    Colour colour;
    PerkKind kind;
    int most_rank;
    int unlock; /* how many ascents must have been played before it is dealt */
    int worth;  /* to a script that chooses: the higher the better */
    Perk parts[2];

    Occasion on;
    Strength usual;
    /* Returns whether it did anything. */
    bool (*react)(Game *game, const Event *event, int amount);

    Change changes[MAX_CHANGES]; /* for each rank */
} PerkInfo;

extern const PerkInfo PERKS[PERK_COUNT];

typedef struct PerkState {
    int occasions[PERK_COUNT]; /* since each last reacted */
    Colour last_broken;
} PerkState;

/* Lets the perks react to this tick's events, and to the events that their reactions add. */
void perks_react(Game *game);

#endif
