#include "app/ui/prompt.h"

#include <string.h>

/* The table is ASCII from the space on, which ends in the code of Backspace. */
enum { ACROSS = 16, DOWN = 6, KEY_COUNT = ACROSS * DOWN, KEY_WIDTH = 2, NO_KEY = -1 };
enum { BOX_WIDTH = 46, BOX_HEIGHT = DOWN + 8 };

typedef struct OpenPrompt {
    Prompt prompt;
    int key; /* in the table; typing leaves the table, so that Space is a space again */
    Error error;
} OpenPrompt;

static Rect box_of(const Canvas *canvas)
{
    return rect_centred(canvas, BOX_WIDTH, BOX_HEIGHT);
}

static Rect table_of(const Canvas *canvas)
{
    const Rect box = box_of(canvas);
    return (Rect){box.x + (box.width - ACROSS * KEY_WIDTH) / 2, box.y + 4, ACROSS * KEY_WIDTH,
                  DOWN};
}

static int key_under(const Canvas *canvas, const Report *mouse)
{
    const Rect table = table_of(canvas);
    if (!rect_holds(table, mouse->x, mouse->y))
        return NO_KEY;
    return (mouse->y - table.y) * ACROSS + (mouse->x - table.x) / KEY_WIDTH;
}

static int step_of(Key key)
{
    return (key == KEYSYM_RIGHT) - (key == KEYSYM_LEFT) +
           ACROSS * ((key == KEYSYM_DOWN) - (key == KEYSYM_UP));
}

static void type_from_table(OpenPrompt *open, int key)
{
    const Report press = key_press(' ' + key);
    typing_take(&open->prompt.typing, &press);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    OpenPrompt *open = state;
    Prompt *prompt = &open->prompt;
    if (action == ACTION_BACK) {
        app_pop(app);
    } else if (action == ACTION_ENTER) {
        const ScreenType *own = app_top(app)->type;
        if (prompt->accept(prompt->context, prompt->typing.text, &open->error) &&
            app_top(app)->type == own)
            app_pop(app);
    } else if (report->kind == REPORT_MOUSE) {
        if (action == ACTION_CLICK && key_under(&app->canvas, report) != NO_KEY)
            type_from_table(open, key_under(&app->canvas, report));
    } else if (step_of(report->key) != 0) {
        open->key =
            open->key == NO_KEY ? 'A' - ' ' : cycled(open->key, step_of(report->key), KEY_COUNT);
    } else if (report->key == ' ' && open->key != NO_KEY) {
        type_from_table(open, open->key);
    } else {
        open->key = NO_KEY;
        typing_take(&prompt->typing, report);
    }
}

static void draw_table(Canvas *canvas, int highlighted)
{
    const Rect table = table_of(canvas);
    for (int key = 0; key < KEY_COUNT; key++) {
        const char character[] = {(char)(' ' + key), '\0'};
        canvas_text(canvas, table.x + key % ACROSS * KEY_WIDTH, table.y + key / ACROSS,
                    key == highlighted ? (Style){COLOUR_PADDLE, FILLED} : INK(COLOUR_QUIET),
                    character[0] == KEYSYM_BACKSPACE ? "del" : character);
    }
}

/* As much of the text's end as fits in these columns. */
static Typing end_of(Typing typing, int columns)
{
    Slice rest = slice_of(typing.text);
    while (text_width(rest.bytes) > columns)
        slice_take_character(&rest);
    memmove(typing.text, rest.bytes, rest.length + 1);
    return typing;
}

static void draw(void *state, App *app)
{
    const OpenPrompt *open = state;
    Canvas *canvas = &app->canvas;
    const Rect box = box_of(canvas);
    draw_panel(canvas, box, open->prompt.title);
    const Typing shown = end_of(open->prompt.typing, box.width - 5);
    typing_draw(&shown, canvas, box.x + 2, box.y + 2);
    draw_table(canvas, open->key);
    draw_wrapped(canvas, (Rect){box.x + 1, box.y + 4 + DOWN, box.width - 2, 2}, INK(COLOUR_BAD),
                 open->error.cause);
    app->hints = hints_in(box, box.y + box.height - 2, "%s|enter accept|esc cancel",
                          open->key == NO_KEY ? "arrows spell" : "space take");
}

static void on_close(void *state, App *app)
{
    (void)app;
    const OpenPrompt *open = state;
    if (open->prompt.release)
        open->prompt.release(open->prompt.context);
}

static const ScreenType PROMPT = {
    .overlay = true, .handle = handle, .draw = draw, .close = on_close};

void prompt_open(App *app, Prompt prompt)
{
    OpenPrompt *open = allocate(1, sizeof *open);
    *open = (OpenPrompt){.prompt = prompt, .key = NO_KEY};
    app_push(app, &PROMPT, open);
}
