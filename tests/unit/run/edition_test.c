/*
 * Edition 0 is the game as release 2.0 played it. That release's own code made every file in
 * tests/samples/edition-0 and every result stated here, so a failure means that players' recordings
 * or saved games have been broken. Mend the rules: never change a sample or a result.
 *
 * The recordings in tests/samples/edition-1 were made by "breakout --simulate --record", with the
 * script, difficulty, level and seed that each states. They may be made again only until that
 * edition is released. In the ascents, the cards were chosen so that every perk is used.
 */
#include "game/ascent/deal.h"
#include "game/ascent_0/ascent.h"
#include "game/objects/enemy.h"
#include "levels/library.h"
#include "run/autosave.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>

#define SAMPLES "\"$SOURCE/tests/samples\""
#define SAVES ".local/state/breakout/saves"

/* The last of each that edition 0 has. Later editions add theirs after these. */
#define LAST_PERK OLD_HARVEST
#define LAST_POWER POWER_RANDOM
#define LAST_BRICK_KIND BRICK_GAP
#define LAST_BOSS SPECIES_EYE
#define LAST_EVENT EVENT_GAME_OVER
enum { LAST_TIER = 6, PHASES = 3, FLOORS = 9 };

/* Those named after a built-in pack or versus are real games of it. The others are contrived. */
static const struct {
    int edition;
    const char *name;
    int64_t points;
} RECORDINGS[] = {
    {0, "ascent-from-floor-6", 96094},
    {0, "ascent-resumed", 94300},
    {0, "ascent-tier-1", 498989},
    {0, "ascent-tier-2", 256620},
    {0, "ascent-tier-3", 84936},
    {0, "ascent-tier-4", 132985},
    {0, "ascent-tier-5", 61500},
    {0, "ascent-tier-6", 475672},
    {0, "ascent-today", 479806},
    {0, "campaign", 972450},
    {0, "campaign-hard", 189501},
    {0, "campaign-practice", 34160},
    {0, "campaign-resumed", 79392},
    {0, "capsules", 83120},
    {0, "classic", 66930},
    {0, "classic-slow", 16064},
    {0, "classic-slowed-midway", 1287},
    {0, "daily", 408500},
    {0, "endless", 906320},
    {0, "endless-resumed", 34800},
    {0, "ghosts", 5920},
    {0, "low-growth", 6880},
    {0, "perks-drill", 90700},
    {0, "perks-harvest", 168886},
    {0, "perks-mortar", 240400},
    {0, "perks-spring", 121700},
    {0, "perks-tempest", 148976},
    {0, "sealed", 0},
    {0, "sealed-boss", 0},
    {0, "versus", 51500},
    {0, "versus-distant", 152800},
    {0, "volley", 109200},

    {1, "campaign", 5243532},
    {1, "campaign-easy", 382896},
    {1, "campaign-follower", 12300},
    {1, "campaign-hard", 710258},
    {1, "endless", 994450},
    {1, "sealed", 8600},
    {1, "together", 743115},
    {1, "ascent-wanderer", 151720106},
    {1, "ascent-shark", 46554662},
    {1, "ascent-painter", 60546376},
    {1, "ascent-sapper", 58789919},
    {1, "ascent-acrobat", 46665650},
    {1, "ascent-monk", 35007301},
    {1, "ascent-seed-607", 59559648},
    {1, "ascent-seed-701", 33591610},
    {1, "ascent-seed-804", 39401410},
};

static Playback playback;
static Run run;

static void open_recording(int index)
{
    const char *name = RECORDINGS[index].name;
    Path file;
    path_format(&file, "tests/samples/edition-%d/%s.recording", RECORDINGS[index].edition, name);
    Bytes text;
    Error error;
    playback_destroy(&playback);
    ck_assert_msg(file_read(source_file(file.text).text, 1, &text, &error) &&
                      recording_read(&playback.recording, text, &error),
                  "%s:%d: %s", name, error.line, error.cause);
    playback_begin(&playback, 0);
}

TEST_EACH(a_recording_replays_to_the_same_points, COUNT_OF(RECORDINGS))
{
    open_recording(_i);
    ck_assert_msg(playback_finish(&playback), "%s:%d: %s", RECORDINGS[_i].name, playback.error.line,
                  playback.error.cause);
    ck_assert_int_eq(playback.run.game->player.score, RECORDINGS[_i].points);
}
END_TEST

