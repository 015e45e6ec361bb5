/* Telling when two names could be taken for each other. */
#ifndef BREAKOUT_CLUB_LOOKALIKE_H
#define BREAKOUT_CLUB_LOOKALIKE_H

#include "base/text.h"

/*
 * A name's skeleton has no case, accents, spaces or punctuation, and has a Latin letter in place of
 * each character that looks like one. Two names look alike if their skeletons are equal. A star is
 * kept only in a `pattern`.
 */
Line name_skeleton(Slice name, bool pattern);

#endif
