#include "run/team.h"

#include "bots/autopilot.h"
#include "game/ascent/deal.h"
#include "run/recording/format.h"
#include "run/recording/recording.h"
#include "run/resume.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "breakout team 1"

enum {
    /* A ball waits in the lane of a player who is silent, until the computer takes the lane. */
    SILENCE_TO_WAIT = SECONDS(1) / 5,
    SILENCE_TO_REPLACE = SECONDS(1) / 2,
    SILENCE_TO_GIVE_AWAY = SECONDS(2), /* after which a newcomer may have the lane */
    LONGEST_CATCH = SECONDS(1) / 2,
    TICKS_TO_FIND_BALL = SECONDS(3) / 4,
    TICKS_TO_GET_READY = SECONDS(6),
    TICKS_TO_CHOOSE = SECONDS(45),
    MOST_HEADING_BYTES = 16 << 20,
};

/* What a player's line says: nothing that could act on another lane. */
static const char OWN_INPUTS[] = "spcflub";

Bytes team_heading(Run *run)
{
    Save save = {
        {.category = run->category, run->game->player}, game_snapshot(run->game), run->set};
    const Bytes saved = bytes_written(save_write, &save);
    const Slice recording = run_recording(run);
    const Line first = line_format(SIGNATURE "\n%zu %zu\n", saved.length, recording.length);
    const size_t start = strlen(first.text);
    const size_t length = start + saved.length + recording.length;
    const Bytes heading = {allocate(length, 1), length};
    memcpy(heading.data, first.text, start);
    memcpy(heading.data + start, saved.data, saved.length);
    memcpy(heading.data + start + saved.length, recording.bytes, recording.length);
    level_destroy(&save.level);
    free(saved.data);
    return heading;
}

static bool take_int(Slice *words, int least, int most, int *number)
{
    Slice word = slice_take_word(words);
    const bool negative = slice_starts(word, "-");
    const bool valid = slice_to_int(slice_after(word, negative), 0, INT_MAX, number);
    *number = negative ? -*number : *number;
    return valid && *number >= least && *number <= most;
}

static bool take_lengths(Slice *text, int *saved, int *recorded)
{
    if (!slice_is(slice_take_until(text, '\n'), SIGNATURE))
        return false;
    Slice words = slice_take_until(text, '\n');
    return take_int(&words, 1, MOST_HEADING_BYTES, saved) &&
           take_int(&words, 1, MOST_HEADING_BYTES, recorded);
}

size_t team_heading_length(Slice start)
{
    Slice rest = start;
    int saved = 0;
    int recorded = 0;
    return take_lengths(&rest, &saved, &recorded)
               ? start.length - rest.length + (size_t)saved + (size_t)recorded
               : 0;
}

bool team_read_heading(Run *run, Slice heading)
{
    int saved = 0;
    int recorded = 0;
    Save save;
    if (!take_lengths(&heading, &saved, &recorded) ||
        heading.length != (size_t)saved + (size_t)recorded ||
        !save_parse(&save, (Slice){heading.bytes, (size_t)saved}, &(Error){0}))
        return false;
    run->set = save.set;
    level_destroy(&save.level);
    const Bytes recording = bytes_copy(slice_after(heading, (size_t)saved));
    const bool replayed = run_replay(run, &save.heading, recording);
    free(recording.data);
    run->played = replayed && (run->game->ticks > 0 || run->recorder.levels > 1);
    return replayed;
}

Team team_begin(Run *run)
{
    run->ticks_since_end = 0; /* which a newcomer could not know */
    return (Team){.run = run};
}

int team_find(const Team *team, int ticket)
{
    for (int lane = 0; lane < MAX_LANES; lane++) {
        if (team->mates[lane].ticket == ticket)
            return lane;
    }
    return NO_LANE;
}

bool team_is_present(const Team *team, int lane)
{
    const Teammate *mate = &team->mates[lane];
    return mate->ticket != 0 && !mate->away && mate->silent < SILENCE_TO_REPLACE;
}

typedef struct Headcount {
    int present, ready;
} Headcount;

static Headcount count_heads(const Team *team)
{
    Headcount heads = {0};
    for (int lane = 0; lane < MAX_LANES; lane++) {
        heads.present += team_is_present(team, lane);
        heads.ready += team_is_present(team, lane) && team->mates[lane].ready;
    }
    return heads;
}