/* A game that was taken up from a snapshot begins in a level that no pack has. */
TEST_EACH(a_recording_is_genuine_unless_it_begins_in_mid_game, COUNT_OF(RECORDINGS))
{
    const char *name = RECORDINGS[_i].name;
    open_recording(_i);
    Error error = {0};
    const bool genuine = recording_is_genuine(&playback.recording, &error);
    ck_assert_msg(genuine == !strstr(name, "resumed"), "%s: %s", name, error.cause);
}
END_TEST

/* What happens in the recordings. */
typedef struct Seen {
    bool events[EVENT_KIND_COUNT];
    bool perks[OLD_PERK_COUNT]; /* it has acted, or was held if it only changes numbers */
    bool earners[PERK_COUNT], kits[KIT_COUNT], handicaps[HANDICAP_COUNT], climbed_on;
    bool powers[POWER_COUNT];
    bool bricks[BRICK_KIND_COUNT];
    bool attacks[SPECIES_COUNT][PHASES], kills[SPECIES_COUNT];
    bool tiers[LAST_TIER + 1], difficulties[DIFFICULTY_COUNT];
    bool drifter_killed, rescue_lightning, rescue_gift, late_catch, rows_received, dealt_again;
    bool mouse, keys, slowed, practice, resumed;
    const Ball *waiting; /* for a late catch, in the tick before */
} Seen;

static void see_event(Seen *seen, const Game *game, const Event *event)
{
    seen->events[event->kind] = true;
    if (event->kind == EVENT_PERK_ACTED)
        seen->perks[event->perk] = true;
    if (event->kind == EVENT_CAPSULE_CAUGHT)
        seen->powers[event->power] = true;
    if (event->kind == EVENT_ATTACK_ANNOUNCED && game->boss)
        seen->attacks[game->boss->species][game->boss->phase] = true;
    if (event->kind == EVENT_LEVEL_CLEARED) {
        seen->kills[game->level.boss] = true;
        for (OldPerk perk = NO_OLD_PERK + 1; perk <= LAST_PERK; perk++)
            seen->perks[perk] |=
                !OLD_PERKS[perk].react && old_perk_rank(&game->player.climb, perk) > 0;
    }
    seen->drifter_killed |= event->kind == EVENT_ENEMY_KILLED && event->points > 0;
    seen->rescue_lightning |= event->kind == EVENT_LIGHTNING && event->unearned;
    seen->rescue_gift |= event->kind == EVENT_CAPSULE_CAUGHT && event->unearned;
    seen->late_catch |= event->kind == EVENT_BALL_RETURNED && event->ball == seen->waiting;
    seen->practice |= event->kind == EVENT_LIFE_LOST && game->rules.unlimited_balls;
}

static void see_tick(Seen *seen, const Game *game)
{
    for (int i = 0; i < game->events.count; i++)
        see_event(seen, game, &game->events.list[i]);
    const Ball *lowest = ball_lowest(game);
    seen->waiting = lowest && lowest->waited > 1 && game->input.late_catch > 1 ? lowest : NULL;
    seen->tiers[game->player.climb.tier] = true;
    for (int slot = 0; slot < SLOTS; slot++)
        seen->earners[game->ascent.build.slots[slot].perk] |= game->ascent.earned[slot] > 0;
    for (Handicap handicap = 0; handicap < HANDICAP_COUNT; handicap++)
        seen->handicaps[handicap] |= handicap_is_among(game->ascent.build.handicaps, handicap);
    seen->kits[game->player.climb.kit] |= game->ascent.on;
    seen->climbed_on |= game->player.climb.floors > FLOORS;
    seen->difficulties[game->player.difficulty] = true;
    seen->dealt_again |= game->player.climb.rerolls_used > 0;
    seen->resumed |= game->player.resumed;
    seen->rows_received |= game->versus.waiting > 0;
    seen->mouse |= game->input.pointing;
    seen->keys |= game->input.steer != 0;
    seen->slowed |= game->input.slowed;
}

