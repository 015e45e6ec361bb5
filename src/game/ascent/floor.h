/* The floors of an ascent. A floor depends only on the seed, the tier and the door. */
#ifndef BREAKOUT_GAME_ASCENT_FLOOR_H
#define BREAKOUT_GAME_ASCENT_FLOOR_H

#include "game/ascent/trigger.h"
#include "game/setup/level.h"
#include "game/setup/player.h"

/* What clearing a floor gives, besides the usual perk. */
typedef enum Reward {
    REWARD_REROLL,
    REWARD_LIFE,
    REWARD_RANK,
    REWARD_PICK,
    REWARD_COUNT,
} Reward;

static inline bool floor_has_boss(int index)
{
    return index % 3 == 2;
}

/* A set of Handicaps. Both doors to a floor have the same. */
int floor_handicaps(const Player *player, int index);

/* The player as they will be on the next floor, if they go through this door. */
Player floor_beyond(Player player, int door);

/* These describe the player's present floor. The second door has a higher target and reward. */
int64_t floor_target(const Player *player);
Reward floor_reward(const Player *player);
Level floor_make(const Player *player);

/* Its colour, and whether it is a gem or strong. */
Traits traits_of_brick(const Brick *brick);

#endif
