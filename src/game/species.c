#include "game/species.h"

#include "game/enemy.h"
#include "game/game.h"
#include "game/shot.h"

enum { COMB_WIDTH = 3 };

static Vector mouth(const Enemy *enemy)
{
    const Object *object = &enemy->object;
    return (Vector){object->position.x, object->position.y + object->shape.half_size.y};
}

static void veer(Game *game, Enemy *enemy)
{
    enemy->object.velocity.y = random_between(&game->random, -PER_SECOND(3), PER_SECOND(3));
}

static void fire_down(Game *game, Enemy *enemy)
{
    bullet_fire(game, mouth(enemy), (Vector){0, UNIT});
}

static void fire_fan(Game *game, Enemy *enemy)
{
    for (int side = -1; side <= 1; side++)
        bullet_fire(game, mouth(enemy), (Vector){side * UNIT * 2 / 3, UNIT});
}

static void fire_at_paddle(Game *game, Enemy *enemy)
{
    bullet_fire(game, mouth(enemy), vector_between(mouth(enemy), game->paddle->object.position));
}

static void turn_about(Game *game, Enemy *enemy)
{
    (void)game;
    enemy->object.velocity.x = -enemy->object.velocity.x;
}

static void build_comb(Game *game, Enemy *enemy)
{
    const Span body = object_span(&enemy->object);
    const int row = body.row + BOSS_ROWS + enemy->health % 2;
    for (int column = body.column; column < body.column + body.width; column += COMB_WIDTH)
        field_grow(game, (Span){column - column % COMB_WIDTH, row, COMB_WIDTH}, HUE_YELLOW);
}

static void blink_away(Game *game, Enemy *enemy)
{
    const Fixed half = enemy->object.shape.half_size.x;
    enemy->object.position.x = random_between(&game->random, half, game->grid.width * UNIT - half);
}

/* clang-format off */
const SpeciesInfo SPECIES[SPECIES_COUNT] = {
    [SPECIES_NONE] = {.name = "none"},
    [SPECIES_DRIFTER] = {"drifter", .columns = 3, .rows = 1, .attack = veer,
        .usual = {.health = 1, .points = 300, PER_SECOND(5), SECONDS(2)}},
    [SPECIES_WARDEN] = {"warden", .columns = 15, BOSS_ROWS, .attack = fire_down, turn_about,
        .usual = {.health = 14, .points = 10000, PER_SECOND(9), SECONDS(3)}},
    [SPECIES_HIVE] = {"hive", .columns = 17, BOSS_ROWS, .attack = fire_fan, build_comb,
        .usual = {.health = 18, .points = 20000, PER_SECOND(4), SECONDS(5)}},
    [SPECIES_EYE] = {"eye", .columns = 15, BOSS_ROWS, .attack = fire_at_paddle, blink_away,
        .usual = {.health = 20, .points = 30000, PER_SECOND(3), SECONDS(4)}},
};
/* clang-format on */
