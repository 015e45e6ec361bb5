/* What shows that a field is shared: the lanes, their players, and where each ball is falling. */
#ifndef BREAKOUT_VIEW_FIELD_LANE_MARKS_H
#define BREAKOUT_VIEW_FIELD_LANE_MARKS_H

#include "base/text.h"
#include "game/input.h"
#include "view/field/viewport.h"

typedef struct LaneLabels {
    Line of[MAX_LANES];
    bool own[MAX_LANES]; /* it is steered from this terminal */
    bool in_field;       /* the row under the field is needed for an onlooker's keys */
} LaneLabels;

/* For a recording, which names nobody. */
LaneLabels lane_labels_of(const Game *game);

void draw_lanes(const Scene *scene, const LaneLabels *labels);

#endif
