// Preloaded into the real binary, to make the system fail it at a chosen moment.
//
//   FAULT_KILL_AT=N     kill -9 just before the Nth call that changes a file or talks to a server
//   FAULT_STEPS=FILE    at a normal exit, write how many such calls there were
//   FAULT_FULL_IF=FILE  while FILE exists, the disk is full
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static atomic_long steps;

static void step(void) {
    const char *last = getenv("FAULT_KILL_AT");
    if (++steps == (last ? atol(last) : 0)) raise(SIGKILL);
}

// Standard output and error are spared, since the tests collect them in files.
static int is_full(int file) {
    const char *flag = getenv("FAULT_FULL_IF");
    struct stat status;
    if (!flag || file <= STDERR_FILENO || access(flag, F_OK) || fstat(file, &status) || !S_ISREG(status.st_mode)) return 0;
    errno = ENOSPC;
    return 1;
}

__attribute__((destructor)) static void report(void) {
    const char *path = getenv("FAULT_STEPS");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (!file) return;
    fprintf(file, "%ld", (long)steps);
    fclose(file);
}

ssize_t write(int file, const void *bytes, size_t count) { return is_full(file) ? -1 : REAL(write)(file, bytes, count); }

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    step();
    return is_full(file) ? -1 : REAL(pwrite64)(file, bytes, count, offset);
}

int fsync(int file) { return step(), REAL(fsync)(file); }
int fdatasync(int file) { return step(), REAL(fdatasync)(file); }
int ftruncate64(int file, off64_t size) { return step(), REAL(ftruncate64)(file, size); }
int unlink(const char *path) { return step(), REAL(unlink)(path); }

ssize_t send(int socket, const void *bytes, size_t count, int flags) {
    return step(), REAL(send)(socket, bytes, count, flags);
}

ssize_t recv(int socket, void *bytes, size_t count, int flags) { return step(), REAL(recv)(socket, bytes, count, flags); }
