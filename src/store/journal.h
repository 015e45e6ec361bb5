/*
 * A text file that only grows. Each line is added by one write in append mode, so any number of
 * games can share it with no lock, and nothing that is in it is ever rewritten.
 */
#ifndef BREAKOUT_STORE_JOURNAL_H
#define BREAKOUT_STORE_JOURNAL_H

#include "base/file.h"
#include "base/text.h"

enum { JOURNAL_LINE_SIZE = 512, CLUB_JOURNAL_MEBIBYTES = 16 };

/* Returns whether it understood the line. */
typedef bool JournalReader(Slice line, void *context);

typedef struct Journal {
    const char *kind; /* in its first line */
    int version;
    const char *path;
    bool in_club; /* so it is not trusted: no link is followed, and its size has a limit */
    bool chosen;  /* the user has named the file, so it could be any file */

    /*
     * An entry is not added if the file has a valid one with the same key. The key is either the
     * first `key_columns` columns or what `id_of` returns. With neither, every entry is added.
     */
    int key_columns;
    uint64_t (*id_of)(Slice line);
    bool (*is_entry)(Slice line);
} Journal;

/* A missing file is an empty one. Skips damaged lines, and reports the first in `failure`. */
bool journal_read(const Journal *journal, JournalReader *reader, void *context, FileError *failure);
bool journal_append(const Journal *journal, const char *line, FileError *failure);

#endif
