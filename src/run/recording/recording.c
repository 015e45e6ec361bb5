#include "run/recording/recording.h"

#include "base/signature.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 12 };

static Lines lines_at(const Recording *recording, size_t place, int number)
{
    return (Lines){slice_after(bytes_slice(recording->text), place), number};
}

static size_t place_of(const Recording *recording, Lines lines)
{
    return recording->text.length - lines.rest.length;
}

static bool expect_section(Lines *lines, const char *name, Error *error)
{
    return lines_take(lines, name) || error_at(error, lines->number + 1, "expected '%s'", name);
}

static bool read_heading(RecordingHeading *heading, Lines *lines, Error *error)
{
    *heading = (RecordingHeading){.category.first_level = 1, .level_count = 1};
    *lines = lines_of(lines->rest);
    const bool is_old = signature_of(lines->rest, "recording") == 1;
    const Record records[] = {heading_record(heading), category_record(&heading->category)};
    if (!signature_read(lines, "recording", RECORDING_VERSION, error) ||
        !records_read(records, COUNT_OF(records), lines, error))
        return false;
    if (is_old) {
        category_read_old_label(&heading->category, slice_of(heading->table));
        memcpy(heading->table, category_label(&heading->category).text, sizeof heading->table);
    }
    return heading->category.edition <= LATEST_EDITION ||
           error_at(error, 0, "the game was played by the rules of a later release");
}

static bool read_rules(Rules *rules, Lines *lines, Error *error)
{
    *rules = (Rules){0};
    RuleTable table;
    const Record record = rules_record(rules, &table);
    return records_read(&record, 1, lines, error);
}

static bool read_player(Player *player, const Category *category, Lines *lines, Error *error)
{
    *player = (Player){.edition = category->edition, .difficulty = category->difficulty};
    const Record record = player_record(player);
    return records_read(&record, 1, lines, error) &&
           (player->lives > 0 || error_at(error, lines->number, "the player lacks 'lives'"));
}

/* Leaves `lines` after the next "[input]" line, and returns the text before that line. */
static bool find_input(Lines *lines, Slice *before)
{
    *before = lines->rest;
    for (Slice line; lines_next(lines, &line);) {
        before->length = (size_t)(line.bytes - before->bytes);
        const char *end = line.bytes + line.length;
        if (slice_is(slice_trim(line), "[input]"))
            return lines->rest.bytes > end; /* without its line ending, it may be cut */
    }
    return false;
}

static bool read_level(Level *level, Lines lines, Error *error)
{
    const int first_line = lines.number;
    Slice text;
    find_input(&lines, &text);
    LevelSet set;
    if (!level_set_read(&set, bytes_copy(text), "level.pack", (ReadOptions){0}, error)) {
        error->line += first_line;
        return false;
    }
    *level = level_set_level(&set, 0);
    level_set_destroy(&set);
    return true;
}

/* Reads all that comes before a level's input. */
static bool read_chapter(Recording *recording, Lines lines, Chapter *chapter, Error *error)
{
    if (recording->chapter_count == RECORDING_MOST_LEVELS)
        return error_at(error, lines.number + 1, "over the limit of %d levels",
                        RECORDING_MOST_LEVELS);
    const bool first = recording->chapter_count == 0;
    if (first && !read_heading(&recording->heading, &lines, error))
        return false;
    chapter->first_line = lines.number + 1;
    if (lines_take(&lines, "[rules]")) {
        chapter->rules_at = place_of(recording, lines);
        if (!read_rules(&(Rules){0}, &lines, error))
            return false;
    } else if (first) {
        return expect_section(&lines, "[rules]", error);
    } else {
        chapter->rules_at = recording->chapters[recording->chapter_count - 1].rules_at;
    }
    Level level;
    if (!expect_section(&lines, "[player]", error) ||
        !read_player(&chapter->player, &recording->heading.category, &lines, error) ||
        !expect_section(&lines, "[level]", error) || !read_level(&level, lines, error))
        return false;
    level_destroy(&level);
    chapter->level_at = place_of(recording, lines);
    return true;
}

/* A word that is too long gets the mark '?', which is no input's letter. */
static Word take_word(Slice text, size_t *place, int *line)
{
    for (; *place < text.length && slice_trim((Slice){text.bytes + *place, 1}).length == 0;
         ++*place)
        *line += text.bytes[*place] == '\n';
    const Slice rest = slice_after(text, *place);
    const size_t sign = slice_starts(rest, "-");
    size_t end = sign;
    int64_t number = 0;
    for (; end < rest.length && rest.bytes[end] >= '0' && rest.bytes[end] <= '9'; end++) {
        if (end == LONGEST_WORD)
            return (Word){0, '?'};
        number = 10 * number + rest.bytes[end] - '0';
    }
    if (end == rest.length || rest.bytes[0] == '[')
        return (Word){0};
    *place += end + 1;
    const char mark = rest.bytes[end];
    if (end == 0)
        number = 1;
    return (Word){sign ? -number : number, (char)(mark ? mark : '?')};
}

