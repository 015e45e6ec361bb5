/* The table that a finished game enters, where the player types a name. */
#include "app/ui/dialog.h"
#include "app/ui/score_row.h"
#include "screens/screens.h"
#include "view/paint/lettering.h"

#include <inttypes.h>

enum { HEADING_ROWS = 3 };

typedef struct GameOver {
    Autosave *autosave;
    Scores scores; /* as they were before this game */
    Scores table;
    Score own;
    int rank; /* TOP_SCORES if it is not among them */
    bool naming;
    Typing name;
    Error refusal; /* of the name */
    Dialog choices;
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

/* The level that was lost, or else the game's first. */
static int level_to_retry(const Run *run)
{
    const Player *player = &run->game->player;
    return run->game->phase == PHASE_OVER && player->climb.tier == 0 ? player->level_index + 1
                                                                     : run->category.first_level;
}

static Line choices_after(const Run *run)
{
    if (level_to_retry(run) != run->category.first_level)
        return line_format("space retry level %d|n new game|t home|q quit", level_to_retry(run));
    return line_format("space %s again|t home|q quit",
                       run->game->phase == PHASE_OVER ? "try" : "play");
}

static void choose(GameOver *over, App *app, const Report *report)
{
    const Run *run = over->autosave->run;
    const Report key = dialog_handle(&over->choices, report);
    const Action action = action_of(&key);
    if (action_confirms(action) && run->game->player.climb.tier > 0) {
        /* An ascent of release 2.0 ends here, and no new one is played under its rules. */
        home_open(app);
        ascent_open(app);
    } else if (action_confirms(action)) {
        play_again(app, over->autosave, level_to_retry(run));
    } else if (key_is(&key, 'n') && level_to_retry(run) != run->category.first_level) {
        play_again(app, over->autosave, run->category.first_level);
    } else if (action == ACTION_HOME || action == ACTION_BACK) {
        home_open(app);
    } else if (action != ACTION_HELP) {
        app_handle_common(app, action);
    }
}

/* An ascent has a last screen of its own, in place of the choices. */
static void leave_if_ascent(const GameOver *over, App *app)
{
    Autosave *autosave = over->autosave;
    const int rank = over->rank;
    if (over->naming || !autosave->run->game->ascent.on)
        return;
    app_pop(app);
    ascent_end_open(app, autosave, rank);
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
        leave_if_ascent(over, app);
    } else {
        choose(over, app, report);
    }
}

static int row_count(const GameOver *over)
{
    return min_int(over->table.count + (over->rank < TOP_SCORES), TOP_SCORES);
}

/* The rows for large letters in the panel, if the window has them to spare. */
static int heading_rows(const GameOver *over, const Canvas *canvas)
{
    const bool roomy = row_count(over) + 7 + HEADING_ROWS <= canvas->height - 2;
    return roomy && look_has_pixels(&canvas->look) ? HEADING_ROWS : 0;
}

static Rect panel_of(const GameOver *over, const Canvas *canvas)
{
    const int rows = row_count(over);
    return rect_centred(canvas, score_row_width(canvas) + 6,
                        heading_rows(over, canvas) + rows + 7 - (rows == 0));
}

static void draw(void *state, App *app)
{
    const GameOver *over = state;
    Canvas *canvas = &app->canvas;
    Rect panel = panel_of(over, canvas);
    const Run *run = over->autosave->run;
    const bool won =
        run->game->phase == PHASE_CLEARED || run->game->player.climb.floors >= ASCENT_FLOORS;
    draw_sheet(canvas, panel, won ? "YOU WIN" : "GAME OVER");
    const Line points = line_format("%" PRId64, over->own.points);
    if (heading_rows(over, canvas) > 0)
        draw_lettering(canvas, panel.x + (panel.width - lettering_width(points.text)) / 2,
                       2 * panel.y + 4, 1, points.text,
                       over->rank == 0 ? COLOUR_ACCENT : COLOUR_TEXT);
    panel.y += heading_rows(over, canvas);
    panel.height -= heading_rows(over, canvas);
    const bool new_best = over->rank == 0 && over->table.count > 0;
    draw_centred(canvas, panel, panel.y + 2, (Style){COLOUR_TEXT, BOLD},
                 line_format("%s points%s", points.text, new_best ? ", a new best" : "").text);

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
    Hints row = hints_in(rect_inset(panel, 1, 0), panel.y + panel.height - 2, "%s",
                         over->naming ? "type your name|enter done" : over->choices.choices.text);
    row.highlighted = over->naming ? -1 : over->choices.highlighted;
    app->hints = row;
}

/* After a hang-up, the score is entered under the name as far as it was typed. */
static void on_close(void *state, App *app)
{
    GameOver *over = state;
    /* A visitor's first name is claimed for good, so half of one is not accepted. */
    if (over->naming && !visit_needs_name(app->visit))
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
    over->choices = dialog_create("", NULL, choices_after(run).text);
    over->choices.highlighted = 0;
    over->scores = scores_load(app->profile, app->profile->setup.scores_in_club);
    over->table = scores_table(&over->scores, &run->category);
    over->own = score_for(app->profile, &run->category, &run->game->player);
    over->rank = scores_rank(over->table, over->own.points);
    over->naming = over->rank < TOP_SCORES && profile_asks_for_name(app->profile);
    over->name = typing_begin(over->own.name, sizeof over->own.name, SCORE_NAME_COLUMNS);
    if (!over->naming)
        enter_score(over, app);
    app_push(app, &GAME_OVER, over);
    const bool entered = !over->naming && over->own.points > 0;
    leave_if_ascent(over, app);
    /* A club lists every player's best score, so even one outside the top ten needs a name. */
    if (entered)
        ask_for_name_if_needed(app);
}
