/* Drives the installed game on one rig at a time, by what its screen shows. */
#ifndef BREAKOUT_TERMINAL_DRIVER_H
#define BREAKOUT_TERMINAL_DRIVER_H

#include "support/rig.h"
#include "support/sandbox.h"
#include "support/test.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define UP "\033[A"
#define DOWN "\033[B"
#define ESC "\033[27u"

#define PATIENCE MILLIS(60000)

extern Rig *rig;

#define UNTIL(condition)                                                                           \
    for (const Micros deadline = clock_now() + PATIENCE; !(condition);                             \
         pump_until(deadline, #condition))

void pump_until(Micros deadline, const char *what);

/* Stops the rig before, if there was one. */
void start_with(RigSetup setup, const char *command);
void start(const char *command);

/* Starts another program, and leaves those before it running. Assign to `rig` to turn to one. */
Rig *start_beside(RigSetup setup, const char *command);

/* The same for a player in the club whose folder is "club". It waits until `shown` shows. */
Rig *come_in(const char *name, const char *options, const char *shown);

/* Its terminal stops reading and answering, as over a link that has died. */
void stall(const Rig *stalled);

void see(const char *text);
void see_no(const char *text);
void type_and_see(const char *keys, const char *text);

/* Moves a menu's pointer down to the entry, and takes it. */
void choose(const char *entry, const char *then_shown);

/* The same on the home screen, for an entry in one of its groups or, with NULL, in none. */
void choose_under(const char *group, const char *entry, const char *then_shown);

/* Clicks on the first cell of this ASCII text. */
void click(const char *text);
void click_and_see(const char *text, const char *then_shown);

/* Returns the exit status, or the signal's number negated. */
int finish(void);
void quit(void);

/* The process whose number a command has written to the file "pid". */
pid_t noted_pid(void);
bool is_running(pid_t pid);

/* Returns once nothing has been sent for a good while. */
void await_silence(void);

/* Returns once the ball is well on its way. */
void serve(void);

/* Serves, and keeps the paddle from the ball by keys, until the game is over. */
void lose_the_game(void);

#endif
