#include "view/paint/lettering.h"

#include "view/paint/pixels.h"

#include <ctype.h>
#include <string.h>

enum { LETTER_WIDTH = 3, PITCH = LETTER_WIDTH + 1, LETTERS_IN_A_LINE = 18 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.+%*";

static const char *const SHAPES[][LETTER_HEIGHT] = {
    {
        " #  ##   ## ##  ### ###  ## # # ###   # # # #   # # ##   #  ##   #  ## ",
        "# # # # #   # # #   #   #   # #  #    # ##  #   ### # # # # # # # # # #",
        "### ##  #   # # ##  ##  # # ###  #    # #   #   ### # # # # ##  # # ## ",
        "# # # # #   # # #   #   # # # #  #  # # ##  #   # # # # # # #   ##  # #",
        "# # ##   ## ##  ### #    ## # # ###  #  # # ### # # # #  #  #    ## # #",
    },
    {
        " ## ### # # # # # # # # # # ### ###  #  ### ### # # ### ### ### ### ###",
        "#    #  # # # # # # # # # #   # # # ##    #   # # # #   #     # # # # #",
        " #   #  # # # # ###  #   #   #  # #  #  ###  ## ### ### ###   # ### ###",
        "  #  #  # # # # ### # #  #  #   # #  #  #     #   #   # # #  #  # #   #",
        "##   #  ###  #  # # # #  #  ### ### ### ### ###   # ### ###  #  ### ###",
    },
    {
        "            # #    ",
        "         #    #    ",
        "###     ###  #  # #",
        "         #  #    # ",
        "     #      # # # #",
    },
};

int lettering_width(const char *text)
{
    return (int)strlen(text) * PITCH - 1;
}

static void draw_letter(Canvas *canvas, Rect pixel, int letter, Colour colour)
{
    const int left = letter % LETTERS_IN_A_LINE * PITCH;
    for (int row = 0; row < LETTER_HEIGHT; row++) {
        for (int column = 0; column < LETTER_WIDTH; column++) {
            if (SHAPES[letter / LETTERS_IN_A_LINE][row][left + column] != ' ')
                fill_pixels(canvas,
                            (Rect){pixel.x + column * pixel.width, pixel.y + row * pixel.height,
                                   pixel.width, pixel.height},
                            colour);
        }
    }
}

void draw_lettering(Canvas *canvas, int x, int half_row, int zoom, const char *text, Colour colour)
{
    if (canvas->look.painted)
        colour =
            look_legible(&canvas->look, colour, pixel_colour(canvas, x, half_row), TEXT_CONTRAST);
    for (; *text; text++, x += PITCH * zoom) {
        const char *found = strchr(LETTERS, toupper((unsigned char)*text));
        if (found && zoom == 1 && canvas->look.charset == CHARSET_ASCII)
            canvas_put(canvas, x + 1, (half_row + 2) / 2,
                       *found == '*' ? 'x' : (unsigned char)*found, (Style){colour, BOLD});
        else if (found)
            draw_letter(canvas, (Rect){x, half_row, zoom, zoom}, (int)(found - LETTERS), colour);
    }
}
