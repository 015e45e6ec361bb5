#include "store/journal.h"

#include "base/file.h"
#include "base/signature.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Without O_NONBLOCK, a pipe put in the file's place would hold the game for ever. */
static FILE *open_journal(const Journal *journal, int flags, Trouble *trouble)
{
    Path *path = &trouble->file;
    if (journal->path)
        path_format(path, "%s", journal->path);
    else if (!path_in(FOLDER_STATE, journal->kind, path, &trouble->problem))
        return NULL;
    if (!journal->path && flags & O_CREAT)
        file_make_folders(path->text);
    /* In a sticky folder, Linux refuses O_CREAT on a file that another user has made. */
    const int needed = access(path->text, F_OK) == 0 ? flags & ~O_CREAT : flags;
    const int descriptor = open(path->text, needed | O_NONBLOCK | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        if (errno != ENOENT || flags & O_CREAT)
            problem_from_errno(&trouble->problem);
        return NULL;
    }
    struct stat status;
    FILE *stream =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? fdopen(descriptor, "r") : NULL;
    if (!stream) {
        problem_at(&trouble->problem, 0, "not a regular file");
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

static bool is_readable(const Journal *journal, Slice line, Problem *problem)
{
    Lines lines = lines_of(line);
    return signature_version(line, journal->kind) == 0 ||
           signature_read(&lines, journal->kind, journal->version, problem);
}

bool journal_read(const Journal *journal, JournalReader *reader, void *context, Trouble *trouble)
{
    *trouble = (Trouble){0};
    FILE *stream = open_journal(journal, O_RDONLY, trouble);
    if (!stream)
        return !trouble_found(trouble);
    char buffer[JOURNAL_LINE_SIZE];
    Slice line;
    bool readable = true;
    for (int number = 1; readable && next_line(stream, buffer, &line); number++) {
        readable = is_readable(journal, line, &trouble->problem);
        if (line.length > 0 && signature_version(line, journal->kind) == 0 &&
            !reader(line, context) && !trouble_found(trouble))
            problem_at(&trouble->problem, number, "the line is damaged, and was passed over");
    }
    if (ferror(stream))
        readable = problem_from_errno(&trouble->problem);
    fclose(stream);
    return readable;
}

static bool append(const Journal *journal, FILE *stream, const char *line, Problem *problem)
{
    char text[2 * JOURNAL_LINE_SIZE] = "";
    Slice first = {"", 0};
    bool begun = false;
    while (!begun && next_line(stream, text, &first))
        begun = first.length > 0;
    if (!is_readable(journal, first, problem))
        return false;
    /* A writer may have died in the middle of a line, which this one must not join. */
    const bool unended = fseek(stream, -1, SEEK_END) == 0 && getc(stream) != '\n';
    const int length = begun ? snprintf(text, sizeof text, "%s%s\n", unended ? "\n" : "", line)
                             : snprintf(text, sizeof text, "breakout %s %d\n%s\n", journal->kind,
                                        journal->version, line);
    errno = ENOSPC; /* what a short write means */
    return (write(fileno(stream), text, (size_t)length) == length && fsync(fileno(stream)) == 0) ||
           problem_from_errno(problem);
}

bool journal_append(const Journal *journal, const char *line, Trouble *trouble)
{
    *trouble = (Trouble){0};
    FILE *stream = open_journal(journal, O_RDWR | O_APPEND | O_CREAT, trouble);
    if (!stream)
        return false;
    const bool appended = append(journal, stream, line, &trouble->problem);
    fclose(stream);
    return appended;
}
