// OpenMP's simple locks and critical sections in the race check. Archer shows ThreadSanitizer the
// order that they impose, but not that they are locks, so it would miss an inverted order.
#include <linux/futex.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "rank/worker/races/stand_in.h"

static bool take(atomic_int *lock, unsigned flags, void *caller) {
  __tsan_func_entry(caller);
  __tsan_mutex_pre_lock(lock, flags);
  bool was_held = atomic_exchange(lock, 1);
  for (; was_held && !(flags & TRY_LOCK); was_held = atomic_exchange(lock, 1))
    syscall(SYS_futex, lock, FUTEX_WAIT_PRIVATE, 1, NULL);
  __tsan_mutex_post_lock(lock, flags | (was_held ? TRY_LOCK_FAILED : 0), 0);
  __tsan_func_exit();
  return !was_held;
}

static void give(atomic_int *lock) {
  __tsan_mutex_pre_unlock(lock, 0);
  *lock = 0;
  syscall(SYS_futex, lock, FUTEX_WAKE_PRIVATE, 1);
  __tsan_mutex_post_unlock(lock, 0);
}

static void reset(atomic_int *lock) {
  __tsan_mutex_destroy(lock, 0);
  *lock = 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
STAND_IN(void, omp_init_lock, atomic_int *lock) { reset(lock); }
STAND_IN(void, omp_init_lock_with_hint, atomic_int *lock) { reset(lock); }
STAND_IN(void, omp_destroy_lock, atomic_int *lock) { reset(lock); }
STAND_IN(void, omp_set_lock, atomic_int *lock) { take(lock, 0, CALLER); }
STAND_IN(int, omp_test_lock, atomic_int *lock) { return take(lock, TRY_LOCK, CALLER); }
STAND_IN(void, omp_unset_lock, atomic_int *lock) { give(lock); }

// Clang gives each name a zeroed variable.
STAND_IN(void, __kmpc_critical, void *place, int thread, atomic_int *name) {
  take(name, 0, CALLER);
}
STAND_IN(void, __kmpc_critical_with_hint, void *place, int thread, atomic_int *name) {
  take(name, 0, CALLER);
}
STAND_IN(void, __kmpc_end_critical, void *place, int thread, atomic_int *name) { give(name); }
// NOLINTEND(bugprone-reserved-identifier)
