#include "term/direct_colour.h"

#include "base/ncurses.h"
#include "base/text.h"
#include "base/util.h"
#include "term/terminfo.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* term(5) gives the compiled form. ncurses reads it from TERMINFO in hexadecimal. */
enum { MAGIC = 01036, ABSENT = -1, LONGEST_CAPABILITY = 512 };

static void put_number(FILE *stream, int number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fprintf(stream, "%02x", (unsigned)number >> 8 * i & 0xFF);
}

static void put_text(FILE *stream, const char *text)
{
    for (size_t i = 0; i <= strlen(text); i++)
        put_number(stream, text[i], 1);
}

/* Each section begins on an even byte, which is a multiple of four digits after "hex:". */
static void align(FILE *stream)
{
    put_number(stream, 0, ftell(stream) % 4 != 0);
}

static int count_names(NCURSES_CONST char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

/*
 * The game reads keys itself, and changes no palette. It keeps one character set, which sgr and
 * sgr0 would select again in each frame. Without csr, idlok() decides whether ncurses may scroll.
 */
static bool is_left_out(const char *name)
{
    static const char *const NAMES[] = {"initc", "oc", "sgr", "csr"};
    return name[0] == 'k' || FIND_NAMED(NAMES, slice_of(name)) >= 0;
}

/* Returns false if the copy goes without it. */
static bool copy_string(const char *name, char text[LONGEST_CAPABILITY])
{
    const char *usual = strcmp(name, "sgr0") == 0 ? "\033[m" : tigetstr(name);
    const bool ink = strcmp(name, "setaf") == 0;
    if (!usual || is_left_out(name))
        return false;
    if (!ink && strcmp(name, "setab") != 0)
        return snprintf(text, LONGEST_CAPABILITY, "%s", usual) < LONGEST_CAPABILITY;
    const int layer = ink ? 38 : 48;
    return snprintf(
               text, LONGEST_CAPABILITY,
               "%%?%%p1%%{16}%%<%%t%s"
               "%%e%%p1%%{256}%%<%%t\033[%d;5;%%p1%%dm"
               "%%e\033[%d;2;%%p1%%{65536}%%/%%d;%%p1%%{256}%%/%%{255}%%&%%d;%%p1%%{255}%%&%%dm%%;",
               usual, layer, layer) < LONGEST_CAPABILITY;
}

static int copy_number(const char *name)
{
    if (strcmp(name, "colors") == 0)
        return DIRECT_COLOURS;
    return strcmp(name, "pairs") == 0 ? SHRT_MAX : tigetnum(name);
}

/* Writes each string's offset if there is a stream, and returns the size of them all. */
static int put_offsets(FILE *stream)
{
    int size = 0;
    char text[LONGEST_CAPABILITY];
    for (int i = 0; strnames[i]; i++) {
        const bool kept = copy_string(strnames[i], text);
        if (stream)
            put_number(stream, kept ? size : ABSENT, 2);
        size += kept ? (int)strlen(text) + 1 : 0;
    }
    return size;
}

/* Two flags are outside the standard set: AX, which selects the default colours, and RGB. */
static void put_extensions(FILE *stream)
{
    const int header[] = {2, 0, 0, 2, sizeof "AX" + sizeof "RGB"};
    for (int i = 0; i < COUNT_OF(header); i++)
        put_number(stream, header[i], 2);
    put_number(stream, tigetflag("AX") > 0, 1);
    put_number(stream, true, 1);
    put_number(stream, 0, 2);
    put_number(stream, sizeof "AX", 2);
    put_text(stream, "AX");
    put_text(stream, "RGB");
}

static void put_description(FILE *stream, const char *type)
{
    const int header[] = {MAGIC,
                          (int)strlen(type) + 1,
                          count_names(boolnames),
                          count_names(numnames),
                          count_names(strnames),
                          put_offsets(NULL)};
    fputs("hex:", stream);
    for (int i = 0; i < COUNT_OF(header); i++)
        put_number(stream, header[i], 2);
    put_text(stream, type);
    for (int i = 0; boolnames[i]; i++)
        put_number(stream, tigetflag(boolnames[i]) > 0 && strcmp(boolnames[i], "ccc") != 0, 1);
    align(stream);
    for (int i = 0; numnames[i]; i++)
        put_number(stream, copy_number(numnames[i]), 4);
    put_offsets(stream);
    char text[LONGEST_CAPABILITY];
    for (int i = 0; strnames[i]; i++) {
        if (copy_string(strnames[i], text))
            put_text(stream, text);
    }
    align(stream);
    put_extensions(stream);
}

bool direct_colour_is_claimed(void)
{
    const char *claim = getenv("COLORTERM");
    return claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
}

SCREEN *direct_colour_newterm(const char *type)
{
    if (HAVE_EXTENDED_COLOURS && setupterm(type, STDOUT_FILENO, &(int){0}) == OK) {
        char *description = NULL;
        size_t size = 0;
        FILE *stream = or_out_of_memory(open_memstream(&description, &size));
        put_description(stream, type);
        fclose(stream);
        if (tigetstr("setaf"))
            setenv("TERMINFO", description, 1);
        free(description);
        del_curterm(cur_term);
    }
    return newterm(type, stdout, stdin);
}
