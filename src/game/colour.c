#include "game/colour.h"

const HueInfo HUES[HUE_COUNT] = {
    {"red", 'r'},   {"orange", 'o'}, {"yellow", 'y'}, {"green", 'g'},
    {"cyan", 'c'},  {"blue", 'b'},   {"violet", 'v'}, {"pink", 'p'},
    {"brown", 'n'}, {"silver", 's'}, {"white", 'w'},
};
