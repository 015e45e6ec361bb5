/* The numbers that each edition changes. The tables of the rules hold those of edition 0. */
#ifndef BREAKOUT_GAME_SETUP_EDITION_H
#define BREAKOUT_GAME_SETUP_EDITION_H

#include "game/setup/rules.h"

/* Turns the rules of edition 0 into those of `rules->edition`. */
void edition_change_rules(Rules *rules);

#endif
