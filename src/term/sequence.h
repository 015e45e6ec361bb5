/* What a complete control sequence means. */
#ifndef BREAKOUT_TERM_SEQUENCE_H
#define BREAKOUT_TERM_SEQUENCE_H

#include "base/text.h"
#include "term/report.h"

/* `parameters` is all between "CSI" or "SS3" and the final byte. REPORT_NONE if unknown. */
Report sequence_meaning(Slice parameters, char final);

/* Takes the numbers of a mouse report, whose coordinates start at 1. */
Report sequence_mouse(int code, int x, int y, bool released);

#endif
