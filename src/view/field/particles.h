/* What an effect is made of, and how each kind is drawn. effects.c decides when they appear. */
#ifndef BREAKOUT_VIEW_FIELD_PARTICLES_H
#define BREAKOUT_VIEW_FIELD_PARTICLES_H

#include "game/engine/manager.h"
#include "view/field/viewport.h"

typedef enum ParticleKind {
    PARTICLE_DEBRIS,
    PARTICLE_SPARK,
    PARTICLE_WORDS,
    PARTICLE_FLASH,
    PARTICLE_FIRE,
    PARTICLE_BOLT,
    PARTICLE_SHINE, /* a band of light that crosses the bricks */
    PARTICLE_ALARM, /* the frame's sides take its colour */
    PARTICLE_KIND_COUNT,
} ParticleKind;

typedef struct Particle {
    Object object;
    ParticleKind kind;
    Colour colour;
    int age, lifetime; /* in ticks; while its age is negative, it waits unseen */
    char words[16];
} Particle;

/* The update pass takes its Pool, and the draw pass a Scene. */
extern const KindInfo PARTICLE_KIND;

/* Lights pixels of the field, except on bricks and in the paddle's row. */
void light_open_pixels(const Scene *scene, Rect pixels, Colour colour);

#endif
