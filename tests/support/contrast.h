/* WCAG's contrast ratio, worked out apart from the game's own arithmetic. */
#ifndef BREAKOUT_SUPPORT_CONTRAST_H
#define BREAKOUT_SUPPORT_CONTRAST_H

/* Each colour is 0xRRGGBB. */
double contrast_ratio(int one, int other);

/* One of xterm's 256 colours, as 0xRRGGBB. */
int xterm_colour(int number);

#endif
