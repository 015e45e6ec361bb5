/* Decoration. It is made from the tick's events, by a stream of its own, and touches nothing. */
#ifndef BREAKOUT_GAME_PARTICLE_H
#define BREAKOUT_GAME_PARTICLE_H

#include "game/colour.h"
#include "game/objects.h"

typedef enum ParticleKind {
    PARTICLE_DEBRIS,
    PARTICLE_POINTS,
    PARTICLE_FLASH,
    PARTICLE_FIRE,
    PARTICLE_BOLT,
    PARTICLE_KIND_COUNT,
} ParticleKind;

typedef struct Particle {
    Object object;
    ParticleKind kind;
    Colour colour;
    int ticks_left;
    int points;
} Particle;

extern const KindInfo PARTICLE_KIND;

void particles_from_events(Game *game);

#endif
