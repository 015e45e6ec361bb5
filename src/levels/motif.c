/*
 * A floor is a motif, repeated across the field and mirrored. The motif sorts its bricks into
 * layers, and colours, armour and explosives all follow the layers, which makes it look planned.
 */
#include "levels/motif.h"

#include "base/util.h"
#include "game/engine/random.h"
#include "game/setup/player.h"

#include <stdio.h>
#include <stdlib.h>

enum { EMPTY = -1, MOST_COLUMNS = 39, MOST_ROWS = 9, LAYERS = 6, HUES_IN_RAINBOW = 8 };

/* Each use of the seed has a random stream of its own. */
enum { FOR_MOTIFS = 1000, FOR_FLOORS = 2000 };

/* A brick's place in one copy of the motif. */
typedef struct Place {
    int across, half_width; /* from the copy's middle column, to either side */
    int down, height;
    uint64_t bits; /* at random, and the same for the whole floor */
} Place;

/* How far it is from the middle, in hundredths of the way to the side or to the top. */
static int outwards(Place place)
{
    return 100 * place.across / place.half_width;
}

static int upwards(Place place)
{
    return 100 * abs(2 * place.down - (place.height - 1)) / place.height;
}

/* Each motif gives a place's layer, from 0 at its heart, or EMPTY. */

static int diamonds(Place place)
{
    const int distance = outwards(place) * 9 / 10 + upwards(place);
    return distance <= 105 ? distance / 27 : EMPTY;
}

static int rings(Place place)
{
    const int distance =
        square_root(outwards(place) * outwards(place) * 4 / 5 + upwards(place) * upwards(place));
    return distance > 100 || (distance > 28 && distance < 48) ? EMPTY : distance / 25;
}

static int arches(Place place)
{
    const int inset = min_int(place.half_width - place.across, place.down);
    return inset > 2 || (place.down == 0 && inset == place.half_width - place.across) ? EMPTY
                                                                                      : 2 - inset;
}

static int chevrons(Place place)
{
    const int bend = (place.height - 4) * place.across / place.half_width;
    const int layer = (place.bits & 1 ? place.down : place.height - 1 - place.down) - bend;
    return layer >= 0 && layer < 4 ? layer : EMPTY;
}

static int pyramids(Place place)
{
    const int from_tip = place.bits & 1 ? place.down : place.height - 1 - place.down;
    const int reach = (from_tip + 1) * place.half_width / place.height;
    return place.across <= reach
               ? (place.height - 1 - from_tip + place.across * place.height / place.half_width) / 2
               : EMPTY;
}

static int towers(Place place)
{
    const int top = place.across * 2 <= place.half_width ? 0 : place.height / 3;
    const bool crenel = place.down == top && place.across % 2 == 1;
    const bool gate = place.across * 4 <= place.half_width && place.down >= place.height - 2;
    return place.down < top || crenel || gate ? EMPTY : abs(place.down - place.height / 2);
}

static int hourglasses(Place place)
{
    return outwards(place) <= upwards(place) + 25 ? upwards(place) * place.height / 200 : EMPTY;
}

static int lattice(Place place)
{
    const bool rising = (place.across + place.down) % 4 == 0;
    const bool falling = (place.across + 3 * place.down) % 4 == 0;
    if (rising || falling)
        return rising && falling ? 0 : 1;
    return place.down == 0 || place.down == place.height - 1 ? 2 : EMPTY;
}

static int banners(Place place)
{
    const int hem =
        place.height - 1 - (place.bits & 1 ? place.across : place.half_width - place.across) % 3;
    if (place.down > hem || (place.across == place.half_width && place.down > 0))
        return EMPTY;
    return abs(place.down - place.height / 2 + 1) + place.across / 2;
}

/* A solid head with two eyes, under which the horns and the legs are left to chance. */
static int masks(Place place)
{
    const int eye = (place.half_width + 1) / 2;
    const bool fringe = place.down == 0 || place.down >= place.height - 2;
    if (place.across == eye && place.down == 2)
        return 0;
    if (fringe)
        return (place.bits >> (place.down * 7 + place.across) % 64 & 1) || place.across == eye
                   ? 3
                   : EMPTY;
    return place.across == place.half_width && place.down != 3 ? EMPTY : 1 + (place.down > 2);
}

