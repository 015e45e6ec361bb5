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
    SPRITE_WARNING, /* the place on the paddle's row that an attack will strike; faint at first */
    SPRITE_BEAM,    /* from the boss's height down to the object; faint until it strikes */
    SPRITE_SHAPE_COUNT,
} SpriteShape;

typedef struct Sprite {
    SpriteShape shape;
    const Object *object;
    Colour colour;
    bool faint;  /* a paddle that touches nothing, a safety net about to end, or a stunned enemy */
    Power power; /* of a capsule */
    Species species; /* of an enemy */
    Glyph glyph;

    /* Of a boss. */
    int phase; /* from 0 */
    bool attacking;
    Span weak_point;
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
