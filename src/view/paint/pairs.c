#include "view/paint/pairs.h"

#include "base/ncurses.h"
#include "view/paint/look.h"

#include <limits.h>
#include <stdlib.h>

/* An ncurses without extended colours, such as macOS's, keeps a cell's pair in eight bits. */
#if HAVE_EXTENDED_COLOURS
enum { MOST_PAIRS = SHRT_MAX };
#else
enum { MOST_PAIRS = 256 };
#define init_extended_pair(pair, ink, paper) init_pair((short)(pair), (short)(ink), (short)(paper))
#endif

Pairs pairs_create(int most)
{
    const int count = clamp(COLOR_PAIRS, 1, min_int(most, MOST_PAIRS));
    return (Pairs){allocate((size_t)count, sizeof(ColourPair)),
                   allocate((size_t)count, sizeof(int)), count, 0, 0};
}

void pairs_destroy(Pairs *pairs)
{
    free(pairs->pairs);
    free(pairs->buckets);
    *pairs = (Pairs){0};
}

static int *bucket_of(const Pairs *pairs, int ink, int paper)
{
    const uint32_t hash = ((uint32_t)ink * 0x9E3779B1U ^ (uint32_t)paper) * 0x85EBCA77U;
    return &pairs->buckets[(hash >> 8) % (uint32_t)pairs->count];
}

static int find(const Pairs *pairs, int ink, int paper)
{
    int pair = *bucket_of(pairs, ink, paper);
    while (pair && (pairs->pairs[pair].ink != ink || pairs->pairs[pair].paper != paper))
        pair = pairs->pairs[pair].next;
    return pair;
}

static void define(Pairs *pairs, int number, int ink, int paper)
{
    ColourPair *pair = &pairs->pairs[number];
    int *link = bucket_of(pairs, pair->ink, pair->paper);
    while (*link && *link != number)
        link = &pairs->pairs[*link].next;
    if (*link)
        *link = pair->next;
    int *bucket = bucket_of(pairs, ink, paper);
    /*
     * ncurses searches the whole screen for a pair that changes, unless the screen is to be
     * cleared. Only a pair that was given up in this frame can still be there.
     */
    const bool to_be_cleared = is_cleared(curscr);
    clearok(curscr, to_be_cleared || pair->released != pairs->frame);
    init_extended_pair(number, ink, paper);
    clearok(curscr, to_be_cleared);
    *pair = (ColourPair){.ink = ink, .paper = paper, .next = *bucket};
    *bucket = number;
}

/* They are given in turn, so the one that has waited longest goes first. Returns 0 if none is. */
static int define_unused(Pairs *pairs, int ink, int paper)
{
    for (int tries = 1; tries < pairs->count; tries++) {
        pairs->last_given = pairs->last_given % (pairs->count - 1) + 1;
        if (pairs->pairs[pairs->last_given].uses == 0) {
            define(pairs, pairs->last_given, ink, paper);
            return pairs->last_given;
        }
    }
    return 0;
}

static int nearest(const Pairs *pairs, int ink, int paper)
{
    int best = 0;
    int least = INT_MAX;
    for (int i = 1; i < pairs->count; i++) {
        const int distance = number_distance(pairs->pairs[i].ink, ink) +
                             number_distance(pairs->pairs[i].paper, paper);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

int pairs_take(Pairs *pairs, int ink, int paper)
{
    if (ink == TERMINAL_DEFAULT && paper == TERMINAL_DEFAULT)
        return 0;
    int pair = find(pairs, ink, paper);
    pair = pair ? pair : define_unused(pairs, ink, paper);
    pair = pair ? pair : nearest(pairs, ink, paper);
    pairs->pairs[pair].uses++;
    return pair;
}

void pairs_release(Pairs *pairs, int pair)
{
    pairs->pairs[pair].uses -= pair != 0;
    pairs->pairs[pair].released = pairs->frame;
}
