// The kernel's part in threads, in virtual time. Each takes the arguments of its system call.
#pragma once

#include <stdbool.h>
#include <time.h>
#include <ucontext.h>

// All clocks start here, so that a seed from the time is the same on every run.
#define PPC_EPOCH_SECONDS 1000000000

// Above any real one, which the main thread keeps.
enum { PPC_FIRST_THREAD_ID = 1 << 23 };

long ppc_clone(const long *with, const ucontext_t *trapped);
_Noreturn void ppc_exit_thread(void);
long ppc_futex(const long *with);

// `time` may be NULL, for no deadline.
double ppc_deadline_of(const struct timespec *time, bool is_a_date);
