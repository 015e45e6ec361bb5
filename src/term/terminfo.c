#include "term/terminfo.h"

#include "base/ncurses.h"
#include "base/text.h"
#include "base/util.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int depth_of(int colours)
{
    return colours > 256 ? DIRECT_COLOURS : colours == 256 ? 256 : colours >= 8 ? 8 : 0;
}

/*
 * SSH forwards TERM to hosts that have never heard of it. Nearly all such terminals copy xterm.
 *
 * A direct-colour type reads every colour's number as RGB. Those terminals have xterm's 256 colours
 * too, and in fewer bytes, so they are driven as xterm, to which direct_colour.c adds RGB again.
 */
const char *terminfo_usable_type(int *colours, Error *error)
{
    const char *const candidates[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        int status = 0;
        if (!candidates[i] || setupterm(candidates[i], STDOUT_FILENO, &status) != OK)
            continue;
        const bool addressable = tigetstr("cup") != NULL;
        const int depth = depth_of(tigetnum("colors"));
        del_curterm(cur_term);
        *colours = max_int(*colours, depth);
        if (depth == DIRECT_COLOURS)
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

bool terminfo_may_ask_colours(const char *type)
{
    /* GNU screen would pass the question's text on to be printed, and tmux does not answer. */
    return !slice_starts(slice_of(type), "screen") && !slice_starts(slice_of(type), "tmux");
}

int terminfo_start_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() != OK || use_default_colors() != OK)
        return 0;
    return depth_of(COLORS);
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