int team_chooser(const Team *team)
{
    const Game *game = team->run->game;
    const int present = count_heads(team).present;
    if (present == 0 || !run_level_is_done(team->run) || !ascent_is_choosing(game))
        return NO_LANE;
    int turn = (game->player.level_index % present + team->waited / TICKS_TO_CHOOSE) % present;
    int lane = 0;
    while (!team_is_present(team, lane) || turn-- > 0)
        lane++;
    return lane;
}

bool team_needs_tick(const Team *team)
{
    const Game *game = team->run->game;
    if (run_level_is_done(team->run))
        return count_heads(team).ready > 0 || (game->ascent.on && !run_is_over(team->run));
    return team->stirred || game->clock == 0 || game_finished(game) || !game_at_rest(game);
}

/* First their own lane of before, then one that is free or forsaken. */
static int lane_for(const Team *team, const char *name)
{
    int found = NO_LANE;
    for (int lane = MAX_LANES - 1; lane >= 0; lane--) {
        const Teammate *mate = &team->mates[lane];
        if (mate->silent >= SILENCE_TO_REPLACE && strcmp(mate->name, name) == 0)
            return lane;
        if (mate->ticket == 0 || mate->silent >= SILENCE_TO_GIVE_AWAY)
            found = lane;
    }
    return found;
}

static TeamNews join(Team *team, Slice words)
{
    Teammate mate = {0};
    if (!take_int(&words, 1, INT_MAX, &mate.ticket) || team_find(team, mate.ticket) != NO_LANE)
        return TEAM_NO_NEWS;
    text_copy_printable(mate.name, sizeof mate.name, slice_trim(words));
    const int lane = lane_for(team, mate.name);
    if (count_heads(team).present == 0)
        team->hold = TICKS_TO_FIND_BALL;
    if (lane != NO_LANE)
        team->mates[lane] = mate;
    team->stirred = true;
    return TEAM_NO_NEWS;
}

static Teammate *take_mate(Team *team, Slice *words)
{
    int ticket = 0;
    const int lane = take_int(words, 1, INT_MAX, &ticket) ? team_find(team, ticket) : NO_LANE;
    return lane == NO_LANE ? NULL : &team->mates[lane];
}

static TeamNews leave(Team *team, Slice words)
{
    team->stirred = true;
    Teammate *mate = take_mate(team, &words);
    if (mate)
        *mate = (Teammate){0};
    return TEAM_NO_NEWS;
}

Line team_input_line(int ticket, Input input, bool away)
{
    Line line = line_format("in %d %d", ticket, away);
    input = input_within_limits(input);
    for (const char *letter = OWN_INPUTS; *letter; letter++)
        line = line_format("%s %d", line.text, attribute_number(input_named(*letter), &input));
    return line;
}

static TeamNews take_input(Team *team, Slice words)
{
    Teammate *mate = take_mate(team, &words);
    Input input = {0};
    int away = 0;
    if (!mate || !take_int(&words, 0, 1, &away))
        return TEAM_NO_NEWS;
    for (const char *letter = OWN_INPUTS; *letter; letter++) {
        const Attribute *part = input_named(*letter);
        int number = 0;
        if (!take_int(&words, part->least, part->most, &number))
            return TEAM_NO_NEWS;
        attribute_set_number(part, &input, number);
    }
    if (!away && count_heads(team).present == 0)
        team->hold = TICKS_TO_FIND_BALL;
    team->stirred |=
        input.steer != 0 || input.serve || input.column != mate->input.column || mate->away != away;
    mate->ready |= input.serve && run_level_is_done(team->run);
    /* Two lines may come between two ticks, and neither must be lost. */
    input.steer = clamp(input.steer + mate->input.steer, -2 * FULL_STEER, 2 * FULL_STEER);
    input.serve |= mate->input.serve;
    mate->input = input;
    mate->away = away;
    mate->silent = 0;
    return TEAM_NO_NEWS;
}

/* The computer has no memory from tick to tick, since any process may be the next to ask it. */
Line team_tick_line(const Team *team, Micros next_due)
{
    const Game *game = team->run->game;
    Line line = line_format("tick %d %" PRId64, team->ticks, next_due);
    for (int lane = 0; lane < lane_count(game); lane++) {
        Autopilot pilot = {
            .lane = lane, .passing = PASSES_ON_PURPOSE, .margin = UNIT, .steady = true};
        const bool steers = !team_is_present(team, lane) && game->phase == PHASE_PLAYING;
        line = line_format("%s %d", line.text, steers ? autopilot_input(&pilot, game).steer : 0);
    }
    return line;
}

