#include "view/paint/look.h"

#include <stdlib.h>
#include <wchar.h>

const Glyph BRICK_GLYPH = {.ascii = '#', .unicode = L'▇', .console = L'█'};
const Glyph DOT_GLYPH = {.ascii = '.', .unicode = L'·'};
const Glyph LINE_GLYPH = {.ascii = '-', .unicode = L'─'};

enum { PLAIN = TERMINAL_DEFAULT, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* One named colour, at each depth. */
typedef struct Tones {
    Colour rgb;
    int16_t of_256, of_8;
} Tones;

enum { TONE_COUNT = COLOUR_CLEAR - HUE_FIRST };

#define AT(colour) [(colour)-HUE_FIRST]

/* clang-format off */
static const Tones USUAL[TONE_COUNT] = {
    AT(HUE_RED)       = {RGB(0xFF5470), 203, RED},
    AT(HUE_ORANGE)    = {RGB(0xFF9440), 208, YELLOW},
    AT(HUE_YELLOW)    = {RGB(0xFFD23F), 220, YELLOW},
    AT(HUE_GREEN)     = {RGB(0x5CD66E),  77, GREEN},
    AT(HUE_CYAN)      = {RGB(0x2FD9D0),  44, CYAN},
    AT(HUE_BLUE)      = {RGB(0x3D9BFF),  33, BLUE},
    AT(HUE_VIOLET)    = {RGB(0xB07CFF), 135, MAGENTA},
    AT(HUE_PINK)      = {RGB(0xFF7AD0), 205, MAGENTA},
    AT(HUE_BROWN)     = {RGB(0xBD8B5C), 137, YELLOW},
    AT(HUE_SILVER)    = {RGB(0xA6AEC2), 248, PLAIN},
    AT(COLOUR_TEXT)   = {RGB(0xE6E4F2), 254, PLAIN},
    AT(COLOUR_QUIET)  = {RGB(0x9794B2), 245, PLAIN},
    AT(COLOUR_PADDLE) = {RGB(0x38B6FF),  39, CYAN},
    AT(COLOUR_GOOD)   = {RGB(0x5CD66E),  77, GREEN},
    AT(COLOUR_BAD)    = {RGB(0xFF5470), 203, RED},
    AT(COLOUR_ACCENT) = {RGB(0xFFC845), 214, YELLOW},
    AT(COLOUR_BALL)   = {RGB(0xFFFFFF), 231, PLAIN},
    AT(COLOUR_LINE)   = {RGB(0x4A4868), 240, PLAIN},
    AT(COLOUR_PAGE)   = {RGB(0x07060F), 232, PLAIN},
    AT(COLOUR_PANEL)  = {RGB(0x0E0C1B), 233, PLAIN},
    AT(COLOUR_RAISED) = {RGB(0x193654), 236, PLAIN},
};

/* These replace the usual ones. No red stands against a green, and neighbours differ in lightness. */
static const Tones COLOURBLIND[TONE_COUNT] = {
    AT(HUE_RED)       = {RGB(0xD95F0E), 166, MAGENTA},
    AT(HUE_ORANGE)    = {RGB(0xFFAB1F), 214, YELLOW},
    AT(HUE_YELLOW)    = {RGB(0xFBF58A), 228, YELLOW},
    AT(HUE_GREEN)     = {RGB(0x0AAB86),  36, CYAN},
    AT(HUE_CYAN)      = {RGB(0x87D7FF), 117, CYAN},
    AT(HUE_BLUE)      = {RGB(0x1F6BDB),  26, BLUE},
    AT(HUE_VIOLET)    = {RGB(0xAF8CFF), 141, MAGENTA},
    AT(HUE_PINK)      = {RGB(0xD787B2), 175, MAGENTA},
    AT(HUE_BROWN)     = {RGB(0x8C6418),  94, YELLOW},
    AT(COLOUR_GOOD)   = {RGB(0x5FAFFF),  75, CYAN},
    AT(COLOUR_BAD)    = {RGB(0xFF8A14), 208, YELLOW},
    AT(COLOUR_ACCENT) = {RGB(0xFFD75F), 221, MAGENTA},
};

/* On white, these replace both: what was the brightest must be the darkest. */
static const Tones ON_WHITE[TONE_COUNT] = {
    AT(HUE_SILVER)    = {RGB(0x939BB0), 247, PLAIN},
    AT(COLOUR_TEXT)   = {RGB(0x2B2A3D), 236, PLAIN},
    AT(COLOUR_QUIET)  = {RGB(0x62607A), 241, PLAIN},
    AT(COLOUR_PADDLE) = {RGB(0x1262D6),  26, BLUE},
    AT(COLOUR_ACCENT) = {RGB(0xE8890C), 172, MAGENTA},
    AT(COLOUR_BALL)   = {RGB(0x0A0814),  16, PLAIN},
    AT(COLOUR_LINE)   = {RGB(0xB9B8CC), 250, PLAIN},
    AT(COLOUR_PAGE)   = {RGB(0xF1F0F7), 255, PLAIN},
    AT(COLOUR_PANEL)  = {RGB(0xFEFDFF), 231, PLAIN},
    AT(COLOUR_RAISED) = {RGB(0xCFE3FA), 253, PLAIN},
};
/* clang-format on */

Look look_for(int colours, Charset charset, Theme theme)
{
    const bool ascii = charset == CHARSET_ASCII;
    return (Look){colours, theme, charset, .left_right = ascii ? "arrows" : "←→",
                  .up_down = ascii ? "arrows" : "↑↓"};
}

Look look_enriched(Look look)
{
    look.rich = true;
    look.painted = look.colours >= 256;
    return look;
}

bool looks_equal(const Look *a, const Look *b)
{
    return a->colours == b->colours && a->theme == b->theme && a->charset == b->charset &&
           a->rich == b->rich && a->calm == b->calm;
}

Line look_describe(const Look *look)
{
    const char *name = look->glow ? "glow" : look->rich ? "rich" : "lean";
    if (look->colours == ALL_COLOURS || look->colours == 0)
        return line_format("%s, %s colour", name, look->colours ? "24-bit" : "no");
    return line_format("%s, %d colours", name, look->colours);
}

bool look_is_light(const Look *look)
{
    return look->theme == THEME_LIGHT || look->theme == THEME_COLOURBLIND_LIGHT;
}

wchar_t look_glyph(const Look *look, Glyph glyph)
{
    if (look->charset == CHARSET_ASCII)
        return glyph.ascii;
    return look->charset == CHARSET_CONSOLE && glyph.console ? glyph.console : glyph.unicode;
}

/* Debian's default console font, Fixed16, has the box lines, but few blocks and symbols. */
wchar_t look_substitute(const Look *look, wchar_t glyph)
{
    static const wchar_t PRESENT[] = L"←↑→↓≈█░▒■▲▶▸▼◀◂●♦";
    static const wchar_t MISSING[] = L"▓▚▞◆♥○◇☆★↕";
    static const wchar_t NEAREST[] = L"▒▒▒♦♦···*!";
    if (look->charset == CHARSET_ASCII)
        return glyph > L'~' ? L'?' : glyph;
    const bool is_symbol = glyph >= L'←' && glyph <= L'➿' && (glyph < L'─' || glyph > L'╿');
    if (look->charset == CHARSET_UNICODE || !is_symbol || wcschr(PRESENT, glyph))
        return glyph;
    const wchar_t *missing = wcschr(MISSING, glyph);
    if (missing)
        return NEAREST[missing - MISSING];
    return is_block(glyph) ? L'█' : L'*';
}

static const Tones *tones_of(const Look *look, Colour named)
{
    const Colour index = (named == COLOUR_CLEAR ? COLOUR_PAGE : named) - HUE_FIRST;
    if (look_is_light(look) && ON_WHITE[index].rgb)
        return &ON_WHITE[index];
    return look->theme >= THEME_COLOURBLIND && COLOURBLIND[index].rgb ? &COLOURBLIND[index]
                                                                      : &USUAL[index];
}

static bool is_named(Colour colour)
{
    return unshaded(colour) >= HUE_FIRST && !is_rgb(colour);
}

Colour look_rgb(const Look *look, Colour colour)
{
    /* How far each shade goes towards white, or if negative towards black. */
    typedef struct Shift {
        int on_dark, on_light;
    } Shift;
    static const Shift SHADES[] = {
        [SHADE_LIGHT] = {120, 120},  [SHADE_DARK] = {-100, -80},  [SHADE_DEEP] = {-170, -170},
        [SHADE_FADED] = {-100, 100}, [SHADE_FAINT] = {-170, 160}, [SHADE_BASIC] = {0, 0},
    };
    Colour plain = unshaded(colour);
    if (plain == colour && is_rgb(colour))
        return colour;
    if (is_named(plain)) {
        const Tones *tones = tones_of(look, plain);
        plain = look_has_rgb(look) ? tones->rgb : rgb_of_xterm(tones->of_256);
    } else if (!is_rgb(plain)) {
        plain = rgb_of_xterm(plain);
    }
    const Shift *shade = &SHADES[colour >> SHADE_SHIFT];
    const int shift = look_is_light(look) ? shade->on_light : shade->on_dark;
    return shift == 0 ? plain : rgb_mix(plain, shift > 0 ? RGB_WHITE : RGB_BLACK, abs(shift));
}

Colour look_mix(const Look *look, Colour from, Colour to, int alpha)
{
    if (from == to || alpha <= 0 || alpha >= OPAQUE)
        return alpha <= 0 ? from : to;
    return rgb_mix(look_rgb(look, from), look_rgb(look, to), alpha);
}

/* Keeps the channels that stand out. Greys become the text colour, which always shows. */
static int nearest_of_8(Colour colour)
{
    enum { LEAST_TINT = 32 };
    const int red = red_of(colour);
    const int green = green_of(colour);
    const int blue = blue_of(colour);
    const int most = max_int(red, max_int(green, blue));
    const int least = min_int(red, min_int(green, blue));
    if (most - least < LEAST_TINT)
        return PLAIN;
    const int middle = (most + least) / 2;
    return (red > middle) * RED + (green > middle) * GREEN + (blue > middle) * BLUE;
}

int look_colour_number(const Look *look, Colour colour)
{
    /* Unless the look paints its own background, these are left to the terminal. */
    const bool terminals_own =
        colour == COLOUR_TEXT || (colour >= COLOUR_BALL && colour < COLOUR_CLEAR);
    if (look->colours == 0 || colour == COLOUR_CLEAR || (!look->painted && terminals_own))
        return TERMINAL_DEFAULT;
    if (look->colours == 8 || colour >> SHADE_SHIFT == SHADE_BASIC)
        return is_named(colour) ? tones_of(look, unshaded(colour))->of_8
                                : nearest_of_8(look_rgb(look, unshaded(colour)));
    if (colour < HUE_FIRST)
        return colour;
    const Colour exact = look_rgb(look, colour);
    if (!look_has_rgb(look))
        return rgb_to_xterm(exact);
    if (exact == RGB_WHITE) /* the ball's colour, which is shorter to send from the palette */
        return rgb_to_xterm(exact);
    /* A pure blue would have a number of the palette, so it gets a trace of green. */
    return (exact & RGB_MASK) | ((exact & RGB_MASK) < 256 ? 256 : 0);
}

static Colour as_shown(const Look *look, Colour colour)
{
    const int number = look_colour_number(look, colour);
    return number == TERMINAL_DEFAULT ? look_rgb(look, colour) : colour_of_number(number);
}

Colour look_legible(const Look *look, Colour colour, Colour behind, int contrast)
{
    const Colour paper = as_shown(look, behind);
    /* It goes the way of the theme's text if that can reach the contrast. */
    const bool light = look_is_light(look);
    const bool darker = light == (rgb_contrast(light ? RGB_BLACK : RGB_WHITE, paper) >= contrast);
    const Colour from = look_rgb(look, colour);
    /* Taking the same from each channel keeps a darkened colour vivid. */
    for (int step = 16; step <= OPAQUE && rgb_contrast(as_shown(look, colour), paper) < contrast;
         step += 16)
        colour = darker ? rgb(red_of(from) - step, green_of(from) - step, blue_of(from) - step)
                        : rgb_mix(from, RGB_WHITE, step);
    return colour;
}

Colour colour_of_number(int number)
{
    return number < 256 ? rgb_of_xterm(number) : RGB(number);
}

int number_distance(int a, int b)
{
    if (a == TERMINAL_DEFAULT || b == TERMINAL_DEFAULT)
        return a == b ? 0 : 256;
    return rgb_distance(colour_of_number(a), colour_of_number(b));
}

bool look_is_dim(const Look *look, Colour colour)
{
    enum { DARKEST_LIGHT_GREY = 145 };
    if (look->colours != 8 || is_named(colour))
        return false;
    const Colour exact = look_rgb(look, unshaded(colour));
    return nearest_of_8(exact) == PLAIN && green_of(exact) < DARKEST_LIGHT_GREY;
}
