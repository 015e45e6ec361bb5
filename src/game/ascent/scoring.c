#include "game/ascent/scoring.h"

#include "base/util.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "game/game.h"
#include "game/objects/boss.h"
#include "game/objects/enemy.h"

#include <string.h>

enum { BOSS_POINTS = 200, WEAK_POINT_POINTS = 500, HIGH_ROWS = 3 };
enum { LONGEST_CALL = SECONDS(12), LOOKS_PER_CALL = 16 };

static int within_int(int64_t number)
{
    return (int)(number < INT32_MAX / 2 ? number : INT32_MAX / 2);
}

static void note_feat(Game *game, Feat feat, int64_t progress)
{
    int *best = &game->player.climb.feats[feat];
    *best = max_int(*best, within_int(progress));
}

/* Picks the colour that the perk "picky" asks for, if possible from a brick with none below it. */
static void call_colour(Game *game)
{
    Ascent *ascent = &game->ascent;
    ascent->call_ends = game->ticks + LONGEST_CALL;
    for (int i = 0; i < LOOKS_PER_CALL && game->bricks.target_count > 0; i++) {
        const BrickId id = field_any_target(game);
        const Span span = field_span(game, id);
        const Traits colour = traits_of_brick(field_brick(game, id)) & ANY_COLOUR;
        if (colour)
            ascent->build.called = colour;
        if (colour && grid_is_empty(&game->grid, (Span){span.column, span.row + 1, span.width}))
            return;
    }
}

void ascent_begin(Game *game)
{
    const Player *player = &game->player;
    game->ascent = (Ascent){true, build_for(player), floor_make(player), floor_target(player),
                            .reached = player->climb.floors > player->level_index};
    game->finale.bricks = scaled(game->ascent.wall.brick_count, game->rules.finale_percent, 100);
    call_colour(game);
}

static Traits traits_now(const Game *game)
{
    return game->objects.pools[KIND_BALL].live > 1 ? MANY_BALLS : 0;
}

static void report_perk(Game *game, EventKind kind, Span span, Perk perk, int count)
{
    Event *event = game_report(game, kind, span, PERKS[perk].colour);
    event->perk = perk;
    event->count = count;
}

/* Hands the trigger to the build and the feats. Returns its traits as the build saw them. */
static Traits offer(Game *game, Trigger trigger, Ball *ball, Span span)
{
    Ascent *ascent = &game->ascent;
    trigger.traits = build_compare(&ascent->build, trigger) | traits_now(game);
    const Reaction reaction = build_react(&ascent->build, trigger);
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT && !ascent->reached; feat++)
        ascent->feats[feat] += condition_holds(FEATS[feat].counts, trigger);
    for (int slot = 0; slot < SLOTS; slot++) {
        const Held *held = &ascent->build.slots[slot];
        if (reaction.lost[slot] > 0) {
            ascent->lost_at[slot] = game->clock;
            report_perk(game, EVENT_STREAK_LOST, span, held->perk, reaction.lost[slot]);
        }
        if (reaction.steps[slot] == 0)
            continue;
        const bool reported = ascent->lit_at[slot] == game->clock;
        ascent->lit_at[slot] = game->clock;
        if (perk_is_streak(held->perk))
            note_feat(game, FEAT_ROLL, held->count);
        if (PERKS[held->perk].per != PER_BRICK && !reported)
            report_perk(game, EVENT_PERK_RAISED, span, held->perk, slot);
        if (PERKS[held->perk].act != ACT_NONE && ascent->act_count < MOST_ACTS)
            ascent->acts[ascent->act_count++] = (PendingAct){held->perk, ball, trigger.traits};
    }
    for (Handicap handicap = 0; reaction.halved_by >> handicap; handicap++) {
        if (handicap_is_among(reaction.halved_by, handicap))
            game_report(game, EVENT_HANDICAP_STRUCK, span, COLOUR_BAD)->handicap = (int)handicap;
    }
    return trigger.traits;
}

static void end_trip(Game *game, Ball *ball, Span span)
{
    const Trip *trip = &ball->trip;
    if (trip->aimed)
        offer(game, (Trigger){ON_LANDING, .traits = trip->traits | traits_of_landing(trip->bricks)},
              ball, span);
    game->ascent.since_return = 0;
}

