#include "view/field/bricks.h"

#include "view/paint/lettering.h"
#include "view/paint/pixels.h"

#include <wchar.h>

enum { NARROWEST_WITH_JOINT = 3, MOST_MARKS = 3 };

static const Glyph GIFT = {.ascii = '$', .unicode = L'◆', .console = L'♦'};
static const Glyph CRACKS[] = {{.ascii = '/', .unicode = L'╱', .console = '/'},
                               {.ascii = '\\', .unicode = L'╲', .console = '\\'}};

/* What is written in the middle of a brick. */
typedef struct Marks {
    wchar_t text[MOST_MARKS];
    int count;
} Marks;

static bool is_plain(const Brick *brick)
{
    return brick->kind == BRICK_PLAIN && brick->armour == 0;
}

/* Walls and the like are filled with a pattern and have no joints, so they look continuous. */
static bool is_textured(const Brick *brick)
{
    return !brick_kind(brick)->solid_colour;
}

Colour brick_colour(const Brick *brick)
{
    return brick->face.has_background ? brick->face.background : brick->colour;
}

/* They are added in the order of their importance, as far as there is room. */
static Marks marks_of(const Canvas *canvas, const Brick *brick, bool cracked, int room)
{
    const wchar_t pattern = canvas_pick(canvas, brick_kind(brick)->pattern);
    Marks marks = {0};
    if (brick->kind != BRICK_PLAIN)
        marks.text[marks.count++] = pattern;
    if (brick->armour > 0 || brick_kind(brick)->heals)
        marks.text[marks.count++] = L'1' + brick->armour;
    else if (brick->kind == BRICK_PLAIN && brick->drop != POWER_NONE)
        marks.text[marks.count++] = canvas_pick(canvas, GIFT);
    else if (brick->kind != BRICK_PLAIN && room >= MOST_MARKS + 2)
        marks = (Marks){{pattern, pattern, pattern}, MOST_MARKS};

    const wchar_t left = canvas_pick(canvas, CRACKS[1]);
    const wchar_t right = canvas_pick(canvas, CRACKS[0]);
    if (cracked && marks.count == 1 && room >= MOST_MARKS)
        marks = (Marks){{left, marks.text[0], right}, MOST_MARKS};
    else if (cracked && marks.count == 0)
        marks = (Marks){{right, left, right}, MOST_MARKS};
    else if (cracked && marks.count < MOST_MARKS)
        marks.text[marks.count++] = right;
    marks.count = min_int(marks.count, room);
    return marks;
}

static void draw_marks(Canvas *canvas, Rect body, const Brick *brick, bool cracked, Style style)
{
    const Marks marks = marks_of(canvas, brick, cracked, body.width);
    const int x = body.x + (body.width - marks.count + 1) / 2;
    for (int i = 0; i < marks.count; i++)
        canvas_put(canvas, x + i, body.y + (body.height - 1) / 2, marks.text[i], style);
}

/* Unlike canvas_fill, this keeps a space's colour, so that a row of bricks is sent in one. */
static void fill_on(Canvas *canvas, Rect area, wchar_t glyph, Colour ink, Colour paper)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put_on(canvas, x, y, glyph, INK(ink), paper);
    }
}

static Rect top_row(Rect area)
{
    return (Rect){area.x, area.y, area.width, 1};
}

static Rect last_column(Rect area)
{
    return (Rect){area.x + area.width - 1, area.y, 1, area.height};
}

static void draw_face(Canvas *canvas, Rect area, const Brick *brick)
{
    const Look *look = &canvas->look;
    const wchar_t character = brick->face.text[0];
    const int width = max_int(wcwidth(character), 1);
    const bool is_area = character == L' ' || is_block(character);
    if (is_area && look_is_dim(look, brick_colour(brick)) &&
        (character == L' ' || look_is_dim(look, brick->colour))) {
        canvas_fill(canvas, area, canvas_pick(canvas, (Glyph){.ascii = ':', .unicode = L'░'}),
                    INK(brick_colour(brick)));
        return;
    }
    if ((look->charset == CHARSET_ASCII && character > L'~') || width > area.width) {
        canvas_fill(canvas, area, L'#', INK(brick->colour));
        return;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x + width <= area.x + area.width; x += width)
            canvas_put_face(canvas, x, y, &brick->face, brick->colour);
    }
}

