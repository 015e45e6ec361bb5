#include "game/brick.h"

#include <wchar.h>

const BrickKindInfo BRICK_KINDS[BRICK_KIND_COUNT] = {
    [BRICK_PLAIN] = {"plain", "falls to one hit", 0, 1, YIELDS_TO_ALL, HUE_SILVER, 100},
    [BRICK_EXPLOSIVE] = {"explosive", "blasts its neighbours", '*', 1, YIELDS_TO_ALL, HUE_ORANGE,
                         200},
    [BRICK_HEALING] = {"healing", "heals if left alone", '+', 3, YIELDS_TO_ALL, HUE_GREEN, 200},
    [BRICK_GROWING] = {"growing", "sows bricks around it", '!', 1, YIELDS_TO_ALL, HUE_CYAN, 200},
    [BRICK_INVISIBLE] = {"invisible", "shows once it is hit", '?', 2, YIELDS_TO_ALL, HUE_SILVER,
                         100},
    [BRICK_WALL] = {"wall", "only energy breaks it", '%', 1, YIELDS_TO_ENERGY, HUE_SILVER, 1000},
    [BRICK_CHAOTIC] = {"chaotic", "a wall that scatters", '@', 1, YIELDS_TO_ENERGY, HUE_BROWN,
                       1000},
    [BRICK_STEEL] = {"steel", "nothing breaks it", '#', 1, YIELDS_TO_NOTHING, HUE_SILVER, 0},
    [BRICK_GAP] = {"gap", "keeps a drop for growth", 0, 1, YIELDS_TO_NOTHING, HUE_SILVER, 0},
};

Brick brick_of_kind(BrickKind kind)
{
    return brick_with_hits(kind, BRICK_KINDS[kind].hits);
}

Brick brick_with_hits(BrickKind kind, int hits)
{
    Brick brick = {.colour = BRICK_KINDS[kind].colour, .kind = (uint8_t)kind};
    brick_set_hits(&brick, hits);
    return brick;
}

void brick_set_hits(Brick *brick, int hits)
{
    brick->armour = (uint8_t)(hits - 1);
    brick->points = (uint16_t)(BRICK_KINDS[brick->kind].points * hits);
}

static bool faces_equal(const Face *a, const Face *b)
{
    return wmemcmp(a->text, b->text, FACE_LENGTH) == 0 && a->bold == b->bold &&
           a->has_background == b->has_background &&
           (!a->has_background || a->background == b->background);
}

bool bricks_equal(const Brick *a, const Brick *b)
{
    return a->colour == b->colour && a->points == b->points && a->kind == b->kind &&
           a->armour == b->armour && a->drop == b->drop && faces_equal(&a->face, &b->face);
}
