/* Telling when two names could be taken for each other. */
#ifndef BREAKOUT_CLUB_LOOKALIKE_H
#define BREAKOUT_CLUB_LOOKALIKE_H

#include "base/text.h"

/*
 * What is left of a name without its case, accents, spaces and punctuation, and with a Latin letter
 * for each character that looks like one. Names look alike if their skeletons are equal. A star is
 * kept only in a `pattern`.
 */
Line name_skeleton(Slice name, bool pattern);

#endif
