/* The balance of the ascent, as the amateur plays it on normal. */
#include "game/ascent.h"
#include "bench.h"
#include "levels/floor.h"
#include "support/scripts.h"

#include <stdlib.h>

enum { SEEDS = 200 };

typedef struct Tally {
    int floors; /* cleared */
    int seconds;
    int lives_lost;
} Tally;

/* With a `dice`, the perk is chosen at random. */
static Player play_floor(Player player, Random *dice, bool immortal, Tally *tally)
{
    Level level = floor_make(player.seed, player.stage);
    Game *game = game_create(&level, player);
    script_play(SCRIPT_AMATEUR, game, immortal);
    while (ascent_is_choosing(game))
        ascent_choose(game,
                      dice ? random_between(dice, 1, CARDS) : ascent_best_choice(&game->player));
    tally->floors += game->phase == PHASE_CLEARED;
    tally->seconds += game->clock / TICKS_PER_SECOND;
    tally->lives_lost += game->stats.lives_lost;
    player = game->player;
    player.stage++;
    game_destroy(game);
    level_destroy(&level);
    return player;
}

static void bench_tier(int tier, int unlocked, bool at_random)
{
    int64_t minutes[SEEDS];
    int wins = 0;
    Tally floors[ASCENT_FLOORS] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Player player = ascent_player(seed, NORMAL, tier, unlocked);
        Random dice = {seed};
        int seconds = 0;
        while (player.lives > 0 && player.stage < ASCENT_FLOORS) {
            Tally *tally = &floors[player.stage];
            seconds -= tally->seconds;
            player = play_floor(player, at_random ? &dice : NULL, false, tally);
            seconds += tally->seconds;
        }
        if (player.lives > 0)
            minutes[wins++] = seconds;
    }
    printf("tier %d, %s perks, chosen %s: %d of %d won", tier, unlocked ? "all" : "the first",
           at_random ? "at random" : "well", wins, SEEDS);
    if (wins > 0)
        printf(
            ", in %.1f minutes at the median, %.1f to %.1f for nine in ten, %.1f to %.1f for all",
            percentile(minutes, wins, 50) / 60.0, percentile(minutes, wins, 5) / 60.0,
            percentile(minutes, wins, 95) / 60.0, percentile(minutes, wins, 0) / 60.0,
            percentile(minutes, wins, 100) / 60.0);
    printf("\n  seconds and lives lost on each floor:");
    for (int i = 0, tries = SEEDS; i < ASCENT_FLOORS && tries > 0; tries = floors[i++].floors)
        printf("  %d %.1f", floors[i].seconds / tries, (double)floors[i].lives_lost / tries);
    putchar('\n');
}

void bench_ascent(void)
{
    bench_tier(1, ALL_UNLOCKED, true);
    bench_tier(1, 0, true);
    bench_tier(1, 0, false);
    for (int tier = 1; tier <= TIER_COUNT; tier++)
        bench_tier(tier, ALL_UNLOCKED, false);
}

/* The middle three floors, with two perks drawn at random and then the one that is measured. */
static Tally play_with(uint64_t seed, Perk perk, int *lives_gained)
{
    enum { FIRST = 3, LAST = 5 };
    Player player = ascent_player(seed, NORMAL, 1, ALL_UNLOCKED);
    for (; player.stage < FIRST - 1; player.stage++)
        player.climb.taken[player.stage] = (int)ascent_deal(&player).cards[seed % CARDS];
    player.climb.taken[player.stage] = (int)perk;
    const Climb climb = player.climb;
    Tally tally = {0};
    for (player.stage = FIRST; player.stage <= LAST;) {
        const int lost = tally.lives_lost;
        player.lives = MAX_LIVES - 3;
        player.climb = climb;
        player = play_floor(player, NULL, false, &tally);
        *lives_gained += player.lives - (MAX_LIVES - 3) + tally.lives_lost - lost;
    }
    return tally;
}

void bench_perks(void)
{
    /* A life is counted as worth this many seconds, to say which perk did best on a seed. */
    enum { LIFE = 60 };
    static int costs[PERK_COUNT][SEEDS];
    int seconds[PERK_COUNT] = {0};
    int lives[PERK_COUNT] = {0};
    int best_on[PERK_COUNT] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Perk best = PERK_NONE;
        for (Perk perk = PERK_NONE; perk < PERK_COUNT; perk++) {
            if (PERKS[perk].kind == PERK_IS_FUSION)
                continue;
            int gained = 0;
            const Tally tally = play_with((uint64_t)seed, perk, &gained);
            seconds[perk] += tally.seconds;
            lives[perk] += gained - tally.lives_lost;
            costs[perk][seed] = tally.seconds + LIFE * (tally.lives_lost - gained);
            best = costs[perk][seed] < costs[best][seed] ? perk : best;
        }
        best_on[best]++;
    }
    printf("floors 4 to 6 with no third perk: %d s, and %+.2f lives\n", seconds[PERK_NONE] / SEEDS,
           (double)lives[PERK_NONE] / SEEDS);
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++) {
        if (PERKS[perk].kind != PERK_IS_FUSION)
            printf("  %-9s %+4d s, %+.2f lives, best on %2d of %d seeds\n", PERKS[perk].name,
                   (seconds[perk] - seconds[PERK_NONE]) / SEEDS,
                   (double)(lives[perk] - lives[PERK_NONE]) / SEEDS, best_on[perk], SEEDS);
    }
}
