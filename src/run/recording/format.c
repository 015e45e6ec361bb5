#include "run/recording/format.h"

#include "base/util.h"
#include "game/ascent/ascent.h"

#include <string.h>

#define MEMBER(type, name) offsetof(type, name), sizeof(((type *)NULL)->name)

enum { FAR = 2000000000 };

const Member INPUT_MEMBERS[] = {
    {"s", MEMBER(Input, steer), -FULL_STEER, FULL_STEER},
    {"p", MEMBER(Input, pointing), 0, 1},
    {"c", MEMBER(Input, column), 0, MAX_FIELD_WIDTH},
    {"f", MEMBER(Input, serve), 0, 1},
    {"h", MEMBER(Input, hold), 0, 1},
    {"l", MEMBER(Input, late_catch), 0, SECONDS(10)},
    {"r", MEMBER(Input, rows), 0, MOST_WAITING_ROWS},
    {"u", MEMBER(Input, unseen), 0, 1},
    {"z", MEMBER(Input, slowed), 0, 1},
    {"k", MEMBER(Input, choice), NO_CHOICE, DEAL_AGAIN},
};

const int INPUT_MEMBER_COUNT = COUNT_OF(INPUT_MEMBERS);

const Member PLAYER_MEMBERS[] = {
    {"stage", MEMBER(Player, level_index), 0, FAR},
    {"lap", MEMBER(Player, lap), 0, FAR},
    {"depth", MEMBER(Player, depth), 0, FAR},
    {"lives", MEMBER(Player, lives), 1, MAX_LIVES},
    {"resumed", MEMBER(Player, resumed), 0, 1},
    {"tier", MEMBER(Player, climb.tier), 0, TIER_COUNT},
    {"unlocked", MEMBER(Player, climb.unlocked), 0, ALL_UNLOCKED},
    {"deals", MEMBER(Player, climb.deals), 0, ASCENT_FLOORS},
    {"deals used", MEMBER(Player, climb.deals_used), 0, ASCENT_FLOORS},
    {"perk 1", MEMBER(Player, climb.taken[0]), 0, PERK_COUNT - 1},
    {"perk 2", MEMBER(Player, climb.taken[1]), 0, PERK_COUNT - 1},
    {"perk 3", MEMBER(Player, climb.taken[2]), 0, PERK_COUNT - 1},
    {"perk 4", MEMBER(Player, climb.taken[3]), 0, PERK_COUNT - 1},
    {"perk 5", MEMBER(Player, climb.taken[4]), 0, PERK_COUNT - 1},
    {"perk 6", MEMBER(Player, climb.taken[5]), 0, PERK_COUNT - 1},
    {"perk 7", MEMBER(Player, climb.taken[6]), 0, PERK_COUNT - 1},
    {"perk 8", MEMBER(Player, climb.taken[7]), 0, PERK_COUNT - 1},
};

const int PLAYER_MEMBER_COUNT = COUNT_OF(PLAYER_MEMBERS);

int member_get(const Member *member, const void *owner)
{
    const void *place = (const char *)owner + member->offset;
    return member->size == sizeof(bool) ? *(const bool *)place : *(const int *)place;
}

void member_set(const Member *member, void *owner, int value)
{
    void *place = (char *)owner + member->offset;
    if (member->size == sizeof(bool))
        *(bool *)place = value != 0;
    else
        *(int *)place = value;
}

static void mix(Random *sum, int64_t value)
{
    sum->state ^= (uint64_t)value;
    sum->state = random_next(sum);
}

static void mix_object(const void *state, void *sum)
{
    const Object *object = state;
    mix(sum, object->position.x);
    mix(sum, object->position.y);
    mix(sum, object->velocity.x);
    mix(sum, object->velocity.y);
    mix(sum, object->shape.half_size.x);
}

/* Empty pools and stopped timers add nothing, so new kinds and powers change no old checksum. */
uint32_t game_checksum(const Game *game)
{
    Random sum = game->random;
    mix(&sum, game->player.score);
    mix(&sum, game->player.lives);
    mix(&sum, game->bricks.target_count);
    mix(&sum, game->stats.hits);
    for (int power = 0; power < POWER_COUNT; power++) {
        if (game->timers[power] > 0)
            mix(&sum, (int64_t)game->timers[power] << 8 | power);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++)
        pool_inspect(&game->objects.pools[kind], mix_object, &sum);
    return (uint32_t)sum.state;
}
