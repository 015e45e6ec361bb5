#include "app/screens.h"
#include "app/screens/editor_commands.h"

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)state;
    if (action == ACTION_CLICK || report->kind == REPORT_KEY)
        app_pop(app);
}

static void draw(void *state, App *app)
{
    (void)state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "EDITOR");
    const int rows = (COMMAND_COUNT + 1) / 2;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const char *keys = COMMANDS[i].keys;
        char shown[LINE_SIZE];
        snprintf(shown, sizeof shown, "%s%.1s %s", keys[0] == ' ' ? "space" : "",
                 keys[0] == ' ' ? "" : keys, keys + 1);
        draw_pair(canvas, page.x + 2 + i / rows * 39, page.y + i % rows, i < rows ? 9 : 5, shown,
                  COMMANDS[i].help);
    }
    draw_centred(canvas, page, page.y + rows + 2, INK(COLOUR_TEXT),
                 "The arrows move. The left button paints, and the right erases.");
    draw_centred(canvas, page, page.y + rows + 3, INK(COLOUR_TEXT),
                 "On the toolbar, the two buttons act as an item's two keys.");
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    return page_hints(&app->canvas, "esc back");
}

static const ScreenType MENU = {.overlay = true, .handle = handle, .draw = draw, .hints = hints};

void editor_menu_open(Editor *editor)
{
    app_push(editor->app, &MENU, NULL);
}
