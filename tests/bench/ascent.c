/* The balance of the ascent, as the amateur plays it on normal. */
#include "game/ascent/ascent.h"
#include "bench.h"
#include "levels/floor.h"
#include "support/scripts.h"

enum { SEEDS = 200 };

typedef struct Tally {
    int seconds;
    int lives; /* gained, less those lost */
    int64_t points;
} Tally;

/* With `dice`, the perk after it is chosen at random. */
static void play_floor(Player *player, Random *dice, Tally *tally)
{
    Level level = floor_make(player->seed, player->level_index);
    Game *game = game_create(&level, *player);
    script_play(SCRIPT_AMATEUR, game, false);
    while (ascent_is_choosing(game))
        ascent_choose(game, dice ? random_between(dice, 1, CARDS) : ascent_best_choice(game));
    tally->seconds += game->clock / TICKS_PER_SECOND;
    tally->lives += game->player.lives - player->lives;
    tally->points += game->player.score - player->score;
    *player = game->player;
    player->level_index++;
    game_destroy(game);
    level_destroy(&level);
}

static void bench_tier(int tier, int unlocked, bool at_random)
{
    int64_t seconds[SEEDS];
    int wins = 0;
    int within = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Player player = ascent_player(seed, NORMAL, tier, unlocked);
        Random dice = {seed};
        Tally tally = {0};
        while (player.lives > 0 && player.level_index < ASCENT_FLOORS)
            play_floor(&player, at_random ? &dice : NULL, &tally);
        if (player.lives == 0)
            continue;
        seconds[wins++] = tally.seconds;
        within += tally.seconds >= 10 * 60 && tally.seconds <= 20 * 60;
    }
    printf("tier %d, %s perks, chosen %s: %d of %d won", tier, unlocked ? "all" : "the first",
           at_random ? "at random" : "well", wins, SEEDS);
    if (wins > 0)
        printf(", in %.1f minutes at the median, from %.1f to %.1f; %d of them in 10 to 20",
               (double)percentile(seconds, wins, 50) / 60,
               (double)percentile(seconds, wins, 0) / 60,
               (double)percentile(seconds, wins, 100) / 60, within);
    putchar('\n');
}

/* The worst case for clearing: no perk, and lives that do not run out. */
static void bench_clearing(void)
{
    int cleared = 0;
    int slowest = 0;
    for (int i = 0; i < SEEDS * ASCENT_FLOORS; i++) {
        Player player = ascent_player((uint64_t)(i / ASCENT_FLOORS), NORMAL, 1, 0);
        player.level_index = i % ASCENT_FLOORS;
        Level level = floor_make(player.seed, player.level_index);
        Game *game = game_create(&level, player);
        script_play(SCRIPT_AUTOPILOT, game, true);
        cleared += game->phase == PHASE_CLEARED;
        slowest = max_int(slowest, game->clock / TICKS_PER_SECOND);
        game_destroy(game);
        level_destroy(&level);
    }
    printf("with no perk, the autopilot clears %d of %d floors, the slowest in %d s\n", cleared,
           SEEDS * ASCENT_FLOORS, slowest);
}

void bench_ascent(void)
{
    bench_tier(1, 0, true);
    bench_tier(1, 0, false);
    bench_tier(1, ALL_UNLOCKED, true);
    for (int tier = 1; tier <= TIER_COUNT; tier++)
        bench_tier(tier, ALL_UNLOCKED, false);
    bench_clearing();
}

/* Floors 4 to 6, with two perks drawn at random and then the one that is measured. */
static Tally play_with(uint64_t seed, Perk perk)
{
    enum { FIRST = 3, LAST = 5, LIVES = 6 };
    Player player = ascent_player(seed, NORMAL, 1, ALL_UNLOCKED);
    const Rules rules = rules_of(&player);
    for (; player.level_index < FIRST - 1; player.level_index++)
        player.climb.taken[player.level_index] =
            (int)ascent_deal(&player, &rules).cards[seed % CARDS];
    if (perk_rank(&player.climb, perk) < PERKS[perk].most_rank)
        player.climb.taken[player.level_index] = (int)perk;
    const Climb climb = player.climb;
    Tally tally = {0};
    for (player.level_index = FIRST; player.level_index <= LAST;) {
        player.lives = LIVES;
        player.climb = climb;
        play_floor(&player, NULL, &tally);
    }
    return tally;
}

/* To say which perk did best on a seed, a life counts as a minute. */
static int cost_of(Tally tally)
{
    return tally.seconds - 60 * tally.lives;
}

void bench_perks(void)
{
    Tally sums[PERK_COUNT] = {0};
    int best_on[PERK_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Tally tallies[PERK_COUNT] = {0};
        Perk best = PERK_NONE;
        for (Perk perk = PERK_NONE; perk < PERK_COUNT; perk++) {
            if (PERKS[perk].kind == PERK_IS_FUSION)
                continue;
            const Tally tally = tallies[perk] = play_with(seed, perk);
            sums[perk].seconds += tally.seconds;
            sums[perk].lives += tally.lives;
            sums[perk].points += tally.points;
            best = cost_of(tally) < cost_of(tallies[best]) ? perk : best;
        }
        best_on[best]++;
    }
    const Tally none = sums[PERK_NONE];
    printf("floors 4 to 6 with no third perk: %d s, %+.2f lives, %d points\n", none.seconds / SEEDS,
           (double)none.lives / SEEDS, (int)(none.points / SEEDS));
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++) {
        const Tally sum = sums[perk];
        if (PERKS[perk].kind != PERK_IS_FUSION)
            printf("  %-9s %+4d s, %+.2f lives, %+4d%% points, best on %2d of %d seeds\n",
                   PERKS[perk].name, (sum.seconds - none.seconds) / SEEDS,
                   (double)(sum.lives - none.lives) / SEEDS,
                   (int)(100 * (sum.points - none.points) / none.points), best_on[perk], SEEDS);
    }
}