static Seen watch_all_recordings(int edition)
{
    Seen seen = {0};
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++) {
        if (RECORDINGS[i].edition != edition)
            continue;
        open_recording(i);
        for (int chapter = 0; chapter < playback.recording.chapter_count; chapter++) {
            Level level = recording_level(&playback.recording, chapter);
            for (int brick = 0; brick < level.brick_count; brick++)
                seen.bricks[level.bricks[brick].brick.kind] = true;
            level_destroy(&level);
        }
        while (run_has_input(&playback.run)) {
            run_tick(&playback.run);
            see_tick(&seen, playback.run.game);
        }
    }
    return seen;
}

static void assert_all(const char *what, const bool *seen, int first, int last)
{
    for (int i = first; i <= last; i++)
        ck_assert_msg(seen[i], "no recording has %s %d", what, i);
}

static void assert_every_boss_and_difficulty(const Seen *seen)
{
    assert_all("difficulty", seen->difficulties, EASY, HARD);
    assert_all("the death of boss", seen->kills, SPECIES_WARDEN, LAST_BOSS);
    for (Species boss = SPECIES_WARDEN; boss <= LAST_BOSS; boss++)
        assert_all("a boss's attack in phase", seen->attacks[boss], 0, PHASES - 1);
}

TEST(between_them_the_recordings_use_all_that_edition_1_adds)
{
    const Seen seen = watch_all_recordings(1);
    assert_all("event", seen.events, EVENT_BANK_SHOT, EVENT_WALL_SPENT);
    assert_all("points from perk", seen.earners, NO_PERK + 1, PERK_COUNT - 1);
    assert_all("kit", seen.kits, 0, KIT_COUNT - 1);
    assert_all("handicap", seen.handicaps, 0, HANDICAP_COUNT - 1);
    assert_all("tier", seen.tiers, 0, LAST_TIER);
    ck_assert(seen.climbed_on);
    ck_assert(seen.events[EVENT_PASS] && seen.events[EVENT_THUNDER]);
    assert_every_boss_and_difficulty(&seen);
    ck_assert(seen.bricks[BRICK_SHIELD] && seen.events[EVENT_PADDLE_HIT]);
    ck_assert(seen.events[EVENT_ROWS_DESCENDED] && seen.rescue_lightning);
}
END_TEST

TEST(between_them_the_recordings_use_the_whole_of_edition_0)
{
    const Seen seen = watch_all_recordings(0);
    assert_all("event", seen.events, 0, LAST_EVENT);
    assert_all("perk", seen.perks, NO_OLD_PERK + 1, LAST_PERK);
    assert_all("capsule", seen.powers, POWER_NONE + 1, LAST_POWER);
    assert_all("brick kind", seen.bricks, 0, LAST_BRICK_KIND);
    assert_all("tier", seen.tiers, 0, LAST_TIER);
    assert_every_boss_and_difficulty(&seen);
    ck_assert(seen.drifter_killed && seen.rescue_lightning && seen.rescue_gift);
    ck_assert(seen.late_catch && seen.rows_received && seen.dealt_again);
    ck_assert(seen.mouse && seen.keys && seen.slowed && seen.practice && seen.resumed);
}
END_TEST

/* The levels, rules and deals of edition 0, which a saved game goes on in. */

static Level built_in_level(const char *pack, uint64_t seed, int index)
{
    LevelSet set;
    Error error;
    ck_assert_msg(library_open_edition(&set, pack, 0, &error), "%s", error.cause);
    set.seed = seed;
    const Level level = level_set_level(&set, index % set.level_count);
    level_set_destroy(&set);
    return level;
}

static void mix(uint64_t *digest, uint64_t value)
{
    *digest = (*digest ^ value) * 1099511628211U;
}

static void mix_all(uint64_t *digest, const int *values, int count)
{
    for (int i = 0; i < count; i++)
        mix(digest, (uint64_t)values[i]);
}

