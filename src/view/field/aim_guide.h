/* Dots that show where the paddle will send the ball, and a mark on what the ball will hit. */
#ifndef BREAKOUT_VIEW_FIELD_AIM_GUIDE_H
#define BREAKOUT_VIEW_FIELD_AIM_GUIDE_H

#include "view/field/viewport.h"

#include "game/objects/paddle.h"

/* It shows for a ball that rests on the paddle, or is about to land on it. */
void draw_aim_guide(const Scene *scene, const Paddle *paddle);

#endif
