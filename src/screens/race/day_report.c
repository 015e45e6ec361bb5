#include "screens/race/day_report.h"

#include "run/race.h"
#include "run/recording/playback.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LABEL_WIDTH = 7, CHART_ROWS = 3 };

static void replay(DayReport *report, Bytes text)
{
    Playback playback = {0};
    if (!recording_read(&playback.recording, text, &(Error){0}))
        return;
    playback_begin(&playback, 0);
    while (run_has_input(&playback.run)) {
        run_tick(&playback.run);
        const Game *game = playback.run.game;
        report->walls[min_int(playback.chapter, CHALLENGE_WALLS - 1)] =
            (WallReport){race_steps_done(game), game->ticks, game->stats.lives_lost};
    }
    report->played = true;
    report->points = playback.run.game->player.score;
    playback_destroy(&playback);
}

void day_report_load(DayReport *report, Visit *visit, Day day, Slice recording)
{
    const ClubFolder *club = visit_folder(visit);
    const Roster *roster = visit_roster(visit);
    const PlayerId player = visit_identity(visit).id;
    const Board board = board_of(club, BOARD_DAY, (uint64_t)day);
    const Entries totals = week_list(club, roster, day);
    const Entries entries = board_list(board, roster);
    free(report->entries.list);
    *report = (DayReport){day,
                          .entries = entries,
                          .week = week_of(club, roster, player, day),
                          .week_place = entries_place(totals, roster, player),
                          .week_players = totals.count,
                          .streak = day_streak(club, player, day)};
    free(totals.list);
    report->place = entries_place(entries, roster, player);
    if (recording.bytes)
        replay(report, bytes_copy(recording));
    else if (report->place >= 0)
        replay(report, board_read(board, entries.list[report->place], ENTRY_SIZE));
}

WeekChart week_chart_of(const Week *week, Day today)
{
    WeekChart chart = {.today = day_of_week(today)};
    for (int i = 0; i < WEEK_DAYS; i++) {
        chart.points[i] = week->points[i];
        chart.counted[i] = week_counts(week, i);
    }
    return chart;
}

/* Such as "0:52, 1 ball lost". */
static Line describe_wall(const WallReport *wall)
{
    const Line lost =
        line_format(", %d ball%s lost", wall->balls_lost, wall->balls_lost == 1 ? "" : "s");
    return wall->ticks == 0 ? (Line){"not reached"}
                            : line_format("%s%s", time_describe(wall->ticks).text,
                                          wall->balls_lost > 0 ? lost.text : "");
}

static Line describe_streak(int streak)
{
    return line_format("%d day%s", streak, streak == 1 ? "" : "s");
}

int day_report_rows(const DayReport *report)
{
    return (report->played ? CHALLENGE_WALLS : 0) + 1 + CHART_ROWS;
}

void day_report_draw(const DayReport *report, Canvas *canvas, Rect area)
{
    const int x = area.x + CHART_WIDTH + 2;
    for (int i = 0; report->played && i < CHALLENGE_WALLS; i++) {
        const WallReport *wall = &report->walls[i];
        canvas_text(canvas, area.x, area.y + i, INK(COLOUR_QUIET),
                    line_format("Wall %d", i + 1).text);
        draw_bar(canvas, (Rect){area.x + LABEL_WIDTH, area.y + i, CHART_WIDTH - LABEL_WIDTH, 1},
                 wall->steps, RACE_STEPS, wall->steps == RACE_STEPS ? COLOUR_GOOD : HUE_ORANGE);
        canvas_text(canvas, x, area.y + i, INK(COLOUR_TEXT), describe_wall(wall).text);
    }
    const WeekChart chart = week_chart_of(&report->week, report->day);
    Rect row = {x, area.y + area.height - CHART_ROWS, area.x + area.width - x, 1};
    draw_week_chart(canvas, area.x, row.y, CHART_ROWS, &chart);
    draw_labelled(canvas, row, "Week",
                  report->week_place < 0
                      ? (Line){"no days yet"}
                      : place_describe(report->week_place, report->week_players));
    row.y++;
    draw_labelled(canvas, row, "Streak", describe_streak(report->streak));
    row.y++;
    draw_labelled(canvas, row, "Tomorrow", line_format("%s", twist_of(report->day + 1)->name));
}

void day_report_write(FILE *stream, const void *content)
{
    enum { BAR = 10 };
    const DayReport *report = content;
    fprintf(stream, "Breakout challenge %s: %s\n%" PRId64 " points", day_date(report->day).text,
            twist_of(report->day)->name, report->points);
    if (report->place >= 0)
        fprintf(stream, ", %s", place_describe(report->place, report->entries.count).text);
    fputs(report->place >= 0 ? "\n" : " (practice)\n", stream);
    for (const WallReport *wall = report->walls; wall < report->walls + CHALLENGE_WALLS; wall++) {
        const int done = BAR * wall->steps / RACE_STEPS;
        fprintf(stream, "[%.*s%.*s] %s\n", done, "##########", BAR - done, "..........",
                describe_wall(wall).text);
    }
    if (report->week_place >= 0)
        fprintf(stream, "Week %" PRId64 ", %s. Streak %s.\n", week_total(&report->week),
                place_describe(report->week_place, report->week_players).text,
                describe_streak(report->streak).text);
}
