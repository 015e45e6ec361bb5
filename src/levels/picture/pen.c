#include "levels/picture/pen.h"

#include "base/util.h"
#include "levels/picture/parser.h"

#include <wchar.h>
#include <wctype.h>

/* Places in xterm's 256 colours. */
enum { YELLOW = 3, WHITE = 7, BRIGHT = 8, CUBE = 16, BROWN = 130, GREYS = 232 };
enum { BLACK = CUBE, LAST_DARK_GREY = 236, LEGIBLE_GREY = 241, FIRST_PALE_GREY = 254 };

static int take_byte(Slice *rest, char separator)
{
    return min_int(parameter_take(rest, separator), UINT8_MAX);
}

/* The nearest is either in xterm's cube or in its ramp of greys. */
Colour take_true_colour(Slice *rest, char separator)
{
    int rgb[3];
    for (int i = 0; i < 3; i++)
        rgb[i] = take_byte(rest, separator);
    const int grey = clamp(((rgb[0] + rgb[1] + rgb[2]) / 3 - 3) / 10, 0, 23);
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 0; i < 3; i++) {
        const int level = rgb[i] < 48 ? 0 : max_int(rgb[i] - 35, 40) / 40;
        const int off_cube = rgb[i] - (level ? 55 + 40 * level : 0);
        const int off_grey = rgb[i] - (8 + 10 * grey);
        cube = 6 * cube + level;
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return (Colour)(grey_error < cube_error ? GREYS + grey : CUBE + cube);
}

/* What follows 38 or 48: "5;N" or "2;R;G;B". With colons, a colour space may precede the R. */
static bool take_colour(Slice *rest, char separator, Colour *colour)
{
    const int mode = parameter_take(rest, separator);
    const Slice values = *rest;
    *colour = mode == 2 ? take_true_colour(rest, separator) : (Colour)take_byte(rest, separator);
    if (mode == 2 && separator == ':' && rest->length > 0) {
        *rest = values;
        slice_take_until(rest, separator);
        *colour = take_true_colour(rest, separator);
    }
    return mode == 2 || mode == 5;
}

/* For a code such as 31, 48 or 102. Returns false if it asks for the terminal's own colour. */
static bool choose_colour(int code, Slice *parts, Slice *rest, Colour *colour)
{
    const int digit = code % 10;
    *colour = (Colour)((code >= 90 ? BRIGHT : 0) + digit);
    if (digit == 8)
        return parts->length > 0 ? take_colour(parts, ':', colour) : take_colour(rest, ';', colour);
    return digit < 8;
}

void pen_set(Pen *pen, Slice parameters)
{
    Paint *chosen = &pen->chosen;
    do {
        Slice parts = slice_take_until(&parameters, ';');
        const int code = parameter_take(&parts, ':');
        const int tens = code / 10;
        Colour underline = 0;
        if (code == 0)
            *pen = (Pen){0};
        else if (code == 1 || code == 22)
            chosen->bold = code == 1;
        else if (code == 5 || code == 25)
            pen->blinking = code == 5;
        else if (code == 7 || code == 27)
            pen->reversed = code == 7;
        else if (code == 8 || code == 28)
            pen->concealed = code == 8;
        else if (tens == 3 || tens == 9)
            chosen->has_ink = choose_colour(code, &parts, &parameters, &chosen->ink);
        else if (tens == 4 || tens == 10)
            chosen->has_paper = choose_colour(code, &parts, &parameters, &chosen->paper);
        else if (code == 58) /* its arguments must not be taken for codes */
            choose_colour(code, &parts, &parameters, &underline);
    } while (parameters.length > 0);
}

/* Few terminals' backgrounds are darker than these greys. */
static bool is_black(Colour colour)
{
    return colour == 0 || colour == BLACK || (colour >= GREYS && colour <= LAST_DARK_GREY);
}

static Colour on_a_pc(Colour colour, bool bright)
{
    if (bright && colour < BRIGHT)
        return (Colour)(colour + BRIGHT);
    return colour == YELLOW ? BROWN : colour;
}

Paint pen_paint(const Pen *pen, bool dos, bool ice_colours)
{
    Paint paint = pen->chosen;
    Colour ink = paint.has_ink ? paint.ink : HUE_WHITE;
    Colour paper = paint.has_paper ? paint.paper : BLACK;
    if (dos) {
        ink = on_a_pc(paint.bold && !paint.has_ink ? WHITE : ink, paint.bold);
        paper = on_a_pc(paper == BLACK ? 0 : paper, ice_colours && pen->blinking);
        paint.bold = false;
    } else if (paint.bold && ink == 0) {
        ink = BRIGHT; /* bold black is the usual way to ask for dark grey */
    }
    paint.ink = pen->reversed ? paper : ink;
    paint.paper = pen->reversed ? ink : paper;
    if (pen->concealed)
        paint.ink = paint.paper;
    paint.has_ink = paint.ink != HUE_WHITE;
    paint.has_paper = !is_black(paint.paper);
    paint.ink = paint.has_ink ? paint.ink : 0;
    paint.paper = paint.has_paper ? paint.paper : 0;
    return paint;
}

static bool is_blank(wchar_t character)
{
    /* No-break spaces, a soft hyphen, Hangul fillers, and the Braille pattern with no dots. */
    static const wchar_t OTHER_BLANKS[] = L"\u00A0\u2007\u202F\u00AD\u115F\u3164\uFFA0\u2800";
    if (character <= L'~')
        return character == L' ';
    return wcschr(OTHER_BLANKS, character) || iswspace((wint_t)character);
}

bool paint_shows(Paint paint, wchar_t character)
{
    const bool ink_shows = !paint.has_ink || !is_black(paint.ink);
    return (ink_shows && !is_blank(character)) || (paint.has_paper && character != FULL_BLOCK);
}

static bool is_white(Colour colour)
{
    return colour == WHITE || colour == WHITE + BRIGHT || colour == GREYS - 1 ||
           colour >= FIRST_PALE_GREY;
}

Paint paint_made_legible(Paint paint, wchar_t character)
{
    if (paint.has_paper || !paint.has_ink || wcschr(L"█▀▄▌▐▅▆▇▉▊▋▓", character))
        return paint;
    const int cube = paint.ink - CUBE;
    if (is_white(paint.ink))
        return (Paint){.bold = paint.bold || paint.ink == WHITE + BRIGHT};
    if (paint.ink >= GREYS)
        paint.ink = (Colour)max_int(paint.ink, LEGIBLE_GREY);
    else if (cube > 0 && cube / 36 <= 1 && cube / 6 % 6 <= 1 && cube % 6 <= 1)
        paint.ink = (Colour)(CUBE + 2 * cube); /* each lit channel goes up one level */
    return paint;
}

bool paints_equal(Paint a, Paint b)
{
    return a.ink == b.ink && a.paper == b.paper && a.has_ink == b.has_ink &&
           a.has_paper == b.has_paper && a.bold == b.bold;
}
