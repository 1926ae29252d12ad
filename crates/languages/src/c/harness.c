// Runs a compiled solution many times, forking each run off one process that is loaded already.
// It is preloaded, so the solution's own executable is untouched.
// The protocol is in sandbox/src/warm.
//
// A solution's globals take the place of libc's names, and people call theirs `read`, `wait` or
// `pipe`. So system calls are made by number.

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static long open_file(const char *name, long flags) {
    return syscall(SYS_openat, (long)AT_FDCWD, name, flags | O_CLOEXEC);
}

static int reply(int status) {
    char line[] = "gridjudge 000\n";
    for (int place = 12; status > 0; status /= 10) line[place--] = (char)('0' + status % 10);
    return syscall(SYS_write, 1L, line, sizeof line - 1) > 0;
}

// Only a child returns, and goes on to the solution's constructors and its `main`.
__attribute__((constructor)) static void serve(void) {
    const long files[] = {
        open_file("gridjudge.in", O_RDONLY),
        open_file("gridjudge.out", O_WRONLY | O_APPEND),
        open_file("gridjudge.err", O_WRONLY | O_APPEND),
    };
    unsetenv("LD_PRELOAD");
    int status = 0;
    char request = 0;
    while (reply(WEXITSTATUS(status)) && syscall(SYS_read, 0L, &request, 1L) == 1) {
        syscall(SYS_lseek, files[0], 0L, (long)SEEK_SET);
        const long child = fork();
        if (child == 0) {
            for (long stream = 0; stream < 3; stream++) syscall(SYS_dup3, files[stream], stream, 0L);
            return;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0L, NULL) < 0) _exit(1);
        // Both end this process, so that the judge sees the crash, and ends what is left behind.
        if (WIFSIGNALED(status)) raise(WTERMSIG(status));
        if (syscall(SYS_wait4, -1L, NULL, (long)WNOHANG, NULL) >= 0) _exit(WEXITSTATUS(status));
    }
    _exit(0);
}
