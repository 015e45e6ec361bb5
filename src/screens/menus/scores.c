/* The score tables, one at a time. */
#include "app/ui/score_row.h"
#include "screens/screens.h"
#include "store/kept_recordings.h"

typedef struct Tables {
    Scores scores;
    Scores shown; /* a part of them */
    bool recorded[TOP_SCORES];
    int selected; /* a row that has a recording, or -1 */
} Tables;

enum { FIRST_ROW = 4 };

static const Glyph POINTER = {.ascii = '>', .unicode = L'▸', .console = '>'};

static void show_table(Tables *tables, App *app, Scores table)
{
    tables->shown = table;
    tables->selected = -1;
    for (int rank = TOP_SCORES - 1; rank >= 0; rank--) {
        tables->recorded[rank] =
            rank < table.count && recording_is_kept(app->profile, &table.list[rank]);
        tables->selected = tables->recorded[rank] ? rank : tables->selected;
    }
}

static void select_next(Tables *tables, int step)
{
    do
        tables->selected = cycled(tables->selected, step, TOP_SCORES);
    while (!tables->recorded[tables->selected]);
}

/* Returns whether the pointer is on a row that has a recording. */
static bool point_at(Tables *tables, const Canvas *canvas, int y)
{
    const int rank = y - page_inside(canvas).y - FIRST_ROW;
    const bool on_row = rank >= 0 && rank < TOP_SCORES && tables->recorded[rank];
    if (on_row)
        tables->selected = rank;
    return on_row;
}

static void turn_page(Tables *tables, App *app, int step)
{
    const int first = (int)(tables->shown.list - tables->scores.list);
    const int index = cycled(first, step < 0 ? -1 : tables->shown.count, tables->scores.count);
    show_table(tables, app, scores_table_at(&tables->scores, index));
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Tables *tables = state;
    const bool on_recording =
        action_points(action) ? point_at(tables, &app->canvas, report->y) : tables->selected >= 0;
    if (action_across(action) != 0 && tables->scores.count > 0)
        turn_page(tables, app, action_across(action));
    else if (on_recording && action_down(action) != 0)
        select_next(tables, action_down(action));
    else if (on_recording && action_confirms(action))
        replay_open_kept(app, &tables->shown.list[tables->selected]);
    else if (action == ACTION_BACK || action == ACTION_ENTER || action == ACTION_CLICK)
        app_pop(app);
    else if (action != ACTION_HELP)
        app_handle_common(app, action);
}

static void draw(void *state, App *app)
{
    const Tables *tables = state;
    const Scores table = tables->shown;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "SCORES");
    app->hints = page_hints(canvas, "%s other tables|%sesc back", canvas->look.left_right,
                            tables->selected >= 0 ? "enter watch|" : "");
    if (table.count == 0) {
        draw_centred(canvas, page, page.y + page.height / 2, INK(COLOUR_TEXT), "No scores yet.");
        return;
    }
    draw_centred(canvas, page, page.y + 1, (Style){COLOUR_PADDLE, BOLD},
                 scores_describe(&tables->scores, &table.list->category).text);
    const int x = page.x + (page.width - score_row_width(canvas)) / 2;
    for (int rank = 0; rank < table.count; rank++) {
        const int y = page.y + FIRST_ROW + rank;
        const bool selected = rank == tables->selected;
        draw_score_row(canvas, x, y, rank, &table.list[rank],
                       rank == 0 ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT));
        if (tables->recorded[rank])
            canvas_put(canvas, x - 2, y, canvas_pick(canvas, selected ? POINTER : DOT_GLYPH),
                       (Style){COLOUR_PADDLE, BOLD});
    }
}

static void on_close(void *state, App *app)
{
    (void)app;
    Tables *tables = state;
    scores_destroy(&tables->scores);
}

static const ScreenType SCORES = {.handle = handle, .draw = draw, .close = on_close};

void scores_open(App *app)
{
    Tables *tables = allocate(1, sizeof *tables);
    tables->scores = scores_load(app->profile, NULL);
    const Scores last = scores_table(&tables->scores, &app->profile->last_played);
    const bool first_instead = last.count == 0 && tables->scores.count > 0;
    show_table(tables, app, first_instead ? scores_table_at(&tables->scores, 0) : last);
    app_push(app, &SCORES, tables);
}
