/* How a level went, beside the player's best. It stays until a key is pressed. */
#include "run/result.h"

#include "app/ui/dialog.h"
#include "levels/library.h"
#include "screens/screens.h"
#include "view/paint/lettering.h"
#include "view/ui/medals.h"

#include <stdlib.h>

#define REVEAL_TIME MILLIS(250)

enum { BOX_WIDTH = 46, BOX_HEIGHT = 17, MEDAL_PITCH = 14 };
enum { NAME_ROW = 1, MEDALS_ROW = 3, TABLE_ROW = 10 };

typedef struct ResultBox {
    Autosave *autosave;
    void (*go_on)(App *app);
    LevelResult result;
    Best best; /* before this result */
    Dialog choices;
    int revealed; /* the medals appear one by one */
    Micros next_reveal;
} ResultBox;

/* Only while the game has no earlier level, so that trying again throws nothing away. */
static bool may_retry(const Run *run)
{
    return run->category.first_level == run->game->player.level_index + 1;
}

static bool is_campaign(const Run *run)
{
    return run->set.built_in && slice_is(slice_of(run->set.name), DEFAULT_PACK);
}

static void retry(Autosave *autosave, App *app)
{
    autosave_discard(autosave);
    run_again(autosave->run, app->setup.seed++);
    *autosave = autosave_begin(autosave->run, app->profile);
    app_pop(app);
}

static void leave(const Run *run, App *app)
{
    const int level = is_campaign(run) ? run->game->player.level_index + 1 : 0;
    title_open(app);
    if (level > 0)
        map_open_at(app, level);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    ResultBox *box = state;
    const Run *run = box->autosave->run;
    const Report key = dialog_handle(&box->choices, report);
    /* A hand that is still steering must not dismiss it. */
    const Action in_play = action_in_play(report, &app->profile->settings);
    const bool pressed = (key.kind == REPORT_KEY && key.stroke == STROKE_PRESS) ||
                         action == ACTION_CLICK || action == ACTION_BACK;
    if (!pressed || action_across(in_play) != 0 || in_play == ACTION_DOWN ||
        app_ignore_if_repeated(app, report))
        return;
    if (action_of(&key) == ACTION_BACK) {
        leave(run, app);
    } else if (key.key == 'r' && may_retry(run)) {
        retry(box->autosave, app);
    } else if (action == ACTION_QUIT || action == ACTION_HELP) {
        app_handle_common(app, action);
    } else {
        void (*go_on)(App *) = box->go_on;
        app_pop(app);
        go_on(app);
    }
}

static Micros update(void *state, App *app)
{
    ResultBox *box = state;
    if (box->revealed < MEDAL_COUNT && app->now >= box->next_reveal) {
        box->revealed++;
        box->next_reveal = app->now + REVEAL_TIME;
        app->needs_frame = true;
    }
    return box->revealed < MEDAL_COUNT ? box->next_reveal : NEVER;
}

static void draw_medals_won(Canvas *canvas, Rect panel, const ResultBox *box)
{
    const Level *level = &box->autosave->run->game->level;
    const int left = panel.x + (panel.width - MEDAL_COUNT * MEDAL_PITCH) / 2;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const Rect place = {left + (int)medal * MEDAL_PITCH, panel.y + MEDALS_ROW, MEDAL_PITCH, 1};
        const bool won = (int)medal < box->revealed && medals_hold(box->result.medals, medal);
        const bool held = medals_hold(box->best.medals, medal);
        const Line demand = medal_describe(medal, level);
        draw_large_medal(canvas, place.x + (MEDAL_PITCH - LARGE_MEDAL_WIDTH) / 2, place.y, won);
        const int y = place.y + LARGE_MEDAL_ROWS;
        draw_centred(canvas, place, y, INK(won ? COLOUR_TEXT : COLOUR_QUIET), demand.text);
        if (held)
            draw_centred(canvas, place, y + 1, INK(COLOUR_QUIET), won ? "won again" : "won before");
        else if (won)
            draw_centred(canvas, place, y + 1, (Style){COLOUR_ACCENT, BOLD}, "new medal");
    }
}

