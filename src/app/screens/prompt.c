/* A box in which a line of text is typed. */
#include "app/screens.h"

static void handle(void *state, App *app, Action action, const Report *report)
{
    Prompt *prompt = state;
    if (action == ACTION_ENTER)
        prompt->accept(prompt->context, prompt->typing.text);
    if (action == ACTION_ENTER || action == ACTION_BACK)
        app_pop(app);
    else
        typing_take(&prompt->typing, report);
}

static void draw(void *state, App *app)
{
    const Prompt *prompt = state;
    const Rect panel = rect_centred(&app->canvas, prompt->typing.columns + 7, 5);
    draw_panel(&app->canvas, panel, prompt->title);
    typing_draw(&prompt->typing, &app->canvas, panel.x + 3, panel.y + 2);
}

static const ScreenType PROMPT = {.overlay = true, .handle = handle, .draw = draw};

void prompt_open(App *app, Prompt prompt)
{
    Prompt *state = allocate(1, sizeof *state);
    *state = prompt;
    app_push(app, &PROMPT, state);
}