/* It leaves out the scenery, which no rule reads, and destroys the level. */
static uint64_t level_digest(Level level)
{
    uint64_t digest = slice_hash(slice_of(level.name));
    const int settings[] = {level.width,   level.height,   level.speed,     level.luck,
                            level.swarm,   level.drifters, (int)level.boss, level.boss_wounds,
                            level.descent, level.par,      level.combo};
    mix_all(&digest, settings, COUNT_OF(settings));
    for (const Placement *at = level.bricks; at && at < level.bricks + level.brick_count; at++) {
        const Brick *brick = &at->brick;
        const int traits[] = {
            at->span.column, at->span.row,  at->span.width, brick->kind,
            brick->armour,   brick->points, brick->drop,    (int)brick->colour - (int)HUE_RED};
        mix_all(&digest, traits, COUNT_OF(traits));
    }
    level_destroy(&level);
    return digest;
}

/* Numbers that are 0 add nothing and the order does not count, so new numbers leave it as it is. */
static uint64_t rules_digest(Rules rules)
{
    uint64_t digest = 0;
    RuleTable table;
    rules_record(&rules, &table);
    for (const Attribute *number = table.numbers; number < table.numbers + table.count; number++)
        digest += slice_hash(slice_of(number->name)) * (uint64_t)attribute_number(number, &rules);
    return digest;
}

#define ASSERT_DIGEST(digest, kept)                                                                \
    ck_assert_msg((digest) == (kept), "the digest is 0x%016" PRIX64, (digest))

static const struct {
    const char *pack;
    int levels, seeds;
    uint64_t digest;
} PACKS[] = {
    {"campaign", 30, 1, 0x7A6D12D3D579890FU},     {"classic", 2, 1, 0x7E0B1D121D3884C0U},
    {"endless", 1, 1, 0x5062E8303D72779EU},       {"daily", 1, 1, 0x6B3DD5380D06902BU},
    {"ascent", FLOORS, 100, 0x382E7D5FD5F27DFBU},
};

TEST_EACH(the_built_in_levels_and_floors_stay_the_same, COUNT_OF(PACKS))
{
    uint64_t digest = 0;
    for (int seed = 0; seed < PACKS[_i].seeds; seed++) {
        for (int index = 0; index < PACKS[_i].levels; index++)
            mix(&digest, level_digest(built_in_level(PACKS[_i].pack, (uint64_t)seed, index)));
    }
    ASSERT_DIGEST(digest, PACKS[_i].digest);
}
END_TEST

TEST(the_rules_of_each_difficulty_tier_and_perk_stay_the_same)
{
    uint64_t digest = 0;
    for (Difficulty difficulty = EASY; difficulty <= HARD; difficulty++) {
        for (int tier = 0; tier <= LAST_TIER; tier++) {
            const Player player = {.difficulty = difficulty, .climb.tier = tier};
            mix(&digest, rules_digest(rules_of(&player)));
        }
    }
    for (OldPerk perk = NO_OLD_PERK + 1; perk <= LAST_PERK; perk++) {
        const OldPerkInfo *info = &OLD_PERKS[perk];
        const Player player = {.difficulty = NORMAL,
                               .climb = {.tier = 1,
                                         .taken = {(int)perk, info->most_rank > 1 ? (int)perk : 0,
                                                   (int)info->parts[0], (int)info->parts[1]}}};
        mix(&digest, rules_digest(rules_of(&player)));
    }
    ASSERT_DIGEST(digest, 0xB28F87A522AE30D5U);
}
END_TEST

TEST(the_deals_stay_the_same)
{
    uint64_t digest = 0;
    for (int seed = 0; seed < 100; seed++) {
        Player player = {(uint64_t)seed, .climb = {.tier = 1, .unlocked = seed % 4}};
        for (; player.level_index < FLOORS - 1; player.level_index++) {
            player.climb.rerolls_used = player.level_index * (seed % 3) / 4;
            const Rules rules = rules_of(&player);
            const OldDeal deal = old_ascent_deal(&player, &rules);
            for (int card = 0; card < 3; card++)
                mix(&digest, deal.cards[card]);
            player.climb.taken[player.level_index] = (int)deal.cards[0];
        }
    }
    ASSERT_DIGEST(digest, 0x514A7A9F77A51FC4U);
}
END_TEST

/* Saved games. */

