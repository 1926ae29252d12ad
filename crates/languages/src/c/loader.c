// Runs a compiled solution many times on Windows, which has no `fork`. The solution is built as a
// DLL, and is loaded anew for each run, so its globals start anew. Its path is the only argument.
// The protocol is in sandbox/src/warm. This is C++ too, so that either compiler can build it.

#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

// What a solution never frees stays in this process, so another then takes its place.
enum { MOST_RUNS = 400 };

typedef int (*Main)(int, char **);

static char **arguments;

// On a thread of its own, which its `exit` ends: see leave.c.
static unsigned __stdcall solve(void *solution) {
    const Main start = (Main)(void (*)(void))GetProcAddress((HMODULE)solution, "main");
    return start ? (unsigned)start(1, arguments) : 1;
}

static DWORD run(void) {
    DWORD status = 1;
    srand(1);
    const HMODULE solution = LoadLibraryA(arguments[0]);
    const HANDLE thread = solution ? (HANDLE)_beginthreadex(NULL, 0, solve, solution, 0, NULL) : NULL;
    if (!thread) exit(1);
    WaitForSingleObject(thread, INFINITE);
    GetExitCodeThread(thread, &status);
    CloseHandle(thread);
    FreeLibrary(solution);
    fflush(NULL);
    return status;
}

int main(int count, char **all) {
    const int requests = _dup(0), replies = _dup(1);
    DWORD status = 0;
    arguments = all + 1;
    _setmode(requests, _O_BINARY);
    for (int runs = 0; count == 2 && runs < MOST_RUNS; runs++) {
        char line[32];
        _write(replies, line, (unsigned)sprintf(line, "gridjudge %d\n", (int)status));
        if (_read(requests, line, 1) != 1) return 0;
        if (!freopen("gridjudge.in", "r", stdin) || !freopen("gridjudge.out", "a", stdout)) return 1;
        status = run();
        if (GetModuleHandleA(arguments[0])) break;
    }
    return (int)status;
}
