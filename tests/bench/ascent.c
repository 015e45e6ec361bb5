/* The balance of the ascent, on normal and by the real rules. */
#include "bench.h"
#include "bots/script.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "game/bricks/damage.h"
#include "support/typist.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum { SEEDS = 200, FEW_SEEDS = 50, LONGEST_FLOOR = SECONDS(30 * 60), HIGHEST_FLOOR = 40 };

typedef enum Hands { BY_SCRIPT, BY_MOUSE, BY_KEYS } Hands;

typedef struct Setup {
    const char *name;
    ScriptKind script;
    Hands hands;
    int tier, kit;
    bool newcomer, at_random, no_perks, climbs_on;
} Setup;

typedef struct Summary {
    int wins;
    int64_t lengths[SEEDS], scores[SEEDS]; /* of each win, the first in seconds */
    int64_t floors[SEEDS];                 /* that each ascent cleared */
    int64_t seconds[SEEDS * ASCENT_FLOORS];
    int floors_timed;
    int feats[FEAT_COUNT]; /* the ascents that did each */
    int balls_lost, walls_spent;
    int in_wins[PERK_COUNT]; /* held at the summit, or fused into what was */
    int led[PERK_COUNT];     /* the wins in which it earned most on the last floor */
} Summary;

static int random_choice(const Game *game, Random *dice)
{
    const Player *player = &game->player;
    if (player->climb.choosing == CHOOSING_DOOR)
        return TAKE_DOOR + random_between(dice, 0, ascent_door_count(player) - 1);
    const Deal deal = ascent_deal(player);
    const int card = random_between(dice, 0, deal.count - 1);
    if (!climb_must_swap_for(&player->climb, deal.cards[card]))
        return TAKE_CARD + card;
    return SWAP_CARD + card * SLOTS + random_between(dice, 0, climb_slot_count(&player->climb) - 1);
}

static void choose(const Setup *setup, Game *game, Bot *bot, Random *dice)
{
    while (ascent_is_choosing(game)) {
        const Choosing step = game->player.climb.choosing;
        ascent_choose(game, step == CHOOSING_AT_SUMMIT ? (setup->climbs_on ? CLIMB_ON : RETIRE)
                            : setup->at_random         ? random_choice(game, dice)
                            : setup->no_perks ? (step == CHOOSING_PERK ? SKIP_DEAL : TAKE_DOOR)
                                              : bot_input(bot, game).choice);
    }
}

static void play_floor(const Setup *setup, Game *game, Bot *bot, Summary *summary)
{
    Typist typist =
        typist_new(USUAL_SKILL, game->random.state,
                   setup->hands == BY_KEYS ? HABIT_TAPS : HABIT_MOUSE, USUAL_ROUND_TRIP);
    while (!game_finished(game) && game->clock < LONGEST_FLOOR) {
        game_tick(game,
                  setup->hands == BY_SCRIPT ? bot_input(bot, game) : typist_input(&typist, game));
        const bool *happened = game->events.happened;
        summary->walls_spent += happened[EVENT_WALL_SPENT];
        summary->balls_lost += happened[EVENT_LIFE_LOST] && !happened[EVENT_WALL_SPENT];
    }
    if (game->phase == PHASE_CLEARED && game->player.level_index < ASCENT_FLOORS)
        summary->seconds[summary->floors_timed++] = game->clock / TICKS_PER_SECOND;
}

static void note_build(const Game *game, Summary *summary)
{
    bool used[PERK_COUNT] = {0};
    int leader = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Perk perk = game->ascent.build.slots[slot].perk;
        used[perk] = true;
        for (int part = 0; part < 2 && perk_is_fusion(perk); part++)
            used[perk_named(PERKS[perk].parts[part])] = true;
        leader = game->ascent.earned[slot] > game->ascent.earned[leader] ? slot : leader;
    }
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++)
        summary->in_wins[perk] += used[perk];
    summary->led[game->ascent.build.slots[leader].perk]++;
}

static void climb(const Setup *setup, uint64_t seed, Summary *summary)
{
    Player player = player_new(seed, NORMAL, 0);
    player.edition = LATEST_EDITION;
    player.climb = (Climb){.tier = max_int(setup->tier, 1),
                           .kit = setup->kit,
                           .open = setup->newcomer ? 0 : ALL_FEATS};
    player = ascent_set_out(player);
    if (setup->no_perks)
        player.climb.slots[0] = (Held){0};
    Random dice = {seed};
    int ticks = 0;
    for (bool on = true; on; player.level_index++) {
        player.lap = player.level_index / ASCENT_FLOORS;
        Level level = floor_make(&player);
        Game *game = game_create(&level, player);
        Bot bot = bot_new(setup->script, game);
        play_floor(setup, game, &bot, summary);
        ticks += game->clock;
        if (game->player.climb.choosing == CHOOSING_AT_SUMMIT) {
            summary->lengths[summary->wins++] = ticks / TICKS_PER_SECOND;
            note_build(game, summary);
        }
        choose(setup, game, &bot, &dice);
        player = game->player;
        on = game->phase == PHASE_CLEARED && player.climb.choosing != RETIRED &&
             player.climb.floors < HIGHEST_FLOOR;
        game_destroy(game);
        level_destroy(&level);
    }
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++)
        summary->feats[feat] += feat_is_among(feats_done(player.climb.feats), feat);
    summary->floors[seed] = player.climb.floors;
    if (player.climb.floors >= ASCENT_FLOORS)
        summary->scores[summary->wins - 1] = player.score;
}

