/* What everything that moves has in common. Each kind embeds it as its first member. */
#ifndef BREAKOUT_GAME_ENGINE_OBJECT_H
#define BREAKOUT_GAME_ENGINE_OBJECT_H

#include "game/engine/units.h"

#include <stdbool.h>

/* A box, a circle, or with both parts a box with round corners. */
typedef struct Shape {
    Vector half_size;
    Fixed radius;
} Shape;

typedef struct Object {
    bool exists;
    Vector position; /* of the centre */
    Vector velocity;
    Vector acceleration;
    Shape shape;
} Object;

/* A box at rest on exactly these cells. */
Object object_covering(Span span);

/* The cells of its middle row. */
Span object_span(const Object *object);

void object_move(Object *object);

/* Objects that only touch do not overlap. */
bool objects_overlap(const Object *a, const Object *b);

#endif
