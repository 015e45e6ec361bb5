#include "game/ascent_0/perk.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/game.h"
#include "game/objects/capsule.h"
#include "game/objects/enemy.h"
#include "game/objects/shot.h"

/* How many bricks a chain looks at for each of its sparks. It cannot look at them all in a tick. */
enum { LOOKS_PER_SPARK = 16 };

/* A ball that reaches no brick would otherwise gather them without end. */
enum { MOST_CHARGES = 99 };

static bool sharpen(Game *game, const Event *event, int bricks)
{
    (void)game;
    event->ball->pierce += bricks;
    return true;
}

static bool charge(Game *game, const Event *event, int bricks)
{
    (void)game;
    event->ball->charges = min_int(event->ball->charges + bricks, MOST_CHARGES);
    return true;
}

static bool charge_piercing(Game *game, const Event *event, int amount)
{
    return event->ball->pierce > 0 && charge(game, event, amount * event->ball->pierce);
}

static bool add_balls(Game *game, const Event *event, int balls)
{
    for (int i = 0; i < balls; i++)
        ball_add_twin(game, event->ball, i % 2 ? 1 : -1);
    return true;
}

static bool fire_shots(Game *game, const Event *event, int shots)
{
    (void)event;
    for (int i = 0; i < shots; i++)
        shot_fire(game, game->paddle->object.position.x + (2 * i + 1 - shots) * 2 * UNIT);
    return true;
}

static bool call_lightning(Game *game, const Event *event, int bolts)
{
    (void)event;
    if (game->boss)
        lightning_strike_boss(game, false);
    lightning_strike_bricks(game, bolts);
    return true;
}

static bool spark_to_same_colour(Game *game, const Event *event, int sparks)
{
    int made = 0;
    for (int i = 0; i < sparks * LOOKS_PER_SPARK && made < sparks; i++) {
        const BrickId id = field_any_target(game);
        if (id != NO_BRICK && field_brick(game, id)->colour == event->colour) {
            lightning_strike(game, id);
            made++;
        }
    }
    return made > 0;
}

static bool sweep_up(Game *game, const Event *event, int bricks)
{
    (void)event;
    const int left = game->bricks.target_count;
    if (left == 0 || left > bricks)
        return false;
    lightning_strike_bricks(game, left);
    return true;
}

static bool strike_back(Game *game, const Event *event, int amount)
{
    (void)event;
    (void)amount;
    if (!game->boss || game->boss->stunned > 0)
        return false;
    lightning_strike_boss(game, false);
    return true;
}

static bool hit_neighbours(Game *game, const Event *event, int reach)
{
    const Span span = event->span;
    bool harmed = false;
    for (int i = -reach; i <= reach; i++) {
        const BrickId id = grid_at(&game->grid, span.column + i * span.width, span.row);
        harmed |= damage_brick(game, id, FORCE_HIT);
    }
    return harmed;
}

static bool explode(Game *game, const Event *event, int amount)
{
    (void)amount;
    light_fuse(game, grid_id(&game->grid, event->span.column, event->span.row), event->span);
    return true;
}

static bool lay_safety_net(Game *game, const Event *event, int seconds)
{
    (void)event;
    power_lengthen(game, POWER_SAFETY_NET, seconds);
    return true;
}

static bool lengthen_power(Game *game, const Event *event, int times)
{
    const int seconds = game->rules.powers[event->power].seconds;
    power_lengthen(game, event->power, times * seconds);
    return seconds > 0;
}

static bool drop_life(Game *game, const Event *event, int amount)
{
    (void)amount;
    return capsule_drop(game, span_centre(event->span), POWER_LIFE);
}

