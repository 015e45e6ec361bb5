/* How a level went: what paid, the medals, and the player's best. */
#include "run/result.h"

#include "app/ui/dialog.h"
#include "screens/screens.h"
#include "view/paint/lettering.h"
#include "view/ui/medals.h"
#include "view/ui/tally.h"

#include <stdlib.h>

#define LINE_TIME MILLIS(90)
#define STAR_TIME MILLIS(250)

/* A wide box has the tally at its left and the medals at its right. A narrow one stacks them. */
enum { TALLY_WIDTH = 26, MEDAL_PITCH = 14, MEDALS_WIDTH = MEDAL_COUNT * MEDAL_PITCH };
enum { WIDE_BOX = TALLY_WIDTH + MEDALS_WIDTH + 8, WIDE_ROWS = 12, TABLE_ROW = 8 };

typedef struct ResultBox {
    Autosave *autosave;
    void (*go_on)(App *app);
    LevelResult result;
    Best best; /* before this result */
    Dialog choices;
    int revealed; /* the lines of the tally appear one by one, and then the medals */
    Micros next_reveal;
} ResultBox;

static void leave(const Run *run, App *app)
{
    const int level = run_is_campaign(run) ? run->game->player.level_index + 1 : 0;
    home_open(app);
    if (level > 0)
        map_open_at(app, level);
}

/* The game is saved, and can be continued from the home screen. */
static void race(const ResultBox *box, App *app)
{
    const LevelSet set = level_set_copy(&box->autosave->run->set);
    const LevelResult result = box->result;
    leave(box->autosave->run, app);
    race_open_level(app, set, result.level, result.category.difficulty);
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
    const bool steers = action_across(in_play) != 0 || in_play == ACTION_DOWN ||
                        in_play == ACTION_NUDGE_LEFT || in_play == ACTION_NUDGE_RIGHT;
    if (!pressed || steers || app_ignore_if_repeated(app, report))
        return;
    if (action_of(&key) == ACTION_BACK) {
        leave(run, app);
    } else if (key_is(&key, 'r')) {
        play_again(app, box->autosave, box->result.level);
    } else if (key_is(&key, '\t')) {
        race(box, app);
    } else if (action == ACTION_QUIT || action == ACTION_HELP) {
        app_handle_common(app, action);
    } else {
        void (*go_on)(App *) = box->go_on;
        app_pop(app);
        go_on(app);
    }
}

static const LevelStats *stats_of(const ResultBox *box)
{
    return &box->autosave->run->game->stats;
}

static Micros update(void *state, App *app)
{
    ResultBox *box = state;
    const int lines = tally_rows(stats_of(box));
    if (box->revealed < lines + MEDAL_COUNT && app->now >= box->next_reveal) {
        box->next_reveal = app->now + (++box->revealed < lines ? LINE_TIME : STAR_TIME);
        app->needs_frame = true;
    }
    return box->revealed < lines + MEDAL_COUNT ? box->next_reveal : NEVER;
}

static void draw_medals_won(Canvas *canvas, Rect area, const ResultBox *box, bool large)
{
    const Level *level = &box->autosave->run->game->level;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const Rect place = {area.x + (int)medal * MEDAL_PITCH, area.y, MEDAL_PITCH, 1};
        const bool won = tally_rows(stats_of(box)) + (int)medal < box->revealed &&
                         medals_hold(box->result.medals, medal);
        const bool held = medals_hold(box->best.medals, medal);
        const Line demand = medal_describe(medal, level, IN_FULL);
        if (large)
            draw_large_medal(canvas, place.x + (MEDAL_PITCH - LARGE_MEDAL_WIDTH) / 2, place.y, won);
        else
            draw_medal(canvas, place.x + MEDAL_PITCH / 2 - 1, place.y, won);
        const int y = place.y + (large ? LARGE_MEDAL_ROWS : 1);
        draw_centred(canvas, place, y, INK(won ? COLOUR_TEXT : COLOUR_QUIET), demand.text);
        if (held)
            draw_centred(canvas, place, y + 1, INK(COLOUR_QUIET), won ? "won again" : "won before");
        else if (won)
            draw_centred(canvas, place, y + 1, (Style){COLOUR_ACCENT, BOLD}, "new medal");
    }
}

