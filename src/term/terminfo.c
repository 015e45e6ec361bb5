#include "term/terminfo.h"

#include "base/ncurses.h"
#include "base/text.h"
#include "base/util.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/*
 * SSH forwards TERM to hosts that have never heard of it. Nearly all such terminals copy xterm.
 *
 * A direct-colour type reads every colour's number as RGB. Those terminals have xterm's 256 colours
 * too, and in fewer bytes, so they are driven as xterm, to which direct_colour.c adds RGB again.
 */
const char *terminfo_usable_type(bool *direct_colour, Error *error)
{
    const char *const candidates[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        int status = 0;
        if (!candidates[i] || setupterm(candidates[i], STDOUT_FILENO, &status) != OK)
            continue;
        const bool addressable = tigetstr("cup") != NULL;
        const bool direct = tigetnum("colors") > 256;
        del_curterm(cur_term);
        *direct_colour |= direct;
        if (direct)
            continue;
        if (addressable)
            return candidates[i];
        error_at(error, 0, "the terminal type '%s' cannot move its cursor; try TERM=xterm",
                 candidates[i]);
        return NULL;
    }
    error_at(error, 0, "no terminal descriptions found; install ncurses' terminfo files");
    return NULL;
}

bool terminfo_is_console(const char *type)
{
    return slice_starts(slice_of(type), "linux") ||
           (slice_starts(slice_of(type), "vt") && isdigit((unsigned char)type[2]));
}

int terminfo_start_colours(bool direct_colour)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() != OK ||
        use_default_colors() != OK || COLORS < 8)
        return 0;
    if (COLORS < 256)
        return 8;
    const char *claim = getenv("COLORTERM");
    direct_colour |= claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
    return direct_colour && COLORS == DIRECT_COLOURS ? DIRECT_COLOURS : 256;
}

void terminfo_restoring_escapes(char *escapes, size_t size)
{
    static const char *const CAPABILITIES[] = {"sgr0", "cnorm", "rmcup"};
    escapes[0] = '\0';
    for (int i = 0; i < COUNT_OF(CAPABILITIES); i++) {
        const char *more = tigetstr(CAPABILITIES[i]);
        const size_t used = strlen(escapes);
        if (more) /* up to "$<", which asks for padding */
            snprintf(escapes + used, size - used, "%.*s", (int)strcspn(more, "$"), more);
    }
}
