/* How soon the screens of a large club appear. Its files are made here, with no games played. */
#include "bench.h"
#include "club/records/days.h"
#include "club/records/news.h"
#include "levels/library.h"
#include "support/sandbox.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { PLAYERS = 4000, TIMES = 100000, PACKS = 1000, LEVELS_EACH = 5, PLAYS_EACH = 30, RUNS = 7 };

/* From the top of the home screen, Up four times is More games, and then Up thrice the packs. */
#define TO_PACKS "wwww\r|www|\r"

typedef struct Maker {
    PlayerId players[PLAYERS];
    int player_count;
    Random random;
    Micros time;
} Maker;

/* As board_put() would, but without its look at the other entries. */
static void put(Maker *maker, const char *kind, uint64_t board, BoardEntry entry, const char *text)
{
    Path path;
    path_format(&path, "club/tables-1/%s-%" PRIu64 "/%" PRIu64 "-%" PRIu64 "-%" PRId64, kind, board,
                entry.id, entry.value, maker->time++);
    int file = open(path.text, O_WRONLY | O_CREAT, 0600);
    if (file < 0 && file_make_folders(path.text))
        file = open(path.text, O_WRONLY | O_CREAT, 0600);
    file_catch_up(file, &(size_t){0}, slice_of(text));
    close(file);
}

static void put_players(Maker *maker)
{
    file_make_folders("club/");
    FILE *names = or_out_of_memory(fopen("club/names", "w"));
    fputs("breakout names 1\n", names);
    for (int i = 0; i < maker->player_count; i++) {
        KeyHash key;
        snprintf(key.text, sizeof key.text, KEY_PREFIX "%043d", i);
        maker->players[i] = key_id(&key);
        fprintf(names, "%s\tplayer %d\n", key.text, i);
    }
    fclose(names);
}

static void put_entries(Maker *maker, const char *kind, uint64_t board, int count, int most_value)
{
    const int first = random_between(&maker->random, 0, maker->player_count - 1);
    for (int i = 0; i < count; i++) {
        const int value = random_between(&maker->random, most_value / 2, most_value);
        put(maker, kind, board,
            (BoardEntry){maker->players[(first + i) % maker->player_count], (uint64_t)value, 0},
            "");
    }
}

static void put_track(Maker *maker, uint64_t id, const char *pack, int level, int count)
{
    const Line text = line_format("breakout track 1\npack: %s\nlevel: %d\ntitle: Level %d\n"
                                  "difficulty: normal\nedition: 1\n",
                                  pack, level, level);
    put_entries(maker, "times", id, count, SECONDS(600));
    put(maker, "tracks", 0, (BoardEntry){id, maker->players[1], 0}, text.text);
    put(maker, "player", maker->players[0], (BoardEntry){id, 1, 0}, "");
}

static void put_pack(Maker *maker, int number, int times_each)
{
    const Line name = line_format("pack-%d", number);
    const Line levels = line_format("breakout pack 1\nlevel: %d\n|royg|\n", number);
    const Line text =
        line_format("breakout published 1\nname: %s\ntitle: Pack %d\nlevels: 1\n[pack]\n%s",
                    name.text, number, levels.text);
    const uint64_t id = hash_of_text(slice_of(levels.text));
    for (int level = 1; level <= LEVELS_EACH; level++)
        put_track(maker, id + (uint64_t)level, name.text, level, times_each);
    put(maker, "packs", 0, (BoardEntry){id, maker->players[number + 1], 0}, text.text);
    put(maker, "cleared", 0, (BoardEntry){id, maker->players[1], 0}, "");
    put_entries(maker, "played", id, PLAYS_EACH, 0);
    put_entries(maker, "liked", id, number % PLAYS_EACH, 0);
}

/* A third of the games are in one table, and the rest are spread over the packs. */
static void put_scores_and_matches(Maker *maker, int count, int packs)
{
    FILE *scores = or_out_of_memory(fopen("club/scores", "w"));
    FILE *ladder = or_out_of_memory(fopen("club/ladder", "w"));
    const Line today = date_today();
    for (int i = count - 1; i >= 0; i--) {
        const int player = random_between(&maker->random, 0, maker->player_count - 1);
        const Line name = line_format("player %d", player);
        fprintf(scores, "%d\t%s (scoring 3)\tnormal\t1\t3\t%-32s %" PRIu64 " %" PRIu64 " 0\t%s\n",
                random_between(&maker->random, 1, 900000),
                i % 3 == 0 ? DEFAULT_PACK : line_format("pack-%d", i % packs).text, name.text,
                random_next(&maker->random), maker->players[player], today.text);
        fprintf(ladder, "%s\tplayer %d\t%s\n", name.text,
                (player + 1 + i % 50) % maker->player_count, today.text);
    }
    fclose(scores);
    fclose(ladder);
}

