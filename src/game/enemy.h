/* Drifters and bosses: how they come, move, deflect a ball and die. */
#ifndef BREAKOUT_GAME_ENEMY_H
#define BREAKOUT_GAME_ENEMY_H

#include "game/kinds.h"
#include "game/species.h"

struct Enemy {
    Object object;
    Species species;
    int health;
    int since_attack;
    int stunned; /* ticks left in which it takes no more harm */
};

extern const KindInfo ENEMY_KIND;

/* Returns NULL if there is no room, or if it has no health left after these wounds. */
Enemy *enemy_spawn(Game *game, Species species, Vector position, int wounds);

/* Lets a drifter in now and then, if the level has them. */
void enemies_arrive(Game *game);

void enemy_wound(Game *game, Enemy *enemy);

/* Wounds whatever the shot overlaps, and returns whether there was any. */
bool enemies_shoot(Game *game, const Object *shot);

#endif