/* clang-format off */
const OldPerkInfo OLD_PERKS[OLD_PERK_COUNT] = {
    [NO_OLD_PERK] = {"none", .help = ""},
    [OLD_PIERCE] = {"pierce", "After each return, the ball cuts through a brick.",
        HUE_CYAN, .most_rank = 3, .on = OLD_ON_RETURN, {.amount = 1, .every = 1}, sharpen},
    [OLD_CHAIN] = {"chain", "Every fifth brick sparks to two more of its colour.",
        HUE_CYAN, .most_rank = 3,
        .on = OLD_ON_BRICK, {.amount = 2, .every = 5}, spark_to_same_colour},
    [OLD_BROAD] = {"broad", "The paddle is two columns wider.",
        HUE_BLUE, .most_rank = 2, .changes = {ADD(paddle_width, 2)}},
    [OLD_TWIN] = {"twin", "Each serve sends up two more balls.",
        HUE_WHITE, .most_rank = 2, .on = OLD_ON_SERVE, {.amount = 2, .every = 1}, add_balls},
    [OLD_MAGNET] = {"magnet", "Good capsules drift to the paddle.",
        HUE_RED, .most_rank = 1, .unlock = 1, .changes = {ADD(good_pull, PER_SECOND(18))}},
    [OLD_FUSE] = {"fuse", "Every fifth return makes its brick explode.",
        HUE_ORANGE, .most_rank = 3, .on = OLD_ON_RETURN, {.amount = 1, .every = 5}, charge},
    [OLD_CANNON] = {"cannon", "Each return also fires a shot.",
        HUE_SILVER, .most_rank = 3, .on = OLD_ON_RETURN, {.amount = 1, .every = 1}, fire_shots},
    [OLD_NET] = {"net", "Each rise of the combo lays a floor for five seconds.",
        HUE_GREEN, .most_rank = 2, .unlock = 1,
        .on = OLD_ON_COMBO, {.amount = 5, .every = 1}, lay_safety_net},
    [OLD_CLOVER] = {"clover", "One more brick in eight drops a capsule.",
        HUE_GREEN, .most_rank = 2, .changes = {ADD(extra_luck, 12)}},
    [OLD_CALM] = {"calm", "The ball flies a little slower.",
        HUE_BLUE, .most_rank = 2, .changes = {FASTER(-3)}},
    [OLD_HEART] = {"heart", "Every hundredth brick of a floor drops a life.",
        HUE_PINK, .most_rank = 1,
        .on = OLD_ON_ANY_BRICK, {.amount = 1, .every = 100}, drop_life},
    [OLD_ECHO] = {"echo", "Every tenth return sends up another ball.",
        HUE_VIOLET, .most_rank = 2, .on = OLD_ON_RETURN, {.amount = 1, .every = 10}, add_balls},
    [OLD_HAMMER] = {"hammer", "Each hit counts twice on strong bricks and on bosses.",
        HUE_BROWN, .most_rank = 1, .changes = {ADD(extra_damage, 1)}},
    [OLD_LINGER] = {"linger", "Good capsules last three times as long.",
        HUE_YELLOW, .most_rank = 1, .unlock = 2,
        .on = OLD_ON_GOOD_CAPSULE, {.amount = 2, .every = 1}, lengthen_power},
    [OLD_SIGHT] = {"sight", "A mark shows where the ball will land.",
        HUE_VIOLET, .most_rank = 1, .unlock = 1, .changes = {ADD(shows_landing, 1)}},
    [OLD_STORM] = {"storm", "Every fourth return calls down two bolts of lightning.",
        HUE_YELLOW, .most_rank = 3,
        .on = OLD_ON_RETURN, {.amount = 2, .every = 4}, call_lightning},
    [OLD_SPLINTER] = {"splinter", "Each brick that the ball breaks hits those beside it.",
        HUE_BROWN, .most_rank = 2, .unlock = 2,
        .on = OLD_ON_BRICK, {.amount = 1, .every = 1}, hit_neighbours},
    [OLD_SWEEP] = {"sweep", "Lightning takes the last eight bricks of a floor.",
        HUE_WHITE, .most_rank = 2, .unlock = 2,
        .on = OLD_ON_ANY_BRICK, {.amount = 8, .every = 1}, sweep_up},
    [OLD_RIPOSTE] = {"riposte", "Each attack that you dodge wounds the boss.",
        HUE_RED, .most_rank = 1, .unlock = 3, .on = OLD_ON_DODGE, {.amount = 1, .every = 1}, strike_back},

    [OLD_GREED] = {"greed", "Points are doubled, but the paddle loses a column.",
        HUE_YELLOW, .most_rank = 2,
        .changes = {ADD(extra_points_percent, 100), ADD(paddle_width, -1)}},
    [OLD_COMET] = {"comet", "Every second return explodes, but the ball is faster.",
        HUE_ORANGE, .most_rank = 1, .unlock = 1,
        .changes = {FASTER(2)}, .on = OLD_ON_RETURN, {.amount = 1, .every = 2}, charge},
    [OLD_TURRET] = {"turret", "The paddle fires all the time, but loses a column.",
        HUE_SILVER, .most_rank = 2, .unlock = 2,
        .changes = {ADD(shots_per_minute, 90), ADD(paddle_width, -1)}},
    [OLD_GAMBLE] = {"gamble", "Far more capsules drop, but bad ones drift to you.",
        HUE_PINK, .most_rank = 1, .unlock = 3,
        .changes = {ADD(extra_luck, 20), ADD(bad_pull, PER_SECOND(7))}},
    [OLD_GIANT] = {"giant", "The paddle is five columns wider, but the ball is faster.",
        HUE_BLUE, .most_rank = 1, .unlock = 3, .changes = {ADD(paddle_width, 5), FASTER(3)}},

    [OLD_BANK] = {"bank", "A return off a side wall makes its brick explode.",
        HUE_ORANGE, .most_rank = 2, .on = OLD_ON_SIDE_WALL, {.amount = 1, .every = 1}, charge},
    [OLD_EDGE] = {"edge", "A return from the paddle's very end becomes two balls.",
        HUE_PINK, .most_rank = 2, .unlock = 1,
        .on = OLD_ON_RETURN_FROM_TIP, {.amount = 1, .every = 1}, add_balls},
    [OLD_BULLSEYE] = {"bullseye", "A return from the paddle's middle cuts through three bricks.",
        HUE_RED, .most_rank = 2,
        .on = OLD_ON_RETURN_FROM_MIDDLE, {.amount = 3, .every = 1}, sharpen},
    [OLD_ROOFTOP] = {"rooftop", "Each bounce off the ceiling calls down lightning.",
        HUE_VIOLET, .most_rank = 2, .unlock = 2,
        .on = OLD_ON_CEILING, {.amount = 1, .every = 1}, call_lightning},
    [OLD_SUIT] = {"suit", "The second brick in a row of one colour explodes.",
        HUE_GREEN, .most_rank = 1, .unlock = 3,
        .on = OLD_ON_MATCHING_BRICK, {.amount = 1, .every = 1}, explode},

    [OLD_DRILL] = {"drill", "Each brick that the ball cuts through explodes.",
        HUE_ORANGE, .most_rank = 1, .parts = {OLD_PIERCE, OLD_FUSE},
        .on = OLD_ON_RETURN, {.amount = 1, .every = 1}, charge_piercing},
    [OLD_TEMPEST] = {"tempest", "Lightning explodes where it strikes.",
        HUE_CYAN, .most_rank = 1, .parts = {OLD_CHAIN, OLD_STORM},
        .on = OLD_ON_LIGHTNING, {.amount = 1, .every = 1}, explode},
    [OLD_MORTAR] = {"mortar", "Every shot explodes.",
        HUE_RED, .most_rank = 1, .parts = {OLD_CANNON, OLD_HAMMER},
        .changes = {ADD(explosive_shots, 1)}},
    [OLD_SPRING] = {"spring", "A ball that the floor saves becomes three.",
        HUE_GREEN, .most_rank = 1, .parts = {OLD_NET, OLD_TWIN},
        .on = OLD_ON_SAVE, {.amount = 2, .every = 1}, add_balls},
    [OLD_HARVEST] = {"harvest", "Each good capsule calls down three bolts of lightning.",
        HUE_YELLOW, .most_rank = 1, .parts = {OLD_MAGNET, OLD_CLOVER},
        .on = OLD_ON_GOOD_CAPSULE, {.amount = 3, .every = 1}, call_lightning},
};
/* clang-format on */
