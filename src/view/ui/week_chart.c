#include "view/ui/week_chart.h"

enum { EIGHTHS = 8 };

static void draw_column(Canvas *canvas, Rect column, int eighths, Colour colour)
{
    for (int y = column.y + column.height - 1; eighths > 0; y--, eighths -= EIGHTHS) {
        const int part = min_int(eighths, EIGHTHS) - 1;
        const Glyph glyph = {L"__..::##"[part], L"▁▂▃▄▅▆▇█"[part], L"__▄▄▄▄██"[part]};
        canvas_fill(canvas, (Rect){column.x, y, column.width, 1}, canvas_pick(canvas, glyph),
                    INK(colour));
    }
}

void draw_week_chart(Canvas *canvas, int x, int y, int rows, const WeekChart *chart)
{
    static const char *const NAMES[CHART_DAYS] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    int most = 1;
    for (int day = 0; day < CHART_DAYS; day++)
        most = max_int(most, chart->points[day]);
    for (int day = 0; day < CHART_DAYS; day++) {
        const Rect column = {x + day * CHART_PITCH, y, CHART_PITCH - 1, rows - 1};
        const bool today = day == chart->today;
        const int64_t eighths = (int64_t)chart->points[day] * (column.height * EIGHTHS - 1) / most;
        const Colour colour = today ? COLOUR_GOOD : COLOUR_PADDLE;
        if (chart->points[day] >= 0)
            draw_column(canvas, column, 1 + (int)eighths,
                        chart->counted[day] ? colour : COLOUR_QUIET);
        canvas_text(canvas, column.x, y + rows - 1,
                    today ? (Style){COLOUR_TEXT, BOLD} : INK(COLOUR_QUIET), NAMES[day]);
    }
}
