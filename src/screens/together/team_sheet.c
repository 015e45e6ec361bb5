#include "screens/together/team_sheet.h"

#include "app/ui/score_row.h"
#include "view/paint/lettering.h"
#include "view/ui/widgets.h"

#include <inttypes.h>

enum { WIDEST = 62, FIGURE_WIDTH = 7, FIGURES = 4, TABLE_ROWS = 3, LETTERING_ROWS = 3 };

static const char *const HEADINGS[FIGURES] = {"returns", "passes", "bricks", "misses"};

typedef struct Figures {
    int of[FIGURES];
} Figures;

/* Of the level, or at the end of the whole game. */
static Figures figures_of(const Team *team, int lane)
{
    Deeds deeds = team->run->game->paddles[lane]->deeds;
    if (run_is_over(team->run))
        deeds_add(&deeds, team->deeds[lane]);
    return (Figures){{deeds.returns, deeds.passes, deeds.bricks, deeds.misses}};
}

static void draw_figure(Canvas *canvas, Rect row, int column, Style style, const char *text)
{
    const int right = row.x + row.width - (FIGURES - 1 - column) * FIGURE_WIDTH;
    canvas_text(canvas, right - text_width(text), row.y, style, text);
}

/* The most of each good thing stands out. Nobody is singled out for misses. */
static void draw_player(Canvas *canvas, Rect row, const Team *team, int lane, const char *name)
{
    canvas_text_within(canvas, row.x, row.y, row.width - FIGURES * FIGURE_WIDTH,
                       (Style){LANE_COLOURS[lane], BOLD},
                       line_format("%s%s", team->mates[lane].ready ? "+ " : "", name).text);
    for (int column = 0; column < FIGURES; column++) {
        const int figure = figures_of(team, lane).of[column];
        bool most = figure > 0 && column < FIGURES - 1;
        for (int other = 0; other < lane_count(team->run->game); other++)
            most &= figure >= figures_of(team, other).of[column];
        draw_figure(canvas, row, column, most ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT),
                    line_format("%d", figure).text);
    }
}

static Line what_next(const Team *team, const LaneLabels *labels)
{
    const int chooser = team_chooser(team);
    if (chooser != NO_LANE)
        return line_format("%s is choosing a perk", team->mates[chooser].name);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        if (labels->own[lane] && team->mates[lane].ready)
            return line_format("Waiting a moment for the others");
    }
    return (Line){""};
}

/* Each player enters the team's score, so equal scores are shown as one, with all the names. */
static int list_teams(Scores table, Score teams[TABLE_ROWS])
{
    int count = 0;
    for (int i = 0; i < table.count; i++) {
        const Score *score = &table.list[i];
        Score *last = count > 0 ? &teams[count - 1] : NULL;
        if (last && last->points == score->points)
            text_copy_printable(last->name, sizeof last->name,
                                slice_of(line_format("%s+%s", last->name, score->name).text));
        else if (count < TABLE_ROWS)
            teams[count++] = *score;
    }
    return count;
}

void draw_team_sheet(App *app, const Team *team, const LaneLabels *labels, Scores table)
{
    Canvas *canvas = &app->canvas;
    const Run *run = team->run;
    const Game *game = run->game;
    const bool over = run_is_over(run);
    Score teams[TABLE_ROWS];
    const int listed = over ? list_teams(table, teams) : 0;
    const int rows = 9 + lane_count(game) + (listed > 0 ? listed + 2 : 0);
    const bool lettered =
        look_has_pixels(&canvas->look) && rows + LETTERING_ROWS <= canvas->height - 2;
    const Rect panel = rect_centred(canvas, WIDEST, rows + lettered * LETTERING_ROWS);
    Rect row = rect_inset(panel, panel.width < WIDEST ? 2 : 4, 2);
    const int64_t points = over ? game->player.score : game->stats.points;
    const Line figure = line_format("%" PRId64, points);

    draw_sheet(canvas, panel,
               game->phase == PHASE_OVER ? "GAME OVER"
               : over                    ? "YOU WIN"
                                         : "CLEARED TOGETHER");
    if (lettered) {
        draw_lettering(canvas, row.x + (row.width - lettering_width(figure.text)) / 2, 2 * row.y, 1,
                       figure.text, COLOUR_ACCENT);
        row.y += LETTERING_ROWS;
    }
    const int64_t passed = game->stats.tally[PAID_PASSES].points;
    draw_centred(
        canvas, row, row.y, (Style){COLOUR_TEXT, BOLD},
        line_format(over || passed == 0 ? "%s points" : "%s points, %" PRId64 " from passes",
                    figure.text, passed)
            .text);
    row.y += 2;
    for (int column = 0; column < FIGURES; column++)
        draw_figure(canvas, row, column, INK(COLOUR_QUIET), HEADINGS[column]);
    for (int lane = 0; lane < lane_count(game); lane++) {
        row.y++;
        draw_player(canvas, row, team, lane,
                    labels->own[lane] || !team->mates[lane].ticket ? labels->of[lane].text
                                                                   : team->mates[lane].name);
    }
    if (listed > 0) {
        row.y += 2;
        draw_centred(canvas, row, row.y, INK(COLOUR_QUIET), category_describe(&run->category).text);
    }
    for (int rank = 0; rank < listed; rank++)
        draw_score_row(canvas, panel.x + (panel.width - score_row_width(canvas)) / 2, ++row.y, rank,
                       &teams[rank],
                       INK(teams[rank].points == points ? COLOUR_ACCENT : COLOUR_TEXT));
    const Line waiting = what_next(team, labels);
    const int last = panel.y + panel.height - 2;
    if (waiting.text[0])
        draw_centred(canvas, panel, last, INK(COLOUR_ACCENT), waiting.text);
    else
        app->hints = hints_in(panel, last, "space %s|t home|q quit", over ? "again" : "next");
}
