/* A program on a pseudo-terminal, seen through libvterm at the far end of a link. */
#ifndef BREAKOUT_SUPPORT_RIG_H
#define BREAKOUT_SUPPORT_RIG_H

#include "support/link.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

enum { RIG_MOST_COLUMNS = 200, RIG_MOST_ROWS = 60 };

typedef struct RigSetup {
    int width, height; /* 80 x 24 if 0 */
    int round_trip;    /* in milliseconds */
    int rate;          /* towards the terminal, in bytes a second, or 0 for no limit */
    bool kitty;        /* it claims the kitty keyboard protocol */
    bool no_releases;  /* with `kitty`: it grants only the first flag, as Zellij does */
    bool mute;         /* it answers no query */
    bool wide_blocks;  /* it claims that a block takes two columns */
    bool latin1;       /* it does not know UTF-8 */
    bool light;        /* it claims a white background, not a black one */
    bool direct;       /* asked, it confirms 24-bit colour */
    int palette_wait;  /* if set, it ignores a colour query older than this many ms, as tmux does */
} RigSetup;

typedef struct Rig {
    RigSetup setup;
    pid_t pid;
    int pty;
    bool exited;
    int status;
    struct termios first_modes;
    Link down, up;
    VTerm *vterm;
    char *transcript; /* all that has arrived */
    size_t bytes;
    int pictures; /* that differed from the one before */
    int frames;   /* the same, if colours count too and a picture in pieces is one */
    Micros frame_sent;
    Micros shown;        /* when the last bytes to arrive were sent */
    Micros picture_sent; /* when the picture on screen was */
    int keyboard_flags;
    VTermScreenCell cells[RIG_MOST_ROWS][RIG_MOST_COLUMNS];
    char screen[RIG_MOST_ROWS * (4 * RIG_MOST_COLUMNS + 1) + 1];
} Rig;

/* `command` goes to the shell. With "exec" before it, `pid` is the program's own. */
Rig *rig_start(RigSetup setup, const char *command);

/* Returns twice, as fork() does. Where `pid` is 0, the standard streams are the terminal. */
Rig *rig_fork(RigSetup setup);

/* Hangs up, and ends the program if that does not. */
void rig_stop(Rig *rig);
void rig_hang_up(Rig *rig);

/* Passes bytes both ways, for a millisecond or two at most. */
void rig_pump(Rig *rig);
void rig_pump_for(Rig *rig, Micros time);
void rig_type(Rig *rig, const char *bytes);

/* `code` is that of a mouse report: 35 to point, 0 or 2 to press, 32 to drag. */
void rig_mouse(Rig *rig, int code, int x, int y);
void rig_resize(Rig *rig, int width, int height);

bool rig_shows(const Rig *rig, const char *text);

/* Each gives -1 if there is none on screen. They know the field of an 80 x 24 window. */
int rig_ball_x(const Rig *rig);
int rig_ball_y(const Rig *rig);
int rig_paddle_x(const Rig *rig);

/* The number after `name` in one of the process's files in /proc, or -1. */
int64_t process_figure(pid_t pid, const char *file, const char *name);

#endif