static void draw_textured(Canvas *canvas, Rect area, const Brick *brick)
{
    const bool backed = canvas->look.painted && !brick_kind(brick)->hidden;
    fill_on(canvas, area, canvas_pick(canvas, brick_kind(brick)->pattern), brick->colour,
            backed ? shaded(brick->colour, SHADE_DEEP) : COLOUR_CLEAR);
}

/* Characters alone would be lost in scenery, so there the brick gets a ground of its own. */
static void draw_in_ascii(Canvas *canvas, Rect body, const Brick *brick, bool cracked)
{
    const Style style = INK(brick->colour);
    canvas_paint(canvas, body, COLOUR_PANEL);
    if (body.width >= NARROWEST_WITH_JOINT) {
        canvas_fill(canvas, body, L'[', style);
        canvas_fill(canvas, last_column(body), L']', style);
        body = (Rect){body.x + 1, body.y, body.width - 2, body.height};
    }
    canvas_fill(canvas, body, is_plain(brick) ? L'#' : brick_kind(brick)->pattern.ascii, style);
    draw_marks(canvas, body, brick, cracked, style);
}

/* A cracked brick has lost some of its shine. */
static Colour face_colour(const Look *look, const Brick *brick, bool cracked)
{
    const bool dull = cracked && look_has_rgb(look);
    return look_mix(look, brick_colour(brick), RGB_BLACK, dull ? OPAQUE / 8 : 0);
}

static Colour side_colour(const Look *look, Colour face)
{
    return look->colours == ALL_COLOURS ? look_mix(look, face, RGB_BLACK, OPAQUE / 5)
                                        : shaded(face, SHADE_DARK);
}

/* Lit from the upper left: a shadow runs along the bottom and the right. */
static void draw_shaded(Canvas *canvas, Rect body, const Brick *brick, bool cracked)
{
    const Colour colour = face_colour(&canvas->look, brick, cracked);
    if (body.width >= NARROWEST_WITH_JOINT) {
        fill_on(canvas, last_column(body), L'▌', side_colour(&canvas->look, colour), COLOUR_CLEAR);
        body.width--;
    }
    fill_on(canvas, body, L' ', colour, colour);
    const Rect bottom = {body.x, body.y + body.height - 1, body.width, 1};
    /* A mark fills its cell, so a brick with marks has an underline in place of the shadow. */
    const Style marked = {colour, FILLED | BOLD | (body.height == 1 ? UNDERLINED : 0)};
    if (body.height == 1 && marks_of(canvas, brick, cracked, body.width).count > 0)
        canvas_fill(canvas, bottom, L' ', marked);
    else
        fill_on(canvas, bottom, L'▂', shaded(colour, SHADE_DARK), colour);
    draw_marks(canvas, body, brick, cracked, marked);
    if (cracked && body.width >= MOST_MARKS + 2)
        fill_on(canvas, last_column(bottom), L'▗', shaded(colour, SHADE_DEEP), colour);
}

/* Eight colours have one yellow, so orange is yellow mixed with red, and brown is thinned. */
static bool draw_mixed(Canvas *canvas, Rect body, Colour colour)
{
    if (canvas->look.colours != 8 || (colour != HUE_ORANGE && colour != HUE_BROWN))
        return false;
    fill_on(canvas, body, colour == HUE_ORANGE ? L'▒' : L'░', HUE_YELLOW,
            colour == HUE_ORANGE ? HUE_RED : COLOUR_CLEAR);
    return true;
}

