/* What a boss has beyond other enemies: its shield, its death and its reward. */
#ifndef BREAKOUT_GAME_OBJECTS_BOSS_H
#define BREAKOUT_GAME_OBJECTS_BOSS_H

#include "game/objects/kinds.h"
#include "game/objects/species.h"

/* Puts the level's boss, if it has one, in the middle below the top row. */
void boss_create(Game *game);

/* The row in which the boss builds bricks. One row stays free below its body. */
int boss_wall_row(const Enemy *boss);

/* Nothing harms the boss while a shield brick stands. */
bool boss_is_shielded(const Game *game);
void boss_raise_shields(Game *game);
void boss_note_shield_broken(Game *game);

/* Call when the boss has no health left. As it dies, the balls stop and its bricks fall. */
void boss_beat(Game *game);
bool boss_is_dying(const Game *game);
void boss_go_on_dying(Game *game);

#endif
