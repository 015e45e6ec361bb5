/* Drifters and bosses: how they come, move, deflect a ball and die. */
#ifndef BREAKOUT_GAME_OBJECTS_ENEMY_H
#define BREAKOUT_GAME_OBJECTS_ENEMY_H

#include "game/objects/kinds.h"
#include "game/objects/species.h"

struct Enemy {
    Object object;
    Species species;
    int health;
    int phase; /* from 0; the next begins with each third of its health that it loses */
    int since_attack;
    int stunned; /* ticks left in which it takes no more harm */
    int dying;   /* ticks left until a beaten boss is gone */
};

extern const KindInfo ENEMY_KIND;

/* Returns NULL if there is no room, or if it has no health left after these wounds. */
Enemy *enemy_spawn(Game *game, Species species, Vector position, int wounds);

/* Lets a drifter in now and then, if the level has them. */
void enemies_arrive(Game *game);

/* The columns of a boss's weak point, on its middle row. A drifter's has no width. */
Span enemy_weak_point(const Game *game, const Enemy *enemy);
bool enemy_is_weak_at(const Game *game, const Enemy *enemy, Fixed x);

/* The distance that it moves across in a tick, which grows with each phase. */
Fixed enemy_stride(const Game *game, const Enemy *enemy);

void enemy_wound(Game *game, Enemy *enemy, bool on_weak_point);

/* Wounds whatever the shot overlaps, and returns whether there was any. */
bool enemies_shoot(Game *game, const Object *shot);

#endif
