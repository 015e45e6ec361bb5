/*
 * The arguments on a line of artwork: numbers, and options such as "alpha=0.5". Each is an
 * expression, which may use cues.
 */
#ifndef BREAKOUT_VIEW_ARTWORK_ARGUMENTS_H
#define BREAKOUT_VIEW_ARTWORK_ARGUMENTS_H

#include "base/text.h"

enum { MAX_ARGUMENTS = 64 };

/* The variables that a number in artwork may depend on. */
typedef enum Cue {
    CUE_TIME, /* in seconds */
    CUE_LATE, /* from 0 to 1: a world's hour, or a boss's phase; inks change with it */
    CUE_WINDUP,
    CUE_HURT,
    CUE_WEAK,
    CUE_STEP,
    CUE_SHIELD,
    CUE_DEATH,
    CUE_COPY, /* this one and the rest are set during the painting */
    CUE_FLAT, /* 1 on a flat raster */
    CUE_CYCLE,
    CUE_WAVE,
    CUE_RANDOM,
    CUE_COUNT = CUE_RANDOM + 3,
} Cue;

typedef enum Option {
    OPTION_ALPHA,
    OPTION_SIZE,
    OPTION_TURN,
    OPTION_COPIES,
    OPTION_MIRROR,
    OPTION_REFLECT,
    OPTION_PERIOD,
    OPTION_ACROSS,
    OPTION_GRAIN,
    OPTION_SHIFT,
    OPTION_ROUGH,
    OPTION_SMOOTH,
    OPTION_SEED,
    OPTION_COUNT,
} Option;

typedef struct Arguments {
    float numbers[MAX_ARGUMENTS];
    int count;
    float options[OPTION_COUNT];
} Arguments;

/* Returns false if one is wrong. An option that is left out gets its default. */
bool arguments_read(Slice text, const float cues[CUE_COUNT], Arguments *arguments);

#endif
