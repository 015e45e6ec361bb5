#include "store/journal.h"

#include "base/signature.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Without O_NONBLOCK, a pipe put in the file's place would hold the game for ever. */
static FILE *open_journal(const Journal *journal, int flags, FileError *failure)
{
    Path *path = &failure->file;
    path_format(path, "%s", journal->path);
    /* In a sticky folder, Linux refuses O_CREAT on a file that another user has made. */
    const int needed = access(path->text, F_OK) == 0 ? flags & ~O_CREAT : flags;
    const int descriptor = open(path->text, needed | O_NONBLOCK | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        if (errno != ENOENT || flags & O_CREAT)
            error_from_errno(&failure->error);
        return NULL;
    }
    struct stat status;
    FILE *stream =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? fdopen(descriptor, "r") : NULL;
    if (!stream) {
        error_at(&failure->error, 0, "not a regular file");
        close(descriptor);
    }
    return stream;
}

/* An overlong line is cut, and so fails as any damaged one does. */
static bool next_line(FILE *stream, char buffer[JOURNAL_LINE_SIZE], Slice *line)
{
    size_t length = 0;
    int byte = 0;
    while ((byte = getc(stream)) != EOF && byte != '\n') {
        if (length < JOURNAL_LINE_SIZE)
            buffer[length++] = (char)byte;
    }
    *line = slice_trim(lines_of((Slice){buffer, length}).rest);
    return length > 0 || byte != EOF;
}

static bool is_readable(const Journal *journal, Slice line, Error *error)
{
    Lines lines = lines_of(line);
    return signature_version(line, journal->kind) == 0 ||
           signature_read(&lines, journal->kind, journal->version, error);
}

bool journal_read(const Journal *journal, JournalReader *reader, void *context, FileError *failure)
{
    *failure = (FileError){0};
    FILE *stream = open_journal(journal, O_RDONLY, failure);
    if (!stream)
        return !file_error_found(failure);
    char buffer[JOURNAL_LINE_SIZE];
    Slice line;
    bool readable = true;
    for (int number = 1; readable && next_line(stream, buffer, &line); number++) {
        readable = is_readable(journal, line, &failure->error);
        if (line.length > 0 && signature_version(line, journal->kind) == 0 &&
            !reader(line, context) && !file_error_found(failure))
            error_at(&failure->error, number, "the line is damaged, and was passed over");
    }
    if (ferror(stream))
        readable = error_from_errno(&failure->error);
    fclose(stream);
    return readable;
}

static bool append(const Journal *journal, FILE *stream, const char *line, Error *error)
{
    char text[2 * JOURNAL_LINE_SIZE] = "";
    Slice first = {"", 0};
    bool begun = false;
    while (!begun && next_line(stream, text, &first))
        begun = first.length > 0;
    if (!is_readable(journal, first, error))
        return false;
    /* A writer may have died in the middle of a line, which this one must not join. */
    const bool unended = fseek(stream, -1, SEEK_END) == 0 && getc(stream) != '\n';
    const int length = begun ? snprintf(text, sizeof text, "%s%s\n", unended ? "\n" : "", line)
                             : snprintf(text, sizeof text, "breakout %s %d\n%s\n", journal->kind,
                                        journal->version, line);
    errno = ENOSPC; /* what a short write means */
    return (write(fileno(stream), text, (size_t)length) == length && fsync(fileno(stream)) == 0) ||
           error_from_errno(error);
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