static void draw_instead_of_medals(Canvas *canvas, Rect panel, const Run *run)
{
    draw_lettering(canvas, panel.x + (panel.width - lettering_width("CLEARED")) / 2,
                   2 * (panel.y + MEDALS_ROW) + 1, 1, "CLEARED", COLOUR_GOOD);
    const Assist assist = run->category.assist;
    char note[LINE_SIZE] = "a level taken up midway sets no best";
    if (assist != ASSIST_NONE)
        snprintf(note, sizeof note, "a %s game earns no medals", assist_name((int)assist));
    if (run->game->player.resumed || level_offers_medals(&run->game->level))
        draw_centred(canvas, panel, panel.y + MEDALS_ROW + LARGE_MEDAL_ROWS, INK(COLOUR_QUIET),
                     note);
}

typedef struct Comparison {
    const char *label;
    int now, best;
    bool lower_is_better;
    const char *prefix; /* NULL for a time, in seconds */
} Comparison;

static Line describe(const Comparison *row, int value)
{
    return row->prefix ? line_format("%s%d", row->prefix, value)
                       : time_describe((int64_t)value * TICKS_PER_SECOND);
}

static void draw_comparisons(Canvas *canvas, Rect panel, const ResultBox *box)
{
    const LevelResult *result = &box->result;
    const Best *best = &box->best;
    const Comparison rows[] = {
        {"points", result->points, best->points, false, ""},
        {"time", result->ticks / TICKS_PER_SECOND, best->ticks / TICKS_PER_SECOND, true, NULL},
        {"balls lost", result->balls_lost, best->balls_lost, true, ""},
        {"combo", result->combo, best->combo, false, "x"},
    };
    const bool compares = best->clears > 0 && !box->autosave->run->game->player.resumed;
    const int x = panel.x + (compares ? 4 : (panel.width - 20) / 2);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Comparison *row = &rows[i];
        const int y = panel.y + TABLE_ROW + i;
        draw_labelled(canvas, (Rect){x, y, 20, 1}, row->label, describe(row, row->now));
        if (!compares)
            continue;
        const bool beaten = row->lower_is_better ? row->now < row->best : row->now > row->best;
        const Style style = beaten ? (Style){COLOUR_GOOD, BOLD} : INK(COLOUR_QUIET);
        canvas_text(canvas, canvas_text(canvas, x + 24, y, style, beaten ? "beats " : "best  "), y,
                    style, describe(row, row->best).text);
    }
}

static Rect panel_of(const Canvas *canvas)
{
    return rect_centred(canvas, BOX_WIDTH, BOX_HEIGHT);
}

static void draw(void *state, App *app)
{
    const ResultBox *box = state;
    const Run *run = box->autosave->run;
    Canvas *canvas = &app->canvas;
    const Rect panel = panel_of(canvas);
    draw_panel(canvas, panel, "LEVEL CLEARED");
    draw_centred(canvas, rect_inset(panel, 1, 0), panel.y + NAME_ROW, (Style){COLOUR_TEXT, BOLD},
                 run_caption(run).text);
    if (run_earns_medals(run))
        draw_medals_won(canvas, panel, box);
    else
        draw_instead_of_medals(canvas, panel, run);
    draw_comparisons(canvas, panel, box);
    Hints row = hints_in(panel, panel.y + panel.height - 2, "%s", box->choices.choices.text);
    row.highlighted = box->choices.highlighted;
    app->hints = row;
}

static const ScreenType RESULT = {
    .overlay = true, .handle = handle, .update = update, .draw = draw};

void result_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    const Run *run = autosave->run;
    const Line choices = line_format("space next|%sesc %s", may_retry(run) ? "r retry|" : "",
                                     is_campaign(run) ? "map" : "title");
    ResultBox *box = allocate(1, sizeof *box);
    *box = (ResultBox){autosave,
                       go_on,
                       run_result(run),
                       .choices = dialog_create("", NULL, choices.text),
                       .revealed = app->canvas.look.rich ? 0 : MEDAL_COUNT,
                       .next_reveal = app->now + REVEAL_TIME};
    const Results earlier = results_load_others(app->profile, &box->result);
    box->best = results_best(earlier, &run->category, box->result.level);
    free(earlier.list);
    app_push(app, &RESULT, box);
}
