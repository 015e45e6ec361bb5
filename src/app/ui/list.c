#include "app/ui/list.h"

#include <wctype.h>

/* The frame, the line of help and the hints take the rows that the menu does not. */
enum { BOX_WIDTH = 46, OTHER_ROWS = 5, MOST_ROWS = 18 };

typedef struct OpenList {
    List list;
    Menu menu;
    Error error;
} OpenList;

static Rect box_of(const OpenList *open, const Canvas *canvas)
{
    const int height = min_int(open->menu.count, MOST_ROWS) + OTHER_ROWS;
    return rect_centred(canvas, min_int(BOX_WIDTH, canvas->width), min_int(height, canvas->height));
}

static Rect rows_of(Rect box)
{
    return (Rect){box.x + 1, box.y + 1, box.width - 3, box.height - OTHER_ROWS};
}

static void search(OpenList *open, Key letter)
{
    Menu *menu = &open->menu;
    for (int distance = 1; distance <= menu->count; distance++) {
        const int index = cycled(menu->selected, distance, menu->count);
        const MenuRow row = open->list.row(open->list.context, index);
        Slice label = slice_of(row.label.text);
        if (label.length > 0 &&
            towlower((wint_t)slice_take_character(&label)) == towlower((wint_t)letter)) {
            menu->selected = index;
            return;
        }
    }
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    OpenList *open = state;
    const List *list = &open->list;
    const bool letter = report->kind == REPORT_KEY && report->key > ' ' &&
                        report->key != KEYSYM_BACKSPACE && report->key < KEYSYM_LEFT;
    Error error = {0};
    if (report->stroke == STROKE_PRESS)
        open->error = error;
    if (letter && list->searchable) {
        search(open, report->key);
    } else if (action == ACTION_BACK || (letter && !report->auto_repeat)) {
        app_pop(app);
    } else if (action_across(action) != 0 && list->adjust && !letter) {
        list->adjust(list->context, open->menu.selected, action_across(action), &open->error);
    } else if (menu_handle(&open->menu, rows_of(box_of(open, &app->canvas)), action, report) &&
               !list->choose(list->context, open->menu.selected, &error)) {
        open->error = error;
    }
}

static void draw(void *state, App *app)
{
    const OpenList *open = state;
    const List *list = &open->list;
    Canvas *canvas = &app->canvas;
    const Rect box = box_of(open, canvas);
    const Rect rows = rows_of(box);
    draw_panel(canvas, box, list->title);
    menu_draw(&open->menu, canvas, rows, list->row, list->context);

    const Look *look = &canvas->look;
    app->hints =
        hints_in(box, box.y + box.height - 2,
                 list->adjust ? "%s change|enter set|esc back" : "%s choose|enter select|esc back",
                 list->adjust ? look->left_right : look->up_down);
    const Rect notes = {box.x + 1, rows.y + rows.height, box.width - 2, 2};
    if (open->error.cause[0]) {
        draw_wrapped(canvas, notes, INK(COLOUR_BAD), open->error.cause);
        return;
    }
    if (list->count > rows.height)
        draw_centred(canvas, notes, notes.y, INK(COLOUR_QUIET),
                     line_format("%d of %d", open->menu.selected + 1, list->count).text);
    if (list->help)
        draw_centred(canvas, notes, notes.y + 1, INK(COLOUR_ACCENT),
                     list->help(list->context, open->menu.selected));
}

static void on_close(void *state, App *app)
{
    (void)app;
    const OpenList *open = state;
    if (open->list.release)
        open->list.release(open->list.context);
}

static const ScreenType LIST = {.overlay = true, .handle = handle, .draw = draw, .close = on_close};

void list_open(App *app, List list)
{
    OpenList *open = allocate(1, sizeof *open);
    *open = (OpenList){.list = list, .menu = {.count = list.count, .selected = list.selected}};
    app_push(app, &LIST, open);
}
