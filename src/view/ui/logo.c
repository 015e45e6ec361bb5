#include "view/ui/logo.h"

#include "view/field/bricks.h"
#include "view/paint/lettering.h"
#include "view/ui/widgets.h"

#include <string.h>

static const char *const LOGO[LOGO_HEIGHT] = {
    "######   ######   #######   #####   ##   ##   #####   ##   ##  ########",
    "##   ##  ##   ##  ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
    "######   ######   #####    #######  #####    ##   ##  ##   ##     ##",
    "##   ##  ##  ##   ##       ##   ##  ##  ##   ##   ##  ##   ##     ##",
    "######   ##   ##  #######  ##   ##  ##   ##   #####    #####      ##",
};

static const Colour STRIPES[LOGO_HEIGHT] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE};

/* 0 if only smaller letters fit. At 2 it rises above a page's top, where there must be room. */
static int zoom_of(const Canvas *canvas)
{
    const int width = (int)strlen(LOGO[0]) + 1;
    if (canvas->width >= 2 * width && canvas->height >= PAGE_HEIGHT + 2 * LOGO_HEIGHT)
        return 2;
    return canvas->width >= width && canvas->height >= PAGE_HEIGHT;
}

int logo_height(const Canvas *canvas)
{
    return zoom_of(canvas) > 0 ? LOGO_HEIGHT * zoom_of(canvas) : (LETTER_HEIGHT + 1) / 2;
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

/* Each stroke is one brick, with its joint in the column after it. */
static void draw_stroke(Canvas *canvas, Rect area, Colour colour)
{
    if (canvas->look.charset == CHARSET_ASCII)
        canvas_fill(canvas, area, BRICK_GLYPH.ascii, INK(colour));
    else
        draw_brick(canvas, (Rect){area.x, area.y, area.width + 1, area.height},
                   &(Brick){.colour = colour});
}

void draw_logo(Canvas *canvas, int y)
{
    const int zoom = zoom_of(canvas);
    if (zoom == 0) {
        draw_small_logo(canvas, y, "BREAKOUT");
        return;
    }
    const int x = (canvas->width - zoom * (int)strlen(LOGO[0])) / 2;
    for (int row = 0; row < LOGO_HEIGHT; row++) {
        for (const char *stroke = strchr(LOGO[row], '#'); stroke;) {
            const int length = (int)strspn(stroke, "#");
            draw_stroke(
                canvas,
                (Rect){x + zoom * (int)(stroke - LOGO[row]), y + zoom * row, zoom * length, zoom},
                STRIPES[row]);
            stroke = strchr(stroke + length, '#');
        }
    }
}
