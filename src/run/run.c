#include "run/run.h"

#include "game/ascent/ascent.h"
#include "levels/challenge.h"
#include "levels/library.h"

#include <stdio.h>
#include <string.h>

enum {
    TICKS_AFTER_CLEARING = SECONDS(5) / 2,
    /* Long enough for hands to leave the keys before a name is asked for. */
    TICKS_AFTER_LOSING = SECONDS(3) / 4,
};

void run_enter_level(Run *run, const Level *level, Player player, const Rules *rules)
{
    Game *game = game_create_with_rules(level, player, rules);
    if (run->game)
        recorder_add_checksum(&run->recorder, run->game);
    recorder_add_level(&run->recorder, level, player, rules);
    game_destroy(run->game);
    run->game = game;
    run->levels_entered++;
    run->ticks_since_end = 0;
}

Rules category_rules(const Category *category, const Player *player)
{
    Rules rules = rules_of(player);
    if (category->built_in && strcmp(category->pack, CHALLENGE_PACK) == 0)
        twist_change_rules(twist_of(day_of_seed(player->seed)), &rules);
    rules.unlimited_balls = category->assist == ASSIST_PRACTICE;
    return rules;
}

static void enter_player_level(Run *run, Player player)
{
    Level level = level_set_level_for(&run->set, &player);
    const Rules rules = category_rules(&run->category, &player);
    player.lap = player.level_index / run->set.level_count;
    run_enter_level(run, &level, player, &rules);
    level_destroy(&level);
}

uint64_t seed_of_date(const char *date)
{
    uint64_t seed = 0;
    for (const char *digit = date; *digit; digit++)
        seed = *digit == '-' ? seed : 10 * seed + (uint64_t)(*digit - '0');
    return seed;
}

uint64_t run_seed(const LevelSet *set, uint64_t offered)
{
    return set->daily ? seed_of_date(date_today().text) : offered;
}

static void update_copy(Run *run)
{
    if (!run->copy || !run->played)
        return;
    const Slice recording = recorder_text(&run->recorder);
    if (recording_copy_accepts(run->copy, recording))
        recording_copy_update(run->copy, recording);
    else
        run->copy = NULL;
}

Slice run_recording(Run *run)
{
    if (run->game)
        recorder_add_checksum(&run->recorder, run->game);
    update_copy(run);
    return recorder_text(&run->recorder);
}

void run_start_recording(Run *run)
{
    RecordingHeading heading = {run->category, .level_count = run->set.level_count,
                                .repeats = run->set.repeats};
    memcpy(heading.title, run->set.title, sizeof heading.title);
    memcpy(heading.table, category_label(&run->category).text, sizeof heading.table);
    snprintf(heading.script, sizeof heading.script, "%s",
             run->source.script ? run->source.script : "");
    run_recording(run); /* to finish the copy of the game before */
    recorder_destroy(&run->recorder);
    run->recorder = recorder_begin(&heading);
    run->played = false;
}

Player run_first_player(const LevelSet *set, Player offered)
{
    offered.edition = set->edition;
    if (set->format != &ASCENT_FORMAT)
        return offered;
    if (offered.climb.tier == 0 && set->edition == 0)
        offered.climb = (Climb){.tier = 1, .unlocked = ALL_UNLOCKED};
    else if (offered.climb.tier == 0)
        offered.climb = (Climb){.tier = 1, .open = ALL_FEATS};
    return set->edition == 0 ? offered : ascent_set_out(offered);
}

Category category_of(const LevelSet *set, const Player *start, const char *day, Assist assist)
{
    const bool ascent = set->format == &ASCENT_FORMAT;
    Category category = {.kind = ascent ? GAME_OF_ASCENT : GAME_OF_LEVELS,
                         .built_in = set->built_in,
                         .edition = set->edition,
                         .tier = ascent ? start->climb.tier : 0,
                         .assist = assist,
                         .difficulty = start->difficulty,
                         .first_level = start->level_index + 1};
    memcpy(category.pack, set->name, sizeof category.pack);
    snprintf(category.day, sizeof category.day, "%s", set->daily ? day : "");
    return category;
}

void run_add_assist(Run *run, Assist assist)
{
    if (assist > run->category.assist)
        run->category.assist = assist;
}

