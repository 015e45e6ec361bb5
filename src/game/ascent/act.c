#include "game/ascent/act.h"

#include "game/ascent/floor.h"
#include "game/bricks/damage.h"
#include "game/game.h"
#include "game/objects/shot.h"

/* A spark tries this many bricks at random, since no tick may scan them all. */
enum { LOOKS_PER_SPARK = 16 };

static void spark(Game *game, Traits colour, int sparks)
{
    for (int looks = sparks * LOOKS_PER_SPARK; looks > 0 && sparks > 0; looks--) {
        const BrickId id = field_any_target(game);
        if (id != NO_BRICK && (traits_of_brick(field_brick(game, id)) & colour)) {
            lightning_strike(game, id);
            sparks--;
        }
    }
}

static void mend(Game *game, int bricks)
{
    const Level *wall = &game->ascent.wall;
    for (int i = 0; i < wall->brick_count && bricks > 0; i++) {
        const Placement *place = &wall->bricks[i];
        if (traits_of_brick(&place->brick) & ANY_COLOUR)
            bricks -= field_grow(game, place->span, BRICK_PLAIN, place->brick.colour);
    }
}

void act_carry_out(Game *game, const PendingAct *pending)
{
    const Act act = PERKS[pending->perk].act;
    const int strength = PERKS[pending->perk].strength;
    Ball *ball = pending->ball && pending->ball->object.exists ? pending->ball : NULL;
    if (act == ACT_PIERCE && ball)
        ball->pierce += strength;
    else if (act == ACT_EXPLODE && ball)
        ball->charges = strength;
    else if (act == ACT_ADD_BALLS && ball)
        ball_add_twin(game, ball, ball->object.velocity.x < 0 ? 1 : -1);
    else if (act == ACT_SHOOT && ball)
        shot_fire(game, ball->object.position.x);
    else if (act == ACT_LIGHTNING)
        lightning_strike_bricks(game, strength);
    else if (act == ACT_SPARK)
        spark(game, pending->traits & ANY_COLOUR, strength);
    else if (act == ACT_NET)
        power_lengthen(game, POWER_SAFETY_NET, strength);
    else if (act == ACT_MEND)
        mend(game, strength);
}
