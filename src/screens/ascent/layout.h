/* Where cards and lists lie on the pages of the ascent, in a large window and in a small one. */
#ifndef BREAKOUT_SCREENS_ASCENT_LAYOUT_H
#define BREAKOUT_SCREENS_ASCENT_LAYOUT_H

#include "view/ui/perks.h"

static inline bool page_has_tall_cards(Rect page)
{
    return page.width >= CARDS * TALL_CARD_WIDTH && page.height >= TALL_CARD_HEIGHT + 4;
}

/* One of three tall cards side by side, or of three flat ones, under the page's first row. */
static inline Rect card_place(Rect page, int index)
{
    if (!page_has_tall_cards(page))
        return (Rect){page.x, page.y + 1 + index * FLAT_CARD_HEIGHT, page.width, FLAT_CARD_HEIGHT};
    return (Rect){page.x + index * (page.width - TALL_CARD_WIDTH) / (CARDS - 1), page.y + 1,
                  TALL_CARD_WIDTH, TALL_CARD_HEIGHT};
}

/* The room of the first two cards. */
static inline Rect list_place(Rect page)
{
    const Rect first = card_place(page, 0);
    if (!page_has_tall_cards(page))
        return (Rect){first.x, first.y, first.width, 2 * first.height - 1};
    return (Rect){first.x, first.y, 2 * first.width - 2, first.height};
}

#endif
