/* What skill is worth in the campaign: points, pace, medals and bosses, by the real rules. */
#include "bench.h"
#include "support/trial.h"
#include "support/typist.h"

enum { SEEDS = 200, LEVELS = 30 };

/* Of one script on one level. The medians are of the games that it won. */
typedef struct Figures {
    int wins;
    int64_t points, seconds;
    int64_t last_fifth;          /* as a percentage of the level's time */
    int64_t medals[MEDAL_COUNT]; /* the percentage of all its games that won each */
} Figures;

static Figures measure(const LevelSet *campaign, int level_index, Entrant entrant,
                       Difficulty difficulty)
{
    int64_t points[SEEDS] = {0};
    int64_t seconds[SEEDS] = {0};
    int64_t last_fifths[SEEDS] = {0};
    Figures figures = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Trial trial =
            trial_play(campaign, player_new(seed, difficulty, level_index), entrant);
        if (!trial.won)
            continue;
        points[figures.wins] = trial.stats.points;
        seconds[figures.wins] = trial.ticks / TICKS_PER_SECOND;
        last_fifths[figures.wins++] = 100 * trial.last_fifth / trial.ticks;
        for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
            figures.medals[medal] += medals_hold(trial.medals, medal);
    }
    const int count = max_int(figures.wins, 1);
    figures.points = percentile(points, count, 50);
    figures.seconds = percentile(seconds, count, 50);
    figures.last_fifth = percentile(last_fifths, count, 50);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        figures.medals[medal] = 100 * figures.medals[medal] / SEEDS;
    return figures;
}

static bool has_boss(int level_index)
{
    return level_index % LEVELS_PER_WORLD == LEVELS_PER_WORLD - 1;
}

static void compare_points(const char *what, const Figures *better, const Figures *worse)
{
    int64_t percentages[LEVELS];
    int count = 0;
    for (int i = 0; i < LEVELS; i++) {
        if (better[i].wins > 0 && worse[i].wins > 0)
            percentages[count++] = 100 * better[i].points / worse[i].points;
    }
    print_spread(what, percentages, count);
}

static void print_pace(const Figures *amateur)
{
    int64_t seconds[LEVELS];
    int64_t last_fifths[LEVELS];
    int walls = 0;
    for (int i = 0; i < LEVELS; i++) {
        seconds[i] = amateur[i].seconds;
        if (!has_boss(i))
            last_fifths[walls++] = amateur[i].last_fifth;
    }
    print_spread("the amateur's seconds", seconds, LEVELS);
    print_spread("the percentage of them spent on the last fifth of the bricks", last_fifths,
                 walls);
}

static void print_medals(const Figures *amateur, Difficulty difficulty)
{
    static const char *const NAMES[MEDAL_COUNT] = {"time", "no ball lost", "the combo"};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        int64_t shares[LEVELS];
        for (int i = 0; i < LEVELS; i++)
            shares[i] = amateur[i].medals[medal];
        printf("on %s, the percentage of its games that win the medal for ",
               DIFFICULTIES[difficulty].name);
        if (medal != MEDAL_NO_LOSS) {
            print_spread(NAMES[medal], shares, LEVELS);
            continue;
        }
        print_spread(NAMES[medal], shares, LEVELS_PER_WORLD);
        print_spread("  and after the first world", shares + LEVELS_PER_WORLD,
                     LEVELS - LEVELS_PER_WORLD);
    }
}

/* Each game is one run through the ten levels, with the lives that are left. */
static void bench_first_world(const LevelSet *campaign)
{
    int wins = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Player player = player_new(seed, EASY, 0);
        for (; player.lives > 0 && player.level_index < LEVELS_PER_WORLD; player.level_index++)
            player = trial_play(campaign, player, ENTRANT_CLUMSY).player;
        wins += player.lives > 0;
    }
    printf("on easy, with twice the amateur's error: the first world cleared in %d of %d games\n",
           wins, SEEDS);
}

static void bench_normal(const LevelSet *campaign)
{
    static Figures figures[ENTRANT_CLUMSY][LEVELS];
    const Figures *amateur = figures[ENTRANT_AMATEUR];
    const Figures *follower = figures[ENTRANT_FOLLOWER];
    for (int i = 0; i < LEVELS; i++) {
        for (Entrant entrant = 0; entrant < ENTRANT_CLUMSY; entrant++)
            figures[entrant][i] = measure(campaign, i, entrant, NORMAL);
        printf(
            "  level %2d: the amateur makes %6d in %2d s, with medals in %2d%%, %3d%% and %2d%%; "
            "the follower %6d in %3d s\n",
            i + 1, (int)amateur[i].points, (int)amateur[i].seconds,
            (int)amateur[i].medals[MEDAL_TIME], (int)amateur[i].medals[MEDAL_NO_LOSS],
            (int)amateur[i].medals[MEDAL_COMBO], (int)follower[i].points, (int)follower[i].seconds);
        if (has_boss(i))
            printf("    wins of %d: follower %d, amateur on plain keys %d, amateur %d, "
                   "autopilot %d\n",
                   SEEDS, follower[i].wins, figures[ENTRANT_TYPIST][i].wins, amateur[i].wins,
                   figures[ENTRANT_AUTOPILOT][i].wins);
    }
    compare_points("the amateur's points, as a percentage of the follower's", amateur, follower);
    compare_points("  of its own when it does not aim", amateur, figures[ENTRANT_AIMLESS]);
    compare_points("  of its own on plain keys", amateur, figures[ENTRANT_TYPIST]);
    compare_points("the autopilot's, of the amateur's", figures[ENTRANT_AUTOPILOT], amateur);
    print_pace(amateur);
    print_medals(amateur, NORMAL);
}

void bench_balance(void)
{
    LevelSet campaign = opened("campaign");
    bench_normal(&campaign);
    bench_first_world(&campaign);
    for (Difficulty difficulty = EASY; difficulty <= HARD; difficulty += HARD - EASY) {
        Figures amateur[LEVELS];
        for (int i = 0; i < LEVELS; i++)
            amateur[i] = measure(&campaign, i, ENTRANT_AMATEUR, difficulty);
        print_medals(amateur, difficulty);
    }
    level_set_destroy(&campaign);
}