/* The joint is a sliver off the top and a column off the side, or a sliver off the side alone. */
static void draw_flat(Canvas *canvas, Rect body, const Brick *brick, bool cracked)
{
    const Colour colour = brick->colour;
    const bool jointed = body.width >= NARROWEST_WITH_JOINT;
    if (jointed) {
        fill_on(canvas, last_column(body), L' ', colour, COLOUR_CLEAR);
        body.width--;
    }
    /* A filled mark is taller than its brick, so a wide brick leaves a hole for a bare one. */
    const bool bare = body.height == 1 && body.width >= MOST_MARKS + 2;
    if (!draw_mixed(canvas, body, colour)) {
        const Glyph narrow = {.unicode = L'▊', .console = L'█'};
        fill_on(canvas, body, L'█', colour, COLOUR_CLEAR);
        fill_on(canvas, jointed ? top_row(body) : last_column(body),
                canvas_pick(canvas, jointed ? BRICK_GLYPH : narrow), colour, COLOUR_CLEAR);
    }
    draw_marks(canvas, body, brick, cracked, (Style){colour, bare ? PLAIN_TEXT : FILLED});
}

static void draw_in_cells(Canvas *canvas, Rect area, const Brick *brick, bool cracked)
{
    const Look *look = &canvas->look;
    if (is_plain(brick) && brick->face.text[0])
        draw_face(canvas, area, brick);
    else if (is_textured(brick))
        draw_textured(canvas, area, brick);
    else if (look->charset == CHARSET_ASCII)
        draw_in_ascii(canvas, area, brick, cracked);
    else if (look_has_pixels(look))
        draw_shaded(canvas, area, brick, cracked);
    else
        draw_flat(canvas, area, brick, cracked);
}

void draw_brick(Canvas *canvas, Rect area, const Brick *brick)
{
    draw_in_cells(canvas, area, brick, false);
}

/* A mark needs a whole cell. One that the brick fills is best, or else the one that it is in. */
static Rect cells_for_marks(Rect pixels)
{
    const int top = (pixels.y + (pixels.height > 1)) / 2;
    return (Rect){pixels.x, top, pixels.width, max_int((pixels.y + pixels.height) / 2 - top, 1)};
}

/* Returns false if the brick's marks have no large form, or there is no room for it. */
static bool draw_large_marks(Canvas *canvas, Rect face, const Brick *brick, Colour ink)
{
    enum { HEIGHT = 3 };
    static const char *const SIGNS[BRICK_KIND_COUNT][HEIGHT + 1] = {
        [BRICK_PLAIN] = {" ## ", "#++#", " ## "},
        [BRICK_EXPLOSIVE] = {"R y R", " ywy ", "R y R"},
        [BRICK_HEALING] = {" # ", "###", " # "},
        [BRICK_GROWING] = {"  #  ", " # # ", "#   #"},
        [BRICK_SHIELD] = {"#####", "#   #", " ### "},
    };
    const bool counted = brick->armour > 0 || brick_kind(brick)->heals;
    const bool has_sign = brick->kind != BRICK_PLAIN || (!counted && brick->drop != POWER_NONE);
    const char *const *sign = has_sign ? SIGNS[brick->kind] : (const char *const[]){NULL};
    /* Where a digit has no room, there is a bar for each hit that is left. */
    const bool digit = face.height >= LETTER_HEIGHT;
    const char hits[] = {(char)('1' + brick->armour), '\0'};
    const int zoom = max_int(face.height / (HEIGHT + 1), 1);
    const int sign_width = bitmap_size(sign).width * zoom;
    const int count_width = !counted ? 0 : digit ? lettering_width(hits) : 2 * brick->armour + 1;
    const int gap = has_sign && counted;
    const int spare = face.width - sign_width - gap - count_width;
    if (face.height < HEIGHT || spare < 0 || (has_sign && !sign[0]))
        return false;
    const int x = face.x + (spare + 1) / 2;
    draw_bitmap(canvas, x, face.y + (face.height - HEIGHT * zoom) / 2, zoom, sign, ink);
    if (counted && digit)
        draw_lettering(canvas, x + sign_width + gap, face.y + (face.height - LETTER_HEIGHT) / 2, 1,
                       hits, ink);
    for (int bar = 0; bar < count_width && !digit; bar += 2)
        fill_pixels(canvas, (Rect){x + sign_width + gap + bar, face.y, 1, face.height}, ink);
    return true;
}

