#include "view/ui/race_bars.h"

#include "game/engine/units.h"

#include <stdlib.h>

enum { GAP_WIDTH = 13, LONGEST_NAME = 18, LEAST_BAR = 4, SPACE = 2 };

/* Returns the column after it. */
static int draw_runner(Canvas *canvas, Rect bar, int room, const char *name, int part, int whole,
                       Colour colour)
{
    bar.x = canvas_text_within(canvas, bar.x, bar.y, room, (Style){colour, BOLD}, name) + 1;
    draw_bar(canvas, bar, part, whole, colour);
    return bar.x + bar.width + SPACE;
}

void draw_race_bars(Canvas *canvas, Rect row, const RaceBars *race)
{
    const int name = min_int(text_width(race->rival.text), min_int(LONGEST_NAME, row.width / 4));
    Rect bar = {row.x, row.y, (row.width - GAP_WIDTH - name - text_width("you")) / 2 - SPACE - 1,
                1};
    if (bar.width >= LEAST_BAR) {
        bar.x = draw_runner(canvas, bar, row.width, "you", race->own, race->whole, COLOUR_PADDLE);
        if (name > 0)
            draw_runner(canvas, bar, name, race->rival.text, race->theirs, race->whole, HUE_VIOLET);
    }
    const int tenths = abs(race->lead) * 10 / TICKS_PER_SECOND;
    const bool ahead = race->lead > 0;
    Line gap = line_format("%d.%d s %s", tenths / 10, tenths % 10, ahead ? "ahead" : "behind");
    if (text_width(gap.text) > row.width)
        gap = line_format("%c%d.%d", ahead ? '-' : '+', tenths / 10, tenths % 10);
    if (tenths == 0)
        draw_at_ends(canvas, row, INK(COLOUR_TEXT), "", INK(COLOUR_QUIET), name > 0 ? "even" : "");
    else
        draw_at_ends(canvas, row, INK(COLOUR_TEXT), "",
                     (Style){ahead ? COLOUR_GOOD : COLOUR_BAD, BOLD}, gap.text);
}