static const struct {
    const char *name;
    int (*layer)(Place place);
} MOTIFS[] = {
    {"Diamonds", diamonds},       {"Rings", rings},
    {"Arches", arches},           {"Chevrons", chevrons},
    {"Pyramids", pyramids},       {"Towers", towers},
    {"Hourglasses", hourglasses}, {"Lattice", lattice},
    {"Banners", banners},         {"Masks", masks},
};

static const char *const HUE_NAMES[HUES_IN_RAINBOW] = {"Ruby", "Amber",    "Golden", "Jade",
                                                       "Ice",  "Sapphire", "Violet", "Rose"};

typedef struct Plan {
    int columns, rows, top;
    int hits; /* that its bricks are armoured up to */
    int speed, luck, drifters;
    int ledges; /* pairs of walls under the motif */
    Species boss;
} Plan;

/* clang-format off */
static const Plan PLANS[ASCENT_FLOORS] = {
    {13, 6, 1, .hits =  40, .speed =  95, .luck = 10},
    {19, 7, 1, .hits =  75, .speed = 100, .luck = 13, .drifters = 1},
    {13, 2, 6, .hits =  15, .speed = 100, .luck = 10, .boss = SPECIES_WARDEN},
    {19, 8, 1, .hits = 160, .speed = 100, .luck = 7, .ledges = 1},
    {25, 8, 1, .hits = 240, .speed = 105, .luck = 5, .drifters = 2},
    {25, 3, 6, .hits =  80, .speed = 105, .luck = 7, .boss = SPECIES_HIVE},
    {39, 9, 1, .hits = 380, .speed = 110, .luck = 3, .drifters = 1, .ledges = 1},
    {39, 9, 1, .hits = 520, .speed = 115, .luck = 2, .drifters = 2, .ledges = 2},
    {25, 3, 6, .hits = 130, .speed = 115, .luck = 6, .drifters = 1, .boss = SPECIES_EYE},
};
/* clang-format on */

/* The left half of a floor, with its middle column. */
typedef struct Sketch {
    const Plan *plan;
    int half; /* its number of columns */
    int layers[MOST_ROWS][MOST_COLUMNS / 2 + 1];
    int counts[LAYERS]; /* of the bricks in each layer, in both halves */
} Sketch;

/* The motifs are used in the order of a random number drawn for each, so none comes twice. */
static int motif_for(uint64_t seed, int index)
{
    uint64_t lots[COUNT_OF(MOTIFS)];
    for (int i = 0; i < COUNT_OF(MOTIFS); i++)
        lots[i] = random_for(seed, FOR_MOTIFS + (uint64_t)i).state | 1;
    int best = 0;
    for (int round = 0; round <= index; round++) {
        lots[best] = round > 0 ? 0 : lots[best];
        for (int i = 0; i < COUNT_OF(MOTIFS); i++)
            best = lots[i] > lots[best] ? i : best;
    }
    return best;
}

static Sketch sketch_motif(const Plan *plan, int motif, Random *random)
{
    Sketch sketch = {plan, .half = plan->columns / 2 + 1};
    const int copies = random_between(random, 1 + plan->columns / 30, 2 + plan->columns / 18);
    const int period = (plan->columns + 1) / copies / 2 * 2;
    Place place = {.half_width = period / 2 - 1, .height = plan->rows, .bits = random_next(random)};
    for (place.down = 0; place.down < plan->rows; place.down++) {
        for (int column = 0; column < sketch.half; column++) {
            const int from_middle = sketch.half - 1 - column;
            place.across = abs((from_middle + copies % 2 * period / 2) % period - period / 2);
            const int layer = place.across > place.half_width ? EMPTY : MOTIFS[motif].layer(place);
            sketch.layers[place.down][column] = min_int(layer, LAYERS - 1);
            if (layer != EMPTY)
                sketch.counts[min_int(layer, LAYERS - 1)] += from_middle > 0 ? 2 : 1;
        }
    }
    return sketch;
}

