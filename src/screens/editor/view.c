/* How the editor looks. Its toolbar takes the paddle's rows, where no brick may stand. */
#include "screens/editor/editor.h"
#include "view/field/bricks.h"
#include "view/field/enemies.h"
#include "view/field/scenery.h"
#include "view/ui/banner.h"

enum { SAMPLE_WIDTH = 13 };

typedef struct ToolbarItem {
    Key key, right_key; /* what the left and the right button stand for */
    const char *label;
    const char *attribute; /* whose value follows the label, or NULL */
    Form form;
    int row, x, width;
} ToolbarItem;

/* A narrow toolbar leaves out what does not fit, but keeps the menu at its right end. */
/* clang-format off */
static const ToolbarItem MENU_ITEM =
    {'?', '?', "menu",    .row = 2, .x = 69, .width = 9};
static const ToolbarItem TOOLBAR[] = {
    {'b', 'B', "",        "kind",   FORM_BRUSH, 1, 15, 13},
    {'c', 'C', "",        "colour", FORM_BRUSH, 1, 28, 10},
    {'h', 'H', "hits ",   "hits",   FORM_BRUSH, 1, 38, 10},
    {'o', 'D', "drop ",   "drops",  FORM_BRUSH, 1, 48, 17},
    {'w', 'W', "width ",  "width",  FORM_BRUSH, 1, 65, 13},
    {'t', 'T', "",        "click",  FORM_BRUSH, 2,  1,  9},
    {'m', 'm', "mirror ", "mirror", FORM_BRUSH, 2, 10, 14},
    {'l', 'L', "luck ",   "luck",   FORM_LEVEL, 2, 24, 12},
    {'u', 'r', "undo",    .row = 2, .x = 36, .width = 8},
    {']', '[', "level",   .row = 2, .x = 44, .width = 9},
    {'p', 'p', "play",    .row = 2, .x = 53, .width = 8},
    {'s', 's', "save",    .row = 2, .x = 61, .width = 8},
};
/* clang-format on */

/* The first of `shown` places out of `all` that keeps those from `start` to `end` in view. */
static int scrolled(int first, int start, int end, int shown, int all)
{
    return clamp(min_int(max_int(first, end - shown), start), 0, all - shown);
}

EditorLayout editor_layout(const Editor *editor)
{
    const Canvas *canvas = &editor->app->canvas;
    const Level *level = editor_level(editor);
    const int rows = level->height - CLEAR_ROWS;
    Rect view = {.width = level->width <= canvas->width ? level->width : canvas->width - 2,
                 .height = min_int(rows, canvas->height - 1 - CLEAR_ROWS)};
    view.x = (canvas->width - view.width) / 2;
    view.y = max_int((canvas->height - view.height - CLEAR_ROWS) / 2, 1);

    const Span cursor = editor_cursor(editor);
    const int first_column = scrolled(editor->first_column, cursor.column,
                                      cursor.column + cursor.width, view.width, level->width);
    const int first_row =
        scrolled(editor->first_row, cursor.row, cursor.row + 1, view.height, rows);
    const Rect field = {view.x - first_column, view.y - first_row, level->width, rows};
    const int bar_width = min_int(STANDARD_WIDTH, canvas->width);
    return (EditorLayout){
        view,
        viewport_stretched(field, level->width, rows),
        {(canvas->width - bar_width) / 2, view.y + view.height, bar_width, CLEAR_ROWS}};
}

/* The items that a toolbar of this width shows, from index 0 until it returns false. */
static bool toolbar_item(Rect bar, int index, ToolbarItem *item)
{
    *item = MENU_ITEM;
    item->x = bar.width - item->width;
    for (int i = 0; i < COUNT_OF(TOOLBAR) && index > 0; i++) {
        const int room = bar.width - (TOOLBAR[i].row == MENU_ITEM.row ? MENU_ITEM.width : 0);
        if (TOOLBAR[i].x + TOOLBAR[i].width <= room && --index == 0)
            *item = TOOLBAR[i];
    }
    return index == 0;
}

