#include "game/objects/enemy.h"

#include "base/util.h"
#include "game/game.h"
#include "game/objects/attack.h"
#include "game/objects/boss.h"
#include "game/objects/capsule.h"
#include "game/score/flight.h"

#include <limits.h>
#include <stdlib.h>

/* A drifter stays this far above the paddle, so that a ball that it deflects can be reached. */
enum { ROWS_TO_REACT = 8 };

static int phase_at(int health, int full_health)
{
    return (full_health - health) * BOSS_PHASES / full_health;
}

Enemy *enemy_spawn(Game *game, Species species, Vector position, int wounds)
{
    const SpeciesInfo *info = &SPECIES[species];
    const SpeciesRules *rules = &game->rules.species[species];
    const int health = rules->health - wounds * HEALTH_PER_WOUND;
    Enemy *enemy = health > 0 ? pool_take(&game->objects.pools[KIND_ENEMY]) : NULL;
    if (!enemy)
        return NULL;
    enemy->object.position = position;
    enemy->object.velocity.x = rules->speed;
    enemy->object.shape.half_size =
        (Vector){(rules->columns ? rules->columns : info->columns) * HALF_UNIT,
                 (rules->rows ? rules->rows : info->rows) * UNIT};
    enemy->species = species;
    enemy->health = health;
    enemy->phase = phase_at(health, rules->health);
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
    Event *event = game_report(game, EVENT_ENEMY_KILLED, object_span(&enemy->object), HUE_PINK);
    if (enemy == game->boss) {
        boss_beat(game);
        return;
    }
    event->points = score_add(game, PAID_ENEMIES, points);
    pool_release(&game->objects.pools[KIND_ENEMY], enemy);
}

Span enemy_weak_point(const Game *game, const Enemy *enemy)
{
    const SpeciesInfo *info = &SPECIES[enemy->species];
    const Span body = object_span(&enemy->object);
    if (!info->weak_side)
        return (Span){body.column, body.row, 0};
    const int width = min_int(game->rules.species[enemy->species].weak_columns, body.width);
    const int play = (body.width - width) / 2;
    return (Span){body.column + play + scaled(play, info->weak_side(game, enemy), UNIT), body.row,
                  width};
}

bool enemy_is_weak_at(const Game *game, const Enemy *enemy, Fixed x)
{
    const Span weak = enemy_weak_point(game, enemy);
    return weak.width > 0 && abs(x - span_centre(weak).x) <= (weak.width + 1) * HALF_UNIT;
}

static int fury_percent(const Game *game, const Enemy *enemy)
{
    return 100 + enemy->phase * game->rules.fury_per_phase;
}

Fixed enemy_stride(const Game *game, const Enemy *enemy)
{
    return scaled(enemy->object.velocity.x, fury_percent(game, enemy), 100);
}

/* What a boss does when it survives a hit. */
static void reel(Game *game, Enemy *boss, bool on_weak_point)
{
    const SpeciesInfo *info = &SPECIES[boss->species];
    const int phase = phase_at(boss->health, game->rules.species[boss->species].health);
    /* Good aim breaks off its attack, and wins back the width that its attacks have taken. */
    if (on_weak_point) {
        pool_clear(&game->objects.pools[KIND_ATTACK]);
        if (game->paddle->width < game->paddle->usual_width)
            capsule_drop(game, boss->object.position, POWER_WIDE);
    }
    if (phase > boss->phase) {
        boss->phase = phase;
        game_report(game, EVENT_BOSS_ENRAGED, object_span(&boss->object), COLOUR_BAD);
        capsule_drop(game, span_centre(enemy_weak_point(game, boss)), POWER_BALL);
        boss_raise_shields(game);
        info->enrage(game, boss);
    } else if (!on_weak_point) {
        info->flinch(game, boss);
    }
}

/* Points are paid for each wound and not for the last hit, which the rescue could make. */
static void score_boss_hit(Game *game, int damage, bool on_weak_point)
{
    const Enemy *boss = game->boss;
    const SpeciesRules *rules = &game->rules.species[boss->species];
    const int bonus = on_weak_point ? game->rules.weak_point_points * score_multiplier(game) : 0;
    const int points =
        score_add(game, PAID_ENEMIES, scaled(rules->points, damage, rules->health) + bonus);
    game->stats.hits++;
    rescue_note_progress(game);
    if (on_weak_point)
        game_report(game, EVENT_WEAK_POINT_HIT, enemy_weak_point(game, boss), HUE_YELLOW);
    game_report(game, EVENT_ENEMY_HIT, object_span(&boss->object), HUE_PINK)->points = points;
}

