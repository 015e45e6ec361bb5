#include "view/logo.h"

#include "view/bricks.h"

#include <string.h>

static const char *const LOGOS[][LOGO_HEIGHT] = {
    [LOGO_NAME] =
        {
            "######   ######   #######   #####   ##   ##   #####   ##   ##  ########",
            "##   ##  ##   ##  ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
            "######   ######   #####    #######  #####    ##   ##  ##   ##     ##",
            "##   ##  ##  ##   ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
            "######   ##   ##  #######  ##   ##  ##   ##   #####    #####      ##",
        },
    [LOGO_VICTORY] =
        {
            "##    ##   #####   ##   ##      ##      ##  ######  ###   ##",
            " ##  ##   ##   ##  ##   ##      ##      ##    ##    ####  ##",
            "  ####    ##   ##  ##   ##      ##  ##  ##    ##    ## ## ##",
            "   ##     ##   ##  ##   ##      ## #### ##    ##    ##  ####",
            "   ##      #####    #####        ###  ###   ######  ##   ###",
        },
};

static const Colour STRIPES[LOGO_HEIGHT] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE};

void draw_logo(Canvas *canvas, int y, Logo logo)
{
    const int x = (canvas->width - (int)strlen(LOGOS[logo][0])) / 2;
    for (int row = 0; row < LOGO_HEIGHT; row++) {
        for (int column = 0; LOGOS[logo][row][column]; column++) {
            if (LOGOS[logo][row][column] != ' ')
                canvas_put(canvas, x + column, y + row, canvas_pick(canvas, BRICK_GLYPH),
                           INK(STRIPES[row]));
        }
    }
}