/* Follows the lowest ball with the mouse. It is here so that no change to a script can alter it. */
static Input follow_ball(void *context, Run *followed)
{
    (void)context;
    const Game *game = followed->game;
    const Ball *ball = ball_lowest(game);
    return (Input){.pointing = ball != NULL,
                   .column =
                       ball ? column_at(ball->object.position.x) + game->ticks / 97 % 7 - 3 : 0,
                   .serve = true,
                   .choice = game->player.climb.rerolls > 0 ? REROLL : 2};
}

/* Where each stands after half an hour, or at its end. */
static const struct {
    const char *name;
    const char *results[2]; /* from its recording, and from its snapshot alone */
} SAVED_GAMES[] = {
    {"between-floors",
     {"level 9, 6 lives, 788450 points, 4abbbbfc", "level 9, 6 lives, 788450 points, 4abbbbfc"}},
    {"classic",
     {"level 14, 3 lives, 197400 points, 495588b0", "level 13, 3 lives, 193390 points, 15064a41"}},
    {"daily-killed",
     {"level 1, 0 lives, 6356350 points, b3e8d43c", "level 1, 0 lives, 8222240 points, e28d41f6"}},
    {"endless",
     {"level 1, 0 lives, 7239600 points, 37c58b1a", "level 1, 9 lives, 11040400 points, db7bc4ad"}},
    {"mid-ascent",
     {"level 9, 6 lives, 507114 points, f376f832", "level 9, 2 lives, 544061 points, 02659cb8"}},
    {"mid-boss",
     {"level 30, 2 lives, 253448 points, 365f68ba", "level 30, 1 lives, 247416 points, cb1f49c1"}},
    {"mid-campaign",
     {"level 19, 5 lives, 261344 points, 9c55183b", "level 18, 5 lives, 241520 points, 0149f514"}},
    {"pack-file",
     {"level 23, 3 lives, 117500 points, ae53200a", "level 23, 3 lives, 116200 points, e33f130a"}},
    {"resumed",
     {"level 17, 5 lives, 241920 points, 68213543", "level 18, 5 lives, 239520 points, e96f945c"}},
};

TEST_EACH(a_saved_game_goes_on_to_the_same_result, 2 * COUNT_OF(SAVED_GAMES))
{
    const char *name = SAVED_GAMES[_i / 2].name;
    const bool snapshot_alone = _i % 2;
    shell("mkdir -p " SAVES "; cat " SAMPLES "/edition-0/%s.save >" SAVES "/a-1", name);
    if (!snapshot_alone)
        shell("cat " SAMPLES "/edition-0/%s.save.recording >" SAVES "/a-1.recording", name);
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG, .name = "Ann"});
    Autosave autosave;
    run.source.take_input = follow_ball;
    ck_assert(autosave_continue(&autosave, &run, profile, "a-1"));
    ck_assert_msg(profile->warning_count == 0, "%s", profile->warnings[0].error.cause);
    for (int tick = 0; tick < SECONDS(30 * 60) && !run_is_over(&run); tick++) {
        if (run.game->phase == PHASE_CLEARED && !ascent_is_choosing(run.game))
            run_next_level(&run);
        run_tick(&run);
    }
    const Player *player = &run.game->player;
    const Line result =
        line_format("level %d, %d lives, %" PRId64 " points, %08" PRIx32, player->level_index + 1,
                    player->lives, player->score, game_checksum(run.game));
    ck_assert_str_eq(result.text, SAVED_GAMES[_i / 2].results[snapshot_alone]);
    profile_close(profile);
}
END_TEST

/* The files themselves. */

TEST(no_released_sample_has_changed)
{
    const Result check = shell("cd " SAMPLES " && sha256sum --check --quiet --strict SHA256SUMS");
    ck_assert_msg(check.status == 0, "%.1500s", check.out.text);
}
END_TEST

TEST(every_file_of_edition_0_has_a_checksum_and_is_played)
{
    int played = 2 * COUNT_OF(SAVED_GAMES);
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++)
        played += RECORDINGS[i].edition == 0;
    ck_assert_int_eq(strtol(shell("ls " SAMPLES "/edition-0 | wc -l").out.text, NULL, 10), played);
    ck_assert_int_eq(
        strtol(shell("grep -c ' edition-0/' " SAMPLES "/SHA256SUMS").out.text, NULL, 10), played);
}
END_TEST
