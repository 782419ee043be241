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
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

// The server starts with as many arguments as each request has. Only some C libraries give them
// to a constructor, and elsewhere a program with arguments cannot be a resident.
static int parlor_set_arguments(char *request, int count, char **arguments) {
#if defined(__GLIBC__) || defined(__APPLE__)
    for (int index = 1; index < count; index++) arguments[index] = strsep(&request, " \n");
    return 1;
#else
    (void)count, (void)arguments;
    return *request == '\n';
#endif
}

__attribute__((constructor)) static void parlor_serve(int count, char **arguments) {
    const char *output_path = getenv("PARLOR_SERVE_TO");
    if (!output_path) return;

    int requests = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    int replies = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    dup2(openat(AT_FDCWD, "../input", O_RDONLY), STDIN_FILENO);
    dup2(openat(AT_FDCWD, output_path, O_WRONLY | O_APPEND), STDOUT_FILENO);

    static char request[256];
    struct iovec buffer = {request, sizeof request - 1};
    int status = 0;
    while (dprintf(replies, "\nparlor %d\n", status) > 0 && readv(requests, &buffer, 1) > 0) {
        if (!parlor_set_arguments(request, count, arguments)) _exit(1);
        lseek(STDIN_FILENO, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    _exit(0);
}
