#include "app/keeping.h"
#include "app/screens.h"

#include <inttypes.h>
#include <string.h>

static void on_open(App *app)
{
    const Score score = score_of_run(app);
    recall_scores(app);
    const Scores table = scores_table(&app->scores, &score.category);
    app->page = score.points > 0 ? 0 : TOP_SCORES;
    while (app->page < table.count && table.list[app->page].points >= score.points)
        app->page++;
    app->capturing = app->page < TOP_SCORES && !app->options->name;
    app->typing = typing_begin(score.name, sizeof score.name, SCORE_NAME_COLUMNS);
    if (!app->capturing)
        keep_run(app);
}

/* The name is taken at each key, so that a hang-up enters it as far as it was typed. */
static void take_name(App *app, const Report *report)
{
    const Key key = report->kind == REPORT_KEY ? report->key : 0;
    const bool done = key == KEYSYM_ENTER || key == KEYSYM_ESCAPE ||
                      (key == ' ' && app->typing.offered) || action_of(report) == ACTION_CLICK;
    if (!done)
        typing_take(&app->typing, report);
    if (!app->typing.offered)
        text_copy_printable(app->settings.name, sizeof app->settings.name,
                            slice_trim(slice_of(app->typing.text)));
    if (!done)
        return;
    app->capturing = false;
    keep_run(app);
    if (!app->typing.offered)
        keep_settings(app);
}

static void handle(App *app, Action action, const Report *report)
{
    if (app->capturing) {
        take_name(app, report);
    } else if (action == ACTION_SERVE || action == ACTION_ENTER || action == ACTION_CLICK) {
        run_again(&app->run);
        play_begin(app);
    } else if (action == ACTION_TITLE || action == ACTION_BACK) {
        app_go_home(app);
    } else if (action != ACTION_HELP) {
        app_handle_common(app, action);
    }
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    Score own = score_of_run(app);
    const Scores table = scores_table(&app->scores, &own.category);
    const int rank = app->page;
    const int rows = min_int(table.count + (rank < TOP_SCORES), TOP_SCORES);
    const Rect panel = rect_centred(canvas, SCORE_ROW_WIDTH + 6, rows + 7 - (rows == 0));
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%" PRId64 " points", own.points);
    draw_panel(canvas, panel, app->run.game->phase == PHASE_CLEARED ? "YOU WIN" : "GAME OVER");
    draw_centred(canvas, panel, panel.y + 2, (Style){COLOUR_TEXT, BOLD}, text);

    if (app->capturing)
        own.name[0] = '\0';
    for (int row = 0; row < rows; row++)
        draw_score_row(canvas, panel.x + 3, panel.y + 4 + row, row,
                       row == rank ? &own : &table.list[row - (row > rank)],
                       row == rank ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT));
    if (app->capturing)
        typing_draw(&app->typing, canvas, panel.x + 3 + SCORE_NAME_COLUMN, panel.y + 4 + rank);
    draw_hints(canvas, panel, panel.y + panel.height - 2,
               app->capturing ? "type your name|enter done" : "space play again|t title|q quit");
}

const Screen GAME_OVER_SCREEN = {.overlay = true, .open = on_open, .handle = handle, .draw = draw};
