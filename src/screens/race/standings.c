#include "screens/race/standings.h"

#include "screens/screens.h"
#include "view/paint/lettering.h"

#include <string.h>

enum { WIDTH = 54, FIGURE_ROWS = 4, MOST_ROWS = 9, OTHER_ROWS = 7 };

typedef struct Box {
    Standings standings;
    Menu menu;
    Error error;
} Box;

static int figure_rows(const Standings *standings)
{
    return standings->figure.text[0] ? FIGURE_ROWS : 0;
}

static Rect panel_of(const Standings *standings, const Canvas *canvas)
{
    return rect_centred(canvas, WIDTH,
                        min_int(OTHER_ROWS + figure_rows(standings) + standings->details_rows +
                                    min_int(standings->count, MOST_ROWS),
                                PAGE_HEIGHT - 1));
}

/* A low window has no blank rows round the table. */
static Rect table_of(const Standings *standings, Rect panel)
{
    const int top = 3 + figure_rows(standings) + standings->details_rows;
    const Rect table = {panel.x + 2, panel.y + top, panel.width - 4, panel.height - top - 2};
    return table.height >= min_int(standings->count, 3) + 2 ? rect_inset(table, 0, 1) : table;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Box *box = state;
    const Standings *standings = &box->standings;
    const Rect table = table_of(standings, panel_of(standings, &app->canvas));
    /* A hand that is still on Space must not start the next try. */
    const bool chosen = action != ACTION_SERVE && menu_handle(&box->menu, table, action, report);
    Key key = chosen || action == ACTION_ENTER ? 'r' : 0;
    for (const char *letter = "rvn"; *letter; letter++)
        key = key_is(report, *letter) ? *letter : key;
    if (report->stroke == STROKE_PRESS)
        box->error = (Error){0};
    Error error;
    if (action == ACTION_BACK || (key_is(report, '\t') && !standings->leaves))
        app_pop_to(app, app->depth - 1 - standings->leaves);
    else if (!key)
        app_handle_common(app, action);
    else if (!standings->act(standings->context, key, box->menu.selected, &error))
        box->error = error;
}

static Hints hints_that_fit(Rect panel, const char *all)
{
    Hints hints = hints_in(panel, panel.y + panel.height - 2, "%s", all);
    const char *last = strrchr(all, '|');
    for (int length = (int)(last - all); hints_width(hints.text) > panel.width - 2 && length > 0;) {
        while (--length > 0 && all[length] != '|')
            continue;
        hints = hints_in(panel, hints.row.y, "%.*s%s", length, all, last);
    }
    return hints;
}

static void draw(void *state, App *app)
{
    Box *box = state;
    const Standings *standings = &box->standings;
    Canvas *canvas = &app->canvas;
    const Rect panel = panel_of(standings, canvas);
    const Rect inside = rect_inset(panel, 1, 1);
    draw_panel(canvas, panel, standings->title.text);
    draw_lettering(canvas, inside.x + (inside.width - lettering_width(standings->figure.text)) / 2,
                   2 * inside.y + 1, 1, standings->figure.text, standings->colour);
    const int y = inside.y + figure_rows(standings);
    if (box->error.cause[0]) {
        draw_wrapped(canvas, (Rect){inside.x, y, inside.width, 2}, INK(COLOUR_BAD),
                     box->error.cause);
    } else {
        draw_centred(canvas, inside, y, (Style){COLOUR_TEXT, BOLD}, standings->verdict.text);
        draw_centred(canvas, inside, y + 1, INK(COLOUR_QUIET), standings->note.text);
    }
    if (standings->draw_details)
        standings->draw_details(
            standings->context, canvas,
            (Rect){inside.x + 1, y + 2, inside.width - 2, standings->details_rows});
    menu_draw(&box->menu, canvas, table_of(standings, panel), standings->row, standings->context);
    app->hints = hints_that_fit(panel, standings->hints);
}

static const ScreenType STANDINGS = {.overlay = true, .handle = handle, .draw = draw};

void standings_open(App *app, Standings standings)
{
    Box *box = allocate(1, sizeof *box);
    const int rows = table_of(&standings, panel_of(&standings, &app->canvas)).height;
    const int selected = max_int(standings.selected, 0);
    *box =
        (Box){standings,
              .menu = {standings.count, selected,
                       .first = clamp(selected - rows / 2, 0, max_int(standings.count - rows, 0))}};
    app_push(app, &STANDINGS, box);
}

MenuRow standings_row(int place, const char *name, bool own, Line figure)
{
    const Line number = place >= 0 ? line_format("%d", place + 1) : (Line){""};
    return (MenuRow){line_format("%4s  %s%s", number.text, name, own ? " (you)" : ""),
                     .value = line_format("%s ", figure.text)};
}
