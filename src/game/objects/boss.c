#include "game/objects/boss.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/game.h"
#include "game/objects/enemy.h"

enum { SHIELD_WIDTH = 9, ROWS_TO_TRY = 4 };

void boss_create(Game *game)
{
    const Level *level = &game->level;
    if (level->boss == SPECIES_NONE)
        return;
    const int rows = max_int(game->rules.species[level->boss].rows, BOSS_ROWS);
    const Vector centre = span_centre((Span){0, rows / 2 + 1, level->width});
    game->boss = enemy_spawn(game, level->boss, centre, level->boss_wounds);
}

int boss_wall_row(const Enemy *boss)
{
    return row_at(boss->object.position.y + boss->object.shape.half_size.y) + 1;
}

bool boss_is_shielded(const Game *game)
{
    return game->boss && game->bricks.shield_count > 0;
}

/* They stand evenly across the field, each in the highest row below the boss that has room. */
void boss_raise_shields(Game *game)
{
    const Enemy *boss = game->boss;
    const int usual = game->rules.species[boss->species].shields;
    const int count = usual > 0 ? usual + boss->phase - 1 : 0;
    const int row = boss_wall_row(boss);
    for (int i = 0; i < count; i++) {
        const int middle = game->grid.width * (2 * i + 1) / (2 * count);
        Span span = {middle - SHIELD_WIDTH / 2, row, SHIELD_WIDTH};
        while (span.row < row + ROWS_TO_TRY && !field_grow(game, span, BRICK_SHIELD, HUE_CYAN))
            span.row++;
    }
}

void boss_note_shield_broken(Game *game)
{
    if (game->boss && !boss_is_shielded(game) && !boss_is_dying(game))
        game_report(game, EVENT_SHIELD_DOWN, object_span(&game->boss->object), HUE_CYAN);
}

static void vanish(Game *game)
{
    pool_release(&game->objects.pools[KIND_ENEMY], game->boss);
    game->boss = NULL;
}

void boss_beat(Game *game)
{
    Enemy *boss = game->boss;
    boss->dying = game->rules.dying_time;
    if (boss->dying == 0) {
        vanish(game);
        return;
    }
    pool_clear(&game->objects.pools[KIND_ATTACK]);
    game_report(game, EVENT_BOSS_BEATEN, object_span(&boss->object), COLOUR_GOOD)->points =
        score_add(game, PAID_BOSS, game->rules.species[boss->species].reward);
    game_award_life(game);
}

bool boss_is_dying(const Game *game)
{
    return game->boss && game->boss->dying > 0;
}

/* Its bricks fall at a steady rate, so that the last one goes with it. */
void boss_go_on_dying(Game *game)
{
    const int ticks = game->boss->dying;
    const int left = game->bricks.target_count;
    for (int due = (left + random_between(&game->random, 0, ticks - 1)) / ticks; due > 0; due--)
        brick_fall(game, field_any_target(game));
    if (--game->boss->dying == 0)
        vanish(game);
}
