/* What happened in a tick, for effects, messages, the bell and the perks that react to it. */
#ifndef BREAKOUT_GAME_EVENT_H
#define BREAKOUT_GAME_EVENT_H

#include "game/colour.h"
#include "game/engine/units.h"
#include "game/objects/power.h"

typedef enum EventKind {
    EVENT_SERVED,
    EVENT_BALL_RETURNED,
    EVENT_BALL_BOUNCED, /* off the frame, or a brick that it did not damage */
    EVENT_BALL_SAVED,   /* by the safety net */
    EVENT_BALL_LOST,
    EVENT_BRICK_HIT,
    EVENT_BRICK_BROKEN,
    EVENT_BRICK_CHANGED, /* it has healed or grown */
    EVENT_ROWS_DESCENDED,
    EVENT_ROWS_SENT,
    EVENT_ROWS_CANCELLED,
    EVENT_BLAST,
    EVENT_LIGHTNING,
    EVENT_ENEMY_HIT,
    EVENT_WEAK_POINT_HIT,
    EVENT_BOSS_ENRAGED, /* its next phase has begun */
    EVENT_ENEMY_KILLED,
    EVENT_ATTACK_ANNOUNCED,
    EVENT_ATTACK_DODGED,
    EVENT_ATTACK_PARRIED, /* it did no harm, because the last ball needed the paddle there */
    EVENT_CAPSULE_CAUGHT,
    EVENT_PADDLE_HIT, /* by an attack */
    EVENT_COMBO_RAISED,
    EVENT_COMBO_LOST,  /* `count` was its multiplier, and the LevelStats have the cause */
    EVENT_PERK_ACTED,  /* only in edition 0, so its `perk` is an OldPerk */
    EVENT_LIFE_EARNED, /* by points, or by beating a boss */
    EVENT_LIFE_LOST,
    EVENT_LEVEL_CLEARED,
    EVENT_GAME_OVER,

    /* Edition 0 has none of these. */
    EVENT_BANK_SHOT,    /* a return has hit this brick off a side wall */
    EVENT_TUNNEL,       /* each hit of a ball that runs along the top; `count` is 1 at first */
    EVENT_CLUSTER_CUT,  /* after a BRICK_BROKEN for each of its `count` bricks, with their sum */
    EVENT_FINALE_BEGAN, /* with `count` bricks left */
    EVENT_SHIELD_HIT,   /* the boss took no harm */
    EVENT_SHIELD_DOWN,  /* its last shield brick has gone */
    EVENT_BOSS_BEATEN,  /* with the reward's points; it dies for a while, and then the level ends */
    EVENT_PERK_RAISED,  /* its `perk` has added to the multiplier or the points */
    EVENT_STREAK_LOST,  /* `perk` has lost `count` steps */
    EVENT_HANDICAP_STRUCK, /* its `handicap` has halved the streaks */
    EVENT_WALL_SPENT,      /* before the target was reached, so a fresh one has come */

    /* These need more than one lane. */
    EVENT_PASS,    /* it is the `count`th of its ball's chain */
    EVENT_THUNDER, /* a chain of `count` passes has called down lightning */
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    Span span;
    Colour colour;
    int32_t points;    /* that it scored */
    Power power;       /* that was caught */
    int perk;          /* that acted */
    int handicap;      /* that struck */
    struct Ball *ball; /* that did it, or NULL */
    bool unearned;     /* the rescue did it */
    int32_t rows;      /* that were sent or cancelled */
    int32_t count;     /* as its kind says */
    bool fell;         /* a broken brick was not hit, but lost its hold */
} Event;

enum { MAX_EVENTS = 256 };

typedef struct Events {
    Event list[MAX_EVENTS + 1]; /* events past the limit are written to the last, and dropped */
    int count;
    bool incomplete;                 /* some were dropped */
    bool happened[EVENT_KIND_COUNT]; /* whether they were dropped or not */
} Events;

#endif
