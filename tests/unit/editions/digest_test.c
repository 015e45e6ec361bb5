/*
 * The levels, rules and deals of each released edition, which its saved games go on in. Each digest
 * was computed by that release's own code. If one differs, put the change in a new edition.
 */
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "game/ascent_0/ascent.h"
#include "levels/library.h"
#include "support/test.h"

#include <inttypes.h>

static Level built_in_level(const char *pack, int edition, uint64_t seed, int index)
{
    LevelSet set;
    Error error;
    ck_assert_msg(library_open_edition(&set, pack, edition, &error), "%s", error.cause);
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
    digest += (uint64_t)level.finale; /* which is 0 in edition 0 */
    for (int i = 0; i < level.brick_count; i++) {
        const Placement *at = &level.bricks[i];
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
    int edition, levels, seeds;
    uint64_t digest;
} PACKS[] = {
    {"campaign", 0, 30, 1, 0x7A6D12D3D579890FU},
    {"classic", 0, 2, 1, 0x7E0B1D121D3884C0U},
    {"endless", 0, 1, 1, 0x5062E8303D72779EU},
    {"daily", 0, 1, 1, 0x6B3DD5380D06902BU},
    {"ascent", 0, ASCENT_FLOORS, 100, 0x382E7D5FD5F27DFBU},
    {"campaign", 1, 30, 1, 0xDDF2643E09195683U},
    {"daily", 1, 1, 1, 0x6B3DD5380D06902BU},
    {"endless", 1, 1, 1, 0x5062E8303D72779EU},
};

TEST_EACH(the_built_in_levels_and_floors_stay_the_same, COUNT_OF(PACKS))
{
    uint64_t digest = 0;
    for (int seed = 0; seed < PACKS[_i].seeds; seed++) {
        for (int index = 0; index < PACKS[_i].levels; index++)
            mix(&digest, level_digest(built_in_level(PACKS[_i].pack, PACKS[_i].edition,
                                                     (uint64_t)seed, index)));
    }
    ASSERT_DIGEST(digest, PACKS[_i].digest);
}
END_TEST

TEST(the_rules_tiers_and_perks_of_edition_0_stay_the_same)
{
    uint64_t digest = 0;
    for (Difficulty difficulty = EASY; difficulty <= HARD; difficulty++) {
        for (int tier = 0; tier <= TIER_COUNT; tier++) {
            const Player player = {.difficulty = difficulty, .climb.tier = tier};
            mix(&digest, rules_digest(rules_of(&player)));
        }
    }
    for (OldPerk perk = NO_OLD_PERK + 1; perk <= OLD_HARVEST; perk++) {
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

TEST(the_deals_of_edition_0_stay_the_same)
{
    uint64_t digest = 0;
    for (int seed = 0; seed < 100; seed++) {
        Player player = {(uint64_t)seed, .climb = {.tier = 1, .unlocked = seed % 4}};
        for (; player.level_index < ASCENT_FLOORS - 1; player.level_index++) {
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

TEST(the_floors_of_edition_1_stay_the_same)
{
    uint64_t digest = 0;
    for (int seed = 0; seed < 60; seed++) {
        Player player = {
            (uint64_t)seed, .edition = 1,
            .climb = {.tier = 1 + seed % TIER_COUNT, .kit = seed / TIER_COUNT % KIT_COUNT}};
        for (; player.level_index < 2 * ASCENT_FLOORS; player.level_index++) {
            player.climb.door = (seed + player.level_index) % DOORS;
            mix(&digest, level_digest(floor_make(&player)));
            mix(&digest, (uint64_t)floor_target(&player));
            mix(&digest, floor_reward(&player));
            mix(&digest, (uint64_t)floor_handicaps(&player, player.level_index));
        }
    }
    ASSERT_DIGEST(digest, 0x591FD6FE7F217B2DU);
}
END_TEST

TEST(the_rules_kits_and_perks_of_edition_1_stay_the_same)
{
    uint64_t digest = 0;
    for (Difficulty difficulty = EASY; difficulty <= HARD; difficulty++)
        mix(&digest, rules_digest(rules_for(1, difficulty)));
    for (Perk perk = NO_PERK; perk <= perk_named("circus"); perk++) {
        const Player player = {
            .edition = 1,
            NORMAL,
            .climb = {.tier = 1, .kit = perk % KIT_COUNT, .slots = {{perk, 1, 0}}}};
        mix(&digest, rules_digest(rules_of(&player)));
        const PerkInfo *info = &PERKS[perk];
        const Condition mistake = MISTAKES[info->mistake].when;
        const int numbers[] = {info->bonus.multiplier, info->bonus.points, info->bonus.percent,
                               info->every, info->strength};
        const unsigned choices[] = {info->per,  info->step.on, info->step.any, info->step.none,
                                    mistake.on, mistake.any,   mistake.none,   info->only,
                                    info->act,  info->feat};
        mix_all(&digest, numbers, COUNT_OF(numbers));
        for (int i = 0; i < COUNT_OF(choices); i++)
            mix(&digest, choices[i]);
    }
    ASSERT_DIGEST(digest, 0x7216CF4082AEED5AU);
}
END_TEST

TEST(the_deals_of_edition_1_stay_the_same)
{
    uint64_t digest = 0;
    for (int seed = 0; seed < 60; seed++) {
        Player player = ascent_set_out((Player){(uint64_t)seed, .edition = 1,
                                                .climb = {.tier = 1 + seed % TIER_COUNT,
                                                          .kit = seed / TIER_COUNT % KIT_COUNT,
                                                          .open = seed % 5 ? ALL_FEATS : 0}});
        for (; player.level_index < ASCENT_FLOORS; player.level_index++) {
            ascent_reward(&player, 0);
            const Deal deal = ascent_deal(&player);
            mix_all(&digest, deal.cards, deal.count);
            climb_take(&player.climb, deal.cards[0], player.level_index % 3);
        }
    }
    ASSERT_DIGEST(digest, 0xB0176DF377CE0BDEU);
}
END_TEST
