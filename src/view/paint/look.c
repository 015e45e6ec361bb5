#include "view/paint/look.h"

#include "base/util.h"

#include <wchar.h>

const Glyph BRICK_GLYPH = {.ascii = '#', .unicode = L'▇', .console = L'█'};
const Glyph DOT_GLYPH = {.ascii = '.', .unicode = L'·'};
const Glyph LINE_GLYPH = {.ascii = '-', .unicode = L'─'};

enum { PLAIN = TERMINAL_DEFAULT, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* xterm's 256 colours: sixteen of the user's own, a cube of six steps each way, and the greys. */
enum { CUBE = 16, GREYS = 232, CUBE_BLACK = CUBE, CUBE_WHITE = GREYS - 1 };

/* The terminal's numbers for one colour. */
typedef struct Tones {
    int16_t area, light, dark, deep;
    int16_t on_white; /* for text in a light theme */
    int16_t of_8;
} Tones;

enum { TONE_COUNT = COLOUR_CLEAR - HUE_FIRST };

#define AT(colour) [(colour)-HUE_FIRST]

/* clang-format off */
static const Tones USUAL[TONE_COUNT] = {
    /*                   area light dark deep on white, of 8 */
    AT(HUE_RED)       = {203, 217, 124,  52, 160, RED},
    AT(HUE_ORANGE)    = {208, 215, 130,  94, 166, YELLOW},
    AT(HUE_YELLOW)    = {220, 229, 136,  58, 136, YELLOW},
    AT(HUE_GREEN)     = { 77, 157,  28,  22,  28, GREEN},
    AT(HUE_CYAN)      = { 44, 123,  30,  23,  30, CYAN},
    AT(HUE_BLUE)      = { 33, 117,  25,  18,  26, BLUE},
    AT(HUE_VIOLET)    = {135, 183,  91,  54,  91, MAGENTA},
    AT(HUE_PINK)      = {205, 218, 125,  89, 162, MAGENTA},
    AT(HUE_BROWN)     = {137, 180,  94,  58,  94, YELLOW},
    AT(HUE_SILVER)    = {248, 253, 242, 238, 241, PLAIN},
    AT(COLOUR_TEXT)   = {254, 255, 247, 240, 235, PLAIN},
    AT(COLOUR_QUIET)  = {245, 250, 240, 237, 242, PLAIN},
    AT(COLOUR_PADDLE) = { 39, 159,  25,  24,  25, CYAN},
    AT(COLOUR_GOOD)   = { 77, 157,  28,  22,  28, GREEN},
    AT(COLOUR_BAD)    = {203, 217, 124,  52, 160, RED},
    AT(COLOUR_ACCENT) = {214, 229, 130,  94, 130, YELLOW},
    AT(COLOUR_BALL)   = {231, 255, 246, 239,  16, PLAIN},
    AT(COLOUR_LINE)   = {240, 245, 238, 236, 248, PLAIN},
    AT(COLOUR_PAGE)   = {232, 232, 232, 232, 255, PLAIN},
    AT(COLOUR_PANEL)  = {233, 233, 233, 233, 231, PLAIN},
    AT(COLOUR_RAISED) = {236, 236, 236, 236, 253, PLAIN},
};

/* These replace the usual ones. No red stands against a green, and neighbours differ in lightness. */
static const Tones COLOURBLIND[TONE_COUNT] = {
    AT(HUE_RED)       = {166, 216,  88,  52, 130, MAGENTA},
    AT(HUE_ORANGE)    = {214, 223, 136,  94, 172, YELLOW},
    AT(HUE_YELLOW)    = {228, 230, 143,  58, 100, YELLOW},
    AT(HUE_GREEN)     = { 36, 122,  23,  23,  29, CYAN},
    AT(HUE_CYAN)      = {117, 195,  67,  24,  31, CYAN},
    AT(HUE_BLUE)      = { 26, 111,  18,  17,  26, BLUE},
    AT(HUE_VIOLET)    = {141, 189,  61,  54,  61, MAGENTA},
    AT(HUE_PINK)      = {175, 225,  96,  53, 132, MAGENTA},
    AT(HUE_BROWN)     = { 94, 137,  58,  58,  94, YELLOW},
    AT(COLOUR_GOOD)   = { 75, 153,  25,  24,  26, CYAN},
    AT(COLOUR_BAD)    = {208, 223, 130,  94, 166, YELLOW},
    AT(COLOUR_ACCENT) = {221, 230, 136,  58,  94, MAGENTA},
};

/* On white, these replace both: what was the brightest must be the darkest. */
static const Tones ON_WHITE[TONE_COUNT] = {
    AT(HUE_SILVER)    = {247, 251, 241, 239, 241, PLAIN},
    AT(COLOUR_TEXT)   = {240, 250, 236, 234, 235, PLAIN},
    AT(COLOUR_PADDLE) = { 26,  75,  18,  17,  25, BLUE},
    AT(COLOUR_ACCENT) = {214, 222, 130,  94, 130, MAGENTA},
    AT(COLOUR_BALL)   = { 16, 248, 240, 237,  16, PLAIN},
    AT(COLOUR_LINE)   = {250, 252, 246, 244, 248, PLAIN},
    AT(COLOUR_PAGE)   = {255, 255, 255, 255, 255, PLAIN},
    AT(COLOUR_PANEL)  = {231, 231, 231, 231, 231, PLAIN},
    AT(COLOUR_RAISED) = {253, 253, 253, 253, 253, PLAIN},
};
/* clang-format on */

Look look_for(int colours, Charset charset, Theme theme)
{
    const bool ascii = charset == CHARSET_ASCII;
    return (Look){min_int(colours, 256), theme, charset, .left_right = ascii ? "arrows" : "←→",
                  .up_down = ascii ? "arrows" : "↑↓"};
}

Look look_enriched(Look look)
{
    look.rich = true;
    look.painted = look.colours == 256;
    return look;
}

bool looks_equal(const Look *a, const Look *b)
{
    return a->colours == b->colours && a->theme == b->theme && a->charset == b->charset &&
           a->rich == b->rich && a->calm == b->calm;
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
    return glyph >= L'▀' && glyph <= L'▟' ? L'█' : L'*';
}

/* Each channel is a step of the cube, from 0 to 5. */
typedef struct Rgb {
    int red, green, blue;
} Rgb;

static Rgb rgb_of(int number)
{
    if (number >= GREYS) {
        const int step = max_int(number - GREYS - 3, 0) / 4;
        return (Rgb){step, step, step};
    }
    if (number >= CUBE)
        return (Rgb){(number - CUBE) / 36, (number - CUBE) / 6 % 6, (number - CUBE) % 6};
    const int off = number == 8 ? 1 : 0;
    const int on = number < 8 ? 4 : 5;
    return (Rgb){number & 1 ? on : off, number & 2 ? on : off, number & 4 ? on : off};
}

/* Goes `fifths` of the way from the colour to a grey step of the cube. */
static int16_t mixed(Rgb rgb, int grey, int fifths)
{
    const int channels[] = {rgb.red, rgb.green, rgb.blue};
    int number = 0;
    for (int i = 0; i < COUNT_OF(channels); i++)
        number = 6 * number + (channels[i] * (5 - fifths) + grey * fifths + 2) / 5;
    return (int16_t)(CUBE + number);
}

/* Keeps the channels that stand out. Greys become the text colour, which always shows. */
static int16_t nearest_of_8(Rgb rgb)
{
    const int middle = max_int(rgb.red, max_int(rgb.green, rgb.blue)) +
                       min_int(rgb.red, min_int(rgb.green, rgb.blue));
    const int basic =
        (2 * rgb.red > middle) + 2 * (2 * rgb.green > middle) + 4 * (2 * rgb.blue > middle);
    return (int16_t)(basic == BLACK ? PLAIN : basic);
}

static Tones tones_of(const Look *look, Colour colour)
{
    if (colour < HUE_FIRST) {
        const Rgb rgb = rgb_of(colour);
        return (Tones){(int16_t)colour,  mixed(rgb, 5, 3), mixed(rgb, 0, 2),
                       mixed(rgb, 0, 3), (int16_t)colour,  nearest_of_8(rgb)};
    }
    const int index = colour - HUE_FIRST;
    if (look_is_light(look) && ON_WHITE[index].area)
        return ON_WHITE[index];
    return look->theme >= THEME_COLOURBLIND && COLOURBLIND[index].area ? COLOURBLIND[index]
                                                                       : USUAL[index];
}

/* Unless the look paints its own background, these are left to the terminal. */
static bool is_terminals_own(Colour colour)
{
    return colour == COLOUR_TEXT || colour >= COLOUR_BALL;
}

int look_colour_number(const Look *look, Colour colour)
{
    if (look->colours == 0 || colour == COLOUR_CLEAR ||
        (!look->painted && is_terminals_own(colour) && colour == unshaded(colour)))
        return TERMINAL_DEFAULT;
    if (look->colours == 256 && colour < HUE_FIRST)
        return colour;
    const Tones tones = tones_of(look, unshaded(colour));
    if (look->colours == 8)
        return tones.of_8;
    const bool light = look_is_light(look);
    const int by_shade[] = {
        [SHADE_PLAIN] = tones.area,
        [SHADE_LIGHT] = tones.light,
        [SHADE_DARK] = tones.dark,
        [SHADE_DEEP] = tones.deep,
        [SHADE_FADED] = light ? tones.light : tones.dark,
        [SHADE_FAINT] = light ? tones.light : tones.deep,
        [SHADE_BASIC] = tones.of_8,
    };
    return by_shade[colour >> SHADE_SHIFT];
}

int look_text_number(const Look *look, Colour colour)
{
    const int number = look_colour_number(look, colour);
    const Shade shade = (Shade)(colour >> SHADE_SHIFT);
    if (number == TERMINAL_DEFAULT || look->colours < 256 || !look_is_light(look) ||
        shade > SHADE_LIGHT)
        return number;
    return tones_of(look, unshaded(colour)).on_white;
}

int look_brightness(const Look *look, Colour colour)
{
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    const int number = max_int(look_colour_number(look, colour), 0);
    if (number >= GREYS)
        return 8 + 10 * (number - GREYS);
    const Rgb rgb = rgb_of(number);
    return (3 * LEVELS[rgb.red] + 5 * LEVELS[rgb.green] + 2 * LEVELS[rgb.blue]) / 10;
}

int look_ink_on(const Look *look, Colour colour)
{
    enum { DARKEST_UNDER_BLACK = 100 };
    if (look_colour_number(look, colour) <= WHITE)
        return look_colour_number(look, colour) == BLUE ? WHITE : BLACK;
    return look_brightness(look, colour) >= DARKEST_UNDER_BLACK ? CUBE_BLACK : CUBE_WHITE;
}

bool look_is_dim(const Look *look, Colour colour)
{
    if (look->colours != 8 || colour >= HUE_FIRST)
        return false;
    const Rgb rgb = rgb_of(colour);
    return nearest_of_8(rgb) == PLAIN && rgb.green <= 2;
}
