/*
 * A member of a struct, as a file names it. A table of attributes tells the reader and the writer
 * of a format what it holds, whether as "name: value" lines or as tab-separated columns.
 */
#ifndef BREAKOUT_BASE_ATTRIBUTE_H
#define BREAKOUT_BASE_ATTRIBUTE_H

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

typedef enum AttributeType {
    ATTRIBUTE_NUMBER, /* an int, an enum or a bool */
    ATTRIBUTE_LARGE,  /* an int64_t, from 0 to half its range, so that adding to it is safe */
    ATTRIBUTE_ID,     /* any uint64_t */
    ATTRIBUTE_TEXT,   /* an array of char */
} AttributeType;

typedef struct Attribute {
    const char *name;
    const char *help;
    const char *expected; /* describes a valid value; NULL if only numbers are valid */
    /*
     * Returns each valid word by index, then NULL. With no such function, the value is a number or
     * any text.
     */
    const char *(*choice)(int index);
    const char *(*explain)(int index); /* explains one of those words; may be NULL */

    /* For a value that is not simply stored in the member. Both or neither are NULL. */
    bool (*read)(void *owner, Slice value);
    const char *(*word)(const void *owner);

    size_t offset, size;
    AttributeType type;
    int usual;
    int least, most; /* both 0 if it takes no number */
} Attribute;

/* clang-format off */
#define MEMBER(owner, member) \
    .offset = offsetof(owner, member), .size = sizeof(((owner *)NULL)->member), \
    .type = _Generic(((owner *)NULL)->member, int64_t: ATTRIBUTE_LARGE, uint64_t: ATTRIBUTE_ID, \
                     char *: ATTRIBUTE_TEXT, default: ATTRIBUTE_NUMBER)
/* clang-format on */
#define RANGE(from, to) .least = (from), .most = (to)

/* For an ATTRIBUTE_NUMBER. */
int attribute_number(const Attribute *attribute, const void *owner);
void attribute_set_number(const Attribute *attribute, void *owner, int number);

Line attribute_get(const Attribute *attribute, const void *owner);
bool attribute_set(const Attribute *attribute, void *owner, Slice value, int line, Error *error);

/* Sets an error that says what was expected in place of `value`, and returns false. */
bool attribute_refuse(const Attribute *attribute, Slice value, int line, Error *error);

const char *no_or_yes(int index);

/* A table of attributes, and the struct that has them. */
typedef struct Record {
    const Attribute *attributes;
    int count;
    void *owner;
} Record;

#define RECORD(table, owner) ((Record){(table), COUNT_OF(table), (owner)})

/*
 * Reads "name: value" lines into the records, up to the end or to a line such as "[level]". An
 * attribute that has no line keeps its value, which must then be within its limits.
 */
bool records_read(const Record *records, int count, Lines *lines, Error *error);

/* Writes the attributes that differ from `usual`. If that is NULL, writes those not 0 or empty. */
void record_write(Record record, const void *usual, FILE *stream);

/* These take a column for each attribute from the front of a line, or add them to its end. */
bool record_take_columns(Record record, Slice *line);
void record_add_columns(Record record, char *line, size_t size);

/* Fails if the attributes differ, and names the first that does. `subject` begins the message. */
bool record_matches(Record record, const void *expected, const char *subject, Error *error);

#endif
