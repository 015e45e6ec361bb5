/* The settings, each changed in place and stored at once. */
#include "app/ui/menu.h"
#include "screens/screens.h"
#include "view/field/bricks.h"

#include <wctype.h>

enum { WIDTH = 34, HELP_ROWS = 2, SWATCH_WIDTH = 6 };

typedef struct SettingsPage {
    Menu menu;
    bool awaiting_key; /* for the selected setting */
} SettingsPage;

static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    return (Rect){page.x + (page.width - WIDTH) / 2, page.y, WIDTH,
                  min_int(SETTING_COUNT, page.height - HELP_ROWS - 1)};
}

static void take_key(SettingsPage *screen, App *app, const Report *report)
{
    if (report->kind != REPORT_KEY || report->stroke != STROKE_PRESS)
        return;
    const bool printable = report->key < KEYSYM_LEFT && iswgraph((wint_t)report->key);
    if (printable || report->key == KEYSYM_BACKSPACE)
        app_change_setting(app, (Setting)screen->menu.selected,
                           printable ? (int)towlower((wint_t)report->key) : 0);
    screen->awaiting_key = false;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    SettingsPage *screen = state;
    if (screen->awaiting_key) {
        take_key(screen, app, report);
    } else if (menu_handle(&screen->menu, list_area(&app->canvas), action, report) ||
               action_across(action) != 0) {
        const Setting setting = (Setting)screen->menu.selected;
        const int count = setting_choice_count(setting);
        const int step = action == ACTION_LEFT ? -1 : 1;
        screen->awaiting_key = count == 0;
        if (count > 0)
            app_change_setting(app, setting, cycled(app_setting(app, setting), step, count));
    } else {
        app_handle_page(app, action);
    }
}

static MenuRow row_text(const void *context, int index)
{
    const Settings *settings = context;
    return (MenuRow){line_format("%s", SETTINGS[index].name),
                     .value = setting_describe((Setting)index, settings->values[index])};
}

static void draw(void *state, App *app)
{
    const SettingsPage *screen = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "SETTINGS");
    menu_draw(&screen->menu, canvas, list_area(canvas), row_text, &app->profile->settings);
    draw_wrapped(canvas, (Rect){page.x, page.y + page.height - HELP_ROWS, page.width, HELP_ROWS},
                 screen->awaiting_key ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_QUIET),
                 screen->awaiting_key ? "Press the key." : SETTINGS[screen->menu.selected].help);
    /* Bricks on each side, where there is room, show what the theme and the look do. */
    const int indent = ((page.width - WIDTH) / 2 - SWATCH_WIDTH) / 2;
    for (int hue = 0; hue < HUE_COUNT && indent > 0; hue++) {
        const Brick brick = {.colour = (Colour)(HUE_FIRST + hue)};
        for (int side = 0; side < 2; side++)
            draw_brick(canvas,
                       (Rect){page.x + indent + side * (page.width - 2 * indent - SWATCH_WIDTH),
                              page.y + 2 + hue, SWATCH_WIDTH, 1},
                       &brick);
    }
    app->hints = screen->awaiting_key
                     ? page_hints(canvas, "backspace no key|esc cancel")
                     : page_hints(canvas, "%s choose|enter change|esc back", canvas->look.up_down);
}

static const ScreenType SETTINGS_PAGE = {.handle = handle, .draw = draw};

void settings_open(App *app)
{
    SettingsPage *screen = allocate(1, sizeof *screen);
    screen->menu.count = SETTING_COUNT;
    app_push(app, &SETTINGS_PAGE, screen);
}
