#include "view/ui/medals.h"

#include "base/text.h"
#include "view/paint/pixels.h"

enum { GOAL_GAP = 2, LAST_SECONDS = 10 };

/* clang-format off */
static const char *const STAR[] = {
    ".....#.....",
    "....###....",
    "....###....",
    "###########",
    ".-#######-.",
    "..-#####-..",
    "...#####...",
    "..###-###..",
    "..##-.-##..",
    ".#-.....-#.",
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

void draw_large_medal(Canvas *canvas, int x, int y, bool won)
{
    const Rect pixels = {x, 2 * y, LARGE_MEDAL_WIDTH, 2 * LARGE_MEDAL_ROWS};
    /* Only a painted look has a colour dim enough for a whole star to read as missing. */
    if (won || canvas->look.painted)
        draw_bitmap_in(canvas, pixels, STAR,
                       won ? HUE_YELLOW
                           : look_mix(&canvas->look, COLOUR_PANEL, COLOUR_LINE, OPAQUE / 2));
    else
        draw_medal(canvas, x + LARGE_MEDAL_WIDTH / 2, y + LARGE_MEDAL_ROWS / 2, false);
}

Line medal_describe(Medal medal, const Level *level, Wording wording)
{
    static const char *const WORDS[][MEDAL_COUNT] = {
        [IN_FULL] = {"within ", "no ball lost", "combo of "}, [IN_BRIEF] = {"in ", "no loss", ""}};
    const char *words = WORDS[wording][medal];
    if (medal == MEDAL_TIME)
        return line_format("%s%s", words, time_describe(SECONDS(level->par)).text);
    return medal == MEDAL_COMBO ? line_format("%sx%d", words, max_int(level->combo, 1))
                                : line_format("%s", words);
}

/* The combo's goal is reached during play. The other two are won only when the level ends. */
void draw_goals(Canvas *canvas, int x, int y, const Game *game, Wording wording)
{
    static const Glyph MISSED = {.ascii = '-', .unicode = L'✗', .console = '-'};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const MedalProgress progress = medal_progress(game, medal);
        const bool missed = !progress.met && medal != MEDAL_COMBO;
        const bool won = progress.met && (medal == MEDAL_COMBO || game->phase == PHASE_CLEARED);
        const bool closing = medal == MEDAL_TIME && progress.goal - progress.value < LAST_SECONDS;
        const Line text = medal_describe(medal, &game->level, wording);
        if (missed)
            canvas_put(canvas, x, y, canvas_pick(canvas, MISSED), INK(COLOUR_QUIET));
        else
            draw_medal(canvas, x, y, won);
        const Colour open = closing && !won ? HUE_ORANGE : COLOUR_TEXT;
        x = canvas_text(canvas, x + 2, y, INK(missed ? COLOUR_QUIET : open), text.text) + GOAL_GAP;
    }
}

int goals_width(const Game *game, Wording wording)
{
    int width = -GOAL_GAP;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const Line text = medal_describe(medal, &game->level, wording);
        width += 2 + text_width(text.text) + GOAL_GAP;
    }
    return width;
}
