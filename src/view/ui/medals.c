#include "view/ui/medals.h"

#include "view/paint/pixels.h"

#include <inttypes.h>

/* clang-format off */
static const char *const STAR[] = {
    "....+....",
    "...++#...",
    "++++####-",
    ".+######.",
    "..#####..",
    "..####-..",
    ".##-.-#-.",
    ".#-...--.",
    NULL,
};

static const char *const EMPTY_PLACE[] = {
    "....#....",
    ".........",
    "#.......#",
    ".........",
    "....#....",
    ".........",
    ".........",
    ".#.....#.",
    NULL,
};
/* clang-format on */

void draw_medal(Canvas *canvas, int x, int y, bool won)
{
    static const Glyph WON = {.ascii = '*', .unicode = L'★', .console = '*'};
    static const Glyph MISSING = {.ascii = '.', .unicode = L'☆', .console = L'·'};
    canvas_put(canvas, x, y, canvas_pick(canvas, won ? WON : MISSING),
               INK(won ? HUE_YELLOW : COLOUR_QUIET));
}

void draw_medals(Canvas *canvas, int x, int y, Medals medals)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        draw_medal(canvas, x + (int)medal, y, medals_hold(medals, medal));
}

/* Only a painted look has a colour dim enough for a whole star to read as missing. */
void draw_large_medal(Canvas *canvas, int x, int y, bool won)
{
    const Rect pixels = {x, 2 * y, LARGE_MEDAL_WIDTH, 2 * LARGE_MEDAL_ROWS};
    if (won)
        draw_bitmap_in(canvas, pixels, STAR, HUE_YELLOW);
    else
        draw_silhouette(canvas, pixels, canvas->look.painted ? STAR : EMPTY_PLACE,
                        canvas->look.painted ? COLOUR_RAISED : COLOUR_QUIET);
}

Line medal_describe(Medal medal, const Level *level)
{
    if (medal == MEDAL_TIME)
        return line_format("within %s", time_describe(SECONDS(level->par)).text);
    return medal == MEDAL_NO_LOSS ? (Line){"no ball lost"}
                                  : line_format("combo of x%d", max_int(level->combo, 1));
}

Line time_describe(int64_t ticks)
{
    const int seconds = (int)(ticks / TICKS_PER_SECOND % 60);
    const int64_t minutes = ticks / TICKS_PER_SECOND / 60;
    if (minutes < 60)
        return line_format("%d:%02d", (int)minutes, seconds);
    return line_format("%" PRId64 ":%02d:%02d", minutes / 60, (int)(minutes % 60), seconds);
}

void draw_labelled(Canvas *canvas, Rect row, const char *label, Line figure)
{
    draw_at_ends(canvas, row, INK(COLOUR_QUIET), label, (Style){COLOUR_TEXT, BOLD}, figure.text);
}
