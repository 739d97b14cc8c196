// Gives the terminal back however the process ends. This is C because Swift makes no promise of being
// async-signal-safe, and everything that a handler runs here is.
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

struct postern_rescue_state {
    volatile sig_atomic_t is_armed, was_asked_to_end;
    int is_prepared;
    struct termios shell_modes;
    char farewell[256];
    int signal_pipe[2];
    // While armed, standard error goes to a pipe: on the alternate screen a crash's message would be lost.
    int error_pipe[2], real_error;
    struct sigaction previous[NSIG];
    char handler_stack[1 << 16];
};

// Weak, so that every object file that inlines these functions shares one copy.
__attribute__((weak)) struct postern_rescue_state postern_rescue = {0};

static const int postern_forwarded_signals[] = {SIGWINCH, SIGTSTP, SIGINT, SIGTERM, SIGHUP, 0};
static const int postern_fatal_signals[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGQUIT, 0};

static inline void postern_write_all(int descriptor, const char *bytes, size_t count) {
    while (count > 0) {
        ssize_t written = write(descriptor, bytes, count);
        if (written < 0 && errno == EINTR) continue;
        if (written <= 0) return;
        bytes += written;
        count -= (size_t)written;
    }
}

// Stands down, and prints what was written to standard error meanwhile.
static inline void postern_rescue_disarm(void) {
    postern_rescue.is_armed = 0;
    // A child that has the terminal stops the whole job by itself. A second signal from here would stop it again.
    sigaction(SIGTSTP, &postern_rescue.previous[SIGTSTP], NULL);
    if (postern_rescue.real_error < 0) return;
    dup2(postern_rescue.real_error, STDERR_FILENO);
    char bytes[1024];
    ssize_t count;
    while ((count = read(postern_rescue.error_pipe[0], bytes, sizeof bytes)) > 0) {
        postern_write_all(STDERR_FILENO, bytes, (size_t)count);
    }
}

static inline void postern_on_forwarded_signal(int number);

// From now on, an exit or a crash writes `farewell` and puts back the terminal's present modes.
static inline void postern_rescue_arm(const char *farewell) {
    strncpy(postern_rescue.farewell, farewell, sizeof postern_rescue.farewell - 1);
    tcgetattr(STDIN_FILENO, &postern_rescue.shell_modes);
    if (postern_rescue.real_error >= 0) dup2(postern_rescue.error_pipe[1], STDERR_FILENO);
    struct sigaction forward = {.sa_handler = postern_on_forwarded_signal, .sa_flags = SA_RESTART};
    sigaction(SIGTSTP, &forward, NULL);
    postern_rescue.is_armed = 1;
}

static inline void postern_rescue_now(void) {
    if (!postern_rescue.is_armed) return;
    postern_write_all(STDOUT_FILENO, postern_rescue.farewell, strlen(postern_rescue.farewell));
    tcsetattr(STDIN_FILENO, TCSANOW, &postern_rescue.shell_modes);
    postern_rescue_disarm();
}

// Passes the signal on to whoever had it before, such as Swift's backtracer.
static inline void postern_on_fatal_signal(int number) {
    postern_rescue_now();
    sigaction(number, &postern_rescue.previous[number], NULL);
    raise(number);
}

static inline void postern_on_forwarded_signal(int number) {
    // Ctrl-C on a released terminal is meant for the child program that has it.
    if (number == SIGINT && !postern_rescue.is_armed) return;
    int saved = errno;
    // A second request means that the run loop is too stuck to honour the first.
    if ((number == SIGINT || number == SIGTERM) && postern_rescue.was_asked_to_end++) postern_on_fatal_signal(number);
    char byte = (char)number;
    postern_write_all(postern_rescue.signal_pipe[1], &byte, 1);
    errno = saved;
}

static inline int postern_open_pipe(int ends[2]) {
    if (pipe(ends) != 0) return 0;
    for (int end = 0; end < 2; end++) {
        fcntl(ends[end], F_SETFL, O_NONBLOCK);
        fcntl(ends[end], F_SETFD, FD_CLOEXEC);
    }
    return 1;
}

static inline void postern_catch(const int *numbers, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    for (; *numbers; numbers++) sigaction(*numbers, &action, &postern_rescue.previous[*numbers]);
}

// Installs the handlers. Returns a descriptor that gives one byte for each forwarded signal, or -1 with errno set.
static inline int postern_rescue_install(void) {
    if (!postern_rescue.is_prepared) {
        if (!postern_open_pipe(postern_rescue.signal_pipe) || !postern_open_pipe(postern_rescue.error_pipe)) return -1;
        postern_rescue.real_error = isatty(STDERR_FILENO) ? fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0) : -1;
        atexit(postern_rescue_now);
        postern_rescue.is_prepared = 1;
    }
    postern_rescue.was_asked_to_end = 0;
    postern_catch(postern_forwarded_signals, postern_on_forwarded_signal, SA_RESTART);
    postern_catch(postern_fatal_signals, postern_on_fatal_signal, SA_ONSTACK);
    return postern_rescue.signal_pipe[0];
}

static inline void postern_rescue_uninstall(void) {
    for (const int *n = postern_forwarded_signals; *n; n++) sigaction(*n, &postern_rescue.previous[*n], NULL);
    for (const int *n = postern_fatal_signals; *n; n++) sigaction(*n, &postern_rescue.previous[*n], NULL);
}

// Lets the handler run even when the calling thread's stack has overflowed.
static inline void postern_rescue_cover_thread(void) {
    stack_t stack = {.ss_sp = postern_rescue.handler_stack, .ss_size = sizeof postern_rescue.handler_stack};
    sigaltstack(&stack, NULL);
}

// Stops the whole job, as Ctrl-Z would, and returns when it is continued.
static inline void postern_stop_job(void) {
    // A signal to the group reaches this process on some other thread, later. Raising our own stops it here.
    struct sigaction ours, ignore = {.sa_handler = SIG_IGN}, stop = {.sa_handler = SIG_DFL};
    sigaction(SIGTSTP, &ignore, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &stop, NULL);
    sigset_t only, mask;
    sigemptyset(&only);
    sigaddset(&only, SIGTSTP);
    pthread_sigmask(SIG_UNBLOCK, &only, &mask);
    raise(SIGTSTP);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    sigaction(SIGTSTP, &ours, NULL);
}
