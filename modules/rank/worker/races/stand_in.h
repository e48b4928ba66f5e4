// ThreadSanitizer sees the task's own code and the calls that it intercepts. A library that orders
// threads in any other way would raise a false alarm, so a stand-in tells it what the call orders.
// The link for the race check sends a task's calls of NAME to __wrap_NAME wherever that exists.
#pragma once

#include <ppc/task.h>

#define STAND_IN(result, name, ...)             \
  PPC_EXPORT result __wrap_##name(__VA_ARGS__); \
  result __wrap_##name(__VA_ARGS__)

// For __tsan_func_entry, so that a report has the task's line.
#define CALLER __builtin_return_address(0)

// The flags of the __tsan_mutex calls.
enum { READ_LOCK = 1 << 3, TRY_LOCK = 1 << 4, TRY_LOCK_FAILED = 1 << 5 };

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime chooses these names.
// What came before any release of an address comes before what follows an acquire of it.
void __tsan_release(void *address);
void __tsan_acquire(void *address);

void __tsan_func_entry(void *caller);
void __tsan_func_exit(void);
void __tsan_mutex_destroy(void *lock, unsigned flags);
void __tsan_mutex_pre_lock(void *lock, unsigned flags);
void __tsan_mutex_post_lock(void *lock, unsigned flags, int recursion);
int __tsan_mutex_pre_unlock(void *lock, unsigned flags);
void __tsan_mutex_post_unlock(void *lock, unsigned flags);
// NOLINTEND(bugprone-reserved-identifier)
