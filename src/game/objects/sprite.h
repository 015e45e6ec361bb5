/*
 * What the draw pass yields. Each object says what it looks like, in terms that suit any terminal
 * and any scale, and the view turns that into cells.
 */
#ifndef BREAKOUT_GAME_OBJECTS_SPRITE_H
#define BREAKOUT_GAME_OBJECTS_SPRITE_H

#include "base/glyph.h"
#include "game/colour.h"
#include "game/engine/object.h"
#include "game/objects/power.h"
#include "game/objects/species.h"

typedef enum SpriteShape {
    SPRITE_BALL,
    SPRITE_PADDLE,
    SPRITE_SAFETY_NET,
    SPRITE_CAPSULE,
    SPRITE_ENEMY,
    SPRITE_GLYPH,
    SPRITE_MISSILE, /* a stone or a sting, as wide as its object; `glyph` would fill it */
    SPRITE_WARNING, /* the place on the paddle's row that an attack will strike; faint at first */
    SPRITE_BEAM,    /* from the boss's height down to the object; faint until it strikes */
    SPRITE_SHAPE_COUNT,
} SpriteShape;

typedef struct Sprite {
    SpriteShape shape;
    const Object *object;
    Colour colour;
    Power power;     /* of a capsule */
    Species species; /* of an enemy, or of the boss whose attack this is */
    Glyph glyph;

    /* Of a boss. */
    int phase;  /* from 0 */
    int windup; /* rises from 1 to 100 between marking a place and letting fly; else 0 */
    int flinch; /* falls from 100 to 0 after a wound */
    int death;  /* rises from 1 to 100 while it dies; else 0 */
    Span weak_point;
    bool attacking;
    bool shielded; /* by the shield bricks that still stand */

    bool faint; /* a paddle that touches nothing, a safety net about to end, or a stunned enemy */
} Sprite;

typedef void SpritePainter(const Sprite *sprite, void *context);

/* The context of the draw pass. */
typedef struct Drawing {
    const Game *game;
    SpritePainter *paint;
    void *context;
} Drawing;

static inline void draw_sprite(const Drawing *drawing, Sprite sprite)
{
    drawing->paint(&sprite, drawing->context);
}

#endif
