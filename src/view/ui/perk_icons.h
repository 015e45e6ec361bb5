/* The picture on each perk's card. */
#ifndef BREAKOUT_VIEW_UI_PERK_ICONS_H
#define BREAKOUT_VIEW_UI_PERK_ICONS_H

#include "game/ascent/perk.h"

enum { ICON_SIZE = 8 };

/* A square bitmap, as pixels.h describes. A perk with none of its own has a gem. */
const char *const *perk_icon(Perk perk);

#endif
