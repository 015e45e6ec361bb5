#include "view/paint/fit.h"

enum { BLACK, BLUE = 4, CYAN = 6, WHITE, BRIGHT };

/* Lines and blocks are shapes. All else is text, unless it is marked as DECORATIVE. */
static bool is_text(const Cell *cell)
{
    return cell->glyph != L' ' && (cell->glyph < L'─' || cell->glyph > L'▟') &&
           !(cell->style.emphasis & DECORATIVE);
}

static Colour colour_for(int number, Colour terminals_own)
{
    if (number == TERMINAL_DEFAULT)
        return terminals_own;
    return number < 256 ? number : RGB(number);
}

/* Of eight colours, bold text has the bright one. The ink gives way only if neither can be read. */
static void make_legible_in_8(Fitted *fitted, Colour paper)
{
    const bool on_dark = rgb_contrast(RGB_WHITE, paper) > rgb_contrast(RGB_BLACK, paper);
    const int ink = fitted->ink == BLUE && on_dark ? CYAN : fitted->ink;
    for (int tries = 0; tries < 2 && ink != TERMINAL_DEFAULT;
         tries++, fitted->bold = !fitted->bold) {
        if (rgb_contrast(rgb_of_xterm(ink + (fitted->bold ? BRIGHT : 0)), paper) >= TEXT_CONTRAST) {
            fitted->ink = ink;
            return;
        }
    }
    fitted->ink = fitted->paper == TERMINAL_DEFAULT ? TERMINAL_DEFAULT : on_dark ? WHITE : BLACK;
    if (fitted->ink != TERMINAL_DEFAULT)
        fitted->bold = on_dark;
}

static void make_legible(const Look *look, Fitted *fitted)
{
    const Colour paper = colour_for(fitted->paper, COLOUR_CLEAR);
    if (look->colours == 8) {
        make_legible_in_8(fitted, look_rgb(look, paper));
        return;
    }
    if (fitted->ink == TERMINAL_DEFAULT && fitted->paper == TERMINAL_DEFAULT)
        return;
    /* The bright form of a basic colour is tried first, because it is short to send. */
    if (fitted->ink >= BLACK && fitted->ink < BRIGHT &&
        (fitted->bold ||
         (!look_is_light(look) &&
          rgb_contrast(rgb_of_xterm(fitted->ink), look_rgb(look, paper)) < TEXT_CONTRAST)))
        fitted->ink = BRIGHT + (fitted->ink == BLUE && !look_is_light(look) ? CYAN : fitted->ink);
    const Colour ink = colour_for(fitted->ink, look_rgb(look, COLOUR_TEXT));
    fitted->ink = look_colour_number(look, look_legible(look, ink, paper, TEXT_CONTRAST));
}

/* On a colour, the text is a deep shade of that colour, or else white. */
static int ink_on(const Look *look, int paper)
{
    const Colour under = colour_of_number(paper);
    const bool dark = rgb_contrast(RGB_BLACK, under) >= TEXT_CONTRAST;
    if (look->colours == 8)
        return dark ? BLACK : WHITE;
    const Colour deep = look->colours == 256 ? RGB_BLACK : shaded(under, SHADE_DEEP);
    return look_colour_number(look, dark ? deep : RGB_WHITE);
}

Fitted fit_cell(const Look *look, const Cell *cell)
{
    const Colour colour = cell->style.colour;
    const bool filled = cell->style.emphasis & FILLED;
    Fitted fitted = {.glyph = cell->glyph,
                     .ink = look_colour_number(look, colour),
                     .paper = look_colour_number(look, filled ? colour : cell->paper),
                     .bold = cell->style.emphasis & BOLD,
                     .underlined = cell->style.emphasis & UNDERLINED};
    if (!filled && look_is_dim(look, cell->paper)) {
        fitted.paper = BLACK;
    } else if (fitted.paper == TERMINAL_DEFAULT && (filled || cell->paper != COLOUR_CLEAR)) {
        /* The paper is to be the terminal's text colour, which only reversing can give. */
        fitted.paper = filled || is_text(cell) ? TERMINAL_DEFAULT : fitted.ink;
        fitted.ink = TERMINAL_DEFAULT;
        fitted.reversed = true;
        return fitted;
    }
    if (filled)
        fitted.ink = ink_on(look, fitted.paper);
    else if (look_is_dim(look, colour) && fitted.paper > BLACK)
        fitted.ink = BLACK;
    else if (fitted.ink == TERMINAL_DEFAULT)
        fitted.dim = colour == COLOUR_QUIET || look_is_dim(look, colour);
    /* A space in a moving figure takes the same ink as its letters, so none is selected for it. */
    if (is_text(cell) || (cell->glyph == L' ' && colour >> SHADE_SHIFT == SHADE_BASIC))
        make_legible(look, &fitted);
    /* A background fills its cell exactly, which a font's block may not, and takes fewer bytes. */
    if (look->painted && is_block(fitted.glyph) && fitted.ink == fitted.paper)
        fitted.glyph = L' ';
    if (look->painted && fitted.glyph == L' ' && !fitted.underlined)
        fitted.ink = TERMINAL_DEFAULT;
    return fitted;
}
