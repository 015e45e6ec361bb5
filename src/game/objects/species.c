#include "game/objects/species.h"

#include "base/util.h"
#include "game/game.h"
#include "game/objects/attack.h"
#include "game/objects/boss.h"
#include "game/objects/enemy.h"
#include "game/objects/forecast.h"

enum { BATTLEMENT_WIDTH = 6, COMB_WIDTH = 3 };

static void veer(Game *game, Enemy *enemy)
{
    enemy->object.velocity.y = random_between(&game->random, -PER_SECOND(3), PER_SECOND(3));
}

/* Where the paddle will be when an attack strikes, if it stays below the ball. */
static Fixed below_the_ball(const Game *game)
{
    const Ball *ball = ball_lowest(game);
    return ball ? forecast_x(game, &ball->object, attack_warning_time(game))
                : game->paddle->object.position.x;
}

/* An attack that leads strikes a paddle that stays where it is, and one that follows the ball. */
static Fixed at_the_paddle(const Game *game)
{
    const Fixed x = game->paddle->object.position.x;
    return game->rules.attacks_lead ? (x + below_the_ball(game)) / 2 : x;
}

/* The Warden patrols behind battlements, turns when it is struck, and is weak in the back. */

static void drop_stones(Game *game, Enemy *enemy)
{
    attack_announce(game, enemy, at_the_paddle(game), enemy->phase + 1);
}

static void turn_about(Game *game, Enemy *enemy)
{
    (void)game;
    enemy->object.velocity.x = -enemy->object.velocity.x;
}

static void raise_battlements(Game *game, Enemy *enemy)
{
    const int row = boss_wall_row(enemy);
    for (int column = enemy->phase % 2 * BATTLEMENT_WIDTH; column < game->grid.width;
         column += 2 * BATTLEMENT_WIDTH)
        field_grow(game, (Span){column, row, BATTLEMENT_WIDTH}, BRICK_PLAIN, HUE_SILVER);
}

static Fixed its_back(const Game *game, const Enemy *enemy)
{
    (void)game;
    return enemy->object.velocity.x > 0 ? -UNIT : UNIT;
}

/* The Hive covers itself with comb when it is struck, lets out bees, and is weak at its door. */

static void sting(Game *game, Enemy *enemy)
{
    attack_announce(game, enemy, at_the_paddle(game), enemy->phase + 2);
}

static void build_comb(Game *game, Enemy *enemy)
{
    const Span body = object_span(&enemy->object);
    const int row = boss_wall_row(enemy);
    for (int column = body.column; column < body.column + body.width; column += COMB_WIDTH) {
        if (random_between(&game->random, 0, BOSS_PHASES) <= enemy->phase)
            field_grow(game, (Span){column - column % COMB_WIDTH, row, COMB_WIDTH}, BRICK_PLAIN,
                       HUE_YELLOW);
    }
}

static void release_bees(Game *game, Enemy *enemy)
{
    const Vector at = enemy->object.position;
    const Fixed below = at.y + enemy->object.shape.half_size.y + UNIT;
    for (int i = 0; i < 2 * enemy->phase; i++) {
        const Vector door = {at.x, below + i / 2 * BOSS_ROWS * 2 * ROW_HEIGHT};
        Enemy *bee = enemy_spawn(game, SPECIES_DRIFTER, door, 0);
        if (bee && i % 2)
            turn_about(game, bee);
    }
}

static Fixed its_door(const Game *game, const Enemy *enemy)
{
    (void)game;
    (void)enemy;
    return 0;
}

/* The Eye burns the place below the ball, blinks away when struck, and is weak in the pupil. */

static void stare(Game *game, Enemy *enemy)
{
    if (ball_lowest(game))
        attack_announce(game, enemy, below_the_ball(game), enemy->phase + 1);
}

static void blink_away(Game *game, Enemy *enemy)
{
    const Fixed half = enemy->object.shape.half_size.x;
    enemy->object.position.x = random_between(&game->random, half, game->grid.width * UNIT - half);
}

static void shed_tears(Game *game, Enemy *enemy)
{
    const int row = boss_wall_row(enemy);
    for (int column = 0; column < game->grid.width; column += 3 * COMB_WIDTH)
        field_grow(game,
                   (Span){column + enemy->phase * COMB_WIDTH / 2, row + column % 2, COMB_WIDTH},
                   BRICK_PLAIN, HUE_CYAN);
    blink_away(game, enemy);
}

/* It looks towards the paddle, and stays within the white. */
static Fixed its_pupil(const Game *game, const Enemy *enemy)
{
    const Fixed apart = game->paddle->object.position.x - enemy->object.position.x;
    return clamp(2 * apart / game->grid.width, -HALF_UNIT, HALF_UNIT);
}

/* clang-format off */
const SpeciesInfo SPECIES[SPECIES_COUNT] = {
    [SPECIES_NONE] = {.name = "none"},
    [SPECIES_DRIFTER] = {"drifter", .columns = 3, .rows = 1, .attack = veer,
        .usual = {.health = 1, .points = 300, PER_SECOND(5), SECONDS(2)}},
    [SPECIES_WARDEN] = {"warden", .columns = 15, BOSS_ROWS, WEAPON_STONE,
        .attack = drop_stones, turn_about, raise_battlements, its_back,
        .usual = {.health = 28, .points = 39200, PER_SECOND(6), SECONDS(5),
                  .attack_columns = 3, .attack_damage = 2, .weak_columns = 5}},
    [SPECIES_HIVE] = {"hive", .columns = 17, BOSS_ROWS, WEAPON_STING,
        .attack = sting, build_comb, release_bees, its_door,
        .usual = {.health = 36, .points = 36000, PER_SECOND(3), SECONDS(5),
                  .attack_columns = 3, .attack_damage = 2, .weak_columns = 5}},
    [SPECIES_EYE] = {"eye", .columns = 15, BOSS_ROWS, WEAPON_BEAM,
        .attack = stare, blink_away, shed_tears, its_pupil,
        .usual = {.health = 40, .points = 40000, PER_SECOND(2), SECONDS(3),
                  .attack_columns = 5, .attack_damage = 3, .weak_columns = 3}},
};
/* clang-format on */