/* Two cracks run down from the top, and a corner has come off. */
static void draw_cracks(Canvas *canvas, Rect face, Colour ink)
{
    for (int y = 0; y < face.height; y++) {
        blend_pixel(canvas, face.x + 1 + y % 2 - y / 2 % 2, face.y + y, ink, OPAQUE * 5 / 8);
        blend_pixel(canvas, face.x + face.width - 1 - (y + 1) / 2 % 2, face.y + y, ink,
                    OPAQUE * 5 / 8);
    }
}

/* For a brick that is several rows high, or does not begin and end on the window's rows. */
static void draw_in_pixels(Canvas *canvas, const Viewport *viewport, Span span, const Brick *brick,
                           bool cracked)
{
    enum { NARROWEST_WITH_GAP = 8 };
    Rect pixels = viewport_pixels(viewport, span);
    const Look *look = &canvas->look;
    const Colour colour = face_colour(look, brick, cracked);
    if (is_textured(brick)) {
        fill_pixels(canvas, pixels, shaded(colour, look->painted ? SHADE_DEEP : SHADE_DARK));
        draw_textured(canvas, cells_for_marks(pixels), brick);
        return;
    }
    /* It goes by the exact width, or rounding would give only every second brick a gap. */
    pixels.width -=
        look->painted && viewport_length(viewport, span.width * UNIT) >= NARROWEST_WITH_GAP * UNIT;
    Rect face = pixels;
    face.width -= pixels.width >= NARROWEST_WITH_JOINT;
    face.height -= pixels.height >= NARROWEST_WITH_JOINT;
    if (look->painted) {
        fill_pixels(canvas, pixels, shaded(colour, SHADE_DARK));
        fill_pixels(canvas, (Rect){pixels.x, pixels.y, pixels.width, face.height},
                    side_colour(look, colour));
    }
    for (int y = 0; y < face.height; y++) {
        const bool graded = look_has_rgb(look) && face.height > 1;
        const int shine = graded ? OPAQUE / 4 * (face.height - 1 - y) * (face.height - 1 - y) /
                                       ((face.height - 1) * (face.height - 1))
                                 : 0;
        fill_pixels(canvas, (Rect){face.x, face.y + y, face.width, 1},
                    look_mix(look, colour, RGB_WHITE, shine));
    }
    if (is_plain(brick) && brick->face.text[0])
        return;
    const Colour ink = look_legible(look, shaded(colour, SHADE_DEEP), colour, TEXT_CONTRAST);
    if (look->painted && draw_large_marks(canvas, face, brick, ink)) {
        if (cracked)
            draw_cracks(canvas, face, ink);
        return;
    }
    Rect marked = cells_for_marks(pixels);
    marked.width = face.width;
    draw_marks(canvas, marked, brick, cracked, (Style){colour, FILLED | BOLD});
}

void draw_brick_at(Canvas *canvas, const Viewport *viewport, Span span, const Brick *brick,
                   bool cracked)
{
    /* Bricks too narrow for a joint are told apart by a chequer of two shades. */
    Brick darker = *brick;
    if (viewport_pixels(viewport, span).width < NARROWEST_WITH_JOINT && !brick->face.text[0] &&
        (span.column / span.width + span.row) % 2 && look_has_rgb(&canvas->look)) {
        darker.colour = look_mix(&canvas->look, brick->colour, RGB_BLACK, OPAQUE / 8);
        brick = &darker;
    }
    const bool on_whole_rows = viewport->half_rows % (2 * viewport->level.height) == 0;
    const bool large = viewport->zoom > 1 && canvas->look.painted && !is_textured(brick);
    const bool readable = brick->face.text[0] && !viewport_is_shrunk(viewport);
    if ((on_whole_rows && !large) || readable || canvas->look.charset != CHARSET_UNICODE)
        draw_in_cells(canvas, viewport_rect(viewport, span), brick, cracked);
    else
        draw_in_pixels(canvas, viewport, span, brick, cracked);
}
