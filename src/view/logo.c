#include "view/logo.h"

#include "view/lettering.h"
#include "view/widgets.h"

#include <string.h>

static const char *const LOGO[LOGO_HEIGHT] = {
    "######   ######   #######   #####   ##   ##   #####   ##   ##  ########",
    "##   ##  ##   ##  ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
    "######   ######   #####    #######  #####    ##   ##  ##   ##     ##",
    "##   ##  ##  ##   ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
    "######   ##   ##  #######  ##   ##  ##   ##   #####    #####      ##",
};

static const Colour STRIPES[LOGO_HEIGHT] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE};

static bool fits_large(const Canvas *canvas)
{
    return canvas->width >= (int)strlen(LOGO[0]) && canvas->height >= PAGE_HEIGHT;
}

int logo_height(const Canvas *canvas)
{
    return fits_large(canvas) ? LOGO_HEIGHT : (LETTER_HEIGHT + 1) / 2;
}

static void draw_small_logo(Canvas *canvas, int y, const char *word)
{
    enum { PITCH = 5 };
    const int length = (int)strlen(word);
    for (int i = 0; i < length; i++) {
        const int x = (canvas->width - PITCH * length) / 2 + 1 + PITCH * i;
        if (canvas->look.charset == CHARSET_UNICODE)
            draw_lettering(canvas, x, 2 * y, 1, (const char[]){word[i], 0}, rainbow(i));
        else
            canvas_put(canvas, x + 1, y + 1, (unsigned char)word[i], (Style){rainbow(i), BOLD});
    }
}

void draw_logo(Canvas *canvas, int y)
{
    if (!fits_large(canvas)) {
        draw_small_logo(canvas, y, "BREAKOUT");
        return;
    }
    const bool shadowed = canvas->look.painted && canvas->look.charset == CHARSET_UNICODE;
    const int x = (canvas->width - (int)strlen(LOGO[0])) / 2;
    for (int row = 0; row < LOGO_HEIGHT; row++) {
        const char *line = LOGO[row];
        const Style shadow = INK(shaded(STRIPES[row], SHADE_DARK));
        for (int column = 0; line[column]; column++) {
            if (line[column] == ' ')
                continue;
            if (shadowed) {
                canvas_put_on(canvas, x + column, y + row, L'▂', shadow, STRIPES[row]);
                canvas_put(canvas, x + column + 1, y + row, L'▌', shadow);
            } else {
                canvas_put(canvas, x + column, y + row, canvas_pick(canvas, BRICK_GLYPH),
                           INK(STRIPES[row]));
            }
        }
    }
}
