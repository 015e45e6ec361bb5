#include "base/attribute.h"

#include <inttypes.h>
#include <string.h>

int attribute_number(const Attribute *attribute, const void *owner)
{
    const void *member = (const char *)owner + attribute->offset;
    return attribute->size == sizeof(bool) ? *(const bool *)member : *(const int *)member;
}

void attribute_set_number(const Attribute *attribute, void *owner, int number)
{
    void *member = (char *)owner + attribute->offset;
    if (attribute->size == sizeof(bool))
        *(bool *)member = number != 0;
    else
        *(int *)member = number;
}

Line attribute_get(const Attribute *attribute, const void *owner)
{
    const void *member = (const char *)owner + attribute->offset;
    if (attribute->word)
        return line_format("%s", attribute->word(owner));
    if (attribute->type == ATTRIBUTE_TEXT)
        return line_of(slice_of(member));
    if (attribute->type != ATTRIBUTE_NUMBER)
        return line_format("%" PRIu64, *(const uint64_t *)member);
    const int number = attribute_number(attribute, owner);
    return attribute->choice ? line_format("%s", attribute->choice(number))
                             : line_format("%d", number);
}

static bool parse_number(const Attribute *attribute, Slice value, int *number)
{
    if (!attribute->choice)
        return slice_to_int(value, attribute->least, attribute->most, number);
    for (*number = 0; attribute->choice(*number); ++*number) {
        if (slice_is(value, attribute->choice(*number)))
            return true;
    }
    return false;
}

static bool parse(const Attribute *attribute, void *owner, Slice value)
{
    void *member = (char *)owner + attribute->offset;
    if (attribute->read)
        return attribute->read(owner, value);
    if (attribute->type == ATTRIBUTE_TEXT) {
        text_copy_printable(member, attribute->size, value);
        return (int)value.length >= attribute->least;
    }
    if (attribute->type != ATTRIBUTE_NUMBER)
        return slice_to_number(value, attribute->type == ATTRIBUTE_ID ? UINT64_MAX : INT64_MAX / 2,
                               member);
    int number = 0;
    const bool valid = parse_number(attribute, value, &number);
    if (valid)
        attribute_set_number(attribute, owner, number);
    return valid;
}

bool attribute_set(const Attribute *attribute, void *owner, Slice value, int line, Error *error)
{
    return parse(attribute, owner, value) || attribute_refuse(attribute, value, line, error);
}

bool attribute_refuse(const Attribute *attribute, Slice value, int line, Error *error)
{
    if (attribute->expected)
        return error_at(error, line, "'%s' takes %s, not '%.*s'", attribute->name,
                        attribute->expected, QUOTED(value));
    if (attribute->most == 0)
        return error_at(error, line, "'%s' cannot be '%.*s'", attribute->name, QUOTED(value));
    return error_at(error, line, "'%s' takes a number from %d to %d, not '%.*s'", attribute->name,
                    attribute->least, attribute->most, QUOTED(value));
}

const char *no_or_yes(int index)
{
    static const char *const WORDS[] = {"no", "yes", NULL};
    return WORDS[index];
}

static bool read_pair(const Record *records, int count, Pair pair, int line, Error *error)
{
    for (const Record *record = records; record < records + count; record++) {
        const int found =
            find_named(record->attributes, record->count, sizeof(Attribute), pair.name);
        if (found >= 0)
            return attribute_set(&record->attributes[found], record->owner, pair.value, line,
                                 error);
    }
    return error_at(error, line, "unknown keyword '%.*s'", QUOTED(pair.name));
}

bool records_read(const Record *records, int count, Lines *lines, Error *error)
{
    Slice line;
    for (Lines ahead = *lines; lines_next_meaningful(&ahead, &line) && line.bytes[0] != '[';) {
        *lines = ahead;
        if (!read_pair(records, count, pair_of(line), lines->number, error))
            return false;
    }
    for (const Record *record = records; record < records + count; record++) {
        for (int i = 0; i < record->count; i++) {
            const Attribute *attribute = &record->attributes[i];
            if (attribute->type == ATTRIBUTE_NUMBER &&
                attribute_number(attribute, record->owner) < attribute->least)
                return error_at(error, lines->number, "'%s' is missing", attribute->name);
        }
    }
    return true;
}

void record_write(Record record, const void *usual, FILE *stream)
{
    for (int i = 0; i < record.count; i++) {
        const Attribute *attribute = &record.attributes[i];
        const Line value = attribute_get(attribute, record.owner);
        const char *nothing = attribute->type == ATTRIBUTE_TEXT ? "" : "0";
        if (strcmp(value.text, usual ? attribute_get(attribute, usual).text : nothing) != 0)
            fprintf(stream, "%s: %s\n", attribute->name, value.text);
    }
}

bool record_take_columns(Record record, Slice *line)
{
    bool valid = true;
    for (int i = 0; valid && i < record.count; i++)
        valid = parse(&record.attributes[i], record.owner, slice_take_until(line, '\t'));
    return valid;
}

void record_add_columns(Record record, char *line, size_t size)
{
    for (int i = 0; i < record.count; i++) {
        const Line value = attribute_get(&record.attributes[i], record.owner);
        const size_t length = strlen(line);
        snprintf(line + length, size - length, "%s%s", length > 0 ? "\t" : "", value.text);
    }
}

bool record_matches(Record record, const void *expected, const char *subject, Error *error)
{
    for (int i = 0; i < record.count; i++) {
        const Line found = attribute_get(&record.attributes[i], record.owner);
        const Line wanted = attribute_get(&record.attributes[i], expected);
        if (strcmp(found.text, wanted.text) != 0)
            return error_at(error, 0, "%s: '%s' is %s, and should be %s", subject,
                            record.attributes[i].name, found.text, wanted.text);
    }
    return true;
}