Word recording_take_word(const Recording *recording, size_t *place, int *line)
{
    return take_word((Slice){recording->text.data, recording->read}, place, line);
}

const Attribute *input_named(char mark)
{
    const int found = find_named(INPUTS, INPUT_COUNT, sizeof(Attribute), (Slice){&mark, 1});
    return found < 0 ? NULL : &INPUTS[found];
}

static bool count_word(Recording *recording, Word word, int line, Error *error)
{
    if (word.mark == MARK_CHECKSUM) {
        recording->unchecked_ticks = 0;
        return true;
    }
    if (word.mark == MARK_LANE && word.number >= 0 && word.number < MAX_LANES)
        return true;
    if (word.mark != MARK_TICKS) {
        const Attribute *input = input_named(word.mark);
        return (input && word.number >= input->least && word.number <= input->most) ||
               error_at(error, line, "the input is damaged at '%" PRId64 "%c'", word.number,
                        word.mark);
    }
    if (word.number < 1 || word.number > TICKS_PER_CHECKSUM - recording->unchecked_ticks)
        return error_at(error, line, "the input is damaged: each second must end with a checksum");
    if (recording->ticks + word.number > RECORDING_MOST_TICKS)
        return error_at(error, line, "over the limit of %d hours",
                        RECORDING_MOST_TICKS / SECONDS(3600));
    recording->ticks += (int)word.number;
    recording->unchecked_ticks += (int)word.number;
    return true;
}

static bool read_input(Recording *recording, Error *error)
{
    for (;;) {
        size_t place = recording->read;
        int line = recording->lines_read;
        const Word word = take_word(bytes_slice(recording->text), &place, &line);
        if (word.mark && !count_word(recording, word, line + 1, error))
            return false;
        recording->read = place;
        recording->lines_read = line;
        if (!word.mark)
            return true;
    }
}

static bool read_on(Recording *recording, Error *error)
{
    if (recording->text.length > (size_t)RECORDING_MOST_MEBIBYTES << 20)
        return error_at(error, 0, "the file is over the limit of %d MiB", RECORDING_MOST_MEBIBYTES);
    while (recording->chapter_count == 0 || read_input(recording, error)) {
        const Lines start = lines_at(recording, recording->read, recording->lines_read);
        Lines input = start;
        if (!find_input(&input, &(Slice){0}))
            return true;
        Chapter chapter = {.input_at = place_of(recording, input),
                           .input_line = input.number,
                           .first_tick = recording->ticks};
        if (!read_chapter(recording, start, &chapter, error))
            return false;
        recording->chapters =
            make_room(recording->chapters, recording->chapter_count, sizeof chapter);
        recording->chapters[recording->chapter_count++] = chapter;
        recording->read = chapter.input_at;
        recording->lines_read = chapter.input_line;
        recording->unchecked_ticks = 0;
    }
    return false;
}

bool recording_extend(Recording *recording, Slice more, Error *error)
{
    Bytes *text = &recording->text;
    text->data = reallocate(text->data, text->length + more.length + 1, 1);
    memcpy(text->data + text->length, more.bytes, more.length);
    text->length += more.length;
    return read_on(recording, error);
}

bool recording_read(Recording *recording, Bytes text, Error *error)
{
    *recording = (Recording){.text = text};
    Lines lines = lines_of(bytes_slice(text));
    if (signature_read(&lines, "recording", RECORDING_VERSION, error) &&
        read_on(recording, error) &&
        (recording->chapter_count > 0 ||
         error_at(error, 0, "the recording is cut short before its first level")))
        return true;
    recording_destroy(recording);
    return false;
}

void recording_destroy(Recording *recording)
{
    free(recording->text.data);
    free(recording->chapters);
    *recording = (Recording){0};
}

/* These two were read without an error before. */
Rules recording_rules(const Recording *recording, int chapter)
{
    Rules rules;
    Lines lines = lines_at(recording, recording->chapters[chapter].rules_at, 0);
    read_rules(&rules, &lines, &(Error){0});
    return rules;
}

Level recording_level(const Recording *recording, int chapter)
{
    Level level = level_blank();
    read_level(&level, lines_at(recording, recording->chapters[chapter].level_at, 0), &(Error){0});
    return level;
}
