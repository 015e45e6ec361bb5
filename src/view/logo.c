#include "view/logo.h"

static const char *const LOGO[LOGO_HEIGHT] = {
    "######   ######   #######   #####   ##   ##   #####   ##   ##  ########",
    "##   ##  ##   ##  ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
    "######   ######   #####    #######  #####    ##   ##  ##   ##     ##",
    "##   ##  ##  ##   ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
    "######   ##   ##  #######  ##   ##  ##   ##   #####    #####      ##",
};

static const Colour STRIPES[LOGO_HEIGHT] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE};

void draw_logo(Canvas *canvas, int x, int y)
{
    for (int row = 0; row < LOGO_HEIGHT; row++) {
        for (int column = 0; LOGO[row][column]; column++) {
            if (LOGO[row][column] != ' ')
                canvas_put(canvas, x + column, y + row, canvas->look.glyphs->brick,
                           INK(STRIPES[row]));
        }
    }
}
