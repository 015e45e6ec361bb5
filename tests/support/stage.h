/* A campaign level that the autopilot plays, and its picture. */
#ifndef BREAKOUT_SUPPORT_STAGE_H
#define BREAKOUT_SUPPORT_STAGE_H

#include "bots/autopilot.h"
#include "view/effects/effects.h"
#include "view/field/field.h"

typedef struct Stage {
    Game *game;
    Autopilot pilot;
    Canvas canvas;
    Viewport viewport;
    FieldView field;
    Effects effects;
} Stage;

/* In the dark theme. */
Look rich_look(int colours, Charset charset);

void stage_begin(Stage *stage, int number, Size window, Look look);
void stage_end(Stage *stage);

void stage_draw(const Stage *stage, Canvas *canvas, FieldView *field);

/* Plays so many ticks, and then draws. */
void stage_play(Stage *stage, int ticks);

#endif
