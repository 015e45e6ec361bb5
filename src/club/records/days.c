#include "club/records/days.h"

#include <stdlib.h>

/* Its time is the day, and its value the streak that ended on that day. */
static BoardEntry last_try(const ClubFolder *club, PlayerId player)
{
    BoardEntry last;
    board_find(board_of(club, BOARD_TRIES, player), NULL, 0, &last);
    return last;
}

bool day_is_open(const ClubFolder *club, PlayerId player, Day day)
{
    return player != 0 && last_try(club, player).time < day;
}

static int streak_after(BoardEntry last, Day day)
{
    return last.time >= day - 1 ? (int)last.value : 0;
}

int day_streak(const ClubFolder *club, PlayerId player, Day day)
{
    return streak_after(last_try(club, player), day);
}

static void drop_old_days(const ClubFolder *club, Day today)
{
    const Board board = board_of(club, BOARD_DAYS, 0);
    const Entries days = board_list(board, NULL);
    for (int i = 0; i < days.count; i++) {
        if (days.list[i].id <= (uint64_t)(today - KEPT_DAYS)) {
            board_remove_all(board_of(club, BOARD_DAY, days.list[i].id));
            board_remove(board, days.list[i].id);
        }
    }
    free(days.list);
}

bool day_take_try(const ClubFolder *club, PlayerId player, Day day, FileError *failure)
{
    *failure = (FileError){0};
    const BoardEntry last = last_try(club, player);
    const BoardEntry next = {0, (uint64_t)streak_after(last, day) + 1, day};
    if (player == 0 || last.time >= day ||
        !board_put(board_of(club, BOARD_TRIES, player), next, slice_of(""), WRITE_FIRST, failure))
        return false;
    board_note(board_of(club, BOARD_DAYS, 0), (uint64_t)day, 0);
    drop_old_days(club, day);
    return true;
}

static Board board_of_weekday(const ClubFolder *club, Day day, int weekday)
{
    const Day wanted = day - day_of_week(day) + weekday;
    return board_of(club, BOARD_DAY, (uint64_t)wanted);
}

Week week_of(const ClubFolder *club, const Roster *roster, PlayerId player, Day day)
{
    Week week;
    for (int i = 0; i < WEEK_DAYS; i++) {
        BoardEntry entry;
        const bool found = board_find(board_of_weekday(club, day, i), roster, player, &entry);
        week.points[i] = found ? (int)entry.value : -1;
    }
    return week;
}

bool week_counts(const Week *week, int weekday)
{
    const int points = week->points[weekday];
    int better = 0;
    for (int i = 0; i < WEEK_DAYS; i++)
        better += week->points[i] > points || (week->points[i] == points && i < weekday);
    return points >= 0 && better < COUNTED_DAYS;
}

int64_t week_total(const Week *week)
{
    int64_t total = 0;
    for (int i = 0; i < WEEK_DAYS; i++)
        total += week_counts(week, i) ? week->points[i] : 0;
    return total;
}

Entries week_list(const ClubFolder *club, const Roster *roster, Day day)
{
    Entries totals = {.list = allocate(1, sizeof(BoardEntry))};
    Week *weeks = allocate(1, sizeof(Week));
    Index places = {0};
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++) {
        const Entries entries = board_list(board_of_weekday(club, day, weekday), roster);
        for (int i = 0; i < entries.count; i++) {
            const BoardEntry *entry = &entries.list[i];
            const PlayerId player = roster_identify(roster, entry->id).id;
            int place = index_find(&places, player);
            if (place < 0) {
                totals.list = make_room(totals.list, totals.count, sizeof(BoardEntry));
                weeks = make_room(weeks, totals.count, sizeof(Week));
                index_set(&places, player, place = totals.count++);
                weeks[place] = (Week){{-1, -1, -1, -1, -1, -1, -1}};
            }
            weeks[place].points[weekday] = (int)entry->value;
            totals.list[place] =
                (BoardEntry){player, (uint64_t)week_total(&weeks[place]), entry->time};
        }
        free(entries.list);
    }
    free(places.slots);
    free(weeks);
    entries_sort(totals, BOARD_DAY);
    return totals;
}
