/* Linked into a C or C++ program on Linux, and run before its globals are made. It sets the
   program's limits. If GRIDSTEP_BATCH is set, it then becomes a host (worker.rs has the protocol),
   and forks once for each input: the child goes on to main, and skips the cost of a new program.

   It calls the system by number, because learners name their own functions read and write. It
   leaves stdio and the heap alone, so that each child finds them as a new process would. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* This file must build wherever the learner's does. With headers from before Linux 3.17, the call
   fails, the host ends, and each input gets a fresh process. */
#ifndef SYS_memfd_create
#define SYS_memfd_create -1L
#endif

/* A longer or louder run gains nothing here. The host then ends, and gridstep makes the run again
   in a process that it can measure. */
enum { LONGEST_MICROSECONDS = 20000, MOST_OUTPUT = 4 << 20 };

static long requests, answers;
static char buffer[1 << 16];
static long buffered;

static void give_up(void) { syscall(SYS_exit_group, 1); }

static void put(const char *text) {
    while (*text) buffer[buffered++] = *text++;
}

static void put_number(long number) {
    if (number > 9) put_number(number / 10);
    buffer[buffered++] = (char)('0' + number % 10);
}

static void flush(void) {
    if (syscall(SYS_write, answers, buffer, buffered) != buffered) give_up();
    buffered = 0;
}

static void put_stream(long stream, long length) {
    long got;
    syscall(SYS_lseek, stream, 0L, SEEK_SET);
    for (; length > 0; length -= got) {
        if (buffered == sizeof buffer) flush();
        got = syscall(SYS_read, stream, buffer + buffered, sizeof buffer - (size_t)buffered);
        if (got <= 0) give_up();
        buffered += got;
    }
}

static void empty(long stream) {
    syscall(SYS_ftruncate, stream, 0L);
    syscall(SYS_lseek, stream, 0L, SEEK_SET);
}

static void answer(int status) {
    long stream, lengths[3];
    if (WIFEXITED(status)) put_number(WEXITSTATUS(status));
    else if (WTERMSIG(status) == SIGILL || WTERMSIG(status) == SIGTRAP) put("trap");
    else if (WTERMSIG(status) == SIGSEGV) put("SIGSEGV");
    else if (WTERMSIG(status) == SIGABRT) put("SIGABRT");
    else give_up();
    for (stream = 1; stream <= 2; stream++) {
        lengths[stream] = syscall(SYS_lseek, stream, 0L, SEEK_END);
        if (lengths[stream] > MOST_OUTPUT) give_up();
        put(" ");
        put_number(lengths[stream]);
    }
    put(syscall(SYS_lseek, 0L, 0L, SEEK_CUR) == 0 ? " 0\n" : " -1\n");
    for (stream = 1; stream <= 2; stream++) {
        if (lengths[stream] == 0) continue;
        put_stream(stream, lengths[stream]);
        empty(stream);
    }
    flush();
}

static long take_number(const char **at) {
    long number = 0;
    for (; **at >= '0'; ++*at) number = 10 * number + **at - '0';
    ++*at;
    return number;
}

static void become_the_program(const char *control, long length) {
    struct itimerval longest = {{0, 0}, {0, LONGEST_MICROSECONDS}};
    syscall(SYS_close, requests);
    syscall(SYS_close, answers);
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    syscall(SYS_setitimer, ITIMER_PROF, &longest, NULL);
    if (length > 0) {
        while (buffered < length) buffer[buffered++] = *control++;
        buffer[buffered] = 0;
        setenv("GRIDSTEP_CONTROL", buffer, 1);
    }
}

/* Returns 1 in each child, and 0 in the host once every input is answered. */
static int run_batch(const char *at, const char *end) {
    while (at < end) {
        long input = take_number(&at), control = take_number(&at), child;
        int status;
        if (control >= (long)sizeof buffer) give_up();
        syscall(SYS_lseek, 0L, 0L, SEEK_SET);
        syscall(SYS_write, 0L, at, input);
        syscall(SYS_ftruncate, 0L, input);
        syscall(SYS_lseek, 0L, 0L, SEEK_SET);
        child = fork();
        if (child == 0) {
            become_the_program(at + input, control);
            return 1;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, NULL) != child) give_up();
        answer(status);
        at += input + control;
    }
    return 0;
}

/* Returns only in a child. */
static void serve(const char *batch_file) {
    long stream;
    requests = syscall(SYS_dup, 0L);
    answers = syscall(SYS_dup, 1L);
    for (stream = 0; stream <= 2; stream++) {
        syscall(SYS_close, stream);
        if (syscall(SYS_memfd_create, "stream", 0) != stream) give_up();
    }
    put("0 0 0 -1\n");
    flush();
    while (syscall(SYS_read, requests, buffer, sizeof buffer) > 0) {
        long file = syscall(SYS_openat, AT_FDCWD, batch_file, O_RDONLY);
        long length = syscall(SYS_lseek, file, 0L, SEEK_END);
        char *batch = (char *)mmap(NULL, (size_t)length, PROT_READ, MAP_PRIVATE, (int)file, 0);
        syscall(SYS_close, file);
        if (batch == MAP_FAILED) give_up();
        if (run_batch(batch, batch + length)) return;
        munmap(batch, (size_t)length);
    }
    give_up();
}

__attribute__((constructor(101))) static void start(void) {
    const char *batch_file = getenv("GRIDSTEP_BATCH");
    struct rlimit memory = {MEMORY_BACKSTOP, MEMORY_BACKSTOP};
    setrlimit(RLIMIT_DATA, &memory);
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    if (batch_file) serve(batch_file);
}
