/* The score tables, one at a time. */
#include "app/screens.h"
#include "view/score_row.h"

typedef struct Tables {
    Scores scores;
    Scores shown; /* a part of them */
} Tables;

static void turn_page(Tables *tables, int step)
{
    const int first = (int)(tables->shown.list - tables->scores.list);
    const int index = cycled(first, step < 0 ? -1 : tables->shown.count, tables->scores.count);
    tables->shown = scores_table_at(&tables->scores, index);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)report;
    Tables *tables = state;
    if (action_across(action) != 0 && tables->scores.count > 0)
        turn_page(tables, action_across(action));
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
    if (table.count == 0) {
        draw_centred(canvas, page, page.y + page.height / 2, INK(COLOUR_TEXT), "No scores yet.");
        return;
    }
    char text[LINE_SIZE];
    category_describe(&table.list->category, text, sizeof text);
    draw_centred(canvas, page, page.y + 1, (Style){COLOUR_PADDLE, BOLD}, text);
    for (int rank = 0; rank < table.count; rank++)
        draw_score_row(canvas, page.x + (page.width - SCORE_ROW_WIDTH) / 2, page.y + 4 + rank, rank,
                       &table.list[rank],
                       rank == 0 ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT));
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    return page_hints(&app->canvas, "%s other tables|esc back", app->canvas.look.left_right);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Tables *tables = state;
    scores_destroy(&tables->scores);
}

static const ScreenType SCORES = {
    .handle = handle, .draw = draw, .hints = hints, .close = on_close};

void scores_open(App *app)
{
    Tables *tables = allocate(1, sizeof *tables);
    tables->scores = profile_scores(app->profile);
    tables->shown = scores_table(&tables->scores, &app->profile->last_played);
    if (tables->shown.count == 0 && tables->scores.count > 0)
        tables->shown = scores_table_at(&tables->scores, 0);
    app_push(app, &SCORES, tables);
}
