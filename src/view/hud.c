#include "view/hud.h"

#include "base/text.h"
#include "view/widgets.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_HEARTS = 6 };

/* Returns the column where it begins. */
static int draw_lives(Canvas *canvas, int right, int y, int lives)
{
    const bool ascii = canvas->look.charset == CHARSET_ASCII;
    char text[LINE_SIZE];
    if (ascii || lives > MOST_HEARTS || lives == 0)
        snprintf(text, sizeof text, " %s %d ", ascii ? "lives" : "♥", lives);
    else
        snprintf(text, sizeof text, " %.*s ", lives * (int)(sizeof "♥" - 1), "♥♥♥♥♥♥");
    const int left = right - text_width(text);
    canvas_text(canvas, left, y, INK(HUE_RED), text);
    return left;
}

void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const char *caption)
{
    const Rect frame = viewport_frame(viewport);
    char text[LINE_SIZE];
    snprintf(text, sizeof text, " %06" PRId64 " ", game->standing.score);
    const int left = canvas_text(canvas, frame.x + 2, frame.y, INK(COLOUR_TEXT), text);
    const int right = draw_lives(canvas, frame.x + frame.width - 2, frame.y, game->standing.lives);

    const int margin = max_int(left - frame.x, frame.x + frame.width - right) + 1;
    snprintf(text, sizeof text, " %s ", caption);
    draw_centred(canvas, (Rect){frame.x + margin, frame.y, frame.width - 2 * margin, 1}, frame.y,
                 INK(COLOUR_TEXT), text);
}
