#include "game/species.h"

const SpeciesInfo SPECIES[SPECIES_COUNT] = {
    {"drifter", 1}, {"warden", 12}, {"hive", 18}, {"eye", 24}};
