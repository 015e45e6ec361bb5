/* The table that a finished game enters, where the player types a name. */
#include "app/ui/score_row.h"
#include "screens/screens.h"

#include <inttypes.h>

typedef struct GameOver {
    Autosave *autosave;
    Scores scores; /* as they were before this game */
    Scores table;
    Score own;
    int rank; /* TOP_SCORES if it is not among them */
    bool naming;
    Typing name;
    Error refusal; /* of the name */
} GameOver;

static void enter_score(GameOver *over, App *app)
{
    over->naming = false;
    const Run *run = over->autosave->run;
    over->own = score_for(app->profile, &run->category, &run->game->player);
    autosave_finish(over->autosave);
}

static void accept_name(GameOver *over, App *app)
{
    if (over->name.offered || visit_take_name(app->visit, over->name.text, &over->refusal))
        enter_score(over, app);
}

static void play_again(const GameOver *over, App *app)
{
    Run *run = over->autosave->run;
    if (run->game->player.climb.tier > 0) { /* it may have unlocked perks, or a tier */
        title_open(app);
        ascent_open(app);
        return;
    }
    run_again(run, app->setup.seed++);
    *over->autosave = autosave_begin(run, app->profile);
    app_pop(app);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    GameOver *over = state;
    if (action_confirms(action) && app_ignore_if_repeated(app, report))
        return;
    if (over->naming) {
        const bool space_in_name = action == ACTION_SERVE && !over->name.offered;
        if ((action_confirms(action) && !space_in_name) || action == ACTION_BACK)
            accept_name(over, app);
        else
            typing_take(&over->name, report);
    } else if (action_confirms(action)) {
        play_again(over, app);
    } else if (action == ACTION_TITLE || action == ACTION_BACK) {
        title_open(app);
    } else if (action != ACTION_HELP) {
        app_handle_common(app, action);
    }
}

static int row_count(const GameOver *over)
{
    return min_int(over->table.count + (over->rank < TOP_SCORES), TOP_SCORES);
}

static Rect panel_of(const GameOver *over, const Canvas *canvas)
{
    const int rows = row_count(over);
    return rect_centred(canvas, score_row_width(canvas) + 6, rows + 7 - (rows == 0));
}

static void draw(void *state, App *app)
{
    const GameOver *over = state;
    Canvas *canvas = &app->canvas;
    const Rect panel = panel_of(over, canvas);
    const bool won = over->autosave->run->game->phase == PHASE_CLEARED;
    draw_panel(canvas, panel, won ? "YOU WIN" : "GAME OVER");
    draw_centred(canvas, panel, panel.y + 2, (Style){COLOUR_TEXT, BOLD},
                 line_format("%" PRId64 " points", over->own.points).text);

    if (over->naming)
        draw_centred(canvas, panel, panel.y + 3, INK(COLOUR_BAD), over->refusal.cause);
    Score own = over->own;
    if (over->naming)
        own.name[0] = '\0';
    for (int row = 0; row < row_count(over); row++)
        draw_score_row(canvas, panel.x + 3, panel.y + 4 + row, row,
                       row == over->rank ? &own : &over->table.list[row - (row > over->rank)],
                       row == over->rank ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT));
    if (over->naming)
        typing_draw(&over->name, canvas, panel.x + 3 + SCORE_NAME_COLUMN, panel.y + 4 + over->rank);
    app->hints =
        hints_in(panel, panel.y + panel.height - 2, "%s",
                 over->naming ? "type your name|enter done" : "space play again|t title|q quit");
}

/* After a hang-up, the score is entered under the name as far as it was typed. */
static void on_close(void *state, App *app)
{
    GameOver *over = state;
    if (over->naming &&
        !visit_needs_name(app->visit)) /* half a name must not be claimed for good */
        accept_name(over, app);
    if (over->naming)
        enter_score(over, app);
    scores_destroy(&over->scores);
}

static const ScreenType GAME_OVER = {
    .overlay = true, .handle = handle, .draw = draw, .close = on_close};

void game_over_open(App *app, Autosave *autosave)
{
    GameOver *over = allocate(1, sizeof *over);
    const Run *run = autosave->run;
    over->autosave = autosave;
    over->scores = scores_load(app->profile, NULL);
    over->table = scores_table(&over->scores, &run->category);
    over->own = score_for(app->profile, &run->category, &run->game->player);
    over->rank = scores_rank(over->table, over->own.points);
    over->naming = over->rank < TOP_SCORES && profile_asks_for_name(app->profile);
    over->name = typing_begin(over->own.name, sizeof over->own.name, SCORE_NAME_COLUMNS);
    if (!over->naming)
        enter_score(over, app);
    app_push(app, &GAME_OVER, over);
}
