/* A brick, wherever it stands. A zeroed one is plain, falls to one hit and drops nothing. */
#ifndef BREAKOUT_GAME_BRICKS_BRICK_H
#define BREAKOUT_GAME_BRICKS_BRICK_H

#include "base/glyph.h"
#include "game/colour.h"
#include "game/engine/grid.h"
#include "game/objects/power.h"

#include <stddef.h>

typedef enum BrickKind {
    BRICK_PLAIN,
    BRICK_EXPLOSIVE,
    BRICK_HEALING,
    BRICK_GROWING,
    BRICK_INVISIBLE,
    BRICK_WALL,
    BRICK_CHAOTIC,
    BRICK_STEEL,
    BRICK_GAP, /* no brick: a place whose drop goes to the brick that grows there */
    BRICK_SHIELD,
    BRICK_KIND_COUNT,
} BrickKind;

typedef enum Yield { YIELDS_TO_ALL, YIELDS_TO_ENERGY, YIELDS_TO_NOTHING } Yield;

typedef struct BrickKindInfo {
    const char *name;
    const char *help;
    char symbol; /* in a pack's map, or 0 */
    uint8_t hits;
    uint16_t points;
    Yield yield;
    Colour colour; /* where the level names none */

    Glyph pattern;     /* fills the brick on screen */
    bool solid_colour; /* the pattern is cut out of its colour, and not drawn in it */
    bool hidden;       /* it is not drawn in play */
    bool vacant;       /* it covers no cell */
    bool scatters;     /* a ball leaves it in a random direction */
    bool heals;        /* so damage to it does not count as progress */

    /* Each may be NULL. */
    void (*on_placed)(Game *game, BrickId id);
    void (*on_damaged)(Game *game, BrickId id);           /* and still standing */
    void (*on_broken)(Game *game, BrickId id, Span span); /* it has left the grid already */
} BrickKindInfo;

extern const BrickKindInfo BRICK_KINDS[BRICK_KIND_COUNT];

enum { MAX_HITS = 9, HEALED_ARMOUR = 2, FACE_LENGTH = 5 };

/* A brick from a picture is drawn as the character that it was. */
typedef struct Face {
    wchar_t text[FACE_LENGTH]; /* a character and its combining marks, padded with 0; or all 0 */
    Colour background;
    bool has_background;
    bool bold;
} Face;

typedef struct Brick {
    Colour colour;
    uint16_t points;
    uint8_t kind;   /* a BrickKind */
    uint8_t armour; /* the hits that it survives */
    uint8_t drop;   /* a Power */
    Face face;
} Brick;

Brick brick_of_kind(BrickKind kind);
Brick brick_with_hits(BrickKind kind, int hits);

/* A stronger brick is worth more, in proportion. */
void brick_set_hits(Brick *brick, int hits);
bool bricks_equal(const Brick *a, const Brick *b);

static inline const BrickKindInfo *brick_kind(const Brick *brick)
{
    return &BRICK_KINDS[brick->kind];
}

/* Whether it must be broken to clear the level. */
static inline bool brick_counts(const Brick *brick)
{
    return brick_kind(brick)->yield == YIELDS_TO_ALL;
}

#endif
