#include "run/recording/recording.h"

#include "base/signature.h"

#include <inttypes.h>
#include <limits.h>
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

/* Takes the next "key: value" line, unless a section such as "[player]" begins there. */
static bool take_pair(Lines *lines, Slice *key, Slice *value)
{
    Lines ahead = *lines;
    if (!lines_next_meaningful(&ahead, value) || value->bytes[0] == '[')
        return false;
    *lines = ahead;
    *key = slice_trim(slice_take_until(value, ':'));
    *value = slice_trim(*value);
    return true;
}

static bool take_section(Lines *lines, const char *name)
{
    Lines ahead = *lines;
    Slice line;
    if (!lines_next_meaningful(&ahead, &line) || !slice_is(line, name))
        return false;
    *lines = ahead;
    return true;
}

static bool expect_section(Lines *lines, const char *name, Error *error)
{
    return take_section(lines, name) || error_at(error, lines->number + 1, "expected '%s'", name);
}

static bool refuse_pair(Slice key, Slice value, int line, Error *error)
{
    return error_at(error, line, "'%.*s' is unknown, or cannot be '%.*s'", QUOTED(key),
                    QUOTED(value));
}

static bool read_heading_pair(RecordingHeading *heading, Slice key, Slice value)
{
    Category *category = &heading->category;
    if (slice_is(key, "table"))
        text_copy_printable(category->pack, sizeof category->pack, value);
    else if (slice_is(key, "title"))
        text_copy_printable(heading->title, sizeof heading->title, value);
    else if (slice_is(key, "repeat"))
        heading->repeats = slice_is(value, "yes");
    else if (slice_is(key, "difficulty"))
        return difficulty_named(value, &category->difficulty);
    else if (slice_is(key, "first level"))
        return slice_to_int(value, 1, INT_MAX, &category->first_level);
    else
        return slice_is(key, "levels") && slice_to_int(value, 1, INT_MAX, &heading->level_count);
    return true;
}

static bool read_heading(RecordingHeading *heading, Lines *lines, Error *error)
{
    *heading = (RecordingHeading){.category.first_level = 1, .level_count = 1};
    *lines = lines_of(lines->rest);
    if (!signature_read(lines, "recording", RECORDING_VERSION, error))
        return false;
    for (Slice key, value; take_pair(lines, &key, &value);) {
        if (!read_heading_pair(heading, key, value))
            return refuse_pair(key, value, lines->number, error);
    }
    return true;
}

static bool read_rules(Rules *rules, Lines *lines, Error *error)
{
    *rules = (Rules){0};
    const int count = rule_count();
    RuleNumber *numbers = allocate((size_t)count, sizeof *numbers);
    for (int i = 0; i < count; i++)
        numbers[i] = rule_number(i);
    bool valid = true;
    for (Slice key, value; valid && take_pair(lines, &key, &value);) {
        int i = 0;
        while (i < count && !slice_is(key, numbers[i].name))
            i++;
        int number = 0;
        valid = (i < count && slice_to_int(value, numbers[i].least, numbers[i].most, &number)) ||
                refuse_pair(key, value, lines->number, error);
        if (valid)
            rules_set(rules, numbers[i].offset, number);
    }
    for (int i = 0; valid && i < count; i++) {
        if (rules_get(rules, numbers[i].offset) < numbers[i].least)
            valid = error_at(error, lines->number, "the rules lack '%s'", numbers[i].name);
    }
    free(numbers);
    return valid;
}

static bool read_player_pair(Player *player, Slice key, Slice value)
{
    if (slice_is(key, "seed"))
        return slice_to_number(value, UINT64_MAX, &player->seed);
    uint64_t number = 0;
    if (!slice_to_number(value, INT64_MAX / 2, &number))
        return false;
    if (slice_is(key, "score")) {
        player->score = (int64_t)number;
        return true;
    }
    const int found = find_named(PLAYER_MEMBERS, PLAYER_MEMBER_COUNT, sizeof(Member), key);
    if (found < 0 || number > (uint64_t)PLAYER_MEMBERS[found].most)
        return false;
    member_set(&PLAYER_MEMBERS[found], player, (int)number);
    return true;
}

static bool read_player(Player *player, Lines *lines, Error *error)
{
    for (Slice key, value; take_pair(lines, &key, &value);) {
        if (!read_player_pair(player, key, value))
            return refuse_pair(key, value, lines->number, error);
    }
    for (int i = 0; i < PLAYER_MEMBER_COUNT; i++) {
        if (member_get(&PLAYER_MEMBERS[i], player) < PLAYER_MEMBERS[i].least)
            return error_at(error, lines->number, "the player lacks '%s'", PLAYER_MEMBERS[i].name);
    }
    return true;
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
    if (take_section(&lines, "[rules]")) {
        chapter->rules_at = place_of(recording, lines);
        if (!read_rules(&(Rules){0}, &lines, error))
            return false;
    } else if (first) {
        return expect_section(&lines, "[rules]", error);
    } else {
        chapter->rules_at = recording->chapters[recording->chapter_count - 1].rules_at;
    }
    chapter->player.difficulty = recording->heading.category.difficulty;
    Level level;
    if (!expect_section(&lines, "[player]", error) ||
        !read_player(&chapter->player, &lines, error) ||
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

const Member *input_member(char mark)
{
    const int found =
        find_named(INPUT_MEMBERS, INPUT_MEMBER_COUNT, sizeof(Member), (Slice){&mark, 1});
    return found < 0 ? NULL : &INPUT_MEMBERS[found];
}

static bool count_word(Recording *recording, Word word, int line, Error *error)
{
    if (word.mark == MARK_CHECKSUM) {
        recording->unchecked_ticks = 0;
        return true;
    }
    if (word.mark != MARK_TICKS) {
        const Member *member = input_member(word.mark);
        return (member && word.number >= member->least && word.number <= member->most) ||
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