/* The extra force that perks give a ball against bricks also counts against an enemy. */
static int extra_damage(Game *game)
{
    Ball *ball = game->mover;
    if (!ball)
        return 0;
    const int extra = game->rules.extra_damage + (ball->pierce > 0) + (ball->charges > 0);
    ball->pierce = ball->charges = 0;
    return extra;
}

void enemy_wound(Game *game, Enemy *enemy, bool on_weak_point)
{
    if (enemy->stunned > 0 || enemy->dying > 0)
        return;
    /* The rescue's lightning goes through a shield, so that every level ends. */
    if (enemy == game->boss && boss_is_shielded(game) && (game->mover || !game->unearned)) {
        game_report(game, EVENT_SHIELD_HIT, object_span(&enemy->object), HUE_CYAN);
        return;
    }
    if (enemy == game->boss && game->ascent.on) { /* there its health follows the score */
        ascent_pay_boss_hit(game, on_weak_point);
        enemy->stunned = game->rules.stun_time;
        reel(game, enemy, on_weak_point);
        return;
    }
    const int usual =
        on_weak_point ? game->rules.weak_point_damage : max_int(game->rules.body_damage, 1);
    const int damage = min_int(usual + extra_damage(game), enemy->health);
    if (enemy == game->boss)
        score_boss_hit(game, damage, on_weak_point);
    enemy->health -= damage;
    enemy->stunned = game->rules.stun_time;
    if (enemy->health == 0)
        die(game, enemy);
    else if (enemy == game->boss)
        reel(game, enemy, on_weak_point);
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
        enemy_wound(shooting->game, object, false);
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

/*
 * A boss attacks just after a return, when the player has the longest time to dodge. If none comes,
 * it waits for only so long.
 */
static bool ready_to_attack(const Game *game, const Enemy *enemy)
{
    const int interval =
        scaled(game->rules.species[enemy->species].attack_interval, 100, fury_percent(game, enemy));
    if (enemy != game->boss)
        return enemy->since_attack >= interval;
    return game->objects.pools[KIND_ATTACK].live == 0 &&
           enemy->since_attack >= (game->last_return == game->ticks - 1 ? interval : 2 * interval);
}

static void update(void *object, void *context)
{
    Enemy *enemy = object;
    Game *game = context;
    const Vector at = enemy->object.position;
    Vector *velocity = &enemy->object.velocity;
    enemy->stunned -= enemy->stunned > 0;
    if (enemy->dying > 0)
        boss_go_on_dying(game);
    if (game->phase != PHASE_PLAYING || !enemy->object.exists || boss_is_dying(game))
        return;
    if (!may_be_at(game, enemy, at)) { /* a brick has grown or descended on it */
        pool_release(&game->objects.pools[KIND_ENEMY], enemy);
        return;
    }
    const Vector next = {at.x + enemy_stride(game, enemy), at.y + velocity->y};
    if (!may_be_at(game, enemy, (Vector){next.x, at.y}))
        velocity->x = -velocity->x;
    else if (!may_be_at(game, enemy, next))
        velocity->y = -velocity->y;
    else
        enemy->object.position = next;

    enemy->since_attack++;
    if (ready_to_attack(game, enemy)) {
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
    Game *game = encounter->game;
    game->unearned = ball->guided;
    game->mover = ball;
    if (encounter->enemy == game->boss && boss_is_shielded(game))
        ball->flight = flight_after_bounce(game, ball->flight, ball->object.position, *velocity);
    else
        flight_note_hit(ball, game);
    enemy_wound(game, encounter->enemy,
                enemy_is_weak_at(game, encounter->enemy, ball->object.position.x));
    game->unearned = false;
    game->mover = NULL;
}

static void collide(void *object, void *context)
{
    Game *game = context;
    if (!boss_is_dying(game))
        pool_visit(&game->objects.pools[KIND_BALL], deflect, &(Encounter){game, object});
}

static void draw(const void *object, void *context)
{
    const Enemy *enemy = object;
    const Game *game = ((const Drawing *)context)->game;
    const Rules *rules = &game->rules;
    draw_sprite(
        context,
        (Sprite){SPRITE_ENEMY, object, .faint = enemy->stunned > 0, .species = enemy->species,
                 .phase = enemy->phase, .attacking = attack_soonest(game) != INT_MAX,
                 .shielded = enemy == game->boss && boss_is_shielded(game),
                 .windup = attack_windup(game),
                 .flinch = scaled(100, enemy->stunned, max_int(rules->stun_time, 1)),
                 .death =
                     enemy->dying > 0 ? 100 - scaled(99, enemy->dying - 1, rules->dying_time) : 0,
                 .weak_point = enemy_weak_point(game, enemy)});
}

const KindInfo ENEMY_KIND = {sizeof(Enemy), MAX_DRIFTERS + 1, update, collide, draw};
