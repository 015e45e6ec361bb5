#include "game/engine/object.h"

#include "base/util.h"

#include <stdlib.h>

Object object_covering(Span span)
{
    return (Object){
        .exists = true,
        .position = span_centre(span),
        .shape.half_size = {span.width * HALF_UNIT, ROW_HEIGHT / 2},
    };
}

Span object_span(const Object *object)
{
    const Fixed half = object->shape.half_size.x + object->shape.radius;
    return (Span){column_at(object->position.x - half + HALF_UNIT), row_at(object->position.y),
                  max_int(column_at(2 * half), 1)};
}

void object_move(Object *object)
{
    object->velocity.x += object->acceleration.x;
    object->velocity.y += object->acceleration.y;
    object->position.x += object->velocity.x;
    object->position.y += object->velocity.y;
}

bool objects_overlap(const Object *a, const Object *b)
{
    const Vector apart = vector_between(a->position, b->position);
    const Fixed gap_x = abs(apart.x) - a->shape.half_size.x - b->shape.half_size.x;
    const Fixed gap_y = abs(apart.y) - a->shape.half_size.y - b->shape.half_size.y;
    if (gap_x < 0 && gap_y < 0)
        return true;
    const int64_t x = max_int(gap_x, 0);
    const int64_t y = max_int(gap_y, 0);
    const int64_t reach = (int64_t)a->shape.radius + b->shape.radius;
    return x * x + y * y < reach * reach;
}
