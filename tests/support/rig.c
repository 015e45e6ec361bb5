#include "support/rig.h"

#include "base/paths.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wchar.h>

enum { PADDLE_ROW = 22 };

static void take_terminal(const char *terminal)
{
    setsid();
    const int side = open(terminal, O_RDWR); /* which makes it the controlling terminal */
    for (int stream = 0; stream < 3; stream++)
        dup2(side, stream);
    close(side);
    for (int number = 1; number <= SIGTTOU; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

Rig *rig_fork(RigSetup setup)
{
    Rig *rig = allocate(1, sizeof *rig);
    rig->setup = setup;
    rig->down.rate = setup.rate;
    rig->down.delay = rig->up.delay = MILLIS(setup.round_trip) / 2;
    rig->transcript = allocate(1, 1);
    rig->pty = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    if (rig->pty < 0 || grantpt(rig->pty) != 0 || unlockpt(rig->pty) != 0)
        abort();
    tcgetattr(rig->pty, &rig->first_modes);
    rig->vterm = vterm_new(24, 80);
    vterm_set_utf8(rig->vterm, !setup.latin1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(rig->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(rig->vterm), true);
    vterm_input_write(rig->vterm, "\033(B", 3); /* or libvterm can spoil a split character */
    rig_resize(rig, setup.width ? setup.width : 80, setup.height ? setup.height : 24);
    rig->pid = fork();
    if (rig->pid == 0)
        take_terminal(ptsname(rig->pty));
    return rig;
}

Rig *rig_start(RigSetup setup, const char *command)
{
    Rig *rig = rig_fork(setup);
    if (rig->pid == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return rig;
}

void rig_hang_up(Rig *rig)
{
    if (rig->pty >= 0)
        close(rig->pty);
    rig->pty = -1;
}

void rig_stop(Rig *rig)
{
    if (!rig)
        return;
    rig_hang_up(rig);
    for (const Micros end = clock_now() + MILLIS(5000); !rig->exited && clock_now() < end;)
        rig_pump(rig);
    if (!rig->exited) {
        kill(rig->pid, SIGKILL);
        waitpid(rig->pid, NULL, 0);
    }
    vterm_free(rig->vterm);
    link_destroy(&rig->down);
    link_destroy(&rig->up);
    free(rig->transcript);
    free(rig);
}

/* Returns whether any cell has changed. */
static bool read_screen(Rig *rig)
{
    bool changed = false;
    char text[sizeof rig->screen];
    int used = 0;
    for (int y = 0; y < rig->setup.height; y++) {
        for (int x = 0; x < rig->setup.width; x += max_int(rig->cells[y][x].width, 1)) {
            VTermScreenCell *cell = &rig->cells[y][x];
            const VTermScreenCell old = *cell;
            vterm_screen_get_cell(vterm_obtain_screen(rig->vterm), (VTermPos){y, x}, cell);
            changed |= old.chars[0] != cell->chars[0] ||
                       !vterm_color_is_equal(&old.bg, &cell->bg) ||
                       (cell->chars[0] > ' ' && !vterm_color_is_equal(&old.fg, &cell->fg));
            if (cell->chars[0] < 0x80)
                text[used++] = (char)(cell->chars[0] ? cell->chars[0] : ' ');
            else
                used += max_int(wctomb(text + used, (wchar_t)cell->chars[0]), 0);
        }
        text[used++] = '\n';
    }
    text[used++] = '\0';
    rig->pictures += strcmp(text, rig->screen) != 0;
    memcpy(rig->screen, text, (size_t)used);
    return changed;
}

/* Answers the escape sequence at the end of the transcript, if it is one that libvterm lacks. */
static void answer_for_vterm(Rig *rig, Micros sent)
{
    const char *last = memrchr(rig->transcript, '\033', rig->bytes);
    const Slice escape = slice_of(last ? last + 1 : "");
    const bool late =
        rig->setup.palette_wait && clock_now() - sent > MILLIS(rig->setup.palette_wait);
    char reply[64] = "";
    int number = 0;
    if (slice_starts(escape, "[>") && escape.length > 3 &&
        slice_to_int((Slice){last + 3, escape.length - 3}, 0, 31, &number))
        rig->keyboard_flags = rig->setup.no_releases ? number & 1 : number;
    else if (slice_is(escape, "[<u"))
        rig->keyboard_flags = 0;
    else if (slice_is(escape, "[?u") && rig->setup.kitty)
        snprintf(reply, sizeof reply, "\033[?%du", rig->keyboard_flags);
    else if (slice_starts(escape, "]4;") && !late)
        snprintf(reply, sizeof reply, "\033]4;%.3s;rgb:ffff/0000/d7d7\033\\", last + 4);
    else if (slice_starts(escape, "]11;?"))
        snprintf(reply, sizeof reply, "\033]11;rgb:%s\033\\",
                 rig->setup.light ? "ff/ff/ff" : "0/0/0");
    if (reply[0] && !rig->setup.mute)
        rig_type(rig, reply);
}

static void interpret(Rig *rig, Slice bytes)
{
    rig->transcript = reallocate(rig->transcript, rig->bytes + bytes.length + 1, 1);
    memcpy(rig->transcript + rig->bytes, bytes.bytes, bytes.length);
    rig->bytes += bytes.length;
    rig->transcript[rig->bytes] = '\0';
    vterm_input_write(rig->vterm, bytes.bytes, bytes.length);

    char reply[4096];
    reply[vterm_output_read(rig->vterm, reply, sizeof reply - 1)] = '\0';
    char *column = rig->setup.wide_blocks ? strstr(reply, ";2R") : NULL;
    if (column)
        column[1] = '3';
    char *colour = rig->setup.direct ? NULL : strstr(reply, "48:2:");
    if (colour)
        colour[3] = '5';
    if (reply[0] && !rig->setup.mute)
        rig_type(rig, reply);
}

/* To keep the replies in order, the packet is cut wherever a query that libvterm lacks may end. */
static void deliver(Rig *rig, const Packet *packet)
{
    const char *bytes = packet->bytes.data;
    size_t start = 0;
    for (size_t i = 0; i < packet->bytes.length; i++) {
        const bool may_end = bytes[i] == 'u' || bytes[i] == '?';
        if (may_end || i + 1 == packet->bytes.length) {
            interpret(rig, (Slice){bytes + start, i + 1 - start});
            start = i + 1;
        }
        if (may_end)
            answer_for_vterm(rig, packet->sent);
    }
    const int pictures = rig->pictures;
    if (read_screen(rig) && packet->sent - rig->frame_sent > MILLIS(5)) {
        rig->frames++;
        rig->frame_sent = packet->sent;
    }
    rig->shown = packet->sent;
    if (rig->pictures != pictures)
        rig->picture_sent = packet->sent;
}

void rig_pump(Rig *rig)
{
    struct pollfd source = {.fd = rig->pty, .events = POLLIN};
    char bytes[4096];
    const ssize_t count = poll(&source, 1, 1) > 0 ? read(rig->pty, bytes, sizeof bytes) : 0;
    if (count > 0)
        link_send(&rig->down, (Slice){bytes, (size_t)count}, clock_now());
    else if (count < 0) /* nobody has the other side open, so poll() did not wait */
        poll(NULL, 0, 1);
    for (const Packet *packet; (packet = link_receive(&rig->down, clock_now()));)
        deliver(rig, packet);
    for (const Packet *packet; (packet = link_receive(&rig->up, clock_now()));) {
        if (write(rig->pty, packet->bytes.data, packet->bytes.length) < 0)
            break;
    }
    if (!rig->exited && count <= 0)
        rig->exited = waitpid(rig->pid, &rig->status, WNOHANG) == rig->pid;
}

void rig_pump_for(Rig *rig, Micros time)
{
    for (const Micros end = clock_now() + time; clock_now() < end;)
        rig_pump(rig);
}

void rig_type(Rig *rig, const char *bytes)
{
    link_send(&rig->up, slice_of(bytes), clock_now());
}

void rig_mouse(Rig *rig, int code, int x, int y)
{
    const Line report = line_format("\033[<%d;%d;%dM", code, x + 1, y + 1);
    rig_type(rig, report.text);
}

void rig_resize(Rig *rig, int width, int height)
{
    rig->setup.width = width;
    rig->setup.height = height;
    /* libvterm never shrinks, because it mishandles output that was meant for a larger size. */
    int rows = 0;
    int columns = 0;
    vterm_get_size(rig->vterm, &rows, &columns);
    vterm_set_size(rig->vterm, max_int(height, rows), max_int(width, columns));
    read_screen(rig);
    ioctl(rig->pty, TIOCSWINSZ,
          &(struct winsize){(unsigned short)height, (unsigned short)width, 0, 0});
}

bool rig_shows(const Rig *rig, const char *text)
{
    return strstr(rig->screen, text) != NULL;
}

static bool has_colour(const VTermScreenCell *cell, const int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        if (VTERM_COLOR_IS_INDEXED(&cell->fg) && cell->fg.indexed.idx == numbers[i])
            return true;
    }
    return false;
}

static VTermPos find_ball(const Rig *rig)
{
    const int painted = rig->setup.light ? 16 : 231;
    for (int y = PADDLE_ROW; y > 0; y--) {
        for (int x = 0; x < rig->setup.width; x++) {
            const VTermScreenCell *cell = &rig->cells[y][x];
            const bool half =
                cell->chars[0] == L'▀' || cell->chars[0] == L'▄' || cell->chars[0] == L'●';
            if (half && (VTERM_COLOR_IS_DEFAULT_FG(&cell->fg) || has_colour(cell, &painted, 1)))
                return (VTermPos){y, x};
        }
    }
    return (VTermPos){-1, -1};
}

int rig_ball_x(const Rig *rig)
{
    return find_ball(rig).col;
}

int rig_ball_y(const Rig *rig)
{
    return find_ball(rig).row;
}

int rig_paddle_x(const Rig *rig)
{
    /* Its body, its tips, and its tips with a laser or stickiness; then in eight colours. */
    static const int COLOURS[] = {39, 117, 26, 75, 203, 77, 6, 4, 1, 2};
    int sum = 0;
    int count = 0;
    for (int x = 0; x < rig->setup.width; x++) {
        const VTermScreenCell *cell = &rig->cells[PADDLE_ROW][x];
        if (cell->chars[0] == L'=' ||
            (cell->chars[0] == L'▀' && has_colour(cell, COLOURS, COUNT_OF(COLOURS)))) {
            sum += x;
            count++;
        }
    }
    return count > 0 ? sum / count : -1;
}

int64_t process_figure(pid_t pid, const char *file, const char *name)
{
    Path path;
    path_format(&path, "/proc/%d/%s", (int)pid, file);
    FILE *stream = fopen(path.text, "r");
    int64_t figure = -1;
    for (char line[256]; stream && figure < 0 && fgets(line, sizeof line, stream);) {
        if (slice_starts(slice_of(line), name))
            figure = strtoll(line + strlen(name), NULL, 10);
    }
    if (stream)
        fclose(stream);
    return figure;
}