Key editor_toolbar_key(const Editor *editor, const Report *click)
{
    const Rect bar = editor_layout(editor).toolbar;
    const int x = click->x - bar.x;
    ToolbarItem item;
    for (int i = 0; toolbar_item(bar, i, &item); i++) {
        if (click->y == bar.y + item.row && x >= item.x && x < item.x + item.width)
            return click->button == BUTTON_LEFT ? item.key : item.right_key;
    }
    return click->y == bar.y + 1 && x <= SAMPLE_WIDTH ? 'k' : 0;
}

/* A brick that holds a capsule shows as much of the capsule's name as fits. */
static void draw_placement(Canvas *canvas, Rect area, const Brick *brick)
{
    draw_brick(canvas, area, brick);
    if (brick->drop != POWER_NONE && area.width > 2)
        canvas_text_within(canvas, area.x, area.y, area.width - 1, (Style){brick->colour, FILLED},
                           line_format("%-*s", area.width, POWERS[brick->drop].name).text);
}

/* The boss is shown where it starts, so that the author can leave room for it. */
static void draw_boss_at_start(Canvas *canvas, const EditorLayout *layout, const Level *level)
{
    const Rect field = layout->viewport.field;
    const Rect cells = {field.x + (field.width - FIGURE_WIDTH) / 2, field.y + 1, FIGURE_WIDTH,
                        FIGURE_HEIGHT / 2};
    if (level->boss != SPECIES_NONE)
        draw_portrait(canvas, cells, level->boss);
}

static void draw_bricks(Canvas *canvas, const EditorLayout *layout, const Level *level)
{
    for (int i = 0; i < level->brick_count; i++) {
        const Rect area = viewport_rect(&layout->viewport, level->bricks[i].span);
        if (area.y >= layout->view.y && area.y < layout->toolbar.y && area.x < canvas->width &&
            area.x + area.width > 0)
            draw_placement(canvas, area, &level->bricks[i].brick);
    }
}

static void draw_brackets(Canvas *canvas, const EditorLayout *layout, Area area, Colour colour)
{
    const Style style = {colour, FILLED};
    const int x = layout->viewport.field.x + area.column;
    const int top = layout->viewport.field.y + area.row;
    for (int y = top; y < min_int(top + area.height, layout->toolbar.y); y++) {
        canvas_put(canvas, x + area.width - 1, y, L'<', style);
        canvas_put(canvas, x, y, area.width == 1 ? L'+' : L'>', style);
    }
}

static void draw_field(const Editor *editor, const EditorLayout *layout)
{
    Canvas *canvas = &editor->app->canvas;
    if (editor->mode != MODE_PLACING) {
        const bool selecting = editor->mode == MODE_SELECTING;
        const Span cursor = editor_cursor(editor);
        draw_bricks(canvas, layout, editor_level(editor));
        draw_brackets(canvas, layout,
                      selecting ? editor_selection(editor) : area_between(cursor, cursor),
                      selecting ? COLOUR_ACCENT : COLOUR_PADDLE);
        return;
    }
    Level result = editor_placed(editor);
    draw_bricks(canvas, layout, &result);
    draw_brackets(canvas, layout, editor_held_area(editor), COLOUR_ACCENT);
    level_destroy(&result);
}

static void draw_toolbar(const Editor *editor, Rect bar)
{
    Canvas *canvas = &editor->app->canvas;
    canvas_paint(canvas, (Rect){0, bar.y, canvas->width, bar.height + 1}, COLOUR_PANEL);
    canvas_fill(canvas, (Rect){bar.x, bar.y, bar.width, 1}, canvas_pick(canvas, LINE_GLYPH),
                (Style){COLOUR_LINE, DECORATIVE});
    draw_placement(canvas,
                   (Rect){bar.x + 1, bar.y + 1, min_int(editor->brush.width, SAMPLE_WIDTH), 1},
                   &editor->brush.brick);
    ToolbarItem item;
    for (int i = 0; toolbar_item(bar, i, &item); i++) {
        const int y = bar.y + item.row;
        canvas_put(canvas, bar.x + item.x, y, (wchar_t)item.key, (Style){COLOUR_PADDLE, BOLD});
        const int x = canvas_text(canvas, bar.x + item.x + 2, y, INK(COLOUR_QUIET), item.label);
        if (item.attribute)
            canvas_text(canvas, x, y, INK(COLOUR_TEXT),
                        editor_value(editor, item.form, item.attribute).text);
    }
}

