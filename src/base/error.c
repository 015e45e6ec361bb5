#include "base/error.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_at(Error *error, int line, const char *format, ...)
{
    char cause[sizeof error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    text_copy_printable(error->cause, sizeof error->cause, slice_of(cause));
    error->line = line;
    return false;
}

bool error_from_errno(Error *error)
{
    return error_at(error, 0, "%s", strerror(errno));
}

bool error_name_line(Error *error)
{
    return error->line > 0 && error_at(error, 0, "line %d: %s", error->line, error->cause);
}

void error_print(const Error *error, const char *file)
{
    char name[PATH_MAX];
    text_copy_printable(name, sizeof name, slice_of(file));
    if (error->line > 0)
        fprintf(stderr, "%s:%d: %s\n", name, error->line, error->cause);
    else
        fprintf(stderr, "%s: %s\n", name, error->cause);
}
