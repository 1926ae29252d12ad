// The runtime behind probe.hpp. The exchange file's format is in probe/mod.rs.

#include "probe.hpp"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int gj_edit;

namespace {

const char EXCHANGE[] = "gridjudge.probe";
const int SLOTS = 8192;

bool on[SLOTS], ran[SLOTS];
int counts[SLOTS];
// One more than the highest slot that has been used.
int slots;
int steps, most_steps, length, width;
FILE *record;

FILE *out() {
    if (!record) record = fopen(EXCHANGE, "ab");
    if (!record) _Exit(1);
    return record;
}

void use(int slot) {
    if (slot >= slots) slots = slot + 1;
}

void statements() {
    fputs("ran", out());
    for (int statement = 0; statement < slots; statement++) {
        if (ran[statement]) fprintf(out(), " %d", statement);
        ran[statement] = false;
    }
    fputs("\n", out());
}

void end() {
    static bool has_ended;
    if (has_ended) return;
    has_ended = true;
    // A crash may have cut a line short.
    fputs("\n", out());
    statements();
    for (int look = 0; look < slots; look++) {
        if (counts[look]) fprintf(out(), "count %d %d\n", look, counts[look]);
    }
    fprintf(out(), "steps %d\n", steps);
    fclose(record);
    record = NULL;
}

// Ending by a signal would cost a warm process.
void stop(int) {
    end();
    _Exit(1);
}

// A global's first value may be chosen before `main`, so this happens at the first call.
void start() {
    if (most_steps) return;
    FILE *file = fopen(EXCHANGE, "rb");
    if (!file || fscanf(file, "%d %d %d %d", &most_steps, &gj_edit, &length, &width) != 4) _Exit(1);
    for (int slot = 0; fscanf(file, "%d", &slot) == 1;) on[slot] = true;
    fclose(file);
    atexit(end);
    const int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (int crash : crashes) signal(crash, stop);
}

}  // namespace

bool gj_on(int site) {
    start();
    return on[site];
}

void gj_step() {
    start();
    if (++steps < most_steps) return;
#ifdef _WIN32
    // It ends only this run, where `_Exit` would end the warm process. A destructor may step again.
    if (steps > most_steps) return;
    end();
    exit(1);
#else
    stop(0);
#endif
}

void gj_hit(int statement) {
    use(statement);
    ran[statement] = true;
}

bool gj_due(int look) {
    use(look);
    counts[look]++;
    if (!gj_on(look)) return false;
    statements();
    fprintf(out(), "look %d\n", look);
    if (gj_edit) {
        fputc('\x1e', stdout);
        fputc('\x1e', stderr);
        // A stream of C++ may have a buffer of its own.
        fflush(stdout);
    }
    return true;
}

void gridjudge::text(const char *words) { fputs(words, out()); }

void gridjudge::number(long long value) { fprintf(out(), "%lld", value); }

const char *gridjudge::name(const char *names) {
    fputc('=', out());
    for (; *names && *names != ' '; names++) fputc(*names, out());
    fputc(' ', out());
    return *names ? names + 1 : names;
}

int gridjudge::most(gj_depth depth) { return depth == 0 ? length : width; }
