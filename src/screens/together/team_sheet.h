/* What a team sees between levels and at the end: what each player did, and who is ready. */
#ifndef BREAKOUT_SCREENS_TOGETHER_TEAM_SHEET_H
#define BREAKOUT_SCREENS_TOGETHER_TEAM_SHEET_H

#include "app/app.h"
#include "run/team.h"
#include "view/field/lane_marks.h"

/* `table` has the best scores of teams of this size, and shows once the game is over. */
void draw_team_sheet(App *app, const Team *team, const LaneLabels *labels, Scores table);

#endif