/* `words` has the computer's steering. */
static Inputs gather_inputs(Team *team, Slice words)
{
    Inputs inputs = {0};
    int lanes = 2;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        Teammate *mate = &team->mates[lane];
        Input *input = &inputs.of[lane];
        int steer = 0;
        take_int(&words, -FULL_STEER, FULL_STEER, &steer);
        *input =
            team_is_present(team, lane) ? mate->input : (Input){steer, .played_by = BY_COMPUTER};
        input->steer = clamp(input->steer, -FULL_STEER, FULL_STEER);
        input->late_catch = min_int(input->late_catch, LONGEST_CATCH);
        input->unseen |= team_is_present(team, lane) && mate->silent >= SILENCE_TO_WAIT;
        mate->input.steer -= clamp(mate->input.steer, -FULL_STEER, FULL_STEER);
        mate->input.serve = false;
        if (mate->ticket != 0 && mate->silent < SILENCE_TO_GIVE_AWAY)
            lanes = max_int(lanes, lane + 1);
    }
    inputs.of[0].lanes = lanes;
    inputs.of[0].hold = team->hold > 0 && team->run->game->phase == PHASE_PLAYING;
    return inputs;
}

/* A team that has lost tries the same level again. */
static void begin_again(Run *run)
{
    const Player *last = &run->game->player;
    const bool retries = run->game->phase == PHASE_OVER && last->climb.tier == 0;
    Player player = player_new(last->seed + 1, last->difficulty,
                               retries ? last->level_index : run->category.first_level - 1);
    player.climb =
        (Climb){.tier = last->climb.tier, .kit = last->climb.kit, .open = last->climb.open};
    run->assist = run->category.assist == ASSIST_PRACTICE ? ASSIST_PRACTICE : ASSIST_NONE;
    run_begin(run, run->set, player);
}

static TeamNews go_on_if_ready(Team *team)
{
    Run *run = team->run;
    const Headcount heads = count_heads(team);
    const bool over = run_is_over(run);
    const bool ready =
        heads.ready > 0 && (heads.ready == heads.present || team->waited >= TICKS_TO_GET_READY);
    team->waited = heads.ready > 0 || ascent_is_choosing(run->game) ? team->waited + 1 : 0;
    if (ascent_is_choosing(run->game) || !(ready || (run->game->ascent.on && !over)))
        return TEAM_NO_NEWS;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        if (lane < lane_count(run->game))
            deeds_add(&team->deeds[lane], run->game->paddles[lane]->deeds);
        team->deeds[lane] = over ? (Deeds){0} : team->deeds[lane];
        team->mates[lane].ready = false;
    }
    team->waited = 0;
    (over ? begin_again : run_next_level)(run);
    return over ? TEAM_NEW_GAME : TEAM_NEXT_LEVEL;
}

static TeamNews tick(Team *team, Slice words)
{
    int number = 0;
    uint64_t due = 0;
    if (!take_int(&words, 0, INT_MAX - 1, &number) || number != team->ticks ||
        !slice_to_number(slice_take_word(&words), INT64_MAX / 2, &due))
        return TEAM_NO_NEWS;
    const Inputs inputs = gather_inputs(team, words);
    team->ticks++;
    team->due = (Micros)due;
    team->hold -= team->hold > 0;
    team->stirred = false;
    for (int lane = 0; lane < MAX_LANES; lane++)
        team->mates[lane].silent = min_int(team->mates[lane].silent + 1, SILENCE_TO_GIVE_AWAY);
    if (run_level_is_done(team->run))
        return go_on_if_ready(team);
    run_tick_with(team->run, inputs);
    return TEAM_TICKED;
}

static TeamNews choose(Team *team, Slice words)
{
    const Teammate *mate = take_mate(team, &words);
    int choice = 0;
    if (!mate || mate - team->mates != team_chooser(team) ||
        !take_int(&words, NO_CHOICE, LAST_CHOICE, &choice))
        return TEAM_NO_NEWS;
    Inputs inputs = gather_inputs(team, words);
    inputs.of[0].hold = true;
    inputs.of[0].choice = choice;
    run_tick_with(team->run, inputs);
    return TEAM_TICKED;
}

TeamNews team_apply(Team *team, Slice line)
{
    static const struct {
        const char *name;
        TeamNews (*apply)(Team *team, Slice words);
    } LINES[] = {
        {"tick", tick}, {"in", take_input}, {"join", join}, {"leave", leave}, {"choose", choose}};
    const int found = FIND_NAMED(LINES, slice_take_word(&line));
    return found < 0 ? TEAM_NO_NEWS : LINES[found].apply(team, line);
}
