#include "game/game.h"

#include "base/util.h"
#include "game/ascent/ascent.h"
#include "game/ascent/deal.h"
#include "game/ascent_0/ascent.h"
#include "game/bricks/damage.h"
#include "game/bricks/descent.h"
#include "game/objects/attack.h"
#include "game/objects/boss.h"
#include "game/objects/capsule.h"
#include "game/objects/enemy.h"
#include "game/objects/shot.h"

#include <stdlib.h>
#include <string.h>

static const KindInfo *const KINDS[KIND_COUNT] = {
    [KIND_PADDLE] = &PADDLE_KIND,   [KIND_ENEMY] = &ENEMY_KIND,   [KIND_SHOT] = &SHOT_KIND,
    [KIND_CAPSULE] = &CAPSULE_KIND, [KIND_ATTACK] = &ATTACK_KIND, [KIND_BALL] = &BALL_KIND,
};

Fixed game_scaled(const Game *game, Fixed speed)
{
    return scaled(speed, max_int(game->grid.height, STANDARD_HEIGHT), STANDARD_HEIGHT);
}

static void set_ball_speed(Game *game)
{
    const Rules *rules = &game->rules;
    int steps =
        min_int(game->rally_ticks / rules->speed_step_time + game->player.lap, rules->speed_steps);
    if (game->timers[POWER_SLOW] > 0 || game->timers[POWER_FAST] > 0)
        steps = game->timers[POWER_FAST] > 0 ? rules->speed_steps : 0;
    else
        game->rally_ticks++;
    const Fixed range = rules->top_speed - rules->start_speed;
    const Fixed speed = rules->start_speed + scaled(range, steps, rules->speed_steps);
    game->ball_speed = game_scaled(game, scaled(speed, game->level.speed, 100));
}

static void end_rally(Game *game, Phase next)
{
    static const Kind IN_FLIGHT[] = {KIND_BALL, KIND_CAPSULE, KIND_SHOT, KIND_ATTACK};
    for (int i = 0; i < COUNT_OF(IN_FLIGHT); i++)
        pool_clear(&game->objects.pools[IN_FLIGHT[i]]);
    powers_end(game);
    game->phase = next;
    if (next != PHASE_SERVING)
        return;
    game->rally_ticks = 0;
    game->first_serve = game->ticks;
    combo_end(game, COMBO_BALL_LOST);
    for (int lane = 0; lane < lane_count(game); lane++)
        paddle_renew(game, game->paddles[lane]);
    set_ball_speed(game);
    lanes_serve(game);
}

static bool has_drops(const Level *level)
{
    bool found = level->luck > 0 || level->swarm > 0;
    for (int i = 0; i < level->brick_count; i++)
        found |= level->bricks[i].brick.drop != POWER_NONE;
    return found;
}

Game *game_create_with_rules(const Level *level, Player player, const Rules *rules)
{
    Game *game = allocate(1, sizeof *game);
    game->rules = *rules;
    game->player = player;
    game->level = level_emptied(level);
    game->has_drops = has_drops(level);
    game->is_picture = level_is_picture(level);
    game->random.state = random_next(&(Random){player.seed ^ (uint64_t)player.level_index << 32});
    game->stats.best_multiplier = 1;
    game->perks.last_broken = COLOUR_END;

    const int cells = level->width * level->height;
    game->blasts = queue_create(cells);
    game->healing = queue_create(cells * (HEALED_ARMOUR + 1));
    game->objects = manager_create(KINDS, KIND_COUNT);
    field_create(game, level);
    lanes_divide(game, 1 + player.extra_lanes);
    descent_begin(game);
    game->finale = finale_for(game);
    boss_create(game);
    if (player_is_climbing(&player))
        ascent_begin(game);
    end_rally(game, PHASE_SERVING);
    if (versus_is_on(game)) /* nobody may put off the start by not serving */
        game->phase = PHASE_PLAYING;
    return game;
}

Game *game_create(const Level *level, Player player)
{
    const Rules rules = rules_of(&player);
    return game_create_with_rules(level, player, &rules);
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    field_destroy(game);
    level_destroy(&game->ascent.wall);
    queue_destroy(&game->blasts);
    queue_destroy(&game->healing);
    manager_destroy(&game->objects);
    free(game);
}

Level game_snapshot(const Game *game)
{
    Level level = game->level;
    const int full = game->rules.species[level.boss].health;
    if (level.boss != SPECIES_NONE)
        level.boss_wounds = (game->boss ? full - game->boss->health : full + 1) / HEALTH_PER_WOUND;
    level.finale = game->finale.bricks;
    field_copy_bricks(game, &level);
    return level;
}

static bool won(const Game *game)
{
    if (game->level.boss != SPECIES_NONE)
        return !game->boss;
    if (game->ascent.on)
        return game->ascent.reached;
    return game->bricks.target_count == 0 && game->level.descent == 0;
}

