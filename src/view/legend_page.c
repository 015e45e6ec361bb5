#include "view/legend_page.h"

#include "view/bricks.h"
#include "view/capsules.h"

static void draw_entry(Canvas *canvas, Rect area, int row, Brick brick, const char *name,
                       const char *help)
{
    const int x = area.x + area.width / 2 - 22;
    const int y = area.y + row * 2 - 1;
    draw_brick(canvas, (Rect){x, y, 6, 1}, &brick);
    canvas_text(canvas, x + 9, y, (Style){COLOUR_TEXT, BOLD}, name);
    canvas_text(canvas, x + 21, y, INK(COLOUR_TEXT), help);
}

void draw_brick_legend(Canvas *canvas, Rect area)
{
    for (BrickKind kind = 0; kind < BRICK_KIND_COUNT; kind++) {
        if (!BRICK_KINDS[kind].vacant)
            draw_entry(canvas, area, kind == BRICK_PLAIN ? 0 : (int)kind + 2, brick_of_kind(kind),
                       BRICK_KINDS[kind].name, BRICK_KINDS[kind].help);
    }
    draw_entry(canvas, area, 1, brick_with_hits(BRICK_PLAIN, 3), "strong", "takes that many hits");
    draw_entry(canvas, area, 2, (Brick){.colour = HUE_WHITE, .drop = POWER_WIDE}, "gift",
               "holds a capsule, good or bad");
}

/* The good on the left, the rest on the right. */
void draw_capsule_legend(Canvas *canvas, Rect area)
{
    int rows[2] = {0, 0};
    for (Power power = 0; power < POWER_COUNT; power++) {
        if (!POWERS[power].help)
            continue;
        const int side = POWERS[power].nature != NATURE_GOOD;
        const int x = area.x + side * (area.width / 2 + 1);
        const int y = area.y + 1 + rows[side]++;
        draw_capsule_label(canvas, x, y, power);
        canvas_text_within(canvas, x + 9, y, area.width / 2 - 9, INK(COLOUR_TEXT),
                           POWERS[power].help);
    }
}