/* Everyone has raced the first 15 levels, and has played the whole week and the day before it. */
static void make_club(int share)
{
    enum { CROWDED_LEVELS = 15 };
    static Maker maker;
    maker = (Maker){.player_count = PLAYERS / share, .time = clock_wall_time() - MILLIS(60000)};
    shell("rm -rf club");
    put_players(&maker);
    put_scores_and_matches(&maker, TIMES / share, PACKS / share);
    for (int i = 0; i < PACKS / share; i++)
        put_pack(&maker, i, (TIMES - CROWDED_LEVELS * PLAYERS) / PACKS / LEVELS_EACH);
    LevelSet set = library_built_in(DEFAULT_PACK);
    for (int i = 0; i < CROWDED_LEVELS; i++) {
        RaceStart start = race_start(&set, i, NORMAL);
        const uint64_t id = track_of(&set, 0, &start).id;
        put_track(&maker, id, DEFAULT_PACK, i + 1, maker.player_count);
        put(&maker, "losses", maker.players[0], (BoardEntry){.id = id}, "");
        level_destroy(&start.level);
    }
    level_set_destroy(&set);
    const Day monday = challenge_today() - day_of_week(challenge_today());
    for (Day day = monday - 1; day < monday + WEEK_DAYS; day++) {
        put_entries(&maker, "day", (uint64_t)day, maker.player_count, 900000);
        put(&maker, "days", 0, (BoardEntry){.id = (uint64_t)day}, "");
    }
}

static void await(Rig *rig, const char *text)
{
    for (const Micros deadline = clock_now() + MILLIS(20000); !rig_shows(rig, text);
         rig_pump(rig)) {
        if (clock_now() > deadline) {
            printf("'%s' never showed:\n%s", text, rig->screen);
            exit(EXIT_FAILURE);
        }
    }
}

/* From the start, or with keys from the last of them, until the text shows. */
static void measure(const char *what, const char *arguments, const char *keys, const char *shown)
{
    int64_t millis[RUNS];
    int64_t work[RUNS];
    for (int i = 0; i < RUNS; i++) {
        shell("rm -rf club/tables-1/visits-*");
        int64_t used = 0;
        Micros start = clock_now();
        Rig *rig = rig_start(
            (RigSetup){0},
            line_format("exec breakout --club=club --name='player 0' %s", arguments).text);
        for (Slice rest = slice_of(keys); rest.length > 0;) {
            rig_pump_for(rig, MILLIS(500));
            start = clock_now();
            used = process_figure(rig->pid, "schedstat", "");
            const Slice part = slice_take_until(&rest, '|');
            rig_type(rig, line_format("%.*s", QUOTED(part)).text);
        }
        await(rig, shown);
        millis[i] = (clock_now() - start) / MILLIS(1);
        work[i] = (process_figure(rig->pid, "schedstat", "") - used) / 1000000;
        rig_stop(rig);
    }
    printf("  %-50s %3d ms at the median, %3d at worst; %3d ms of CPU\n", what,
           (int)percentile(millis, RUNS, 50), (int)percentile(millis, RUNS, 100),
           (int)percentile(work, RUNS, 50));
}

/* The others are stopped once they are in, so that they cost nothing. */
static void measure_idle_lobby(int others)
{
    enum { SECONDS_IDLE = 20, MOST_OTHERS = 100 };
    Rig *crowd[MOST_OTHERS];
    for (int i = 0; i < others; i++) {
        crowd[i] = rig_start((RigSetup){0}, "exec breakout --club=club --watch");
        await(crowd[i], "THE CLUB");
        kill(crowd[i]->pid, SIGSTOP);
    }
    Rig *rig = rig_start((RigSetup){0}, "exec breakout --club=club --watch");
    await(rig, "THE CLUB");
    rig_pump_for(rig, MILLIS(3000));
    const int64_t before = process_figure(rig->pid, "schedstat", "");
    rig_pump_for(rig, SECONDS_IDLE * MILLIS(1000));
    printf("  an idle lobby with %d others in: %.3f%% of a core\n", others,
           (double)(process_figure(rig->pid, "schedstat", "") - before) / SECONDS_IDLE / 1e7);
    rig_stop(rig);
    for (int i = 0; i < others; i++) {
        kill(crowd[i]->pid, SIGCONT);
        rig_stop(crowd[i]);
    }
}

void bench_records(void)
{
    for (int share = 1; share <= 10; share *= 10) {
        make_club(share);
        printf("%d players, %d each of best times, scores and matches, %d packs, and 8 days of "
               "challenges by everyone\n",
               PLAYERS / share, TIMES / share, PACKS / share);
        measure("the home screen with all its news, from the start", "", "", "took your record");
        measure("a race, with the scripts' times", "--race=amateur", "", "Beat amateur");
        measure("its table", "--race=amateur", "\t", "RIVALS");
        measure("the challenge's day and week", "challenge", "\t", "Streak");
        measure("the newest packs", "", TO_PACKS, "published by");
        measure("the most played packs", "", TO_PACKS "|/", "MOST PLAYED");
        measure("the list of tables", "--watch", "t", "played today");
        measure("the week's table", "--watch", "t|s|\r", "enter player");
        measure("the largest table of scores", "--watch", "t|d|\r", "every game");
        measure("a player's page", "--watch", "t|p", "Best results");
        measure_idle_lobby(0);
        measure_idle_lobby(100 / share);
        const Micros start = clock_now();
        shell("breakout --club=club --records >/dev/null");
        printf("  --records, in ms: %d\n", (int)((clock_now() - start) / MILLIS(1)));
    }
    shell("rm -rf club");
}
