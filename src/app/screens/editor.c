/* The level editor. Its toolbar takes the paddle's rows, where no brick may stand. */
#include "app/editor_commands.h"
#include "app/screens.h"
#include "view/bricks.h"

#include <string.h>

void editor_begin(App *app)
{
    Editing *editing = &app->editing;
    const Level *level = document_level(&editing->pack.document);
    editing->brush = (Brush){brick_of_kind(BRICK_PLAIN),
                             level->brick_count > 0 ? level->bricks[0].span.width : 6, false};
    editing->brush.brick.colour = HUE_RED;
    editing->column = level->width / 2;
    editing->row = 2;
    snprintf(editing->message, sizeof editing->message, "%s%.200s",
             editing->pack.recovered ? "Unsaved work was recovered, for " : "Saving will write ",
             editing->pack.file.text);
    app_show(app, &EDITOR_SCREEN);
}

static Rect toolbar(const App *app)
{
    const Rect field = app->editing.viewport.field;
    return (Rect){(app->canvas.width - STANDARD_WIDTH) / 2, field.y + field.height - CLEAR_ROWS,
                  STANDARD_WIDTH, CLEAR_ROWS};
}

static void click_toolbar(App *app, const Report *report)
{
    const Rect bar = toolbar(app);
    const Command *clicked = NULL;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i].bar > 0 && report->y == bar.y + COMMANDS[i].bar &&
            report->x >= bar.x + COMMANDS[i].x)
            clicked = &COMMANDS[i];
    }
    if (clicked)
        clicked->run(app, report->button == BUTTON_LEFT ? 1 : -1);
}

static void use_mouse(App *app, const Report *report)
{
    Editing *editing = &app->editing;
    const bool pressed = report->button == BUTTON_LEFT || report->button == BUTTON_RIGHT;
    if (report->y >= toolbar(app).y) {
        if (pressed && report->stroke == STROKE_PRESS)
            click_toolbar(app, report);
    } else if (viewport_shows(&editing->viewport, report->x, report->y)) {
        editing->column = viewport_column(&editing->viewport, report->x);
        editing->row = report->y - editing->viewport.field.y;
        if (pressed)
            editor_use_tool(editing, report->button == BUTTON_LEFT ? editing->tool : TOOL_ERASE,
                            report->stroke == STROKE_REPEAT);
    }
}

static void use_key(App *app, Key key)
{
    Editing *editing = &app->editing;
    const Span cursor = editor_cursor(editing);
    editing->column = cursor.column + cursor.width * ((key == KEYSYM_RIGHT) - (key == KEYSYM_LEFT));
    editing->row = cursor.row + (key == KEYSYM_DOWN) - (key == KEYSYM_UP);
    for (int i = 0; i < COMMAND_COUNT && key > 0 && key <= '~'; i++) {
        const char *found = strchr(COMMANDS[i].keys, key);
        if (found)
            COMMANDS[i].run(app, found == COMMANDS[i].keys ? 1 : -1);
    }
}

static void take_name(App *app, const Report *report)
{
    if (report->key == KEYSYM_ENTER)
        editor_rename(&app->editing, app->typing.text);
    app->capturing = report->key != KEYSYM_ENTER && report->key != KEYSYM_ESCAPE;
    typing_take(&app->typing, report);
}

static void handle(App *app, Action action, const Report *report)
{
    if (report->stroke == STROKE_RELEASE)
        return;
    if (report->stroke == STROKE_PRESS) {
        app->editing.message[0] = '\0';
        app->editing.in_stroke = false;
    }
    if (app->capturing)
        take_name(app, report);
    else if (report->kind == REPORT_MOUSE)
        use_mouse(app, report);
    else if (action == ACTION_QUIT)
        app_push(app, &QUIT_SCREEN);
    else
        use_key(app, report->key);
}

static Rect needs(const App *app)
{
    const Level *level = document_level(&app->editing.pack.document);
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

static void draw_toolbar(App *app)
{
    Canvas *canvas = &app->canvas;
    const Editing *editing = &app->editing;
    const Rect bar = toolbar(app);
    canvas_fill(canvas, bar, L' ', INK(COLOUR_TEXT));
    canvas_fill(canvas, (Rect){bar.x, bar.y, bar.width, 1}, canvas_pick(canvas, L"-──"),
                INK(COLOUR_QUIET));
    if (editing->message[0])
        draw_title(canvas, bar, INK(COLOUR_ACCENT), editing->message);
    draw_placement(canvas, (Rect){bar.x + 1, bar.y + 1, min_int(editing->brush.width, 13), 1},
                   &editing->brush.brick);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = &COMMANDS[i];
        if (command->bar == 0)
            continue;
        char value[NAME_SIZE] = "";
        if (command->describe)
            command->describe(editing, value, sizeof value);
        const int y = bar.y + command->bar;
        canvas_put(canvas, bar.x + command->x, y, (unsigned char)command->keys[0],
                   (Style){COLOUR_PADDLE, BOLD});
        const int x =
            canvas_text(canvas, bar.x + command->x + 2, y, INK(COLOUR_QUIET), command->label);
        canvas_text(canvas, x, y, INK(COLOUR_TEXT), value);
    }
}

static void draw_name_prompt(App *app)
{
    const Rect panel = rect_centred(&app->canvas, app->typing.columns + 7, 5);
    draw_panel(&app->canvas, panel, "LEVEL NAME");
    typing_draw(&app->typing, &app->canvas, panel.x + 3, panel.y + 2);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    Editing *editing = &app->editing;
    const Document *document = &editing->pack.document;
    const Level *level = document_level(document);
    editing->viewport = viewport_fit(canvas, level->width, level->height, 1);
    const Viewport *viewport = &editing->viewport;
    draw_open_frame(canvas, viewport_frame(viewport));
    for (int i = 0; i < level->brick_count; i++)
        draw_placement(canvas, viewport_rect(viewport, level->bricks[i].span),
                       &level->bricks[i].brick);
    draw_cursor(canvas, viewport_rect(viewport, editor_cursor(editing)), COLOUR_TEXT);

    char caption[LINE_SIZE];
    snprintf(caption, sizeof caption, "%.40s%s  %d/%d %s", path_last_name(editing->pack.file.text),
             document_is_changed(document) ? "*" : "", document->selected + 1, document->count,
             level->name);
    draw_title(canvas, (Rect){viewport->field.x, viewport->field.y - 1, level->width, 1},
               INK(COLOUR_TEXT), caption);
    draw_toolbar(app);
    draw_hints(canvas, toolbar(app), viewport->field.y + level->height,
               "space paint|x erase|f fill|n new level|a ask the autopilot|q quit");
    if (app->capturing)
        draw_name_prompt(app);
}

const Screen EDITOR_SCREEN = {.handle = handle, .needs = needs, .draw = draw};
