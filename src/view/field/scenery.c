#include "view/field/scenery.h"

#include "view/artwork/mosaic.h"
#include "view/paint/pixels.h"

/* A world is drawn for a window of 80 x 24. A narrower one still shows the middle 64 columns. */
enum { WORLD_WIDTH = 80, WORLD_HEIGHT = 48, ALWAYS_SHOWN = 64 };

Colour ink_colour(const Look *look, Ink ink)
{
    return look_is_light(look) ? ink.on_light : ink.on_dark;
}

Staging scenery_staging(Rect area, const World *world, Moment moment)
{
    const int height = min_int(2 * area.height, area.width * WORLD_HEIGHT / ALWAYS_SHOWN + 1);
    const int width = height * WORLD_WIDTH / WORLD_HEIGHT;
    return (Staging){
        world->picture,
        {WORLD_WIDTH, WORLD_HEIGHT},
        {area.x + (area.width - width) / 2, 2 * (area.y + area.height) - height, width, height},
        area,
        {[CUE_TIME] = scaled(100, moment.ticks, SECONDS(1)),
         [CUE_LATE] = 100 * moment.hour / LAST_HOUR}};
}

/* The movement goes in steps. With 256 colours it is allowed fewer bytes, so it takes fewer. */
static int last_step(const Look *look, const World *world, int ticks)
{
    const int step = world->step_ticks * (look->colours == ALL_COLOURS ? 1 : 2);
    return step > 0 ? ticks - ticks % step : 0;
}

static Rect moving_cells(Rect area, const World *world)
{
    const Rect all = scenery_staging(area, world, (Moment){0}).pixels;
    const Rect box = world->moving;
    const int left = box.x * all.width / WORLD_WIDTH;
    const int right = ((box.x + box.width) * all.width + WORLD_WIDTH - 1) / WORLD_WIDTH;
    const int top = box.y * all.height / WORLD_HEIGHT;
    const int bottom = ((box.y + box.height) * all.height + WORLD_HEIGHT - 1) / WORLD_HEIGHT;
    return cells_of((Rect){all.x + left, all.y + top, right - left, bottom - top});
}

Rect scenery_moved(const Look *look, Rect area, const World *world, int from_ticks, int to_ticks)
{
    const bool stepped = last_step(look, world, from_ticks) != last_step(look, world, to_ticks);
    return look->painted && stepped ? moving_cells(area, world) : (Rect){0};
}

void draw_scenery(Canvas *canvas, Rect area, const World *world, Moment moment, Rect cells)
{
    if (!canvas->look.painted) {
        canvas_paint(canvas, cells, COLOUR_CLEAR);
        return;
    }
    const Rect clip = canvas_clip(canvas, cells);
    const Staging still = scenery_staging(area, world, (Moment){moment.hour, 0});
    draw_mosaic(canvas, &still, LAYER_GROUND);
    moment.ticks = last_step(&canvas->look, world, moment.ticks);
    Staging moving = scenery_staging(area, world, moment);
    moving.cells = moving_cells(area, world);
    if (moment.ticks > 0)
        draw_mosaic(canvas, &moving, LAYER_GROUND);
    canvas->clip = clip;
}

void draw_scenery_of(Canvas *canvas, Rect area, const Level *level, int index)
{
    const World world = world_of_level(level, index, level_is_picture(level));
    draw_scenery(canvas, area, &world, (Moment){.hour = hour_of_level(index)}, area);
}

void draw_scenery_behind(Canvas *canvas, const char *world_name)
{
    const World world = world_at(world_find(slice_of(world_name)));
    canvas->on_backdrop = true;
    draw_scenery(canvas, canvas_area(canvas), &world, (Moment){.hour = 2}, canvas_area(canvas));
    canvas->on_backdrop = false;
}
