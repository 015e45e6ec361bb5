/* The step that the grid replaces: it tests the ball against every brick. */
#ifndef BREAKOUT_SUPPORT_REFERENCE_H
#define BREAKOUT_SUPPORT_REFERENCE_H

#include "game/engine/step.h"
#include "game/setup/level.h"

/* As step(). The contacts are indices into the level's bricks, or -1 for the frame. */
void reference_step(const Level *level, Vector *position, Vector *stride, Contacts *contacts);

#endif
