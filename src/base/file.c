#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 16384 };

Bytes bytes_copy(Slice slice)
{
    const Bytes copy = {allocate(slice.length + 1, 1), slice.length};
    memcpy(copy.data, slice.bytes, slice.length);
    return copy;
}

static bool read_stream(FILE *stream, int most_mebibytes, Bytes *text, Problem *problem)
{
    size_t capacity = 0;
    while (!feof(stream)) {
        if (text->length + CHUNK > capacity) {
            capacity = 2 * capacity + CHUNK;
            text->data = reallocate(text->data, capacity, 1);
        }
        char *chunk = text->data + text->length;
        const size_t count = fread(chunk, 1, CHUNK, stream);
        text->length += count;
        if (ferror(stream))
            return problem_at(problem, 0, "%s", strerror(errno));
        const Slice start = bytes_slice(*text);
        if (slice_starts(start, "\xFF\xFE") || slice_starts(start, "\xFE\xFF"))
            return problem_at(problem, 0, "the file is UTF-16; save it as UTF-8");
        if (memchr(chunk, '\0', count))
            return problem_at(problem, 0, "the file is binary, or UTF-16, and not UTF-8 text");
        if (text->length > (size_t)most_mebibytes << 20)
            return problem_at(problem, 0, "the file is over the limit of %d MiB", most_mebibytes);
    }
    return true;
}

bool file_read_text(const char *path, int most_mebibytes, Bytes *text, Problem *problem)
{
    *text = (Bytes){0};
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream)
        return problem_at(problem, 0, "%s", strerror(errno));
    const bool read = read_stream(stream, most_mebibytes, text, problem);
    if (stream != stdin)
        fclose(stream);
    if (!read) {
        free(text->data);
        *text = (Bytes){0};
    }
    return read;
}
