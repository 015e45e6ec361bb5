#include "game/objects/attack.h"

#include "base/util.h"
#include "game/game.h"
#include "game/objects/enemy.h"
#include "game/objects/forecast.h"

#include <limits.h>
#include <stdlib.h>

/* The two times affect only how an attack is drawn. */
enum { MAX_ATTACKS = 16, FLIGHT_TIME = SECONDS(3) / 4, AFTERGLOW = SECONDS(1) / 4 };

int attack_warning_time(const Game *game)
{
    int lag = 0;
    for (int lane = 0; lane < lane_count(game); lane++)
        lag = max_int(lag, game->paddles[lane]->input.late_catch);
    return game->rules.warning_time + min_int(lag, SECONDS(1));
}

static bool mark(Game *game, const Enemy *boss, int column)
{
    const int width = lane_share(game, game->rules.species[boss->species].attack_columns);
    const Span place = {column - width / 2, game->grid.height - 1, width};
    const bool inside = place.column >= 0 && place.column + width <= game->grid.width;
    Attack *attack = inside ? pool_take(&game->objects.pools[KIND_ATTACK]) : NULL;
    if (!attack)
        return false;
    attack->object = object_covering(place);
    attack->species = boss->species;
    attack->source = boss->object.position;
    if (SPECIES[boss->species].weapon != WEAPON_STING)
        attack->source.x = attack->object.position.x;
    attack->countdown = attack_warning_time(game);
    game_report(game, EVENT_ATTACK_ANNOUNCED, place, COLOUR_BAD);
    return true;
}

void attack_announce(Game *game, const Enemy *boss, Fixed x, int count)
{
    const int width = lane_share(game, game->rules.species[boss->species].attack_columns);
    const int spacing = width + game->paddle->width + game->rules.room_to_dodge;
    const int first = clamp(column_at(x), width / 2, game->grid.width - (width + 1) / 2);
    const int inwards = first < game->grid.width / 2 ? spacing : -spacing;
    for (int i = 0, marked = 0; i < 2 * count && marked < count; i++)
        marked += mark(game, boss, first + (i % 2 ? i / 2 + 1 : -i / 2) * inwards);
}

static void note_countdown(const void *object, void *context)
{
    const Attack *attack = object;
    int *soonest = context;
    if (attack->countdown > 0)
        *soonest = min_int(*soonest, attack->countdown);
}

int attack_soonest(const Game *game)
{
    int soonest = INT_MAX;
    pool_inspect(&game->objects.pools[KIND_ATTACK], note_countdown, &soonest);
    return soonest;
}

int attack_windup(const Game *game)
{
    const int soonest = attack_soonest(game);
    if (soonest == INT_MAX || soonest <= FLIGHT_TIME)
        return 0;
    const int whole = max_int(attack_warning_time(game) - FLIGHT_TIME, 1);
    return clamp(100 - scaled(100, soonest - FLIGHT_TIME - 1, whole), 1, 100);
}

bool attack_threatens(const Game *game, const Paddle *threatened, Fixed x, Fixed margin)
{
    Object paddle = threatened->object;
    paddle.position.x = x;
    paddle.shape.half_size.x += margin;
    return attack_soonest(game) != INT_MAX &&
           pool_overlaps(&game->objects.pools[KIND_ATTACK], &paddle);
}

Fixed attack_shelter(const Game *game, const Paddle *paddle, Fixed margin)
{
    for (int i = 0; i < 2 * game->grid.width; i++) {
        const Fixed x = paddle->object.position.x + (i % 2 ? -i / 2 - 1 : i / 2) * UNIT;
        if (x == paddle_within_lane(paddle, x) && !attack_threatens(game, paddle, x, margin))
            return x;
    }
    return paddle->object.position.x;
}

typedef struct SafeZoneCheck {
    const Game *game;
    const Attack *attack;
    bool found;
} SafeZoneCheck;

static void check_landing(const void *object, void *context)
{
    const Ball *ball = object;
    SafeZoneCheck *check = context;
    const Game *game = check->game;
    const Landing landing = forecast_landing(game, &ball->object);
    check->found |= !ball->held && landing.ticks <= game->rules.grace_time &&
                    abs(landing.x - check->attack->object.position.x) < game->paddle->width * UNIT;
}

/* An attack is parried there, so that nobody must choose between the last ball and a dodge. */
static bool paddle_had_to_be_there(const Game *game, const Attack *attack)
{
    const Pool *balls = &game->objects.pools[KIND_BALL];
    if (balls->live < 1 || balls->live > lanes_usual_balls(game))
        return false;
    SafeZoneCheck check = {game, attack, game->ticks - game->last_return <= game->rules.grace_time};
    pool_inspect(balls, check_landing, &check);
    return check.found;
}

static void update(void *object, void *context)
{
    Attack *attack = object;
    Game *game = context;
    if (attack->countdown <= 0 || !lane_at(game, attack->object.position.x)->input.unseen)
        attack->countdown--;
    if (attack->countdown < (SPECIES[attack->species].weapon == WEAPON_BEAM ? -AFTERGLOW : 0))
        pool_release(&game->objects.pools[KIND_ATTACK], attack);
}

static void collide(void *object, void *context)
{
    Attack *attack = object;
    Game *game = context;
    const Span place = object_span(&attack->object);
    if (attack->countdown != 0)
        return;
    Paddle *struck = paddle_touching(game, &attack->object);
    if (!struck) {
        game_report(game, EVENT_ATTACK_DODGED, place, COLOUR_BAD);
    } else if (paddle_had_to_be_there(game, attack)) {
        game_report(game, EVENT_ATTACK_PARRIED, place, COLOUR_GOOD);
        pool_release(&game->objects.pools[KIND_ATTACK], attack);
    } else {
        game_report(game, EVENT_PADDLE_HIT, place, HUE_RED);
        game->paddle = struck;
        paddle_damage(game, struck, game->rules.species[attack->species].attack_damage);
        combo_end(game, COMBO_STRUCK);
    }
}

static void draw_missile(const Attack *attack, const Drawing *drawing, Glyph glyph)
{
    const Vector target = attack->object.position;
    const Vector back = vector_between(target, attack->source);
    Object missile = attack->object;
    missile.position = (Vector){target.x + scaled(back.x, attack->countdown, FLIGHT_TIME),
                                target.y + scaled(back.y, attack->countdown, FLIGHT_TIME)};
    draw_sprite(drawing, (Sprite){SPRITE_MISSILE, &missile, COLOUR_BAD, .species = attack->species,
                                  .glyph = glyph});
}

static void draw(const void *object, void *context)
{
    static const Glyph MISSILES[] = {
        [WEAPON_STONE] = {.ascii = '@', .unicode = L'█'},
        [WEAPON_STING] = {.ascii = 'V', .unicode = L'▼'},
    };
    const Attack *attack = object;
    const Weapon weapon = SPECIES[attack->species].weapon;
    const bool near = attack->countdown <= FLIGHT_TIME;
    if (attack->countdown > 0)
        draw_sprite(context, (Sprite){SPRITE_WARNING, object, COLOUR_BAD, .faint = !near,
                                      .species = attack->species});
    if (near && weapon == WEAPON_BEAM)
        draw_sprite(context, (Sprite){SPRITE_BEAM, object, COLOUR_BAD,
                                      .faint = attack->countdown > 0, .species = attack->species});
    else if (near)
        draw_missile(attack, context, MISSILES[weapon]);
}

const KindInfo ATTACK_KIND = {sizeof(Attack), MAX_ATTACKS, update, collide, draw};
