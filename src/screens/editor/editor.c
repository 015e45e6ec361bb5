/* The level editor's screen, and what the keys and the mouse do on it. */
#include "screens/editor/editor.h"

#include "screens/screens.h"

#define BACKUP_DELAY MILLIS(5000)

/* Scrolls, if the cursor has left the view. */
static void move_cursor(Editor *editor, int column, int row)
{
    editor->column = column;
    editor->row = row;
    editor_confine_cursor(editor);
    const EditorLayout layout = editor_layout(editor);
    editor->first_column = layout.view.x - layout.viewport.field.x;
    editor->first_row = layout.view.y - layout.viewport.field.y;
}

static void step_cursor(Editor *editor, int across, int down)
{
    const Span cursor = editor_cursor(editor);
    move_cursor(editor, cursor.column + across * (editor->brush.off_grid ? 1 : cursor.width),
                cursor.row + down);
}

/* The pointer may have jumped since the last report, so the tool is used all along the way. */
static void stroke_to(Editor *editor, const Report *report, int column, int row)
{
    const Tool tool = report->button == BUTTON_LEFT ? editor->brush.tool : TOOL_ERASE;
    const Level *level = editor_level(editor);
    const Span from = editor_cursor(editor);
    const Span to = brush_span_after(level, from, column, row);
    move_cursor(editor, to.column, to.row);
    editor->in_stroke |= editor_change_bricks(
        editor, brush_apply(&editor->brush, tool, level, from, to), editor->in_stroke);
}

static void press_in_field(Editor *editor, const Report *report, int column, int row)
{
    if (editor->mode != MODE_PAINTING && report->button == BUTTON_RIGHT) {
        editor_cancel_mode(editor);
    } else if (editor->mode == MODE_PLACING) {
        editor_finish_mode(editor);
    } else {
        editor->dragging = true;
        if (editor->mode == MODE_PAINTING)
            stroke_to(editor, report, column, row);
    }
}

static void drag(Editor *editor, const Report *report, int column, int row)
{
    const bool released = report->stroke == STROKE_RELEASE || report->button == BUTTON_NONE;
    editor->dragging = !released;
    if (editor->mode == MODE_SELECTING) {
        move_cursor(editor, column, row);
        if (released)
            editor_finish_mode(editor);
    } else if (!released) {
        stroke_to(editor, report, column, row);
    }
}

static void use_mouse(Editor *editor, const Report *report)
{
    const EditorLayout layout = editor_layout(editor);
    const Rect view = layout.view;
    /* The frame counts as the next cell of the field, so that a click on it scrolls. */
    const int x = clamp(report->x, view.x - 1, view.x + view.width);
    const int y = clamp(report->y, view.y - 1, view.y + view.height);
    const int column = x - layout.viewport.field.x;
    const int row = y - layout.viewport.field.y;
    const bool pressed = report->stroke == STROKE_PRESS && report->button != BUTTON_NONE;
    if (report->button == BUTTON_WHEEL_UP || report->button == BUTTON_WHEEL_DOWN) {
        step_cursor(editor, 0, report->button == BUTTON_WHEEL_UP ? -1 : 1);
    } else if (editor->dragging) {
        drag(editor, report, column, row);
    } else if (rect_holds(view, report->x, report->y)) {
        move_cursor(editor, column, row);
        editor->anchor = editor_cursor(editor);
        if (pressed)
            press_in_field(editor, report, column, row);
    } else if (pressed && report->y > layout.toolbar.y) {
        editor_command(editor, editor_toolbar_key(editor, report));
    } else if (pressed) {
        move_cursor(editor, column, row);
    }
}

static void use_key(Editor *editor, Action action, Key key)
{
    const int across = (key == KEYSYM_RIGHT) - (key == KEYSYM_LEFT);
    const int down = (key == KEYSYM_DOWN) - (key == KEYSYM_UP);
    if (across != 0 || down != 0)
        step_cursor(editor, across, down);
    else if (editor->mode != MODE_PAINTING && action_confirms(action))
        editor_finish_mode(editor);
    else if (editor->mode != MODE_PAINTING && action == ACTION_BACK)
        editor_cancel_mode(editor);
    else if (action == ACTION_QUIT || action == ACTION_BACK)
        editor_command(editor, 'q');
    else if (action == ACTION_ENTER)
        editor_command(editor, '?');
    else if (key != 'q')
        editor_command(editor, key);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)app;
    Editor *editor = state;
    if (report->stroke == STROKE_PRESS) {
        editor->message[0] = '\0';
        editor->pack.warning_count = 0;
        editor->dragging = editor->in_stroke = false;
    }
    if (report->kind == REPORT_MOUSE)
        use_mouse(editor, report);
    else
        use_key(editor, action, report->key);
}

/* Unsaved work is stored soon after each change, in case the process is killed. */
static Micros update(void *state, App *app)
{
    Editor *editor = state;
    if (editor->backup_revision != editor->pack.document.revision)
        editor->backup_at = min_micros(editor->backup_at, app->now + BACKUP_DELAY);
    if (app->now >= editor->backup_at)
        editor_back_up(editor);
    return editor->backup_at;
}

static void on_close(void *state, App *app)
{
    (void)app;
    Editor *editor = state;
    editor_back_up(editor);
    pack_file_close(&editor->pack);
    level_destroy(&editor->clipboard);
    level_destroy(&editor->held);
}

static const ScreenType EDITOR = {
    .uses_right_button = true,
    .handle = handle,
    .update = update,
    .draw = editor_draw,
    .ask_to_quit = editor_ask_to_quit,
    .close = on_close,
};

void editor_open(App *app, PackFile pack)
{
    Editor *editor = allocate(1, sizeof *editor);
    const Level *level = document_level(&pack.document);
    *editor = (Editor){app, app->depth, pack, NEVER, .column = level->width / 2, .row = 2};
    editor->brush = (Brush){.brick = brick_of_kind(BRICK_PLAIN),
                            .width = level->brick_count > 0 ? level->bricks[0].span.width : 6};
    editor->brush.brick.colour = HUE_RED;
    if (pack.waiting > 0)
        editor_say(editor,
                   "Unsaved work was recovered. To get older work too, save or discard this "
                   "and open the file again");
    else
        editor_say(editor, "%s%s",
                   pack.recovered ? "Unsaved work was recovered for " : "Saving will write ",
                   editor_file_name(editor));
    app_push(app, &EDITOR, editor);
}
