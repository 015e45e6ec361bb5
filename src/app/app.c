#include "app/app.h"

#include "app/screens.h"

const Screen *app_top(const App *app)
{
    return app->layers[app->depth - 1].screen;
}

Menu *app_menu(App *app, const Screen *screen)
{
    int depth = app->depth - 1;
    while (depth > 0 && app->layers[depth].screen != screen)
        depth--;
    return &app->layers[depth].menu;
}

static void enter_top(App *app)
{
    app->needs_frame = true;
    steering_stop(&app->steering);
    if (app->depth > 0 && app_top(app)->enter)
        app_top(app)->enter(app);
}

void app_push(App *app, const Screen *screen)
{
    if (app->depth == MAX_LAYERS)
        return;
    app->layers[app->depth++] = (Layer){.screen = screen};
    app->backdrop_stale |= !screen->overlay;
    enter_top(app);
}

void app_pop(App *app)
{
    app->backdrop_stale |= !app_top(app)->overlay;
    app->depth--;
    enter_top(app);
}

void app_show(App *app, const Screen *screen)
{
    app->depth = 0;
    if (screen)
        app_push(app, screen);
}

Look app_look(const App *app)
{
    const Charset with_blocks = app->terminal.console_font ? CHARSET_CONSOLE : CHARSET_UNICODE;
    return look_for(app->terminal.colours, app->terminal.blocks ? with_blocks : CHARSET_ASCII);
}

bool app_gliding(const App *app)
{
    return app->gliding;
}

void app_handle_common(App *app, Action action)
{
    if (action == ACTION_HELP) {
        app_push(app, &HELP_SCREEN);
    } else if (action == ACTION_QUIT) {
        app_push(app, &QUIT_SCREEN);
    } else if (action == ACTION_MOUSE) {
        terminal_set_mouse(&app->terminal, !app->terminal.mouse);
        steering_stop(&app->steering);
    } else if (action == ACTION_GLIDE) {
        app->gliding = !app->gliding;
    }
}
