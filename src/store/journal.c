#include "store/journal.h"

#include "base/file.h"
#include "base/signature.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Writing to a file with a second hard link could change a backup, or a file outside the club. */
static bool is_fit_for_club(int descriptor, int flags, Error *error)
{
    if (flags != O_RDONLY && !file_is_plain(descriptor))
        return error_at(error, 0, "the file has a second hard link, such as cp -al makes");
    /* Writers stop short of the limit, so that a full file can still be read. */
    const int most = CLUB_JOURNAL_MEBIBYTES - (flags != O_RDONLY);
    return lseek(descriptor, 0, SEEK_END) <= (off_t)most << 20 ||
           error_at(error, 0, "the file is over the limit of %d MiB; delete some of its lines",
                    most);
}

static FILE *open_journal(const Journal *journal, int flags, FileError *failure)
{
    path_format(&failure->file, "%s", journal->path);
    /* In a sticky folder, Linux refuses O_CREAT on a file that another user has made. */
    const int needed = access(journal->path, F_OK) == 0 ? flags & ~O_CREAT : flags;
    const int descriptor = file_open_regular(
        journal->path, needed | (journal->in_club ? O_NOFOLLOW : 0), &failure->error);
    if (descriptor < 0 && errno == ENOENT && !(flags & O_CREAT))
        failure->error = (Error){0};
    if (descriptor >= 0 && journal->in_club &&
        !is_fit_for_club(descriptor, flags, &failure->error)) {
        close(descriptor);
        return NULL;
    }
    return descriptor < 0 ? NULL : or_out_of_memory(fdopen(descriptor, "r"));
}

/* A line that is too long is cut, so the reader will reject it as damaged. */
static bool next_line(FILE *stream, char buffer[JOURNAL_LINE_SIZE], Slice *line)
{
    char *last = &buffer[JOURNAL_LINE_SIZE - 2];
    *last = '\n';
    if (!fgets(buffer, JOURNAL_LINE_SIZE, stream))
        return false;
    *line = slice_trim(lines_of(slice_of(buffer)).rest);
    for (int byte = *last ? (unsigned char)*last : '\n'; byte != '\n' && byte != EOF;)
        byte = getc_unlocked(stream);
    return true;
}

/* Sets `version` to the highest that any line of the file states. */
static bool read_lines(const Journal *journal, FILE *stream, JournalReader *reader, void *context,
                       int *version, Error *error)
{
    char buffer[JOURNAL_LINE_SIZE];
    Slice line;
    rewind(stream);
    for (int number = 1; next_line(stream, buffer, &line); number++) {
        const int stated =
            slice_starts(line, "breakout") ? signature_version(line, journal->kind) : 0;
        if (stated > journal->version)
            return signature_read(&(Lines){line, number - 1}, journal->kind, journal->version,
                                  error);
        *version = max_int(*version, stated);
        if (line.length > 0 && stated == 0 && !reader(line, context) && !error->cause[0])
            error_at(error, number, "the line is damaged, and was skipped");
    }
    return !ferror(stream) || error_from_errno(error);
}

bool journal_read(const Journal *journal, JournalReader *reader, void *context, FileError *failure)
{
    *failure = (FileError){0};
    FILE *stream = open_journal(journal, O_RDONLY, failure);
    if (!stream)
        return !file_error_found(failure);
    const bool read = read_lines(journal, stream, reader, context, &(int){0}, &failure->error);
    fclose(stream);
    return read;
}

/* What the file must be checked for before an entry is added. */
typedef struct Survey {
    const Journal *journal;
    char key[JOURNAL_LINE_SIZE];
    uint64_t id;
    char signature[JOURNAL_LINE_SIZE];
    bool has_key, has_entry, has_junk;
} Survey;

static bool survey_line(Slice line, void *context)
{
    Survey *survey = context;
    const Journal *journal = survey->journal;
    if (journal->id_of ? journal->id_of(line) == survey->id
                       : journal->key_columns > 0 && slice_starts(line, survey->key))
        survey->has_key |= journal->is_entry(line);
    if (journal->chosen && !survey->has_entry) {
        survey->has_entry = journal->is_entry(line);
        /* A full disk can leave just the start of the signature, and that is not junk. */
        survey->has_junk |= strncmp(survey->signature, line.bytes, line.length) != 0;
    }
    return true;
}

static bool append(const Journal *journal, FILE *stream, const char *line, Error *error)
{
    Survey survey = {.journal = journal};
    Slice rest = slice_of(line);
    survey.id = journal->id_of ? journal->id_of(rest) : 0;
    for (int i = 0; i < journal->key_columns; i++)
        slice_take_until(&rest, '\t');
    snprintf(survey.key, sizeof survey.key, "%.*s", (int)(rest.bytes - line), line);
    snprintf(survey.signature, sizeof survey.signature, "breakout %s %d\n", journal->kind,
             journal->version);
    int version = 0;
    if (!read_lines(journal, stream, survey_line, &survey, &version, error))
        return false;
    if (version == 0 && survey.has_junk && !survey.has_entry)
        return error_at(error, 0, "the file holds something other than %s", journal->kind);

    /* A writer may have died in the middle of a line, which this one must not join. */
    const bool unended = fseek(stream, -1, SEEK_END) == 0 && getc(stream) != '\n';
    const size_t size = strlen(line) + JOURNAL_LINE_SIZE;
    char *text = allocate(size, 1);
    const int length = snprintf(text, size, "%s%s%s\n", unended ? "\n" : "",
                                version < journal->version ? survey.signature : "", line);
    errno = ENOSPC; /* what a short write means */
    /* An entry that has lost only its newline is whole, since the next writer adds one. */
    const bool written =
        survey.has_key || write(fileno(stream), text, (size_t)length) >= length - 1;
    const bool synced = (written && fsync(fileno(stream)) == 0) || error_from_errno(error);
    free(text);
    return synced;
}

bool journal_append(const Journal *journal, const char *line, FileError *failure)
{
    *failure = (FileError){0};
    FILE *stream = open_journal(journal, O_RDWR | O_APPEND | O_CREAT, failure);
    if (!stream)
        return false;
    const bool appended = append(journal, stream, line, &failure->error);
    fclose(stream);
    return appended;
}
