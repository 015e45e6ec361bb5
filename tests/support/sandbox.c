#include "support/sandbox.h"

#include "base/file.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char root[] = "/tmp/breakout-XXXXXX";

static void must(bool done, const char *what)
{
    if (!done) {
        perror(what);
        abort();
    }
}

void sandboxes_create(void)
{
    must(mkdtemp(root), root);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void sandboxes_remove(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void sandbox_enter(void)
{
    static const char *const UNSET[] = {"XDG_CONFIG_HOME",
                                        "XDG_DATA_HOME",
                                        "XDG_STATE_HOME",
                                        "XDG_DATA_DIRS",
                                        "NO_COLOR",
                                        "COLORTERM",
                                        "LC_ALL",
                                        "LC_CTYPE",
                                        "LINES",
                                        "COLUMNS",
                                        "TMUX",
                                        "STY",
                                        "ZELLIJ",
                                        "ENV"};
    Path home;
    path_format(&home, "%s/XXXXXX", root);
    must(mkdtemp(home.text) && chdir(home.text) == 0, home.text);
    setenv("HOME", home.text, 1);
    setenv("USER", "tester", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    for (int i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
}

void put_file(const char *path, const char *text)
{
    file_make_folders(path);
    FILE *stream = fopen(path, "w");
    must(stream && fputs(text, stream) >= 0 && fclose(stream) == 0, path);
}

Text get_file(const char *path)
{
    Text content = {{0}};
    FILE *stream = fopen(path, "r");
    if (stream) {
        content.text[fread(content.text, 1, sizeof content.text - 1, stream)] = '\0';
        fclose(stream);
    }
    return content;
}

Path source_file(const char *path)
{
    Path whole;
    path_format(&whole, "%s/%s", getenv("SOURCE"), path);
    return whole;
}

Text get_sample(const char *name)
{
    const Path file = source_file(line_format("tests/samples/%s", name).text);
    must(access(file.text, R_OK) == 0, file.text);
    return get_file(file.text);
}

Result shell(const char *format, ...)
{
    Path command;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command.text, sizeof command.text, format, arguments);
    va_end(arguments);
    Text redirected;
    snprintf(redirected.text, sizeof redirected.text, "(%s) </dev/null >~/.out 2>~/.err",
             command.text);
    const int status = system(redirected.text); /* NOLINT(cert-env33-c): a shell is the point */
    return (Result){WIFEXITED(status) ? WEXITSTATUS(status) : -1, get_file(".out"),
                    get_file(".err")};
}
