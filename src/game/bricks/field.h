/* The bricks of a level in play: the brick that each BrickId stands for, and which are left. */
#ifndef BREAKOUT_GAME_BRICKS_FIELD_H
#define BREAKOUT_GAME_BRICKS_FIELD_H

#include "game/objects/kinds.h"
#include "game/setup/level.h"

typedef struct BrickSlot {
    Brick brick;
    int32_t width;
    int32_t target_place; /* its index in `targets` */
    int32_t heals_at;
    uint8_t first_armour; /* that it was placed with; no rule reads it */
    int32_t search;       /* the last cluster search that visited this brick */
} BrickSlot;

typedef struct Bricks {
    BrickSlot *slots; /* one for each cell */
    BrickId *targets; /* the bricks still to be broken, in no order */
    int target_count;
    int first_count;  /* of targets, as the level began */
    int shield_count; /* of the targets that shield a boss */
    int searches;     /* counts the cluster searches, to mark the bricks that each visits */
} Bricks;

void field_create(Game *game, const Level *level);
void field_destroy(Game *game);

BrickSlot *field_slot(Game *game, BrickId id);
const Brick *field_brick(const Game *game, BrickId id);
Span field_span(const Game *game, BrickId id);
bool field_is_damaged(const Game *game, BrickId id);

/* One of the bricks still to be broken, at random, or NO_BRICK. */
BrickId field_any_target(Game *game);

/* The span must be empty. A brick put on a gap takes over the gap's drop. */
void field_add(Game *game, Span span, Brick brick);

/* Adds a brick and returns true, unless a brick, a ball or the paddle's rows are in the way. */
bool field_grow(Game *game, Span span, BrickKind kind, Colour colour);

void field_remove(Game *game, BrickId id);
void field_clear_row(Game *game, int row);

/* Adds the bricks and gaps that stand now to `level`, in reading order. */
void field_copy_bricks(const Game *game, Level *level);

#endif
