// Starts cl.py, which must have the name of a program to be found.
#include <process.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **arguments) {
    const char *words[256] = {"C:\\tools\\python.exe", "C:\\cl.py"};
    if (count > 250) return 1;
    memcpy(words + 2, arguments + 1, (count - 1) * sizeof *words);
    return (int)_spawnv(_P_WAIT, words[0], words);
}
