#include "game/score/flight.h"

#include "base/util.h"
#include "game/game.h"

#include <stdlib.h>

/* In rows above the paddle. A return from a corner meets the wall lower down without any aim. */
enum { LOWEST_BANK = 3 };

bool is_angled(Vector velocity)
{
    return 3 * (int64_t)abs(velocity.x) >= abs(velocity.y);
}

int combo_hits_for(const Game *game, Flight flight, Vector velocity)
{
    if (flight == FLIGHT_BANKED)
        return game->rules.hits_per_multiple;
    if (flight != FLIGHT_STRAIGHT)
        return 0;
    return 1 + (is_angled(velocity) ? game->rules.angled_extra_hits : 0);
}

Flight flight_after_bounce(const Game *game, Flight flight, Vector position, Vector velocity)
{
    if (flight > FLIGHT_BANKED)
        return flight;
    if (velocity.y > 0 || game->rules.bank_points == 0)
        return FLIGHT_BOUNCED;
    const bool clear = paddle_rest_y(game->paddle) - position.y >= LOWEST_BANK * ROW_HEIGHT;
    return clear && is_angled(velocity) ? FLIGHT_BANKED : flight;
}

void flight_begin(Ball *ball, const Game *game)
{
    ball->flight = FLIGHT_STRAIGHT;
    ball->guided = false;
    ball->hits_before = game->stats.hits;
    ball->top_hits = ball->pierce = 0;
}

static Event *reward(const Ball *ball, Game *game, EventKind kind, Payer payer, int points)
{
    Event *event = game_report(game, kind, object_span(&ball->object), COLOUR_ACCENT);
    event->points = score_add(game, payer, points * score_multiplier(game));
    return event;
}

void flight_note_hit(Ball *ball, Game *game)
{
    const int hits = ball->guided ? 0 : combo_hits_for(game, ball->flight, ball->object.velocity);
    if (hits > 0)
        combo_add_hits(game, hits);
    if (ball->flight == FLIGHT_BANKED && !game->unearned)
        reward(ball, game, EVENT_BANK_SHOT, PAID_BANK, game->rules.bank_points);
    /* An ascent pays for a hit on the boss after this, when `flight` no longer shows the bank. */
    if (ball->flight == FLIGHT_BANKED)
        ball->trip.traits |= IS_BANKED;
    ball->guided = false;
    ball->flight = FLIGHT_SCORED;
    ball->idle_bounces = ball->idle_ticks = 0;
}

void flight_note_hit_from_above(Ball *ball, Game *game)
{
    const Rules *rules = &game->rules;
    const int count = ++ball->top_hits - rules->tunnel_hits + 1;
    if (rules->tunnel_hits == 0 || count <= 0 || game->unearned)
        return;
    combo_add_hits(game, 1);
    reward(ball, game, EVENT_TUNNEL, PAID_TUNNEL, rules->tunnel_points)->count = count;
}

void flight_note_bounce(Ball *ball, const Game *game)
{
    const Flight before = ball->flight;
    ball->flight = flight_after_bounce(game, before, ball->object.position, ball->object.velocity);
    const int change = (ball->flight == FLIGHT_BANKED) - (before == FLIGHT_BANKED);
    ball->pierce = max_int(ball->pierce + change * game->rules.bank_pierce, 0);
}

void flight_end(const Ball *ball, Game *game)
{
    const bool other_hit = game->rules.any_hit_keeps_combo && game->stats.hits > ball->hits_before;
    if (ball->flight == FLIGHT_BOUNCED && !other_hit)
        combo_end(game, COMBO_MISSED);
}
