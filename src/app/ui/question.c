#include "app/ui/question.h"

#include "app/ui/dialog.h"

typedef struct Asking {
    Question question;
    Dialog dialog;
} Asking;

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)action;
    Asking *asking = state;
    const Report key = dialog_handle(&asking->dialog, report);
    if (key.kind != REPORT_KEY || key.stroke != STROKE_PRESS || app_ignore_if_repeated(app, report))
        return;
    const Question question = asking->question;
    app_pop(app);
    question.answer(question.context, app, &key);
}

static void draw(void *state, App *app)
{
    const Asking *asking = state;
    app->hints =
        dialog_draw(&asking->dialog, &app->canvas, (app->canvas.height - DIALOG_HEIGHT) / 2);
}

static const ScreenType QUESTION = {
    .overlay = true, .any_window = true, .handle = handle, .draw = draw};

void ask(App *app, Question question)
{
    Asking *asking = allocate(1, sizeof *asking);
    *asking = (Asking){question, dialog_create(question.heading, question.message, question.hints)};
    app_push(app, &QUESTION, asking);
}

static void quit_if_confirmed(void *context, App *app, const Report *key)
{
    (void)context;
    if (action_of(key) == ACTION_YES || action_of(key) == ACTION_QUIT)
        app_pop_all(app);
}

void ask_whether_to_quit(App *app, const char *message)
{
    ask(app, (Question){"QUIT?", message, "y quit|n stay", quit_if_confirmed, NULL});
}

void app_ask_to_quit(App *app)
{
    for (int depth = app->depth - 1; depth >= 0; depth--) {
        const Screen screen = app->screens[depth];
        if (screen.type->ask_to_quit) {
            screen.type->ask_to_quit(screen.state, app);
            return;
        }
    }
    ask_whether_to_quit(app, NULL);
}