static bool has_broken_paddle(const Game *game)
{
    bool broken = false;
    for (int lane = 0; lane < lane_count(game); lane++)
        broken |= game->paddles[lane]->broken;
    return broken;
}

static void lose_life(Game *game)
{
    game_report(game, EVENT_LIFE_LOST, object_span(&game->paddle->object), HUE_RED);
    game->stats.lives_lost++;
    if (!game->rules.unlimited_balls)
        game->player.lives--;
    end_rally(game, game->player.lives > 0 ? PHASE_SERVING : PHASE_OVER);
    if (game->phase == PHASE_OVER)
        game_report(game, EVENT_GAME_OVER, object_span(&game->paddle->object), COLOUR_BAD);
}

/*
 * This runs once, after every ball has moved. So two balls lost together cost one life, and a ball
 * lost as the level is cleared costs none.
 */
static void check_for_win_or_loss(Game *game)
{
    if (won(game)) {
        score_add_bonus(game);
        if (game->ascent.on)
            ascent_clear_floor(game);
        else if (game->player.climb.tier > 0)
            old_ascent_reward(game);
        game_report(game, EVENT_LEVEL_CLEARED, object_span(&game->paddle->object), COLOUR_GOOD);
        end_rally(game, PHASE_CLEARED);
    } else if (boss_is_dying(game)) {
        return;
    } else if (versus_is_on(game)) {
        if (versus_update(game))
            lose_life(game);
    } else if (game->phase == PHASE_PLAYING &&
               (ascent_renew_wall(game) || game->objects.pools[KIND_BALL].live == 0 ||
                has_broken_paddle(game) || descent_update(game))) {
        lose_life(game);
    }
}

static void advance_rally(Game *game)
{
    game->ticks++;
    powers_count_down(game);
    set_ball_speed(game);
    enemies_arrive(game);
    finale_update(game);
    rescue_update(game);
}

/* Any player can start a rally, whoever has the ball. */
static void give_inputs_to_paddles(Game *game, const Inputs *inputs)
{
    bool starts = false;
    for (int lane = 0; lane < lane_count(game); lane++)
        starts |= inputs->of[lane].serve && game->phase == PHASE_SERVING;
    for (int lane = 0; lane < lane_count(game); lane++) {
        Input *input = &game->paddles[lane]->input;
        *input = inputs->of[lane];
        input->serve |= starts;
        if (game->timers[POWER_FREEZE] > 0) {
            input->steer = 0;
            input->pointing = false;
        }
    }
    game->input = game->paddles[0]->input;
}

void game_tick_lanes(Game *game, Inputs inputs)
{
    lanes_change(game, inputs.of[0].lanes);
    give_inputs_to_paddles(game, &inputs);
    const Input input = game->input;
    game->events.count = 0;
    game->events.incomplete = false;
    memset(game->events.happened, 0, sizeof game->events.happened);
    ascent_choose(game, input.choice);
    if (input.hold) {
        for (int lane = 0; lane < lane_count(game); lane++)
            paddle_move(game, game->paddles[lane]);
        return;
    }

    game->clock++;
    if (game->phase == PHASE_SERVING && input.serve)
        game->phase = PHASE_PLAYING;
    if (game->phase == PHASE_PLAYING && !boss_is_dying(game))
        advance_rally(game);
    if (!game_finished(game))
        damage_update(game);
    manager_update(&game->objects, game);
    manager_collide(&game->objects, game);
    lanes_update(game);
    if (game->ascent.on)
        ascent_update(game);
    else if (game->player.climb.tier > 0)
        old_perks_react(game);
    if (!game_finished(game))
        check_for_win_or_loss(game);
}

void game_draw(const Game *game, SpritePainter *paint, void *context)
{
    manager_draw(&game->objects, &(Drawing){game, paint, context});
}

Event *game_report(Game *game, EventKind kind, Span span, Colour colour)
{
    Events *events = &game->events;
    Event *event = &events->list[events->count];
    *event = (Event){.kind = kind,
                     .span = span,
                     .colour = colour,
                     .ball = game->mover,
                     .unearned = game->unearned};
    events->happened[kind] = true;
    if (events->count < MAX_EVENTS)
        events->count++;
    else
        events->incomplete = true;
    return event;
}

void game_award_life(Game *game)
{
    if (game->player.lives >= MAX_LIVES)
        return;
    game->player.lives++;
    game_report(game, EVENT_LIFE_EARNED, object_span(&game->paddle->object), COLOUR_GOOD);
}

bool game_finished(const Game *game)
{
    return game->phase == PHASE_CLEARED || game->phase == PHASE_OVER;
}

bool game_at_rest(const Game *game)
{
    const bool waiting = game->phase == PHASE_SERVING && !won(game) && game->blasts.count == 0;
    bool still = true;
    for (int lane = 0; lane < lane_count(game); lane++)
        still &= game->paddles[lane]->object.velocity.x == 0;
    return (waiting || game_finished(game)) && still && !(game->boss && game->boss->stunned > 0);
}
