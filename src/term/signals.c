#include "term/signals.h"

#include "base/util.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The program's only mutable globals: a handler takes no context. */
static int wake_pipe[2] = {-1, -1};
static int real_output = -1, no_output = -1;
static volatile sig_atomic_t fatal_signal;
static volatile sig_atomic_t seconds_to_close; /* 0 until closing begins */
static LastResort *volatile last_resort;
static void *volatile last_resort_context;
static char crash_stack[1 << 16]; /* for when the stack itself has overflowed */

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_die_of(int number)
{
    handle(number, SIG_DFL, 0);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    _exit(128 + number);
}

static void on_news(int number)
{
    const int saved_errno = errno;
    const unsigned char byte = (unsigned char)number;
    /* A full pipe is already sure to wake the loop. */
    while (write(wake_pipe[1], &byte, 1) < 0 && errno == EINTR)
        continue;
    errno = saved_errno;
}

static void on_fatal(int number)
{
    if (!fatal_signal) {
        fatal_signal = number;
        /* Otherwise a job that is now in the background would be stopped by its next read. */
        handle(SIGTTIN, SIG_IGN, 0);
        if (seconds_to_close > 0)
            alarm((unsigned)seconds_to_close);
        else
            dup2(no_output, STDOUT_FILENO); /* SA_RESTART repeats a blocked write on this */
    }
    on_news(number);
}

static void on_crash(int number)
{
    fatal_signal = number;
    if (last_resort)
        last_resort(last_resort_context, true);
    signals_die_of(number);
}

/* With the terminal still open, exit() is called only when memory has run out. */
static void on_early_exit(void)
{
    if (!last_resort)
        return;
    last_resort(last_resort_context, true);
    fputs(OUT_OF_MEMORY, stderr); /* again, since the first went to the screen that has just gone */
}

static void on_alarm(int number)
{
    if (!fatal_signal || seconds_to_close == 0) {
        on_fatal(number);
        return;
    }
    if (last_resort)
        last_resort(last_resort_context, false);
    signals_die_of((int)fatal_signal);
}

static const struct {
    void (*handler)(int);
    int flags;
    int numbers[8];
} HANDLERS[] = {
    {on_news, SA_RESTART, {SIGWINCH, SIGTSTP, SIGCONT}},
    {on_fatal, SA_RESTART, {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU}},
    {on_alarm, SA_RESTART, {SIGALRM}},
    {on_crash, SA_ONSTACK | (int)SA_RESETHAND, {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}},
    /* A write that fails says so by itself. */
    {SIG_IGN, 0, {SIGPIPE}},
};

int signals_catch(LastResort *resort, void *context)
{
    real_output = dup(STDOUT_FILENO);
    no_output = open("/dev/null", O_WRONLY);
    if (real_output < 0 || no_output < 0 || pipe(wake_pipe) != 0 || atexit(on_early_exit) != 0)
        return -1;
    for (int end = 0; end < 2; end++)
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
    last_resort_context = context;
    last_resort = resort;
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    for (int i = 0; i < COUNT_OF(HANDLERS); i++) {
        for (const int *number = HANDLERS[i].numbers; *number; number++)
            handle(*number, HANDLERS[i].handler, HANDLERS[i].flags);
    }
    return wake_pipe[0];
}

void signals_begin_closing(unsigned seconds)
{
    seconds_to_close = (sig_atomic_t)seconds;
    if (fatal_signal)
        alarm(seconds);
    dup2(real_output, STDOUT_FILENO);
}

void signals_release(void)
{
    last_resort = NULL;
}

Signals signals_take(void)
{
    Signals signals = {0};
    unsigned char number;
    while (read(wake_pipe[0], &number, 1) == 1) {
        signals.stop |= number == SIGTSTP;
        signals.continued |= number == SIGCONT;
        signals.resized |= number == SIGWINCH;
    }
    signals.fatal = (int)fatal_signal;
    return signals;
}

void signals_stop(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_news, SA_RESTART);
}

void signals_set_idle_limit(unsigned seconds)
{
    enum { SECONDS_TO_LEAVE = 5 };
    if (!fatal_signal && seconds > 0)
        alarm(seconds + SECONDS_TO_LEAVE);
}
