#include "game/bricks/brick.h"

#include "game/bricks/damage.h"
#include "game/game.h"

#include <wchar.h>

static void reveal(Game *game, BrickId id)
{
    field_slot(game, id)->brick.kind = BRICK_PLAIN;
}

static void sow_around(Game *game, BrickId id, Span span)
{
    (void)id;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            const Span beside = {span.column + across * span.width, span.row + down, span.width};
            if (down != 0 || across != 0)
                field_grow(game, beside, BRICK_PLAIN,
                           (Colour)random_between(&game->random, HUE_YELLOW, HUE_PINK));
        }
    }
}

/* clang-format off */
const BrickKindInfo BRICK_KINDS[BRICK_KIND_COUNT] = {
    [BRICK_PLAIN] = {"plain", "falls to one hit",
        .hits = 1, .colour = HUE_SILVER, .points = 100,
        .pattern = {.ascii = '-', .unicode = L'═'}, .solid_colour = true},
    [BRICK_EXPLOSIVE] = {"explosive", "blasts its neighbours",
        .symbol = '*', .hits = 1, .colour = HUE_ORANGE, .points = 200,
        .pattern = {.ascii = '*', .unicode = '*'}, .solid_colour = true,
        .on_broken = light_fuse},
    [BRICK_HEALING] = {"healing", "heals if left alone",
        .symbol = '+', .hits = 3, .colour = HUE_GREEN, .points = 200,
        .pattern = {.ascii = '+', .unicode = '+'}, .solid_colour = true,
        .heals = true, .on_placed = start_healing, .on_damaged = start_healing},
    [BRICK_GROWING] = {"growing", "sows bricks around it",
        .symbol = '!', .hits = 1, .colour = HUE_CYAN, .points = 200,
        .pattern = {.ascii = '!', .unicode = L'↕'}, .solid_colour = true,
        .on_broken = sow_around},
    [BRICK_INVISIBLE] = {"invisible", "shows once it is hit",
        .symbol = '?', .hits = 2, .colour = HUE_SILVER, .points = 100,
        .pattern = {.ascii = '?', .unicode = '?'},
        .hidden = true, .on_damaged = reveal},
    [BRICK_WALL] = {"wall", "only energy breaks it",
        .symbol = '%', .hits = 1, .yield = YIELDS_TO_ENERGY, .colour = HUE_SILVER, .points = 1000,
        .pattern = {.ascii = '%', .unicode = L'▒'}},
    [BRICK_CHAOTIC] = {"chaotic", "a wall that scatters",
        .symbol = '@', .hits = 1, .yield = YIELDS_TO_ENERGY, .colour = HUE_BROWN, .points = 1000,
        .pattern = {.ascii = '@', .unicode = L'▞', .console = L'≈'},
        .scatters = true},
    [BRICK_STEEL] = {"steel", "nothing breaks it",
        .symbol = '#', .hits = 1, .yield = YIELDS_TO_NOTHING, .colour = HUE_SILVER,
        .pattern = {.ascii = 'X', .unicode = L'╬'}},
    [BRICK_GAP] = {"gap", "keeps a drop for growth",
        .hits = 1, .yield = YIELDS_TO_NOTHING, .colour = HUE_SILVER,
        .pattern = {.ascii = '.', .unicode = L'·'},
        .hidden = true, .vacant = true},
    [BRICK_SHIELD] = {"shield", "keeps a boss from harm",
        .hits = 1, .colour = HUE_CYAN, .points = 500,
        .pattern = {.ascii = '$', .unicode = '$'}, .solid_colour = true},
};
/* clang-format on */

Brick brick_of_kind(BrickKind kind)
{
    return brick_with_hits(kind, BRICK_KINDS[kind].hits);
}

Brick brick_with_hits(BrickKind kind, int hits)
{
    Brick brick = {.colour = BRICK_KINDS[kind].colour, .kind = (uint8_t)kind};
    brick_set_hits(&brick, hits);
    return brick;
}

void brick_set_hits(Brick *brick, int hits)
{
    brick->armour = (uint8_t)(hits - 1);
    brick->points = (uint16_t)(BRICK_KINDS[brick->kind].points * hits);
}

static bool faces_equal(const Face *a, const Face *b)
{
    return wmemcmp(a->text, b->text, FACE_LENGTH) == 0 && a->bold == b->bold &&
           a->has_background == b->has_background &&
           (!a->has_background || a->background == b->background);
}

bool bricks_equal(const Brick *a, const Brick *b)
{
    return a->colour == b->colour && a->points == b->points && a->kind == b->kind &&
           a->armour == b->armour && a->drop == b->drop && faces_equal(&a->face, &b->face);
}
