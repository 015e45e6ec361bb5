#include "view/ui/banner.h"

#include "view/ui/hints.h"

static void draw_result(Canvas *canvas, Rect field, int y, const Game *game)
{
    const LevelStats *stats = &game->stats;
    const int seconds = game->ticks / TICKS_PER_SECOND;
    const Line text = line_format("%d broken in %d:%02d|x%d best combo|+%d bonus", stats->bricks,
                                  seconds / 60, seconds % 60, stats->best_multiplier, stats->bonus);
    draw_centred(canvas, field, y - (stats->hits > 0), (Style){COLOUR_GOOD, BOLD}, "CLEARED");
    if (stats->hits > 0)
        draw_hints(canvas, hints_in(field, y, "%s", text.text));
}

static void draw_name(Canvas *canvas, Rect field, int y, const Level *level)
{
    const Line text =
        line_format("%s%sby %s", level->name, level->name[0] ? " " : "", level->author);
    if (level->name[0] || level->author[0])
        draw_title(canvas, (Rect){field.x, y, field.width, 1}, (Style){COLOUR_ACCENT, BOLD},
                   level->author[0] ? text.text : level->name);
}

void draw_banner(Canvas *canvas, const Viewport *viewport, const Game *game, bool resuming,
                 bool person)
{
    const Rect field = viewport->field;
    const int y = viewport_banner_row(viewport);
    if (game->phase == PHASE_CLEARED)
        draw_result(canvas, field, y, game);
    else if (resuming)
        draw_centred(canvas, field, y, (Style){COLOUR_TEXT, BOLD}, "READY");
    if (game->phase != PHASE_SERVING)
        return;
    if (game->ticks == 0)
        draw_name(canvas, field, y - 1, &game->level);
    if (person)
        draw_hints(canvas, hints_in(field, y, "space serves"));
}
