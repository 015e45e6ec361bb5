#include "base/signature.h"

#include "base/file.h"

int signature_version(Slice line, const char *kind)
{
    int version = 0;
    if (slice_is(slice_take_word(&line), "breakout") && slice_is(slice_take_word(&line), kind))
        slice_to_int(line, 1, INT_MAX, &version);
    return version;
}

int signature_of(Slice text, const char *kind)
{
    Lines lines = lines_of(text);
    Slice line;
    return lines_next_meaningful(&lines, &line) ? signature_version(line, kind) : 0;
}

bool signature_read(Lines *lines, const char *kind, int latest, Error *error)
{
    const Slice text = lines->rest;
    Slice line;
    const int version = lines_next_meaningful(lines, &line) ? signature_version(line, kind) : 0;
    if (version == 0)
        return file_check_text(text, error) &&
               error_at(error, lines->number, "the file must begin with 'breakout %s %d'", kind,
                        latest);
    if (version > latest)
        return error_at(error, lines->number,
                        "the file is version %d, and this breakout reads up to %d", version,
                        latest);
    return true;
}
