#include "game/score/score.h"

#include "base/util.h"
#include "game/game.h"

const char *const PAYER_NAMES[PAYER_COUNT] = {
    [PAID_BRICKS] = "Bricks",          [PAID_COMBO] = "Combo",
    [PAID_BANK] = "Bank shots",        [PAID_TUNNEL] = "Tunnel hits",
    [PAID_CUT] = "Cut loose",          [PAID_CAPSULES] = "Capsules",
    [PAID_ENEMIES] = "Enemy hits",     [PAID_BOSS] = "Boss beaten",
    [PAID_SPEED] = "Seconds saved",    [PAID_LIVES] = "Spare lives",
    [PAID_CLEARING] = "Level cleared", [PAID_PASSES] = "Passes",
};

const char *const COMBO_END_NAMES[COMBO_END_COUNT] = {
    [COMBO_MISSED] = "no brick hit",
    [COMBO_BALL_LOST] = "ball lost",
    [COMBO_STRUCK] = "paddle struck",
};

static int hits_per_multiple(const Game *game)
{
    const int in_swarm = game->level.swarm > 0 ? game->rules.swarm_hits_per_multiple : 0;
    return in_swarm > 0 ? in_swarm : game->rules.hits_per_multiple;
}

int score_multiplier(const Game *game)
{
    return min_int(1 + game->stats.streak / hits_per_multiple(game), game->rules.most_multiplier);
}

ComboProgress combo_progress(const Game *game)
{
    const int multiplier = score_multiplier(game);
    const int needed = hits_per_multiple(game);
    const bool highest = multiplier == game->rules.most_multiplier;
    return (ComboProgress){multiplier, highest ? needed : game->stats.streak % needed, needed};
}

void combo_add_hits(Game *game, int hits)
{
    const int before = score_multiplier(game);
    game->stats.streak += hits;
    game->stats.best_multiplier = max_int(game->stats.best_multiplier, score_multiplier(game));
    versus_note_combo(game);
    if (score_multiplier(game) > before)
        game_report(game, EVENT_COMBO_RAISED, object_span(&game->paddle->object), COLOUR_ACCENT);
}

void combo_end(Game *game, ComboEnd cause)
{
    if (score_multiplier(game) > 1) {
        game->stats.combo_end = cause;
        game_report(game, EVENT_COMBO_LOST, object_span(&game->paddle->object), COLOUR_QUIET)
            ->count = score_multiplier(game);
    }
    game->stats.streak = 0;
}

static int worth(const Game *game, int points)
{
    const Rules *rules = &game->rules;
    const int percent = rules->points_percent * (100 + rules->extra_points_percent) / 100;
    return game->unearned ? 0 : scaled(points, percent, 100);
}

void score_pay(Game *game, Payer payer, int count, int64_t added)
{
    const int64_t before = game->player.score;
    game->player.score += added;
    game->stats.points += added;
    game->stats.tally[payer].points += added;
    game->stats.tally[payer].count += added > 0 ? count : 0;
    const int step = game->rules.points_per_life;
    if (step > 0 && game->player.score / step > before / step)
        game_award_life(game);
    game->stats.earned |= !game->unearned;
}

static int pay_for_each(Game *game, Payer payer, int count, int points)
{
    const int added = worth(game, count * points);
    score_pay(game, payer, count, added);
    return added;
}

int score_add(Game *game, Payer payer, int points)
{
    return pay_for_each(game, payer, 1, points);
}

int score_add_brick(Game *game, int points)
{
    const int added = score_add(game, PAID_BRICKS, points * score_multiplier(game));
    const int extra = added - worth(game, points);
    TallyLine *tally = game->stats.tally;
    tally[PAID_BRICKS].points -= extra;
    tally[PAID_COMBO].points += extra;
    tally[PAID_COMBO].count += extra > 0;
    return added;
}

/* A level that states no par is given one for the bonus alone: a second a brick, up to a limit. */
static int par_of(const Game *game)
{
    enum { LONGEST_PAR = 60 };
    return game->level.par > 0 ? game->level.par : min_int(game->bricks.first_count, LONGEST_PAR);
}

static int seconds_to_spare(const Game *game)
{
    /* The clock of a level that goes on from a snapshot has started again. */
    if (game->player.resumed || game->rules.points_per_second == 0)
        return 0;
    return max_int(2 * par_of(game) - game->ticks / TICKS_PER_SECOND, 0);
}

void score_add_bonus(Game *game)
{
    const Rules *rules = &game->rules;
    LevelStats *stats = &game->stats;
    if (!stats->earned)
        return;
    const int spare_lives = rules->unlimited_balls ? 0 : game->player.lives - 1;
    stats->bonus =
        score_add(game, PAID_CLEARING, rules->bonus_per_multiple * stats->best_multiplier);
    stats->bonus +=
        pay_for_each(game, PAID_SPEED, seconds_to_spare(game), rules->points_per_second);
    stats->bonus += pay_for_each(game, PAID_LIVES, spare_lives, rules->spare_life_points);
}
