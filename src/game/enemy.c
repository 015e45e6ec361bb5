#include "game/enemy.h"

#include "base/util.h"
#include "game/capsule.h"
#include "game/game.h"

#include <stdlib.h>

/* A drifter stays this far above the paddle, so that a ball that it deflects can be reached. */
enum { ROWS_TO_REACT = 8 };

Enemy *enemy_spawn(Game *game, Species species, Vector position, int wounds)
{
    const SpeciesInfo *info = &SPECIES[species];
    const SpeciesRules *rules = &game->rules.species[species];
    Enemy *enemy = wounds < rules->health ? pool_take(&game->objects.pools[KIND_ENEMY]) : NULL;
    if (!enemy)
        return NULL;
    enemy->object.position = position;
    enemy->object.velocity.x = rules->speed;
    enemy->object.shape.half_size = (Vector){info->columns * HALF_UNIT, info->rows * UNIT};
    enemy->species = species;
    enemy->health = rules->health - wounds;
    return enemy;
}

void enemies_arrive(Game *game)
{
    const Grid *grid = &game->grid;
    const int drifters = game->objects.pools[KIND_ENEMY].live - (game->boss != NULL);
    if (game->ticks % game->rules.drifter_interval != 0 || drifters >= game->level.drifters)
        return;
    const int width = SPECIES[SPECIES_DRIFTER].columns;
    const int lowest = grid->height - ROWS_TO_REACT;
    const int column = random_chance(&game->random, 50) ? 0 : grid->width - width;
    const Span door = {column, random_between(&game->random, lowest * 2 / 3, lowest), width};
    if (grid_is_empty(grid, door))
        enemy_spawn(game, SPECIES_DRIFTER, span_centre(door), 0);
}

static void die(Game *game, Enemy *enemy)
{
    const int points = game->rules.species[enemy->species].points * score_multiplier(game);
    game_report(game, EVENT_ENEMY_KILLED, object_span(&enemy->object), HUE_PINK)->points =
        score_add(game, points);
    if (enemy == game->boss)
        game->boss = NULL;
    pool_release(&game->objects.pools[KIND_ENEMY], enemy);
}

void enemy_wound(Game *game, Enemy *enemy)
{
    if (enemy->stunned > 0)
        return;
    if (enemy == game->boss) {
        game->stats.hits++;
        rescue_note_progress(game);
    }
    if (--enemy->health == 0) {
        die(game, enemy);
        return;
    }
    enemy->stunned = game->rules.stun_time;
    game_report(game, EVENT_ENEMY_HIT, object_span(&enemy->object), HUE_PINK);
    /* Every second capsule widens the paddle, which makes up for the bullets that narrow it. */
    const bool widens = enemy->health % (2 * game->rules.wounds_per_capsule) == 0;
    if (enemy->health % game->rules.wounds_per_capsule == 0)
        capsule_drop(game, enemy->object.position, widens ? POWER_WIDE : power_by_luck(game));
    if (SPECIES[enemy->species].flinch)
        SPECIES[enemy->species].flinch(game, enemy);
}

typedef struct Shooting {
    Game *game;
    const Object *shot;
    bool hit;
} Shooting;

static void take_shot(void *object, void *context)
{
    Shooting *shooting = context;
    if (objects_overlap(object, shooting->shot)) {
        shooting->hit = true;
        enemy_wound(shooting->game, object);
    }
}

bool enemies_shoot(Game *game, const Object *shot)
{
    Shooting shooting = {game, shot, false};
    pool_visit(&game->objects.pools[KIND_ENEMY], take_shot, &shooting);
    return shooting.hit;
}

/* A drifter is turned back by bricks. A boss is turned back only by the frame. */
static bool may_be_at(const Game *game, const Enemy *enemy, Vector position)
{
    Object moved = enemy->object;
    moved.position = position;
    const Span span = object_span(&moved);
    if (enemy == game->boss)
        return span.column >= 0 && span.column + span.width <= game->grid.width;
    return span.row <= game->grid.height - ROWS_TO_REACT && grid_is_empty(&game->grid, span);
}

static void update(void *object, void *context)
{
    Enemy *enemy = object;
    Game *game = context;
    const SpeciesRules *rules = &game->rules.species[enemy->species];
    const Vector at = enemy->object.position;
    Vector *velocity = &enemy->object.velocity;
    enemy->stunned -= enemy->stunned > 0;
    if (game->phase != PHASE_PLAYING)
        return;
    if (!may_be_at(game, enemy, at)) { /* a brick has grown or descended on it */
        pool_release(&game->objects.pools[KIND_ENEMY], enemy);
        return;
    }
    if (!may_be_at(game, enemy, (Vector){at.x + velocity->x, at.y}))
        velocity->x = -velocity->x;
    else if (!may_be_at(game, enemy, (Vector){at.x + velocity->x, at.y + velocity->y}))
        velocity->y = -velocity->y;
    else
        object_move(&enemy->object);

    if (++enemy->since_attack >=
        scaled(rules->attack_interval, rules->health + enemy->health, 2 * rules->health)) {
        enemy->since_attack = 0;
        SPECIES[enemy->species].attack(game, enemy);
    }
}

typedef struct Encounter {
    Game *game;
    Enemy *enemy;
} Encounter;

/* The ball leaves by the nearest side. It is only turned, since a push could put it in a brick. */
static void deflect(void *object, void *context)
{
    Ball *ball = object;
    const Encounter *encounter = context;
    const Object *body = &encounter->enemy->object;
    if (!body->exists || ball->held || !objects_overlap(body, &ball->object))
        return;
    const Vector apart = vector_between(body->position, ball->object.position);
    Vector *velocity = &ball->object.velocity;
    if (body->shape.half_size.x - abs(apart.x) < body->shape.half_size.y - abs(apart.y))
        velocity->x = apart.x < 0 ? -abs(velocity->x) : abs(velocity->x);
    else
        velocity->y = apart.y < 0 ? -abs(velocity->y) : abs(velocity->y);
    ball_note_hit(ball, encounter->game);
    enemy_wound(encounter->game, encounter->enemy);
}

static void collide(void *object, void *context)
{
    Game *game = context;
    pool_visit(&game->objects.pools[KIND_BALL], deflect, &(Encounter){game, object});
}

static void draw(const void *object, void *context)
{
    const Enemy *enemy = object;
    draw_sprite(context, (Sprite){SPRITE_ENEMY, object, .faint = enemy->stunned > 0,
                                  .species = enemy->species});
}

const KindInfo ENEMY_KIND = {sizeof(Enemy), MAX_DRIFTERS + 1, update, collide, draw};
