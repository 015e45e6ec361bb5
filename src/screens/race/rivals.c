#include "screens/race/rivals.h"

#include "club/records/published.h"

#include <stdlib.h>
#include <string.h>

static int fastest_first(const void *one, const void *other)
{
    const Rival *a = one;
    const Rival *b = other;
    if (a->entry.value != b->entry.value)
        return a->entry.value < b->entry.value ? -1 : 1;
    return a->outsider != b->outsider ? a->outsider - b->outsider : a->place - b->place;
}

void rivals_refresh(Rivals *rivals)
{
    Visit *visit = rivals->visit;
    const Entries times = board_list(board_of(visit_folder(visit), BOARD_TIMES, rivals->track.id),
                                     visit_roster(visit));
    rivals->list = reallocate(rivals->list, (size_t)times.count + OUTSIDER_COUNT, sizeof(Rival));
    rivals->count = rivals->players = times.count;
    for (int i = 0; i < times.count; i++)
        rivals->list[i] = (Rival){NO_OUTSIDER, i, times.list[i]};
    free(times.list);
    for (int i = 0; i < OUTSIDER_COUNT; i++) {
        const Pace *pace = &rivals->outsiders[i].pace;
        if (pace->steps == RACE_STEPS)
            rivals->list[rivals->count++] = (Rival){i, -1, {.value = (uint64_t)pace->ticks}};
    }
    qsort(rivals->list, (size_t)rivals->count, sizeof(Rival), fastest_first);
    rivals->own = rivals_find(rivals, NO_OUTSIDER, visit_identity(visit).id);
    if (rivals->own < 0)
        rivals->own = rivals_find(rivals, OUTSIDER_SELF, 0);
}

bool rivals_add(Rivals *rivals, int outsider, Line name, Slice recording, Error *error)
{
    Pace pace;
    if (!pace_of_rival(&pace, recording, &rivals->start, error))
        return false;
    free(rivals->outsiders[outsider].recording.data);
    rivals->outsiders[outsider] = (Outsider){name, bytes_copy(recording), pace};
    return true;
}

void rivals_load(Rivals *rivals, Visit *visit, const LevelSet *set, int index,
                 Difficulty difficulty)
{
    rivals_destroy(rivals);
    *rivals = (Rivals){visit, .start = race_start(set, index, difficulty)};
    Published pack;
    const bool published = published_find_set(visit_folder(visit), set, &pack);
    rivals->track = track_of(set, published ? pack.entry.id : 0, &rivals->start);
    if (published)
        memcpy(rivals->track.pack, pack.name, sizeof pack.name);
    for (ScriptKind script = 0; set->built_in && script < SCRIPT_COUNT; script++) {
        const Bytes recording = race_by_script(set, &rivals->start, script);
        rivals_add(rivals, (int)script, line_format("%s (script)", SCRIPT_NAMES[script]),
                   bytes_slice(recording), &(Error){0});
        free(recording.data);
    }
    rivals_refresh(rivals);
}

void rivals_destroy(Rivals *rivals)
{
    for (int i = 0; i < OUTSIDER_COUNT; i++)
        free(rivals->outsiders[i].recording.data);
    level_destroy(&rivals->start.level);
    free(rivals->list);
}

/* A player's first rival is a script, since the slowest time of a crowd is no challenge. */
int rivals_next(const Rivals *rivals)
{
    if (rivals->own >= 0)
        return max_int(rivals->own - 1, 0);
    int slowest = rivals->count - 1;
    while (slowest >= 0 && rivals->list[slowest].outsider == NO_OUTSIDER)
        slowest--;
    return slowest >= 0 ? slowest : rivals->count - 1;
}

int rivals_find(const Rivals *rivals, int outsider, PlayerId player)
{
    const Roster *roster = &rivals->visit->roster;
    for (int i = 0; i < rivals->count; i++) {
        const Rival *rival = &rivals->list[i];
        if (rival->outsider == outsider &&
            (outsider != NO_OUTSIDER ||
             roster_identify(roster, rival->entry.id).id == roster_identify(roster, player).id))
            return i;
    }
    return -1;
}

Line rival_name(const Rivals *rivals, const Rival *rival)
{
    return rival->outsider != NO_OUTSIDER
               ? rivals->outsiders[rival->outsider].name
               : line_format("%s", roster_identify(&rivals->visit->roster, rival->entry.id).name);
}

bool rival_pace(const Rivals *rivals, const Rival *rival, Pace *pace, Error *error)
{
    if (rival->outsider != NO_OUTSIDER) {
        *pace = rivals->outsiders[rival->outsider].pace;
        return true;
    }
    Error cause;
    return time_load(visit_folder(rivals->visit), &rivals->track, &rivals->start, rival->entry,
                     pace, &cause) ||
           error_at(error, 0, "%s's time cannot be raced: %s", rival_name(rivals, rival).text,
                    cause.cause);
}
