/* What keys do in the same way on most screens. */
#include "screens/screens.h"

void app_handle_common(App *app, Action action)
{
    if (action == ACTION_HELP) {
        help_open(app);
    } else if (action == ACTION_QUIT) {
        app_ask_to_quit(app);
    } else if (action == ACTION_MOUSE) {
        app_change_setting(app, SETTING_MOUSE, !app_setting(app, SETTING_MOUSE));
    } else if (action == ACTION_WATCHERS) {
        app_change_setting(app, SETTING_WATCHERS, !app_setting(app, SETTING_WATCHERS));
    } else if (action == ACTION_GLIDE) {
        const bool gliding = app_setting(app, SETTING_CONTROL) == CONTROL_GLIDE;
        app_change_setting(app, SETTING_CONTROL, gliding ? CONTROL_BEST : CONTROL_GLIDE);
    }
}

void app_handle_page(App *app, Action action)
{
    if (action == ACTION_BACK)
        app_pop(app);
    else
        app_handle_common(app, action);
}

void handle_notice(void *state, App *app, Action action, const Report *report)
{
    (void)state;
    (void)report;
    app_handle_page(app, action_confirms(action) ? ACTION_BACK : action);
}
