/* The level editor. Its toolbar takes the paddle's rows, where no brick may stand. */
#include "app/screens.h"
#include "app/screens/editor_commands.h"
#include "view/bricks.h"

#include <string.h>

static Viewport viewport_of(const Editor *editor)
{
    const Level *level = document_level(&editor->pack.document);
    return viewport_fit(&editor->app->canvas, level->width, level->height, 1);
}

static Rect toolbar(const Editor *editor)
{
    const Rect field = viewport_of(editor).field;
    return (Rect){(editor->app->canvas.width - STANDARD_WIDTH) / 2,
                  field.y + field.height - CLEAR_ROWS, STANDARD_WIDTH, CLEAR_ROWS};
}

static void click_toolbar(Editor *editor, const Report *report)
{
    const Rect bar = toolbar(editor);
    const Command *clicked = NULL;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i].bar > 0 && report->y == bar.y + COMMANDS[i].bar &&
            report->x >= bar.x + COMMANDS[i].x)
            clicked = &COMMANDS[i];
    }
    if (clicked)
        clicked->run(editor, report->button == BUTTON_LEFT ? 1 : -1);
}

static void use_mouse(Editor *editor, const Report *report)
{
    const Viewport viewport = viewport_of(editor);
    const bool pressed = report->button == BUTTON_LEFT || report->button == BUTTON_RIGHT;
    if (report->y >= toolbar(editor).y) {
        if (pressed && report->stroke == STROKE_PRESS)
            click_toolbar(editor, report);
    } else if (viewport_shows(&viewport, report->x, report->y)) {
        editor->column = viewport_column(&viewport, report->x);
        editor->row = report->y - viewport.field.y;
        if (pressed)
            editor_use_tool(editor, report->button == BUTTON_LEFT ? editor->tool : TOOL_ERASE,
                            report->stroke == STROKE_REPEAT);
    }
}

static void use_key(Editor *editor, Key key)
{
    const Span cursor = editor_cursor(editor);
    editor->column = cursor.column + cursor.width * ((key == KEYSYM_RIGHT) - (key == KEYSYM_LEFT));
    editor->row = cursor.row + (key == KEYSYM_DOWN) - (key == KEYSYM_UP);
    for (int i = 0; i < COMMAND_COUNT && key > 0 && key <= '~'; i++) {
        const char *found = strchr(COMMANDS[i].keys, key);
        if (found)
            COMMANDS[i].run(editor, found == COMMANDS[i].keys ? 1 : -1);
    }
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Editor *editor = state;
    if (report->stroke == STROKE_RELEASE)
        return;
    if (report->stroke == STROKE_PRESS) {
        editor->set_aside_at = min_micros(editor->set_aside_at, app->now + MILLIS(5000));
        editor->message[0] = '\0';
        editor->in_stroke = false;
    }
    if (report->kind == REPORT_MOUSE)
        use_mouse(editor, report);
    else if (action == ACTION_QUIT)
        app_ask_to_quit(app);
    else
        use_key(editor, report->key);
}

static Size needs(const void *state)
{
    const Editor *editor = state;
    const Level *level = document_level(&editor->pack.document);
    return window_for_field(max_int(level->width, STANDARD_WIDTH), level->height);
}

/* A drop shows as the start of its name, on the brick that holds it. */
static void draw_placement(Canvas *canvas, Rect area, const Brick *brick)
{
    draw_brick(canvas, area, brick);
    if (brick->drop != POWER_NONE && area.width > 2)
        canvas_text_within(canvas, area.x, area.y, area.width - 1, (Style){brick->colour, FILLED},
                           POWERS[brick->drop].name);
}

static void draw_cursor(Canvas *canvas, Rect area, Colour colour)
{
    if (area.width == 1) {
        canvas_put(canvas, area.x, area.y, L'+', (Style){colour, FILLED});
        return;
    }
    canvas_put(canvas, area.x, area.y, L'>', (Style){colour, FILLED});
    canvas_put(canvas, area.x + area.width - 1, area.y, L'<', (Style){colour, FILLED});
}

