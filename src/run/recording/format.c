#include "run/recording/format.h"

#include "base/util.h"
#include "game/ascent/deal.h"

#include <limits.h>

static const Attribute HEADING[] = {
    {"table", MEMBER(RecordingHeading, table)},
    {"title", MEMBER(RecordingHeading, title)},
    {"levels", MEMBER(RecordingHeading, level_count), RANGE(1, INT_MAX)},
    {"repeat", .choice = no_or_yes, MEMBER(RecordingHeading, repeats)},
    {"script", MEMBER(RecordingHeading, script)},
};

Record heading_record(RecordingHeading *heading)
{
    return RECORD(HEADING, heading);
}

const Attribute INPUTS[] = {
    {"s", MEMBER(Input, steer), RANGE(-FULL_STEER, FULL_STEER)},
    {"p", MEMBER(Input, pointing), RANGE(0, 1)},
    {"c", MEMBER(Input, column), RANGE(0, MAX_FIELD_WIDTH)},
    {"f", MEMBER(Input, serve), RANGE(0, 1)},
    {"h", MEMBER(Input, hold), RANGE(0, 1)},
    {"l", MEMBER(Input, late_catch), RANGE(0, SECONDS(10))},
    {"r", MEMBER(Input, rows), RANGE(0, MOST_WAITING_ROWS)},
    {"u", MEMBER(Input, unseen), RANGE(0, 1)},
    {"z", MEMBER(Input, slowed), RANGE(0, 1)},
    {"k", MEMBER(Input, choice), RANGE(NO_CHOICE, LAST_CHOICE)},
    {"n", MEMBER(Input, lanes), RANGE(0, MAX_LANES)},
    {"b", MEMBER(Input, played_by), RANGE(0, BY_SHARED_KEYS)},
};

const int INPUT_COUNT = COUNT_OF(INPUTS);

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
