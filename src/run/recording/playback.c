#include "run/recording/playback.h"

#include "game/ascent/deal.h"

#include <string.h>

static void diverge(Playback *playback, int line)
{
    const int second = (playback->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (!playback->diverged)
        error_at(&playback->error, line, "the recording stops reproducing at second %d", second);
    playback->diverged = true;
}

void playback_enter_chapter(Playback *playback, int chapter)
{
    const Chapter *start = &playback->recording.chapters[chapter];
    const Rules rules = recording_rules(&playback->recording, chapter);
    Level level = recording_level(&playback->recording, chapter);
    run_enter_level(&playback->run, &level, start->player, &rules);
    level_destroy(&level);
    playback->chapter = chapter;
    playback->tick = start->first_tick;
    playback->place = start->input_at;
    playback->line = start->input_line;
    playback->inputs = (Inputs){0};
    playback->lane = 0;
    playback->ticks_of_input = 0;
    playback->diverged = false;
}

/* Without this check, a level could claim to start with any score or perks. */
static bool follows(const Game *before, const Player *next)
{
    const Player *last = &before->player;
    return before->phase == PHASE_CLEARED && next->level_index == last->level_index + 1 &&
           next->seed == last->seed && next->score == last->score && next->lives == last->lives &&
           next->depth == last->depth && next->extra_lanes == last->extra_lanes && !next->resumed &&
           memcmp(&next->climb, &last->climb, sizeof last->climb) == 0 &&
           !ascent_is_choosing(before) && last->climb.choosing != RETIRED;
}

static bool enter_next_chapter(Playback *playback)
{
    const int next = playback->chapter + 1;
    if (next == playback->recording.chapter_count)
        return false;
    if (!follows(playback->run.game, &playback->recording.chapters[next].player)) {
        diverge(playback, playback->line + 1);
        return false;
    }
    playback_enter_chapter(playback, next);
    return true;
}

/* Reads on until there is a tick to play, or the recording ends. */
static void read_input(Playback *playback)
{
    while (playback->ticks_of_input == 0 && !playback->diverged) {
        const Word word =
            recording_take_word(&playback->recording, &playback->place, &playback->line);
        if (word.mark == MARK_TICKS) {
            playback->ticks_of_input = (int)word.number;
        } else if (word.mark == MARK_CHECKSUM) {
            if (word.number != game_checksum(playback->run.game))
                diverge(playback, playback->line + 1);
        } else if (word.mark == MARK_LANE) {
            playback->lane = (int)word.number;
        } else if (word.mark) {
            attribute_set_number(input_named(word.mark), &playback->inputs.of[playback->lane],
                                 (int)word.number);
        } else if (!enter_next_chapter(playback)) {
            return;
        }
    }
}

static bool has_input(const void *context, const Run *run)
{
    (void)run;
    const Playback *playback = context;
    return !playback->diverged && playback->tick < playback->recording.ticks;
}

static Inputs take_inputs(void *context, Run *run)
{
    (void)run;
    Playback *playback = context;
    read_input(playback);
    if (playback->diverged)
        return (Inputs){{{.hold = true}}};
    playback->ticks_of_input--;
    playback->tick++;
    return playback->inputs;
}

void playback_begin(Playback *playback, int chapter)
{
    const RecordingHeading *heading = &playback->recording.heading;
    Run *run = &playback->run;
    *run = (Run){.category = heading->category,
                 .source = {has_input, .context = playback, .take_inputs = take_inputs}};
    memcpy(run->set.title, heading->title, sizeof run->set.title);
    run->set.level_count = heading->level_count;
    run->set.repeats = heading->repeats;
    playback_enter_chapter(playback, chapter);
}

void playback_destroy(Playback *playback)
{
    run_end(&playback->run);
    recording_destroy(&playback->recording);
}

void playback_seek(Playback *playback, int tick)
{
    const Recording *recording = &playback->recording;
    int chapter = recording->chapter_count - 1;
    while (chapter > 0 && recording->chapters[chapter].first_tick > tick)
        chapter--;
    if (chapter != playback->chapter || tick < playback->tick)
        playback_enter_chapter(playback, chapter);
    while (playback->tick < tick && run_has_input(&playback->run))
        run_tick(&playback->run);
}

bool playback_finish(Playback *playback)
{
    while (run_has_input(&playback->run))
        run_tick(&playback->run);
    read_input(playback);
    return !playback->diverged;
}

Recorder playback_take_recorder(Playback *playback)
{
    Recording *recording = &playback->recording;
    const Recorder recorder = {
        .text = {recording->text.data, recording->read}, /* without what a cut left unfinished */
        .capacity = recording->text.length,
        .on = true,
        .levels = recording->chapter_count,
        .ticks = recording->ticks,
        .rules = playback->run.game->rules,
        .inputs = playback->inputs,
        .lane = playback->lane,
        .unchecked_ticks = recording->unchecked_ticks,
    };
    recording->text = (Bytes){0};
    return recorder;
}
