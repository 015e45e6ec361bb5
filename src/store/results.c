#include "store/results.h"

#include <stdlib.h>

static const char *fate_name(int fate)
{
    static const char *const NAMES[FATE_COUNT + 1] = {"lost", "cleared", "won"};
    return NAMES[fate];
}

static bool read_old_label(void *result, Slice label)
{
    category_read_old_label(&((LevelResult *)result)->category, label);
    return true;
}

/* A line of version 2 has the KEY, the category and the FIGURES. Version 1 has the OLD_KEY. */
static const Attribute KEY[] = {
    {"game", MEMBER(LevelResult, game)},
    {"level", MEMBER(LevelResult, level), RANGE(0, INT_MAX)},
};

static const Attribute OLD_KEY[] = {
    {"label", .read = read_old_label},
    {"difficulty", .choice = difficulty_name, MEMBER(LevelResult, category.difficulty)},
    {"level", MEMBER(LevelResult, level), RANGE(0, INT_MAX)},
    {"game", MEMBER(LevelResult, game)},
};

/* The line ends in a word, so that one that was cut short cannot pass for whole. */
static const Attribute FIGURES[] = {
    {"points", MEMBER(LevelResult, points), RANGE(0, INT_MAX)},
    {"ticks", MEMBER(LevelResult, ticks), RANGE(0, INT_MAX)},
    {"bricks", MEMBER(LevelResult, bricks), RANGE(0, INT_MAX)},
    {"balls lost", MEMBER(LevelResult, balls_lost), RANGE(0, INT_MAX)},
    {"combo", MEMBER(LevelResult, combo), RANGE(0, INT_MAX)},
    {"medals", MEMBER(LevelResult, medals), RANGE(0, ALL_MEDALS)},
    {"fate", .choice = fate_name, MEMBER(LevelResult, fate)},
};

static bool read_result(Slice line, LevelResult *result)
{
    Slice rest = line;
    if (record_take_columns(RECORD(KEY, result), &rest) &&
        record_take_columns(category_record(&result->category), &rest))
        return record_take_columns(RECORD(FIGURES, result), &rest);
    *result = (LevelResult){.category.first_level = 1};
    const bool valid = record_take_columns(RECORD(OLD_KEY, result), &line) &&
                       record_take_columns(RECORD(FIGURES, result), &line);
    result->game = 0; /* all games with one seed had the same number, so it is no id */
    return valid;
}

static bool is_result(Slice line)
{
    return read_result(line, &(LevelResult){0});
}

static const Journal JOURNAL = {"results", 2, .key_columns = 2, .is_entry = is_result};

static bool take_line(Slice line, void *context)
{
    Results *results = context;
    LevelResult result = {0};
    if (!read_result(line, &result))
        return false;
    results->list = make_room(results->list, results->count, sizeof result);
    results->list[results->count++] = result;
    return true;
}

Results results_load(Profile *profile)
{
    Results results = {0};
    profile_read_journal(profile, &JOURNAL, take_line, &results);
    return results;
}

/* Whether the two are of the same levels, played with the same difficulty and help. */
static bool are_alike(Category a, const Category *b)
{
    a.first_level = b->first_level;
    a.edition = b->edition;
    a.old_scoring = b->old_scoring;
    return categories_compare(&a, b) == 0;
}

/* Release 2.0 may have stored the result already, if it saved the game at the end of that level. */
static bool is_same(const LevelResult *stored, const LevelResult *result)
{
    if (stored->game != 0)
        return stored->game == result->game && stored->level == result->level;
    return stored->level == result->level && stored->ticks == result->ticks &&
           stored->points == result->points && are_alike(stored->category, &result->category);
}

Results results_load_others(Profile *profile, const LevelResult *result)
{
    Results results = results_load(profile);
    int kept = 0;
    for (int i = 0; i < results.count; i++) {
        if (!is_same(&results.list[i], result))
            results.list[kept++] = results.list[i];
    }
    results.count = kept;
    return results;
}

bool results_add(Profile *profile, LevelResult result)
{
    const Results results = results_load(profile);
    bool in_old_line = false;
    for (int i = 0; i < results.count; i++)
        in_old_line |= results.list[i].game == 0 && is_same(&results.list[i], &result);
    free(results.list);
    char line[JOURNAL_LINE_SIZE] = "";
    record_add_columns(RECORD(KEY, &result), line, sizeof line);
    record_add_columns(category_record(&result.category), line, sizeof line);
    record_add_columns(RECORD(FIGURES, &result), line, sizeof line);
    return in_old_line || profile_append(profile, &JOURNAL, line);
}

Best results_best(Results results, const Category *category, int level)
{
    Best best = {0};
    for (int i = 0; i < results.count; i++) {
        const LevelResult *result = &results.list[i];
        if (result->level != level || result->fate == FATE_LOST ||
            !are_alike(result->category, category))
            continue;
        best.medals |= result->medals;
        if (result->category.edition != category->edition)
            continue;
        const bool first = best.clears++ == 0;
        best.points = max_int(best.points, result->points);
        best.combo = max_int(best.combo, result->combo);
        best.ticks = first ? result->ticks : min_int(best.ticks, result->ticks);
        best.balls_lost = first ? result->balls_lost : min_int(best.balls_lost, result->balls_lost);
    }
    return best;
}

static void add_to(Totals *totals, const LevelResult *result)
{
    totals->levels_cleared += result->fate != FATE_LOST;
    totals->games_lost += result->fate == FATE_LOST;
    totals->games_won += result->fate == FATE_WON;
    totals->flawless += result->fate != FATE_LOST && result->balls_lost == 0;
    totals->medals += medals_count(result->medals);
    totals->best_combo = max_int(totals->best_combo, result->combo);
    totals->best_points = max_int(totals->best_points, result->points);
    totals->ticks += result->ticks;
    totals->bricks += result->bricks;
    totals->balls_lost += result->balls_lost;
    totals->points += result->points;
}

Totals results_total(Results results)
{
    Totals totals = {0};
    for (int i = 0, in_a_row = 0; i < results.count; i++) {
        const int before = totals.flawless;
        add_to(&totals, &results.list[i]);
        in_a_row = totals.flawless > before ? in_a_row + 1 : 0;
        totals.longest_flawless = max_int(totals.longest_flawless, in_a_row);
    }
    return totals;
}

/* A game that release 2.0 began has no id in its earlier results, so each level's latest counts. */
Totals results_total_of_game(Results earlier, const LevelResult *last)
{
    Totals totals = {0};
    add_to(&totals, last);
    for (int i = earlier.count - 1, next = last->level; i >= 0 && next > last->category.first_level;
         i--) {
        const LevelResult *result = &earlier.list[i];
        const bool of_game = result->game == last->game ||
                             (result->game == 0 && are_alike(result->category, &last->category));
        if (of_game && result->level == next - 1 && result->fate != FATE_LOST) {
            add_to(&totals, result);
            next--;
        }
    }
    return totals;
}
