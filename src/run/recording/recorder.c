#include "run/recording/recorder.h"

#include "levels/pack/pack_writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void add_text(Recorder *recorder, Slice text)
{
    recorder->on &= recorder->text.length + text.length <= (size_t)RECORDING_MOST_MEBIBYTES << 20;
    if (recorder->on)
        bytes_append(&recorder->text, &recorder->capacity, text);
}

static void add_written(Recorder *recorder, FileWriter *writer, const void *content)
{
    const Bytes text = bytes_written(writer, content);
    add_text(recorder, bytes_slice(text));
    free(text.data);
}

static void add_word(Recorder *recorder, int64_t number, char mark)
{
    const Line word = line_format("%" PRId64 "%c", number, mark);
    add_text(recorder, slice_of(word.text));
}

static void write_heading(FILE *stream, const void *content)
{
    RecordingHeading heading = *(const RecordingHeading *)content;
    fprintf(stream, "breakout recording %d\n", RECORDING_VERSION);
    record_write(heading_record(&heading), NULL, stream);
    record_write(category_record(&heading.category), NULL, stream);
}

Recorder recorder_begin(const RecordingHeading *heading)
{
    Recorder recorder = {.on = true};
    add_written(&recorder, write_heading, heading);
    return recorder;
}

void recorder_destroy(Recorder *recorder)
{
    free(recorder->text.data);
    *recorder = (Recorder){0};
}

typedef struct LevelStart {
    const Level *level;
    Player player;
    Rules rules;
    bool same_rules; /* as in the level before */
} LevelStart;

static void write_level_start(FILE *stream, const void *content)
{
    LevelStart start = *(const LevelStart *)content;
    if (!start.same_rules) {
        fputs("[rules]\n", stream);
        record_write(rules_record(&start.rules, &(RuleTable){0}), NULL, stream);
    }
    fputs("[player]\n", stream);
    record_write(player_record(&start.player), NULL, stream);
    fputs("[level]\n", stream);
    pack_write_alone(stream, start.level);
    fputs("[input]\n", stream);
}

void recorder_add_level(Recorder *recorder, const Level *level, Player player, const Rules *rules)
{
    recorder->on &= recorder->levels < RECORDING_MOST_LEVELS;
    if (!recorder->on)
        return;
    const bool same_rules = memcmp(rules, &recorder->rules, sizeof *rules) == 0;
    add_written(recorder, write_level_start, &(LevelStart){level, player, *rules, same_rules});
    recorder->levels++;
    recorder->rules = *rules;
    recorder->inputs = (Inputs){0};
    recorder->lane = 0;
}

static void write_ticks(Recorder *recorder)
{
    if (recorder->unwritten_ticks == 1)
        add_text(recorder, (Slice){&(char){MARK_TICKS}, 1});
    else if (recorder->unwritten_ticks > 1)
        add_word(recorder, recorder->unwritten_ticks, MARK_TICKS);
    recorder->unwritten_ticks = 0;
}

void recorder_add_checksum(Recorder *recorder, const Game *game)
{
    if (recorder->unchecked_ticks == 0)
        return;
    write_ticks(recorder);
    add_word(recorder, game_checksum(game), MARK_CHECKSUM);
    add_text(recorder, slice_of("\n"));
    recorder->unchecked_ticks = 0;
}

static void add_input(Recorder *recorder, int lane, const Input *input)
{
    for (const Attribute *part = INPUTS; part < INPUTS + INPUT_COUNT; part++) {
        if (attribute_number(part, input) == attribute_number(part, &recorder->inputs.of[lane]))
            continue;
        write_ticks(recorder);
        if (lane != recorder->lane)
            add_word(recorder, lane, MARK_LANE);
        recorder->lane = lane;
        add_word(recorder, attribute_number(part, input), part->name[0]);
    }
    recorder->inputs.of[lane] = *input;
}

void recorder_add_tick(Recorder *recorder, const Inputs *inputs, const Game *game)
{
    recorder->on &= recorder->ticks < RECORDING_MOST_TICKS;
    if (!recorder->on)
        return;
    for (int lane = 0; lane < lane_count(game); lane++)
        add_input(recorder, lane, &inputs->of[lane]);
    recorder->ticks++;
    recorder->unwritten_ticks++;
    if (++recorder->unchecked_ticks >= TICKS_PER_CHECKSUM)
        recorder_add_checksum(recorder, game);
}

Slice recorder_text(Recorder *recorder)
{
    write_ticks(recorder);
    return bytes_slice(recorder->text);
}

Input input_within_limits(Input input)
{
    for (const Attribute *part = INPUTS; part < INPUTS + INPUT_COUNT; part++)
        attribute_set_number(part, &input,
                             clamp(attribute_number(part, &input), part->least, part->most));
    return input;
}
