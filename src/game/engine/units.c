#include "game/engine/units.h"

Fixed square_root(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = (int64_t)1 << 30; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    }
    return (Fixed)root;
}

Fixed vector_length(Vector vector)
{
    return square_root((int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y);
}

Vector vector_resized(Vector vector, Fixed length)
{
    const Fixed old = vector_length(vector);
    if (old == 0)
        return vector;
    return (Vector){scaled(vector.x, length, old), scaled(vector.y, length, old)};
}