void ascent_note_ball(Game *game, Ball *ball, EventKind kind)
{
    const Span span = object_span(&ball->object);
    const Trigger leaving = {ON_RETURN, .traits = traits_of_return(ball->object.velocity)};
    if (kind == EVENT_BALL_RETURNED) {
        end_trip(game, ball, span);
        /* The rescue's aim is not the player's, so it is neither rewarded nor punished. */
        ball->trip =
            (Trip){ball->guided ? 0 : offer(game, leaving, ball, span) & ~(Traits)MANY_BALLS,
                   span.column, .aimed = !ball->guided};
    } else if (kind == EVENT_SERVED) {
        ball->trip = (Trip){leaving.traits, span.column, .aimed = true};
        if (game->ticks == game->first_serve + 1)
            offer(game, (Trigger){.on = ON_SERVE}, ball, span);
    } else if (kind == EVENT_BALL_LOST) {
        offer(game, (Trigger){.on = ON_BALL_LOST}, NULL, span);
    } else if (kind == EVENT_BALL_BOUNCED && ball->object.position.y <= UNIT) {
        offer(game, (Trigger){ON_CEILING, .traits = ball->trip.traits}, ball, span);
    }
}

Trigger ascent_trigger_of_hit(const Game *game, BrickId id, int from_column)
{
    const Span span = field_span(game, id);
    const int column = span.column + span.width / 2;
    const bool high = span.row < game->ascent.wall.bricks[0].span.row + HIGH_ROWS;
    return (Trigger){ON_HIT,
                     traits_of_brick(field_brick(game, id)) |
                         traits_of_column(column, from_column) | (high ? IS_HIGH : 0),
                     column};
}

static void note_hit(Game *game, Trigger hit, Span span)
{
    Ball *ball = game->mover;
    Trip *trip = &ball->trip;
    if (++trip->bricks > 1 || !trip->aimed)
        return;
    hit.traits |= trip->traits;
    if (offer(game, hit, ball, span) & IS_CALLED)
        call_colour(game);
}

void ascent_note_hit(Game *game, BrickId id)
{
    Ball *ball = game->mover;
    if (!ball)
        return;
    ball->trip.traits |= ball->flight == FLIGHT_BANKED ? IS_BANKED : 0;
    note_hit(game, ascent_trigger_of_hit(game, id, ball->trip.column), field_span(game, id));
}

static int pay(Game *game, int points, Traits traits, Span span)
{
    Ascent *ascent = &game->ascent;
    if (game->unearned)
        return 0;
    traits = offer(game, (Trigger){ON_BRICK, .traits = traits}, game->mover, span);
    ascent->build.combo = score_multiplier(game);
    const Award award = ascent->last_award = build_award(&ascent->build, points, traits);
    for (int slot = 0; slot < SLOTS; slot++) {
        if (PERKS[ascent->build.slots[slot].perk].only && award.shares[slot] > 0)
            ascent->lit_at[slot] = game->clock;
    }
    if (game->player.score < MOST_SCORE) {
        for (int slot = 0; slot < SLOTS; slot++)
            ascent->earned[slot] += award.shares[slot];
        score_pay(game, PAID_BRICKS, 1, award.total);
    }
    note_feat(game, FEAT_HEAT, award.multiplier);
    note_feat(game, FEAT_BLAZE, award.multiplier);
    return within_int(award.total);
}

static Traits traits_of_blow(const Ball *ball, Span span)
{
    if (!ball)
        return IS_BLASTED;
    return ball->trip.traits | (ball->trip.bricks == 1 ? IS_FIRST : 0) |
           (ball->pierce > 0 ? IS_PIERCED : 0) |
           (row_at(ball->object.position.y) < span.row ? IS_FROM_ABOVE : 0);
}

int ascent_pay_brick(Game *game, BrickId id, Traits how)
{
    const Span span = field_span(game, id);
    const Traits own = ascent_trigger_of_hit(game, id, span.column).traits;
    return pay(game, field_brick(game, id)->points,
               own | (how ? how : traits_of_blow(game->mover, span)), span);
}

