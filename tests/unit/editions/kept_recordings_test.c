/*
 * Release 2.0 made the recordings in tests/samples/edition-0, and release 3.0 those in edition-1.
 * A failure here means that players' recordings have been broken. Mend the rules: never change a
 * sample or a result.
 */
#include "game/ascent/deal.h"
#include "game/ascent_0/ascent.h"
#include "game/objects/enemy.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>

#define SAMPLES "\"$SOURCE/tests/samples\""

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

TEST(no_released_sample_has_changed)
{
    const Result check = shell("cd " SAMPLES " && sha256sum --check --quiet --strict SHA256SUMS");
    ck_assert_msg(check.status == 0, "%.1500s", check.out.text);
}
END_TEST

TEST_EACH(every_file_of_an_edition_has_a_checksum_and_every_recording_is_played, LATEST_EDITION + 1)
{
    const Result unlisted = shell("cd " SAMPLES "; for file in edition-%d/*; do "
                                  "grep -q \" $file$\" SHA256SUMS || echo $file; done",
                                  _i);
    ck_assert_str_eq(unlisted.out.text, "");
    int played = 0;
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++)
        played += RECORDINGS[i].edition == _i;
    const Result found = shell("ls " SAMPLES "/edition-%d | grep -c '^[^.]*[.]recording$'", _i);
    ck_assert_int_eq(strtol(found.out.text, NULL, 10), played);
}
END_TEST
