#include "run/race.h"

#include "base/sha256.h"
#include "game/objects/enemy.h"
#include "levels/library.h"
#include "levels/pack/pack_writer.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "run/simulation.h"

#include <stdlib.h>

uint64_t hash_of_text(Slice text)
{
    uint8_t digest[SHA256_SIZE];
    sha256(text, digest);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof hash; i++)
        hash = hash << 8 | digest[i];
    return hash;
}

uint64_t hash_of_level(const Level *level)
{
    const Bytes text = bytes_written(pack_write_alone, level);
    const uint64_t hash = hash_of_text(bytes_slice(text));
    free(text.data);
    return hash;
}

bool race_is_possible(const LevelSet *set, int index, Error *error)
{
    if (set->format == &ASCENT_FORMAT || set->format == &CHALLENGE_FORMAT)
        return error_at(error, 0, "its levels are made anew for each game, so it has no races");
    Level level = level_set_level(set, index);
    const bool ends = level.descent == 0 || level.boss != SPECIES_NONE;
    const bool has_goal = level_has_goal(&level);
    level_destroy(&level);
    return (ends && has_goal) || error_at(error, 0, "level %d has %s, so it has no best times",
                                          index + 1, ends ? "nothing to break" : "no end");
}

RaceStart race_start(const LevelSet *set, int index, Difficulty difficulty)
{
    RaceStart start = {.level = level_set_level(set, index)};
    /* A game mixes the level's number into its seed. This undoes that, so levels can be moved. */
    const uint64_t seed = hash_of_level(&start.level) ^ (uint64_t)index << 32;
    start.player = run_first_player(set, player_new(seed, difficulty, index));
    return start;
}

bool race_levels_of(Slice text, LevelSet *set, Player *first, Error *error)
{
    Recording recording;
    if (!recording_read(&recording, bytes_copy(text), error))
        return false;
    const Category *category = &recording.heading.category;
    Level level = recording_level(&recording, 0);
    const bool opened = category->built_in
                            ? library_open_edition(set, category->pack, category->edition, error)
                            : level_set_read(set, bytes_written(pack_write_alone, &level),
                                             category->pack, (ReadOptions){0}, error);
    *first = recording.chapters[0].player;
    level_destroy(&level);
    recording_destroy(&recording);
    return opened;
}

int race_steps_done(const Game *game)
{
    if (game->phase == PHASE_CLEARED)
        return RACE_STEPS;
    const Enemy *boss = game->boss;
    const int whole = boss ? game->rules.species[boss->species].health : game->bricks.first_count;
    const int left = boss ? boss->health : game->bricks.target_count;
    return clamp(whole - left, 0, whole) * (RACE_STEPS - 1) / max_int(whole, 1);
}

void pace_follow(Pace *pace, const Game *game)
{
    pace->ticks += pace->ticks > 0 || game->phase != PHASE_SERVING;
    for (const int steps = race_steps_done(game); pace->steps < steps;)
        pace->reached[++pace->steps] = pace->ticks;
}

int pace_steps_at(const Pace *pace, int ticks)
{
    int steps = pace->steps;
    while (steps > 0 && pace->reached[steps] > ticks)
        steps--;
    return steps;
}

int pace_lead(const Pace *own, const Pace *rival)
{
    const int to_same_step = rival->reached[own->steps] - own->ticks;
    if (to_same_step > 0 || own->steps == RACE_STEPS)
        return to_same_step;
    return min_int(rival->reached[own->steps + 1] - own->ticks, 0);
}

static bool find_chapter(const Recording *recording, const RaceStart *start, int *chapter,
                         Error *error)
{
    const Player *player = &recording->chapters[0].player;
    const uint64_t wanted = hash_of_level(&start->level);
    for (*chapter = 0; *chapter < recording->chapter_count; ++*chapter) {
        Level level = recording_level(recording, *chapter);
        const bool found = hash_of_level(&level) == wanted;
        level_destroy(&level);
        if (found && player->edition == start->player.edition)
            return player->difficulty == start->player.difficulty ||
                   error_at(error, 0, "it was played on %s, and this race is on %s",
                            difficulty_name((int)player->difficulty),
                            difficulty_name((int)start->player.difficulty));
    }
    return error_at(error, 0, "it is a recording of another level");
}

static bool begins_as_record(const Recording *recording, const RaceStart *start, Error *error)
{
    Player claimed = recording->chapters[0].player;
    Player real = start->player;
    real.seed ^= (uint64_t)(real.level_index ^ claimed.level_index) << 32;
    real.level_index = claimed.level_index;
    if (recording->heading.script[0])
        return error_at(error, 0, "a script's game sets no time");
    if (recording->heading.category.assist != ASSIST_NONE)
        return error_at(error, 0, "a %s game sets no time",
                        assist_name((int)recording->heading.category.assist));
    return (recording->chapter_count == 1 || error_at(error, 0, "it has more than one level")) &&
           record_matches(player_record(&claimed), &real, "it does not begin as a race", error);
}

static bool is_fair(Input input, int *unseen_ticks, Error *error)
{
    *unseen_ticks = input.unseen ? *unseen_ticks + 1 : 0;
    if (input.lanes > 0)
        return error_at(error, 0, "a team's game sets no time");
    if (input.slowed)
        return error_at(error, 0, "a slow game sets no time");
    return (input.late_catch <= LONGEST_RACE_CATCH && *unseen_ticks <= LONGEST_RACE_UNSEEN) ||
           error_at(error, 0, "it claims more lag than a race allows");
}

static bool replay(Pace *pace, Slice text, const RaceStart *start, bool as_record, Error *error)
{
    *pace = (Pace){0};
    Playback playback = {0};
    Run *run = &playback.run;
    int chapter = 0;
    bool valid = recording_read(&playback.recording, bytes_copy(text), error) &&
                 find_chapter(&playback.recording, start, &chapter, error) &&
                 recording_is_genuine(&playback.recording, error) &&
                 (!as_record || begins_as_record(&playback.recording, start, error));
    if (valid)
        playback_begin(&playback, chapter);
    for (int unseen = 0; valid && !game_finished(run->game) && run_has_input(run);) {
        run_tick(run);
        pace_follow(pace, run->game);
        valid = !as_record || is_fair(playback.inputs.of[0], &unseen, error);
    }
    if (valid && (as_record ? !playback_finish(&playback) : playback.diverged))
        valid = error_at(error, playback.error.line, "%s", playback.error.cause);
    playback_destroy(&playback);
    return valid && (pace->steps == RACE_STEPS || error_at(error, 0, "it never clears the level"));
}

bool pace_of_rival(Pace *pace, Slice recording, const RaceStart *start, Error *error)
{
    return replay(pace, recording, start, false, error);
}

bool pace_of_record(Pace *pace, Slice recording, const RaceStart *start, Error *error)
{
    return replay(pace, recording, start, true, error);
}

Bytes race_by_script(const LevelSet *set, const RaceStart *start, ScriptKind script)
{
    Bot bot = {.script = script};
    Run run = {.source = bot_source(&bot), .assist = ASSIST_PRACTICE};
    run_begin(&run, level_set_copy(set), start->player);
    bot = bot_new(script, run.game);
    while (!game_finished(run.game) && run.game->clock < LONGEST_RACE)
        run_tick(&run);
    const Bytes recording = bytes_copy(run_recording(&run));
    run_end(&run);
    return recording;
}

Line race_time(int64_t ticks)
{
    return line_format("%.2f", (double)ticks / (double)TICKS_PER_SECOND);
}
