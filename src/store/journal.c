#include "store/journal.h"

#include "base/file.h"
#include "base/signature.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static bool is_fit_for_club(int descriptor, Error *error)
{
    const off_t size = lseek(descriptor, 0, SEEK_END);
    if (!file_is_plain(descriptor) || lseek(descriptor, 0, SEEK_SET) != 0)
        return error_at(error, 0, "the file is a link");
    return size <= (off_t)CLUB_JOURNAL_MEBIBYTES << 20 ||
           error_at(error, 0, "the file is over the limit of %d MiB", CLUB_JOURNAL_MEBIBYTES);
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
    if (descriptor >= 0 && journal->in_club && !is_fit_for_club(descriptor, &failure->error)) {
        close(descriptor);
        return NULL;
    }
    return descriptor < 0 ? NULL : or_out_of_memory(fdopen(descriptor, "r"));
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

/* The first line is the signature, or as much of it as a full disk took, or else an entry. */
static bool is_own_file(const Journal *journal, Slice first)
{
    char signature[JOURNAL_LINE_SIZE];
    snprintf(signature, sizeof signature, "breakout %s ", journal->kind);
    signature[first.length < sizeof signature ? first.length : sizeof signature - 1] = '\0';
    return slice_starts(first, signature) || !journal->is_entry || journal->is_entry(first);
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
    if (!is_own_file(journal, first))
        return error_at(error, 0, "the file holds something other than %s", journal->kind);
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