void run_begin(Run *run, LevelSet set, Player start)
{
    const Line date = date_today();
    /* Not run_seed: at midnight, a second look at the date could give another day. */
    if (set.daily)
        start.seed = seed_of_date(date.text);
    start = run_first_player(&set, start);
    run->set = set;
    run->category = category_of(&set, &start, date.text, run->assist);
    run_start_recording(run);
    enter_player_level(run, start);
}

void run_end(Run *run)
{
    run_recording(run); /* to finish the copy */
    recorder_destroy(&run->recorder);
    game_destroy(run->game);
    level_set_destroy(&run->set);
    *run = (Run){0};
}

void run_again(Run *run, uint64_t seed, int level)
{
    run_begin(run, run->set, player_new(seed, run->category.difficulty, level - 1));
}

/* A team's table is that of the most people who have played at once. */
static void count_team(Run *run)
{
    const Game *game = run->game;
    int people = 0;
    for (int lane = 0; lane < lane_count(game); lane++)
        people += game->paddles[lane]->input.played_by != BY_COMPUTER;
    if (lane_count(game) > 1 && (run->category.team == 0 || game->phase == PHASE_PLAYING))
        run->category.team = max_int(run->category.team, max_int(people, 1));
}

void run_tick_with(Run *run, Inputs inputs)
{
    for (int lane = 0;
         lane < max_int(lane_count(run->game), min_int(inputs.of[0].lanes, MAX_LANES)); lane++)
        inputs.of[lane] = input_within_limits(inputs.of[lane]);
    if (inputs.of[0].slowed && !game_finished(run->game))
        run_add_assist(run, ASSIST_SLOW);
    game_tick_lanes(run->game, inputs);
    count_team(run);
    recorder_add_tick(&run->recorder, &inputs, run->game);
    run->played |= run->game->events.happened[EVENT_SERVED];
    if (run->recorder.unchecked_ticks == 0)
        update_copy(run);
    run->ticks_since_end += game_finished(run->game);
}

void run_tick(Run *run)
{
    const Source *source = &run->source;
    run_tick_with(run, source->take_inputs ? source->take_inputs(source->context, run)
                                           : (Inputs){{source->take_input(source->context, run)}});
}

void run_choose(Run *run, int choice)
{
    if (run->source.choose)
        run->source.choose(run->source.context, choice);
    else
        run_tick_with(run, (Inputs){{{.hold = true, .choice = choice}}});
}

bool run_has_input(const Run *run)
{
    return !run->source.has_input || run->source.has_input(run->source.context, run);
}

bool run_tick_if_due(Run *run, Micros now)
{
    if (!run_has_input(run)) {
        ticker_stop(&run->ticker);
        return false;
    }
    if (!ticker_take(&run->ticker, now))
        return false;
    run_tick(run);
    return true;
}

static bool has_next_level(const Run *run)
{
    if (run->game->ascent.on)
        return run->game->player.climb.choosing != RETIRED;
    return run->set.repeats || run->game->player.level_index + 1 < run->set.level_count;
}

void run_next_level(Run *run)
{
    Player player = run->game->player;
    player.level_index++;
    player.resumed = false;
    enter_player_level(run, player);
}

bool run_is_over(const Run *run)
{
    const Phase phase = run->game->phase;
    return phase == PHASE_OVER || (phase == PHASE_CLEARED && !has_next_level(run));
}

bool run_level_is_done(const Run *run)
{
    return run->ticks_since_end >=
           (run->game->phase == PHASE_OVER ? TICKS_AFTER_LOSING : TICKS_AFTER_CLEARING);
}

bool run_is_campaign(const Run *run)
{
    return run->set.built_in && slice_is(slice_of(run->set.name), DEFAULT_PACK);
}

Line run_caption(const Run *run)
{
    const Game *game = run->game;
    const int number = game->player.level_index + 1;
    const Assist assist = run->category.assist;
    const Line help = line_format(" (%s)", assist_name((int)assist));
    const char *ending = assist != ASSIST_NONE ? help.text : "";
    const char *name = game->level.name[0] ? game->level.name : run->set.title;
    if (game->level.descent > 0)
        return line_format("%s, row %d%s", name, game->player.depth, ending);
    if (run->set.repeats || number > run->set.level_count)
        return line_format("%d %s%s", number, name, ending);
    return line_format("%d/%d %s%s", number, run->set.level_count, name, ending);
}