static void draw_instead_of_medals(Canvas *canvas, Rect area, const Run *run, bool large)
{
    if (large)
        draw_lettering(canvas, area.x + (area.width - lettering_width("CLEARED")) / 2,
                       2 * area.y + 1, 1, "CLEARED", COLOUR_GOOD);
    const Assist assist = run->category.assist;
    const Line note = assist == ASSIST_NONE
                          ? (Line){"a level resumed midway sets no best"}
                          : line_format("a %s game earns no medals", assist_name((int)assist));
    if (run->game->player.resumed || level_offers_medals(&run->game->level))
        draw_centred(canvas, area, area.y + (large ? LARGE_MEDAL_ROWS : 1), INK(COLOUR_QUIET),
                     note.text);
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

/* As many as the area has rows. */
static void draw_comparisons(Canvas *canvas, Rect area, const ResultBox *box)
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
    const int x = area.x + (compares ? 2 : (area.width - TALLY_WIDTH) / 2);
    for (int i = 0; i < min_int(COUNT_OF(rows), area.height); i++) {
        const Comparison *row = &rows[i];
        const int y = area.y + i;
        draw_labelled(canvas, (Rect){x, y, compares ? 20 : TALLY_WIDTH, 1}, row->label,
                      describe(row, row->now));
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
    return canvas->width >= WIDE_BOX ? rect_centred(canvas, WIDE_BOX, WIDE_ROWS + 6)
                                     : rect_centred(canvas, LEAST_WIDTH, LEAST_HEIGHT);
}

static void draw(void *state, App *app)
{
    const ResultBox *box = state;
    const Run *run = box->autosave->run;
    Canvas *canvas = &app->canvas;
    const Rect panel = panel_of(canvas);
    const bool wide = panel.width == WIDE_BOX;
    draw_sheet(canvas, panel, "LEVEL CLEARED");
    draw_centred(canvas, rect_inset(panel, 1, 0), panel.y + 1, (Style){COLOUR_TEXT, BOLD},
                 run_caption(run).text);

    const int lines = tally_rows(stats_of(box));
    const int roomy = wide || lines < PAYER_COUNT - 2;
    const Rect medals = {panel.x + panel.width - 2 - MEDALS_WIDTH, panel.y + 2 + wide, MEDALS_WIDTH,
                         1};
    if (run_earns_medals(run))
        draw_medals_won(canvas, medals, box, wide);
    else
        draw_instead_of_medals(canvas, medals, run, wide);

    const Rect tally = {panel.x + (wide ? 3 : (panel.width - TALLY_WIDTH) / 2),
                        wide ? medals.y : medals.y + 3 + roomy, TALLY_WIDTH,
                        min_int(box->revealed, lines)};
    draw_tally(canvas, tally, stats_of(box));
    if (wide && box->revealed >= lines)
        draw_labelled(canvas, (Rect){tally.x, tally.y + lines + 1, tally.width, 1}, "Total",
                      line_format("%d", box->result.points));
    const int y = wide ? medals.y + TABLE_ROW : tally.y + lines + roomy;
    draw_comparisons(canvas, (Rect){medals.x, y, medals.width, panel.y + panel.height - 2 - y},
                     box);
    Hints row = hints_in(panel, panel.y + panel.height - 2, "%s", box->choices.choices.text);
    row.highlighted = box->choices.highlighted;
    app->hints = row;
}

static const ScreenType RESULT = {
    .overlay = true, .handle = handle, .update = update, .draw = draw};

void result_open(App *app, Autosave *autosave, void (*go_on)(App *app))
{
    const Run *run = autosave->run;
    const Line choices =
        line_format("space next|r retry|tab race|esc %s", run_is_campaign(run) ? "map" : "home");
    ResultBox *box = allocate(1, sizeof *box);
    *box = (ResultBox){autosave,
                       go_on,
                       run_result(run),
                       .choices = dialog_create("", NULL, choices.text),
                       .revealed = app->canvas.look.rich ? 0 : (int)PAYER_COUNT + (int)MEDAL_COUNT,
                       .next_reveal = app->now + LINE_TIME};
    const Results earlier = results_load_others(app->profile, &box->result);
    box->best = results_best(earlier, &run->category, box->result.level);
    free(earlier.list);
    app_push(app, &RESULT, box);
}
