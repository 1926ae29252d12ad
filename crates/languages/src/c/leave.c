// Linked into a solution that loader.c runs, in place of `exit`. What is to happen at exit then
// happens when the solution is unloaded.

#include <process.h>

#ifdef __cplusplus
extern "C"
#endif
void __wrap_exit(int status) { _endthreadex((unsigned)status); }
