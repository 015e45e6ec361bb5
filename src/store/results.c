#include "store/results.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const FATES[FATE_COUNT] = {"lost", "cleared", "won"};
static const Journal JOURNAL = {.kind = "results", .version = 1};

static void append(Results *results, const LevelResult *result)
{
    results->list = make_room(results->list, results->count, sizeof *result);
    results->list[results->count++] = *result;
}

static void write_line(char line[JOURNAL_LINE_SIZE], const LevelResult *result)
{
    snprintf(line, JOURNAL_LINE_SIZE, "%s\t%s\t%d\t%" PRIu64 "\t%d\t%d\t%d\t%d\t%d\t%u\t%s",
             result->table, DIFFICULTIES[result->difficulty].name, result->level, result->game,
             result->points, result->ticks, result->bricks, result->balls_lost, result->combo,
             result->medals, FATES[result->fate]);
}

static bool take_int(Slice *line, int most, int *number)
{
    return slice_to_int(slice_take_until(line, '\t'), 0, most, number);
}

/* The line ends in a word, so that one that was cut short cannot pass for whole. */
static bool take_line(Slice line, void *context)
{
    LevelResult result = {0};
    int medals = 0;
    text_copy_printable(result.table, sizeof result.table, slice_take_until(&line, '\t'));
    const bool valid =
        difficulty_named(slice_take_until(&line, '\t'), &result.difficulty) &&
        take_int(&line, INT_MAX, &result.level) &&
        slice_to_number(slice_take_until(&line, '\t'), UINT64_MAX, &result.game) &&
        take_int(&line, INT_MAX, &result.points) && take_int(&line, INT_MAX, &result.ticks) &&
        take_int(&line, INT_MAX, &result.bricks) && take_int(&line, INT_MAX, &result.balls_lost) &&
        take_int(&line, INT_MAX, &result.combo) && take_int(&line, ALL_MEDALS, &medals);
    const int fate = FIND_NAMED(FATES, line);
    if (!valid || fate < 0)
        return false;
    result.fate = (Fate)fate;
    result.medals = (Medals)medals;
    append(context, &result);
    return true;
}

Results results_load(Profile *profile)
{
    Results results = {0};
    profile_read_journal(profile, JOURNAL, take_line, &results);
    for (int i = 0; i < profile->result_count; i++)
        append(&results, &profile->results[i]);
    return results;
}

static bool is_same(const LevelResult *a, const LevelResult *b)
{
    return a->game == b->game && a->level == b->level && a->ticks == b->ticks &&
           a->points == b->points && a->fate == b->fate && strcmp(a->table, b->table) == 0;
}

Results results_add(Profile *profile, const LevelResult *result)
{
    Results results = results_load(profile);
    for (int i = 0; i < results.count; i++) {
        if (is_same(&results.list[i], result)) {
            memmove(&results.list[i], &results.list[i + 1],
                    (size_t)(--results.count - i) * sizeof *result);
            return results;
        }
    }
    char line[JOURNAL_LINE_SIZE];
    write_line(line, result);
    if (!profile_append_to_journal(profile, JOURNAL, line)) {
        profile->results = make_room(profile->results, profile->result_count, sizeof *result);
        profile->results[profile->result_count++] = *result;
    }
    return results;
}

Best results_best(Results results, const char *table, Difficulty difficulty, int level)
{
    Best best = {0};
    for (int i = 0; i < results.count; i++) {
        const LevelResult *result = &results.list[i];
        if (result->level != level || result->difficulty != difficulty ||
            result->fate == FATE_LOST || strcmp(result->table, table) != 0)
            continue;
        const bool first = best.clears++ == 0;
        best.points = max_int(best.points, result->points);
        best.combo = max_int(best.combo, result->combo);
        best.ticks = first ? result->ticks : min_int(best.ticks, result->ticks);
        best.balls_lost = first ? result->balls_lost : min_int(best.balls_lost, result->balls_lost);
        best.medals |= result->medals;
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

/* Games that were given the same seed share a number, so each level's latest result counts. */
Totals results_total_of_game(Results earlier, const LevelResult *last)
{
    Totals totals = {0};
    add_to(&totals, last);
    for (int i = earlier.count - 1, next = last->level; i >= 0; i--) {
        const LevelResult *result = &earlier.list[i];
        if (result->game == last->game && result->level == next - 1 && result->fate != FATE_LOST) {
            add_to(&totals, result);
            next--;
        }
    }
    return totals;
}
