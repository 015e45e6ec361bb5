#include "base/problem.h"

#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_at(Problem *problem, int line, const char *format, ...)
{
    char cause[sizeof problem->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    text_copy_printable(problem->cause, sizeof problem->cause, slice_of(cause));
    problem->line = line;
    return false;
}

bool problem_from_errno(Problem *problem)
{
    return problem_at(problem, 0, "%s", strerror(errno));
}

void problem_print(const Problem *problem, const char *file)
{
    char name[PATH_MAX];
    text_copy_printable(name, sizeof name, slice_of(file));
    if (problem->line > 0)
        fprintf(stderr, "%s:%d: %s\n", name, problem->line, problem->cause);
    else
        fprintf(stderr, "%s: %s\n", name, problem->cause);
}
