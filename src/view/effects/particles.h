/* What an effect is made of, and how each kind is drawn. effects.c decides when they appear. */
#ifndef BREAKOUT_VIEW_EFFECTS_PARTICLES_H
#define BREAKOUT_VIEW_EFFECTS_PARTICLES_H

#include "game/engine/manager.h"
#include "view/field/viewport.h"

typedef enum ParticleKind {
    PARTICLE_DEBRIS,
    PARTICLE_SPARK,
    PARTICLE_WORDS,
    PARTICLE_POINTS, /* words that give way to others */
    PARTICLE_FLASH,
    PARTICLE_SLAB, /* a whole brick that falls */
    PARTICLE_FIRE,
    PARTICLE_RING, /* it spreads until it has the radius of its shape */
    PARTICLE_BOLT,
    PARTICLE_SHINE, /* a band of light that crosses the bricks */
    PARTICLE_ALARM, /* the frame's sides take its colour */
} ParticleKind;

typedef struct Particle {
    Object object;
    ParticleKind kind;
    Colour colour;
    int age, lifetime; /* in ticks; while its age is negative, it waits unseen */
    char words[24];
} Particle;

/* The update pass takes its Pool. Draw the particles with particles_draw(). */
extern const KindInfo PARTICLE_KIND;

void particles_draw(const Manager *particles, const Scene *scene);

#endif
