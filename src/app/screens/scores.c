#include "app/keeping.h"
#include "app/screens.h"

#include <inttypes.h>

void draw_score_row(Canvas *canvas, int x, int y, int rank, const Score *score, Style style)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%2d %11" PRId64, rank + 1, score->points);
    canvas_text_within(canvas, x, y, SCORE_NAME_COLUMN - 1, style, text);
    canvas_text_within(canvas, x + SCORE_NAME_COLUMN, y, SCORE_NAME_COLUMNS, style, score->name);
    snprintf(text, sizeof text, "level %-3d %s", score->level, score->date);
    const int column = SCORE_NAME_COLUMN + SCORE_NAME_COLUMNS + 2;
    canvas_text_within(canvas, x + column, y, SCORE_ROW_WIDTH - column, INK(COLOUR_QUIET), text);
}

/* The page is the index of any score in the table that shows. */
static void on_open(App *app)
{
    recall_scores(app);
    const Scores table = scores_table(&app->scores, &app->run.category);
    app->page = table.count > 0 ? (int)(table.list - app->scores.list) : 0;
}

static void handle(App *app, Action action, const Report *report)
{
    (void)report;
    const int count = app->scores.count;
    if (action_across(action) != 0 && count > 0) {
        const Scores table = scores_table_at(&app->scores, app->page);
        const int first = (int)(table.list - app->scores.list);
        app->page = cycled(first, action == ACTION_LEFT ? -1 : table.count, count);
    } else if (action == ACTION_BACK || action == ACTION_ENTER || action == ACTION_CLICK) {
        app_pop(app);
    } else if (action != ACTION_HELP) {
        app_handle_common(app, action);
    }
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s other tables|esc back", canvas->look.left_right);
    const Rect page = draw_page(canvas, "SCORES", text);
    if (app->scores.count == 0) {
        draw_centred(canvas, page, page.y + page.height / 2, INK(COLOUR_TEXT), "No scores yet.");
        return;
    }
    const Scores table = scores_table_at(&app->scores, app->page);
    category_describe(&table.list->category, text, sizeof text);
    draw_centred(canvas, page, page.y + 1, (Style){COLOUR_PADDLE, BOLD}, text);
    for (int rank = 0; rank < table.count; rank++)
        draw_score_row(canvas, page.x + (page.width - SCORE_ROW_WIDTH) / 2, page.y + 4 + rank, rank,
                       &table.list[rank],
                       rank == 0 ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT));
}

const Screen SCORES_SCREEN = {.open = on_open, .handle = handle, .draw = draw};
