// oneTBB suspends a task by switching stacks, and may resume it in another thread. ThreadSanitizer
// keeps a history of calls for each thread, so each stack gets one of its fibers instead.
#include <dlfcn.h>
#include <ppc/task.h>
#include <ucontext.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime chooses these names.
void *__tsan_get_current_fiber(void);
void *__tsan_create_fiber(unsigned flags);
void __tsan_switch_to_fiber(void *fiber, unsigned flags);
// NOLINTEND(bugprone-reserved-identifier)

// It carries a thread across a switch. A stack that starts afresh keeps it.
static _Thread_local void *spare_fiber;

// These two are apart from their caller, which changes threads between them.
__attribute__((noinline)) static void *leave_stack(void) {
  void *own = __tsan_get_current_fiber();
  __tsan_switch_to_fiber(spare_fiber ? spare_fiber : __tsan_create_fiber(0), 0);
  spare_fiber = NULL;
  return own;
}

__attribute__((noinline)) static void return_to_stack(void *own) {
  spare_fiber = __tsan_get_current_fiber();
  __tsan_switch_to_fiber(own, 0);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved names.
PPC_EXPORT int swapcontext(ucontext_t *from, const ucontext_t *to) {
  static __typeof__(swapcontext) *_Atomic real;
  if (!real) real = (__typeof__(swapcontext) *)dlsym(RTLD_NEXT, "swapcontext");
  void *own = leave_stack();
  int result = real(from, to);
  return_to_stack(own);
  return result;
}
