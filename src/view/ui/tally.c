#include "view/ui/tally.h"

#include <inttypes.h>

enum { WIDTH_FOR_COUNTS = 26, POINTS_WIDTH = 8 };

int tally_rows(const LevelStats *stats)
{
    int rows = 0;
    for (Payer payer = 0; payer < PAYER_COUNT; payer++)
        rows += stats->tally[payer].points > 0;
    return rows;
}

void draw_tally(Canvas *canvas, Rect area, const LevelStats *stats)
{
    Rect row = {area.x, area.y, area.width, 1};
    for (Payer payer = 0; payer < PAYER_COUNT && row.y < area.y + area.height; payer++) {
        const TallyLine *line = &stats->tally[payer];
        if (line->points <= 0)
            continue;
        draw_labelled(canvas, row, PAYER_NAMES[payer], line_format("%" PRId64, line->points));
        const Line count = line_format("%d", line->count);
        if (row.width >= WIDTH_FOR_COUNTS && payer != PAID_BOSS && payer != PAID_CLEARING)
            canvas_text(canvas, row.x + row.width - POINTS_WIDTH - text_width(count.text), row.y,
                        INK(COLOUR_TEXT), count.text);
        row.y++;
    }
}