/* A message that is too long for the toolbar's top line grows upwards, over the field. */
static void draw_message(const Editor *editor, Rect bar)
{
    static const char *const PROMPTS[] = {
        [MODE_PAINTING] = "",
        [MODE_SELECTING] = "Select: the arrows and Space, or a drag",
        [MODE_PLACING] = "Place: the arrows and Space, or a click",
    };
    Canvas *canvas = &editor->app->canvas;
    const char *message = editor->message[0] ? editor->message : PROMPTS[editor->mode];
    if (text_width(message) + 2 > bar.width) {
        const int rows = wrapped_height(message, bar.width);
        const Rect area = {bar.x, bar.y + 1 - rows, bar.width, rows};
        canvas_paint(canvas, area, COLOUR_PANEL);
        draw_wrapped(canvas, area, INK(COLOUR_ACCENT), message);
    } else if (message[0]) {
        draw_title(canvas, bar, INK(COLOUR_ACCENT), message);
    }
}

/* Arrows in the frame show where there is more of the field. */
static void draw_scroll_marks(Canvas *canvas, const EditorLayout *layout)
{
    const Rect view = layout->view;
    const Rect field = layout->viewport.field;
    const Style style = {COLOUR_PADDLE, BOLD};
    const int right = view.x + view.width;
    const int middle = view.y + view.height / 2;
    if (field.x < view.x)
        canvas_put(canvas, view.x - 1, middle, L'<', style);
    if (field.x + field.width > right)
        canvas_put(canvas, right, middle, L'>', style);
    if (field.y < view.y)
        canvas_put(canvas, right - 1, view.y - 1, L'^', style);
    if (field.y + field.height > layout->toolbar.y)
        canvas_put(canvas, right - 1, layout->toolbar.y, L'v', style);
}

void editor_draw(void *state, App *app)
{
    const Editor *editor = state;
    Canvas *canvas = &app->canvas;
    const Document *document = &editor->pack.document;
    const EditorLayout layout = editor_layout(editor);
    const Rect view = layout.view;
    draw_scenery_of(canvas, canvas_area(canvas), editor_level(editor), document->selected);
    draw_boss_at_start(canvas, &layout, editor_level(editor));
    draw_field(editor, &layout);
    draw_open_border(canvas,
                     (Rect){view.x - 1, view.y - 1, view.width + 2, view.height + CLEAR_ROWS + 1},
                     BORDER_ROUND, COLOUR_LINE);

    const Line caption =
        line_format("%.40s%s  %d/%d %s", path_last_name(editor->pack.file.text),
                    document_is_changed(document) ? "*" : "", document->selected + 1,
                    document->count, editor_level(editor)->name);
    if (canvas->look.painted)
        canvas_paint(canvas, (Rect){0, view.y - 1, canvas->width, 1}, COLOUR_PAGE);
    draw_title(canvas, (Rect){view.x, view.y - 1, view.width, 1}, (Style){COLOUR_TEXT, BOLD},
               line_of(slice_trim(slice_of(caption.text))).text);
    draw_toolbar(editor, layout.toolbar);
    draw_scroll_marks(canvas, &layout);
    draw_message(editor, layout.toolbar);
    draw_file_warnings(canvas, view, editor->pack.warnings, editor->pack.warning_count);
    const Rect bar = layout.toolbar;
    const int y = bar.y + bar.height;
    if (editor->mode != MODE_PAINTING)
        app->hints = hints_in(bar, y, "space %s|esc cancel",
                              editor->mode == MODE_PLACING ? "put down" : "done");
    else
        app->hints = hints_in(bar, y, "space paint|x erase|%senter menu|q %s",
                              bar.width < STANDARD_WIDTH ? "" : "f fill|v select|n new level|",
                              editor->depth > 0 ? "leave" : "quit");
}
