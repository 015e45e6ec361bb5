/* The first line of each of the game's own files, such as "breakout pack 1". */
#ifndef BREAKOUT_BASE_SIGNATURE_H
#define BREAKOUT_BASE_SIGNATURE_H

#include "base/error.h"
#include "base/text.h"

/* The version that the line states for this kind of file, or 0 if it is no such line. */
int signature_version(Slice line, const char *kind);

/* The same for the first line of a text. */
int signature_of(Slice text, const char *kind);

/* Fails if the line is missing, or states a version past `latest`. */
bool signature_read(Lines *lines, const char *kind, int latest, Error *error);

#endif