static const Summary *measure(Setup setup)
{
    static Summary summary;
    memset(&summary, 0, sizeof summary);
    const int seeds = setup.kit > 0 || setup.tier > 1 ? FEW_SEEDS : SEEDS;
    for (int seed = 0; seed < seeds; seed++)
        climb(&setup, (uint64_t)seed, &summary);
    printf("%s: %d of %d won; %d floors at the median; %.1f balls and %.1f walls lost in each",
           setup.name, summary.wins, seeds, (int)percentile(summary.floors, seeds, 50),
           (double)summary.balls_lost / seeds, (double)summary.walls_spent / seeds);
    if (summary.wins > 0)
        printf("; a floor takes %d s and a win %.1f minutes at the median (%.1f to %.1f)",
               (int)percentile(summary.seconds, summary.floors_timed, 50),
               (double)percentile(summary.lengths, summary.wins, 50) / 60,
               (double)percentile(summary.lengths, summary.wins, 0) / 60,
               (double)percentile(summary.lengths, summary.wins, 100) / 60);
    putchar('\n');
    return &summary;
}

static void print_builds(const Summary *summary)
{
    int leaders = 0;
    Perk commonest = NO_PERK;
    printf("  the perk that earned most on the last floor:");
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++) {
        leaders += summary->led[perk] > 0;
        commonest = summary->in_wins[perk] > summary->in_wins[commonest] ? perk : commonest;
        if (summary->led[perk] > 2)
            printf(" %s %d,", PERKS[perk].name, summary->led[perk]);
    }
    printf(" of %d different ones\n  the commonest perk is %s, in %d of the wins; in none:",
           leaders, PERKS[commonest].name, summary->in_wins[commonest]);
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++) {
        if (summary->in_wins[perk] == 0)
            printf(" %s", PERKS[perk].name);
    }
    putchar('\n');
}

static void print_feats(const Summary *summary)
{
    printf("  the ascents that do each feat:");
    for (Feat feat = FEAT_NONE + 1; feat < FEAT_COUNT; feat++)
        printf(" %s %d%s", FEATS[feat].name, summary->feats[feat],
               feat + 1 < FEAT_COUNT ? "," : "\n");
}

static void print_climb(Summary summary)
{
    const int64_t median = percentile(summary.scores, summary.wins, 50);
    /* Two of 200 ascents are the best in a hundred, so this is the second best. */
    const int64_t best = summary.scores[max_int(summary.wins - (SEEDS + 99) / 100, 0)];
    printf("  climbing on, the median win scores %" PRId64 " and the best in a hundred %" PRId64
           ", %.1f times as much; the highest floor is %d\n",
           median, best, (double)best / (double)median,
           (int)percentile(summary.floors, SEEDS, 100));
}

/* Each brick of a full field is a step for a streak, and every fourth step calls a bolt. */
static void bench_triggers(void)
{
    static const char *const HELD[SLOTS] = {"arsonist", "dynamo", "ledger", "relay", "abacus"};
    Player player = {.edition = LATEST_EDITION, .lives = 1, .climb.tier = 1};
    for (int slot = 0; slot < SLOTS; slot++)
        player.climb.slots[slot] = (Held){perk_named(HELD[slot]), .rank = MOST_RANK};
    Level level = level_blank();
    for (int i = 0; i < STANDARD_WIDTH * 18; i++)
        level_add(&level, (Span){i % STANDARD_WIDTH, i / STANDARD_WIDTH, 1},
                  brick_of_kind(BRICK_PLAIN));
    Game *game = game_create(&level, player);
    const clock_t start = clock();
    lightning_strike_bricks(game, 1000);
    game_tick(game, (Input){0});
    printf("%d bricks paid through five perks in one tick take %.1f ms\n", game->stats.bricks,
           1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    game_destroy(game);
    level_destroy(&level);
}

/* The first tier and the first kit, with every perk open unless it says otherwise. */
void bench_ascent(void)
{
    bench_triggers();
    const Summary *well = measure((Setup){"amateur", SCRIPT_AMATEUR, .climbs_on = true});
    print_builds(well);
    print_climb(*well);
    measure((Setup){"amateur choosing at random", SCRIPT_AMATEUR, .at_random = true});
    measure((Setup){"amateur with no perk", SCRIPT_AMATEUR, .no_perks = true});
    print_feats(
        measure((Setup){"amateur with the first perks only", SCRIPT_AMATEUR, .newcomer = true}));
    measure((Setup){"amateur with a mouse over 150 ms", SCRIPT_AMATEUR, .hands = BY_MOUSE});
    measure((Setup){"amateur on plain keys over 150 ms", SCRIPT_AMATEUR, .hands = BY_KEYS});
    measure((Setup){"follower", .script = SCRIPT_FOLLOWER});
    print_builds(measure((Setup){"autopilot", .script = SCRIPT_AUTOPILOT}));
}

void bench_kits(void)
{
    for (int kit = 1; kit < KIT_COUNT; kit++)
        measure((Setup){line_format("amateur as the %s", KITS[kit].name).text, SCRIPT_AMATEUR,
                        .kit = kit});
    for (int tier = 2; tier <= TIER_COUNT; tier++)
        measure(
            (Setup){line_format("amateur in tier %d", tier).text, SCRIPT_AMATEUR, .tier = tier});
    measure((Setup){"autopilot in the last tier", SCRIPT_AUTOPILOT, .tier = TIER_COUNT});
}
