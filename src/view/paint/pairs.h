/* ncurses' colour pairs. One that no cell uses any more is given to other colours. */
#ifndef BREAKOUT_VIEW_PAINT_PAIRS_H
#define BREAKOUT_VIEW_PAINT_PAIRS_H

typedef struct ColourPair {
    int ink, paper; /* as look_colour_number() gives them */
    int uses;
    unsigned released; /* the frame in which a cell last gave it up */
    int next;          /* the next pair in its hash bucket, or 0 */
} ColourPair;

typedef struct Pairs {
    ColourPair *pairs; /* pair 0 is the terminal's own colours */
    int *buckets;
    int count;
    int last_given;
    unsigned frame; /* the caller counts them */
} Pairs;

/* There are fewer if the terminal has fewer. Curses must have started. */
Pairs pairs_create(int most);
void pairs_destroy(Pairs *pairs);

/* If every pair is in use, the one with the nearest colours stands in. */
int pairs_take(Pairs *pairs, int ink, int paper);
void pairs_release(Pairs *pairs, int pair);

#endif
