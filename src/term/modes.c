#include "term/modes.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define CSI "\033["

void modes_send(const char *escapes)
{
    for (size_t left = strlen(escapes); left > 0;) {
        const ssize_t written = write(STDOUT_FILENO, escapes, left);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return;
        escapes += written;
        left -= (size_t)written;
    }
}

void modes_enter(bool ask_block_width)
{
    modes_send(CSI "?1004h" CSI "?2004h" CSI "?u");
    if (ask_block_width)
        modes_send("\r█" CSI "6n\r  \r");
}

void modes_set_mouse(bool on)
{
    modes_send(on ? CSI "?1003h" CSI "?1006h" : CSI "?1003l" CSI "?1006l");
}

/* With fewer than these four flags, letters repeat as plain text and have no release. */
void modes_report_key_releases(void)
{
    modes_send(CSI ">15u");
}

void modes_query_status(void)
{
    modes_send(CSI "5n");
}

/* Follows "CSI ? digits ; digits c" through a stream, and returns how far it has matched. */
enum { MATCHED_PREFIX = 3, MATCHED_ALL };

static int match_attributes_reply(int matched, char byte)
{
    if (matched < MATCHED_PREFIX && byte == (CSI "?")[matched])
        return matched + 1;
    if (matched == MATCHED_PREFIX && byte == 'c')
        return MATCHED_ALL;
    if (matched == MATCHED_PREFIX && byte >= '0' && byte <= ';')
        return matched;
    return byte == '\033';
}

/* A terminal answers in order, so after this reply nothing is left to reach the shell. */
static void drain_to_fence(int keyboard, Micros deadline)
{
    modes_send(CSI "c");
    for (int matched = 0; matched != MATCHED_ALL && clock_now() < deadline;) {
        struct pollfd waiting = {.fd = keyboard, .events = POLLIN};
        if (poll(&waiting, 1, clock_poll_timeout(deadline)) <= 0)
            continue;
        char byte;
        if (read(keyboard, &byte, 1) != 1)
            return;
        matched = match_attributes_reply(matched, byte);
    }
}

void modes_leave(int keyboard, bool reporting_releases, Micros deadline)
{
    if (reporting_releases)
        modes_send(CSI "<u");
    modes_set_mouse(false);
    modes_send(CSI "?1004l" CSI "?2004l");
    drain_to_fence(keyboard, deadline);
}
