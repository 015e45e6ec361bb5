#include "app/screens.h"
#include "view/bricks.h"

#include <wctype.h>

enum { WIDTH = 34 };

static void on_open(App *app)
{
    app_menu(app, &SETTINGS_SCREEN)->count = SETTING_COUNT;
}

static void take_key(App *app, Setting setting, const Report *report)
{
    if (report->kind != REPORT_KEY || report->stroke != STROKE_PRESS)
        return;
    const bool printable = report->key < KEYSYM_LEFT && iswgraph((wint_t)report->key);
    if (printable || report->key == KEYSYM_BACKSPACE)
        app_change_setting(app, setting, printable ? (int)towlower((wint_t)report->key) : 0);
    app->capturing = false;
}

static void handle(App *app, Action action, const Report *report)
{
    Menu *menu = app_menu(app, &SETTINGS_SCREEN);
    if (app->capturing) {
        take_key(app, (Setting)menu->selected, report);
    } else if (menu_handle(menu, action, report) || action_across(action) != 0) {
        const Setting setting = (Setting)menu->selected;
        const int count = setting_choice_count(setting);
        const int step = action == ACTION_LEFT ? -1 : 1;
        app->capturing = count == 0;
        if (count > 0)
            app_change_setting(app, setting, cycled(app->settings.values[setting], step, count));
    } else if (action == ACTION_BACK) {
        app_pop(app);
    } else {
        app_handle_common(app, action);
    }
}

static void row_text(const void *context, int index, MenuRow *row)
{
    const Settings *settings = context;
    snprintf(row->label, sizeof row->label, "%s", SETTINGS[index].name);
    setting_describe((Setting)index, settings->values[index], row->value, sizeof row->value);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    Menu *menu = app_menu(app, &SETTINGS_SCREEN);
    char hints[LINE_SIZE];
    snprintf(hints, sizeof hints, "%s choose|enter change|esc back", canvas->look.up_down);
    const Rect page =
        draw_page(canvas, "SETTINGS", app->capturing ? "backspace none|esc as it was" : hints);
    menu_draw(menu, canvas,
              (Rect){page.x + (page.width - WIDTH) / 2, page.y + 1, WIDTH, SETTING_COUNT}, row_text,
              &app->settings);
    draw_centred(canvas, page, page.y + SETTING_COUNT + 3,
                 app->capturing ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_QUIET),
                 app->capturing ? "Press the key." : SETTINGS[menu->selected].help);
    for (int hue = 0; hue < HUE_WHITE - HUE_FIRST; hue++)
        draw_brick(canvas, (Rect){page.x + 8 + 6 * hue, page.y + SETTING_COUNT + 5, 6, 1},
                   &(Brick){.colour = (Colour)(HUE_FIRST + hue)});
}

const Screen SETTINGS_SCREEN = {.open = on_open, .handle = handle, .draw = draw};
