// Linked into a learner's C or C++ program on Unix, where a fork costs far less than a start.
//
// It runs before the program's own initialisers, and returns only in a child, once for each case.
// The protocol is described in `runner/resident.rs`. A global of the program would take the place
// of a library function with its name, so this avoids `open`, `read` and `write`.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void parlor_serve(void) {
    const char *output_path = getenv("PARLOR_SERVE_TO");
    if (!output_path) return;

    int requests = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    int replies = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    dup2(openat(AT_FDCWD, "../input", O_RDONLY), STDIN_FILENO);
    dup2(openat(AT_FDCWD, output_path, O_WRONLY | O_APPEND), STDOUT_FILENO);

    char request;
    struct iovec buffer = {&request, 1};
    int status = 0;
    while (dprintf(replies, "\nparlor %d\n", status) > 0 && readv(requests, &buffer, 1) == 1) {
        lseek(STDIN_FILENO, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    _exit(0);
}