static void draw_toolbar(const Editor *editor)
{
    Canvas *canvas = &editor->app->canvas;
    const Rect bar = toolbar(editor);
    canvas_fill(canvas, bar, L' ', INK(COLOUR_TEXT));
    canvas_fill(canvas, (Rect){bar.x, bar.y, bar.width, 1}, canvas_pick(canvas, LINE_GLYPH),
                INK(COLOUR_QUIET));
    if (editor->message[0])
        draw_title(canvas, bar, INK(COLOUR_ACCENT), editor->message);
    draw_placement(canvas, (Rect){bar.x + 1, bar.y + 1, min_int(editor->brush.width, 13), 1},
                   &editor->brush.brick);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = &COMMANDS[i];
        if (command->bar == 0)
            continue;
        char value[NAME_SIZE] = "";
        if (command->describe)
            command->describe(editor, value, sizeof value);
        const int y = bar.y + command->bar;
        canvas_put(canvas, bar.x + command->x, y, (unsigned char)command->keys[0],
                   (Style){COLOUR_PADDLE, BOLD});
        const int x =
            canvas_text(canvas, bar.x + command->x + 2, y, INK(COLOUR_QUIET), command->label);
        canvas_text(canvas, x, y, INK(COLOUR_TEXT), value);
    }
}

static void draw(void *state, App *app)
{
    const Editor *editor = state;
    Canvas *canvas = &app->canvas;
    const Document *document = &editor->pack.document;
    const Level *level = document_level(document);
    const Viewport fitted = viewport_of(editor);
    const Viewport *viewport = &fitted;
    draw_open_frame(canvas, viewport_frame(viewport));
    for (int i = 0; i < level->brick_count; i++)
        draw_placement(canvas, viewport_rect(viewport, level->bricks[i].span),
                       &level->bricks[i].brick);
    draw_cursor(canvas, viewport_rect(viewport, editor_cursor(editor)), COLOUR_TEXT);

    char caption[LINE_SIZE];
    snprintf(caption, sizeof caption, "%.40s%s  %d/%d %s", path_last_name(editor->pack.file.text),
             document_is_changed(document) ? "*" : "", document->selected + 1, document->count,
             level->name);
    draw_title(canvas, (Rect){viewport->field.x, viewport->field.y - 1, level->width, 1},
               INK(COLOUR_TEXT), caption);
    draw_toolbar(editor);
}

static Hints hints(const void *state, const App *app)
{
    (void)app;
    const Rect bar = toolbar(state);
    return hints_in(bar, bar.y + bar.height,
                    "space paint|x erase|f fill|n new level|a ask the autopilot|q quit");
}

/* Unsaved work is stored soon after each change, in case the process is killed. */
static Micros update(void *state, App *app)
{
    Editor *editor = state;
    if (app->now >= editor->set_aside_at)
        editor_set_aside(editor);
    return editor->set_aside_at;
}

static void on_close(void *state, App *app)
{
    (void)app;
    Editor *editor = state;
    editor_set_aside(editor);
    pack_file_close(&editor->pack);
}

static const ScreenType EDITOR = {
    .handle = handle,
    .update = update,
    .needs = needs,
    .draw = draw,
    .hints = hints,
    .ask_to_quit = editor_ask_to_quit,
    .close = on_close,
};

void editor_open(App *app, PackFile pack)
{
    Editor *editor = allocate(1, sizeof *editor);
    const Level *level = document_level(&pack.document);
    *editor = (Editor){app, pack, .column = level->width / 2, .row = 2, .set_aside_at = NEVER};
    editor->brush = (Brush){brick_of_kind(BRICK_PLAIN),
                            level->brick_count > 0 ? level->bricks[0].span.width : 6, false};
    editor->brush.brick.colour = HUE_RED;
    if (pack.waiting > 0)
        editor_say(editor, "Unsaved work was recovered. Save or discard it to reach %d more",
                   pack.waiting);
    else
        editor_say(editor, "%s%s",
                   pack.recovered ? "Unsaved work was recovered, for " : "Saving will write ",
                   pack.file.text);
    app_push(app, &EDITOR, editor);
}