void ascent_pay_boss_hit(Game *game, bool on_weak_point)
{
    const Ball *ball = game->mover;
    const Span body = object_span(&game->boss->object);
    if (!ball)
        return;
    const Span span = object_span(&ball->object);
    const Traits place = traits_of_column(span.column, ball->trip.column) | IS_HIGH;
    note_hit(game, (Trigger){ON_HIT, place, span.column}, span);
    game->stats.hits++;
    rescue_note_progress(game);
    if (on_weak_point)
        game_report(game, EVENT_WEAK_POINT_HIT, enemy_weak_point(game, game->boss), HUE_YELLOW);
    const int points = pay(game, on_weak_point ? WEAK_POINT_POINTS : BOSS_POINTS,
                           place | traits_of_blow(ball, body), span);
    game_report(game, EVENT_ENEMY_HIT, body, HUE_PINK)->points = points;
}

/* A boss's health is what is still missing from the target, and it dies when that is reached. */
static void follow_score(Game *game)
{
    Ascent *ascent = &game->ascent;
    Climb *climb = &game->player.climb;
    const int64_t fresh = game->stats.points - ascent->counted;
    ascent->counted += fresh;
    ascent->since_return += fresh;
    climb->points += fresh;
    if (ascent->reached)
        return;
    if (ascent->since_return > climb->best_return)
        climb->best_return = ascent->since_return;
    note_feat(game, FEAT_JACKPOT, climb->best_return);
    ascent->reached = climb->points >= ascent->target;
    ascent->bricks_left = game->bricks.target_count;
    if (!game->boss)
        return;
    const int full = game->rules.species[game->boss->species].health;
    game->boss->health = ascent->reached ? 0 : full - (int)(full * climb->points / ascent->target);
    if (ascent->reached)
        boss_beat(game);
}

void ascent_update(Game *game)
{
    Ascent *ascent = &game->ascent;
    if (game_finished(game))
        return;
    for (int i = 0, count = game->events.count; i < count; i++) {
        const Event *event = &game->events.list[i];
        if (event->kind == EVENT_CAPSULE_CAUGHT && !event->unearned)
            offer(game, (Trigger){.on = ON_CAPSULE}, NULL, event->span);
    }
    for (int i = 0; i < ascent->act_count; i++)
        act_carry_out(game, &ascent->acts[i]);
    ascent->act_count = 0;
    if (game->objects.pools[KIND_BALL].live == 0)
        build_lose_streaks(&ascent->build);
    if (game->ticks >= ascent->call_ends)
        call_colour(game);
    ascent->build.lives = game->player.lives;
    ascent->build.combo = score_multiplier(game);
    follow_score(game);
}

bool ascent_renew_wall(Game *game)
{
    const Level *wall = &game->ascent.wall;
    if (!game->ascent.on || game->bricks.target_count > 0)
        return false;
    game_report(game, EVENT_WALL_SPENT, wall->bricks[wall->brick_count - 1].span, COLOUR_BAD);
    for (int i = 0; i < wall->brick_count; i++) {
        const Placement *at = &wall->bricks[i];
        if (grid_is_empty(&game->grid, at->span) && at->span.row < game->grid.height - CLEAR_ROWS)
            field_add(game, at->span, at->brick);
    }
    game->events.incomplete = true; /* no event names the new bricks, so the view must repaint */
    game->finale.on = false;
    memset(game->ascent.feats, 0, sizeof game->ascent.feats);
    if (game->player.climb.tier >= TIER_OF_RUIN)
        game->player.climb.points = 0;
    return true;
}

void ascent_clear_floor(Game *game)
{
    Ascent *ascent = &game->ascent;
    Player *player = &game->player;
    if (player->climb.floors > player->level_index) /* it was saved after it had been cleared */
        return;
    build_react(&ascent->build, (Trigger){.on = ON_FLOOR_CLEARED});
    for (int slot = 0; slot < SLOTS; slot++) {
        const Held *held = &ascent->build.slots[slot];
        if (PERKS[held->perk].per == PER_LASTING_STEP)
            player->climb.slots[slot].count = held->count;
        ascent->feats[FEAT_ALLOY] += perk_is_fusion(held->perk);
        ascent->feats[FEAT_MASTERY] += held->rank == MOST_RANK;
    }
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++)
        note_feat(game, feat, feat <= FEAT_BEYOND ? player->level_index + 1 : ascent->feats[feat]);
    note_feat(game, FEAT_THRIFT, ascent->bricks_left);
    ascent_reward(player, ascent->bricks_left);
}

int64_t ascent_multiplier(const Game *game)
{
    return build_award(&game->ascent.build, BRICK_POINTS, traits_now(game)).multiplier;
}