/* Adds a hit to one layer after another, from the heart out, for as long as the plan has room. */
static void armour(const Sketch *sketch, int hits[LAYERS])
{
    enum { STRONGEST = 3 };
    int total = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        hits[layer] = 1;
        total += sketch->counts[layer];
    }
    for (int i = 0; i < LAYERS * (STRONGEST - 1); i++) {
        const int layer = i % LAYERS;
        if (total + sketch->counts[layer] / 2 < sketch->plan->hits) {
            hits[layer]++;
            total += sketch->counts[layer];
        }
    }
}

static void add_mirrored(Level *level, const Plan *plan, int column, int row, Brick brick)
{
    const int width = level->width / plan->columns;
    const int margin = (level->width - plan->columns * width + 1) / 2;
    const int mirrored = plan->columns - 1 - column;
    level_add(level, (Span){margin + column * width, plan->top + row, width}, brick);
    if (mirrored != column)
        level_add(level, (Span){margin + mirrored * width, plan->top + row, width}, brick);
}

static void add_bricks(Level *level, const Sketch *sketch, int hue, Random *random)
{
    static const Power GIFTS[] = {POWER_BALL, POWER_WIDE, POWER_SPLIT, POWER_LASER};
    int hits[LAYERS];
    armour(sketch, hits);
    const int hue_step = random_chance(random, 50) ? 1 : HUES_IN_RAINBOW - 1;
    const Power gift = GIFTS[random_between(random, 0, 3)];
    const int gift_column = random_between(random, 1, sketch->half - 2);
    bool given = false;
    int explosives = 0;
    /* From the bottom up, so that the gift is one of the first bricks within reach. */
    for (int row = sketch->plan->rows - 1; row >= 0; row--) {
        for (int column = 0; column < sketch->half; column++) {
            const int layer = sketch->layers[row][column];
            if (layer == EMPTY)
                continue;
            Brick brick = brick_with_hits(BRICK_PLAIN, hits[layer]);
            brick.colour = rainbow(hue + layer * hue_step);
            if (!given && column >= gift_column && column < sketch->half - 1) {
                brick = (Brick){HUE_WHITE, brick.points, .drop = (uint8_t)gift};
                given = true;
            } else if (layer == 0 && explosives < 2 && (row + column) % 2 == 0) {
                brick = brick_of_kind(BRICK_EXPLOSIVE);
                explosives++;
            }
            add_mirrored(level, sketch->plan, column, row, brick);
        }
    }
}

/* They stand apart from each other and from the motif, so they shut nothing in. */
static void add_ledges(Level *level, const Plan *plan, Random *random)
{
    const BrickKind kind = random_chance(random, 70) ? BRICK_WALL : BRICK_CHAOTIC;
    for (int i = 0, column = 0; i < plan->ledges; i++) {
        column += random_between(random, plan->columns / 8, plan->columns / 5);
        add_mirrored(level, plan, column, plan->rows + 1, brick_of_kind(kind));
    }
}

Level motif_level(uint64_t seed, int index)
{
    static const char *const BOSS_FLOORS[SPECIES_COUNT] = {
        [SPECIES_WARDEN] = "The Warden", [SPECIES_HIVE] = "The Hive", [SPECIES_EYE] = "The Eye"};
    static const char *const WORLDS[] = {"desert", "peaks", "void"};
    const Plan *plan = &PLANS[index];
    Random random = random_for(seed, FOR_FLOORS + (uint64_t)index);
    const int motif = motif_for(seed, index);
    const int hue = random_between(&random, 0, HUES_IN_RAINBOW - 1);

    Level level = level_blank();
    snprintf(level.world, sizeof level.world, "%s", WORLDS[index / 3]);
    level.speed = plan->speed;
    level.luck = plan->luck;
    level.drifters = plan->drifters;
    level.boss = plan->boss;
    if (plan->boss != SPECIES_NONE)
        snprintf(level.name, sizeof level.name, "%s", BOSS_FLOORS[plan->boss]);
    else
        snprintf(level.name, sizeof level.name, "%s %s", HUE_NAMES[hue], MOTIFS[motif].name);
    const Sketch sketch = sketch_motif(plan, motif, &random);
    add_bricks(&level, &sketch, hue, &random);
    add_ledges(&level, plan, &random);
    level_sort(&level);
    return level;
}
