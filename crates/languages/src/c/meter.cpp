// The runtime behind meter.hpp.

#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>
#else
#include <sys/mman.h>
#endif

volatile long long *gj_slots;

// It calls neither `open` nor `close`, since people give those names to their own globals.
void gj_map() {
    if (gj_slots) return;
    FILE *file = fopen("gridjudge.probe", "r+b");
    if (!file || fseek(file, 0, SEEK_END)) _Exit(1);
#ifdef _WIN32
    HANDLE handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    void *start = MapViewOfFile(CreateFileMappingA(handle, NULL, PAGE_READWRITE, 0, 0, NULL), FILE_MAP_WRITE, 0, 0, 0);
    if (!start) _Exit(1);
#else
    void *start = mmap(NULL, ftell(file), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    if (start == MAP_FAILED) _Exit(1);
#endif
    gj_slots = static_cast<volatile long long *>(start);
    fclose(file);
}
