#include "view/ui/legend_page.h"

#include "game/setup/level.h"
#include "view/field/bricks.h"
#include "view/field/capsules.h"
#include "view/field/enemies.h"
#include "view/ui/widgets.h"

enum { BRICK_WIDTH = 6, TEXT_COLUMN = 9, ROWS_PER_BRICK = 3 };

static void draw_entry(Canvas *canvas, Rect *area, Brick brick, const char *name, const char *help)
{
    draw_brick(canvas, (Rect){area->x, area->y, BRICK_WIDTH, 1}, &brick);
    canvas_text(canvas, area->x + TEXT_COLUMN, area->y, (Style){COLOUR_TEXT, BOLD}, name);
    canvas_text(canvas, area->x + TEXT_COLUMN, area->y + 1, INK(COLOUR_QUIET), help);
    area->y += ROWS_PER_BRICK;
}

static void draw_kinds(Canvas *canvas, Rect *area, BrickKind first, BrickKind end)
{
    for (BrickKind kind = first; kind < end; kind++) {
        if (!BRICK_KINDS[kind].vacant)
            draw_entry(canvas, area, brick_of_kind(kind), BRICK_KINDS[kind].name,
                       BRICK_KINDS[kind].help);
    }
}

void draw_legend_of_bricks(Canvas *canvas, Rect area)
{
    draw_entry(canvas, &area, (Brick){.colour = HUE_RED}, BRICK_KINDS[BRICK_PLAIN].name,
               BRICK_KINDS[BRICK_PLAIN].help);
    draw_entry(canvas, &area, brick_with_hits(BRICK_PLAIN, 3), "strong", "takes that many hits");
    draw_entry(canvas, &area, (Brick){.colour = HUE_WHITE, .drop = POWER_WIDE}, "gift",
               "has a capsule, good or bad");
    draw_kinds(canvas, &area, BRICK_EXPLOSIVE, BRICK_GROWING);
}

void draw_legend_of_walls(Canvas *canvas, Rect area)
{
    draw_kinds(canvas, &area, BRICK_GROWING, BRICK_KIND_COUNT);
}

static void draw_capsules(Canvas *canvas, Rect area, bool good)
{
    for (Power power = 0; power < POWER_COUNT; power++) {
        if (!POWERS[power].help || (POWERS[power].nature == NATURE_GOOD) != good)
            continue;
        draw_capsule_label(canvas, area.x, area.y, power);
        canvas_text_within(canvas, area.x + TEXT_COLUMN, area.y++, area.width - TEXT_COLUMN,
                           INK(COLOUR_TEXT), POWERS[power].help);
    }
}

void draw_legend_of_good_capsules(Canvas *canvas, Rect area)
{
    draw_capsules(canvas, area, true);
}

void draw_legend_of_other_capsules(Canvas *canvas, Rect area)
{
    draw_capsules(canvas, area, false);
}

void draw_legend_of_bosses(Canvas *canvas, Rect area)
{
    static const char *const ABOUT[SPECIES_COUNT][2] = {
        [SPECIES_WARDEN] = {"The Warden", "Drops stones. Its back is weak."},
        [SPECIES_HIVE] = {"The Hive", "Stings. Its door is weak."},
        [SPECIES_EYE] = {"The Eye", "Burns. Its pupil is weak."},
    };
    const int gap = canvas->height > STANDARD_HEIGHT; /* the page then has two rows to spare */
    const int indent = FIGURE_WIDTH + 3;
    area.y -= gap;
    area.height = FIGURE_HEIGHT / 2;
    for (Species boss = (Species)FIRST_BOSS; boss < SPECIES_COUNT; boss++) {
        draw_portrait(canvas, (Rect){area.x, area.y, FIGURE_WIDTH, area.height}, boss);
        draw_section(canvas,
                     (Rect){area.x + indent, area.y + gap, area.width - indent, area.height},
                     ABOUT[boss][0], ABOUT[boss][1]);
        area.y += area.height + gap;
    }
}

void draw_legend_of_drifters(Canvas *canvas, Rect area)
{
    canvas_fill(canvas, (Rect){area.x, area.y, 3, 1}, aim_arrow(&canvas->look), INK(COLOUR_GOOD));
    canvas_text(canvas, area.x + 4, area.y, INK(COLOUR_TEXT), "a weak point or shield: aim here");
    canvas_text(canvas, area.x, area.y + 1, (Style){COLOUR_BAD, BOLD}, "!!!");
    canvas_text(canvas, area.x + 4, area.y + 1, INK(COLOUR_TEXT), "an attack will land here: move");
    area.y += 3;
    area.height -= 3;
    draw_portrait(canvas, (Rect){area.x + TEXT_COLUMN + 1, area.y, 3, 1}, SPECIES_DRIFTER);
    area = draw_section(canvas, area, "Drifters",
                        "They do you no harm, but they turn the ball aside. One hit ends them.");
    draw_section(canvas, area, "Rescue",
                 "When nothing has broken for seven seconds, help comes: a guided return, then an "
                 "energy capsule, then lightning. What it breaks pays no points. A ball that is "
                 "stuck comes back to the paddle.");
}
