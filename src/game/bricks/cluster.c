#include "game/bricks/cluster.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/game.h"

enum { CEILING = -1, LEAST_TO_ANNOUNCE = 2 };

static int cells_around(Span span)
{
    return 2 * span.width + 2;
}

/* Those above come first, since that is the shortest way to the ceiling. */
static Span cell_around(Span span, int index)
{
    const int beside = index - span.width;
    if (beside < 0)
        return (Span){span.column + index, span.row - 1, 1};
    if (beside < 2)
        return (Span){beside == 0 ? span.column - 1 : span.column + span.width, span.row, 1};
    return (Span){span.column + beside - 2, span.row + 1, 1};
}

static void visit(Game *game, Cluster *cluster, Span cell)
{
    const BrickId id = grid_at(&game->grid, cell.column, cell.row);
    cluster->attached |= cell.row == CEILING || cluster->count == LARGEST_CLUSTER;
    if (id < FIRST_BRICK || cluster->attached)
        return;
    BrickSlot *slot = field_slot(game, id);
    if (slot->search == game->bricks.searches)
        return;
    slot->search = game->bricks.searches;
    cluster->bricks[cluster->count++] = id;
    cluster->top = min_int(cluster->top, cell.row);
    cluster->attached = !brick_counts(&slot->brick);
}

void cluster_gather(Game *game, Cluster *cluster, int column, int row)
{
    game->bricks.searches++;
    cluster->count = 0;
    cluster->top = row;
    cluster->attached = false;
    visit(game, cluster, (Span){column, row, 1});
    for (int i = 0; i < cluster->count && !cluster->attached; i++) {
        const Span span = field_span(game, cluster->bricks[i]);
        for (int j = 0; j < cells_around(span); j++)
            visit(game, cluster, cell_around(span, j));
    }
}

/* Gathers the part in this cell, unless a search since `first_search` has been there. */
static bool gather_part(Game *game, Cluster *part, Span cell, int first_search)
{
    const BrickId id = grid_at(&game->grid, cell.column, cell.row);
    if (id < FIRST_BRICK || field_slot(game, id)->search > first_search)
        return false;
    cluster_gather(game, part, cell.column, cell.row);
    if (part->attached)
        part->top = CEILING;
    return true;
}

void clusters_cut(Game *game, Span broken)
{
    if (game->rules.cut_percent == 0)
        return;
    Cluster part;
    int highest = broken.row;
    int lowest = CEILING;
    for (int i = 0, first = game->bricks.searches; i < cells_around(broken); i++) {
        if (gather_part(game, &part, cell_around(broken, i), first)) {
            highest = min_int(highest, part.top);
            lowest = max_int(lowest, part.top);
        }
    }
    if (lowest <= highest)
        return;

    int fallen = 0;
    int64_t points = 0;
    for (int i = 0, first = game->bricks.searches; i < cells_around(broken); i++) {
        if (!gather_part(game, &part, cell_around(broken, i), first) || part.top == highest ||
            part.attached)
            continue;
        for (int j = 0; j < part.count; j++)
            points += brick_fall(game, part.bricks[j]);
        fallen += part.count;
    }
    if (fallen >= LEAST_TO_ANNOUNCE && !game->unearned) {
        Event *event = game_report(game, EVENT_CLUSTER_CUT, broken, COLOUR_ACCENT);
        event->count = fallen;
        event->points = (int32_t)(points < INT32_MAX ? points : INT32_MAX);
    }
}
