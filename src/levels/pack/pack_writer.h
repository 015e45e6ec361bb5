/* Levels back to the text of a pack, which reads back as the same levels. */
#ifndef BREAKOUT_LEVELS_PACK_PACK_WRITER_H
#define BREAKOUT_LEVELS_PACK_PACK_WRITER_H

#include "levels/pack/keywords.h"

#include <stdio.h>

void pack_write_heading(FILE *stream, const PackHeading *heading);

/* The bricks must be in reading order. */
void pack_write_level(FILE *stream, const Level *level);

/* A whole pack that holds this one Level. It serves as a FileWriter. */
void pack_write_alone(FILE *stream, const void *level);

#endif
