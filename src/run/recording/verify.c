#include "run/recording/verify.h"

#include "levels/library.h"
#include "levels/pack/keywords.h"
#include "run/versus_round.h"

#include <string.h>

static Rules real_rules(const Category *category, const Player *player)
{
    return category->kind == GAME_OF_VERSUS ? versus_rules() : category_rules(category, player);
}

/*
 * The first recordings of edition 0 are older than the ascent, medals, worlds and the Hive's wide
 * sting. They show it by lacking the ascent's numbers.
 */
static bool is_early(const Recording *recording)
{
    const Category *category = &recording->heading.category;
    return category->edition == 0 && category->tier == 0 &&
           recording_rules(recording, 0).combo_for_deal == 0;
}

static bool has_real_rules(const Recording *recording, int chapter, Error *error)
{
    const Category *category = &recording->heading.category;
    Rules rules = recording_rules(recording, chapter);
    Rules real = real_rules(category, &recording->chapters[chapter].player);
    if (is_early(recording)) {
        real.combo_for_deal = real.middle_columns = real.tip_columns = 0;
        real.species[SPECIES_HIVE].attack_columns = 1;
    }
    const Line subject = line_format("the rules are not those of %s in edition %d",
                                     difficulty_name((int)category->difficulty), category->edition);
    return record_matches(rules_record(&rules, &(RuleTable){0}), &real, subject.text, error);
}

static bool has_real_level(const Recording *recording, int chapter, LevelSet *set, Error *error)
{
    const Player *player = &recording->chapters[chapter].player;
    const int lap = player->level_index / set->level_count;
    const Line subject = line_format("level %d is not that of %s", player->level_index + 1,
                                     recording->heading.table);
    if (player->lap != lap || (lap > 0 && !set->repeats && !player_is_climbing(player)))
        return error_at(error, 0, "%s: it is in the wrong lap", subject.text);
    Level real = set->format ? level_set_level_for(set, player) : versus_level();
    Level level = recording_level(recording, chapter);
    if (is_early(recording)) {
        real.par = real.combo = 0;
        memcpy(real.world, level.world, sizeof real.world);
    }
    const bool same = (levels_have_same_bricks(&level, &real) ||
                       error_at(error, 0, "%s: its bricks differ", subject.text)) &&
                      (strcmp(level.name, real.name) == 0 ||
                       error_at(error, 0, "%s: its name differs", subject.text)) &&
                      record_matches((Record){LEVEL_KEYWORDS, LEVEL_KEYWORD_COUNT, &level}, &real,
                                     subject.text, error);
    level_destroy(&level);
    level_destroy(&real);
    return same;
}

/* The seed, the tier, the kit and the open perks can be anything, except in a daily game. */
static Player real_start(const Category *category, const Player *claimed, const LevelSet *set)
{
    const uint64_t seed = set->daily ? seed_of_date(category->day) : claimed->seed;
    Player start = player_new(seed, category->difficulty, category->first_level - 1);
    if (category->kind == GAME_OF_ASCENT && !set->daily)
        start.climb = (Climb){.tier = category->tier,
                              .unlocked = claimed->climb.unlocked,
                              .kit = claimed->climb.kit,
                              .open = claimed->climb.open};
    start = run_first_player(set, start);
    start.lap = start.level_index / set->level_count;
    start.lives = real_rules(category, &start).lives;
    return start;
}

static bool has_real_start(const Recording *recording, const LevelSet *set, Error *error)
{
    RecordingHeading heading = recording->heading;
    Category *category = &heading.category;
    Player claimed = recording->chapters[0].player;
    if (claimed.resumed)
        return error_at(error, 0, "it begins in the middle of a game, so it cannot be checked");
    if (set->daily && !is_date(slice_of(category->day)))
        return error_at(error, 0, "a game of %s needs its day", category->pack);
    const Player start = real_start(category, &claimed, set);
    const Category real =
        set->format ? category_of(set, &start, category->day, category->assist) : VERSUS_CATEGORY;
    RecordingHeading real_heading = heading;
    memcpy(real_heading.title, set->title, sizeof set->title);
    real_heading.level_count = set->level_count;
    real_heading.repeats = set->repeats;
    const Line subject = line_format("it does not begin as a game of %s does", heading.table);
    return record_matches(category_record(category), &real, subject.text, error) &&
           record_matches(heading_record(&heading), &real_heading, subject.text, error) &&
           record_matches(player_record(&claimed), &start, subject.text, error);
}

/* Versus has no file of levels, and so its set has no format. */
static bool open_real_set(const Category *category, LevelSet *set, Error *error)
{
    if (category->kind == GAME_OF_VERSUS) {
        *set = versus_set();
        return true;
    }
    if (!library_open_edition(set, category->pack, category->edition, error))
        return false;
    set->daily |= category->kind == GAME_OF_ASCENT && category->day[0];
    return true;
}

bool recording_is_genuine(const Recording *recording, Error *error)
{
    const Category *category = &recording->heading.category;
    const Line label = category_label(category);
    if (slice_compare(slice_trim(slice_of(label.text)),
                      slice_trim(slice_of(recording->heading.table))) != 0)
        return error_at(error, 0, "its table is '%s', but it is a game of '%s'",
                        recording->heading.table, label.text);
    LevelSet set = {0};
    bool genuine = !category->built_in ||
                   (open_real_set(category, &set, error) && has_real_start(recording, &set, error));
    for (int i = 0; genuine && i < recording->chapter_count; i++) {
        genuine = has_real_rules(recording, i, error) &&
                  (!category->built_in || has_real_level(recording, i, &set, error));
        error->line = recording->chapters[i].first_line;
    }
    level_set_destroy(&set);
    return genuine;
}
