#include "rank/worker/thread_table.h"

#include <dlfcn.h>
#include <errno.h>
#include <ppc/task.h>
#include <sys/mman.h>
#include <unistd.h>

#include "rank/link/fault.h"
#include "wire/seconds.h"

enum { MOST_SLOTS = 1024, STEPS_OF_A_WAIT = 1000 };  // std::thread takes hundreds
enum { STEPS_OF_A_POLL = 200 };

_Thread_local ppc_thread_slot *ppc_own_slot;
static ppc_thread_slot slots[MOST_SLOTS];
static atomic_int used;
static _Atomic uint64_t starts;
static _Thread_local uint64_t step_of_last_poll;  // 0 once a thread was started or joined
static bool has_handler_stacks;
static const ppc_thread_binding *slot_binding;

// A sanitizer that is linked into the worker is not "next".
// NOLINTBEGIN(bugprone-reserved-identifier): the runtimes choose these names.
__attribute__((weak)) __typeof__(pthread_create) __interceptor_pthread_create;
__attribute__((weak)) __typeof__(pthread_join) __interceptor_pthread_join;
__attribute__((weak)) __typeof__(pthread_tryjoin_np) __interceptor_pthread_tryjoin_np;
__attribute__((weak)) __typeof__(pthread_timedjoin_np) __interceptor_pthread_timedjoin_np;
__attribute__((weak)) __typeof__(pthread_detach) __interceptor_pthread_detach;
// NOLINTEND(bugprone-reserved-identifier)
#define FIND_REAL(name)                   \
  static __typeof__(name) *_Atomic real;  \
  if (!real) real = __interceptor_##name; \
  if (!real) real = (__typeof__(name) *)dlsym(RTLD_NEXT, #name)

static void occupy(ppc_thread_slot *slot) {
  ppc_own_slot = slot;
  pthread_getcpuclockid(pthread_self(), &slot->clock);
  slot->id = gettid();
  slot->is_starting = false;
}

void ppc_thread_table_open(bool watches_stacks, const ppc_thread_binding *binding) {
  slot_binding = binding;
  has_handler_stacks = watches_stacks;
  slots[0].holders = 1;
  occupy(&slots[0]);
  used = 1;
}

int ppc_slot_count(void) { return used; }

ppc_thread_slot *ppc_slot_at(int index) { return &slots[index]; }

static uint64_t nanoseconds_on(clockid_t clock) { return (uint64_t)(ppc_seconds_on(clock) * 1e9); }

uint64_t ppc_slot_take_ns(ppc_thread_slot *slot) {
  uint64_t total = slot->ended_ns;
  if (slot->id) total += nanoseconds_on(slot->clock);
  if (total <= slot->counted_ns) return 0;
  uint64_t news = total - slot->counted_ns;
  slot->counted_ns = total;
  return news;
}

static ppc_thread_slot *claim(int holders) {
  for (int i = 1; used > 0 && i < MOST_SLOTS; i++) {
    if (!atomic_compare_exchange_strong(&slots[i].holders, &(int){0}, holders)) continue;
    for (int seen = used; seen <= i && !atomic_compare_exchange_weak(&used, &seen, i + 1);)
      continue;
    return &slots[i];
  }
  return NULL;
}

static void vacate(void *data) {
  ppc_thread_slot *slot = data;
  if (slot->handler_stack) sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  ppc_own_slot = NULL;
  slot->id = 0;
  slot->ended_ns += nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
  slot->holders--;
}

static void *run_in_slot(void *data) {
  ppc_thread_slot *slot = data;
  occupy(slot);
  if (slot_binding) slot_binding->enter((int)(slot - slots));
  if (has_handler_stacks && !slot->handler_stack) {
    slot->handler_stack = mmap(NULL, PPC_HANDLER_STACK_BYTES, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  }
  if (has_handler_stacks) ppc_fault_watch_thread(slot->handler_stack);
  void *result = NULL;
  pthread_cleanup_push(vacate, slot);
  result = slot->body(slot->argument);
  pthread_cleanup_pop(true);
  return result;
}

static void note_start(ppc_thread_slot *slot) {
  bool is_alone = ppc_own_slot == slots;
  for (int i = 1; i < used; i++) is_alone &= &slots[i] == slot || slots[i].holders == 0;
  step_of_last_poll = 0;
  uint64_t number = ++starts;
  slot->start_number = is_alone ? number : 0;
  slot->first_step = slot->steps;
  slot->starters_step = is_alone ? slots[0].steps : 0;
}

// A thread that ran alone, while the main thread only waited for it, has shared no work.
static void note_join(ppc_thread_slot *slot) {
  if (ppc_own_slot != slots || slot->start_number != starts || slot->steps < slot->first_step ||
      slots[0].steps - slot->starters_step > STEPS_OF_A_WAIT)
    return;
  slots[0].steps += slot->steps - slot->first_step;
  slot->steps = slot->first_step;
}

// A loop that only tries to join again is a wait too, and no work.
static void note_poll(ppc_thread_slot *own) {
  if (step_of_last_poll && own->steps - step_of_last_poll <= STEPS_OF_A_POLL)
    own->steps = step_of_last_poll;
  step_of_last_poll = own->steps;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names.
PPC_EXPORT int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                              void *(*body)(void *), void *argument) {
  FIND_REAL(pthread_create);
  int state = PTHREAD_CREATE_JOINABLE;
  if (attributes) pthread_attr_getdetachstate(attributes, &state);
  bool is_joinable = state == PTHREAD_CREATE_JOINABLE;
  ppc_thread_slot *slot = claim(1 + is_joinable);
  if (!slot) return real(thread, attributes, body, argument);
  note_start(slot);
  slot->body = body;
  slot->argument = argument;
  slot->is_starting = true;
  pthread_attr_t defaults;
  pthread_getattr_default_np(&defaults);
  if (slot_binding) slot_binding->prepare(&defaults, (int)(slot - slots));
  int failure = real(thread, attributes ? attributes : &defaults, run_in_slot, slot);
  pthread_attr_destroy(&defaults);
  if (failure) {
    slot->is_starting = false;
    slot->holders = 0;
  }
  if (!failure && is_joinable) slot->thread = *thread;
  return failure;
}

// Before the thread is gone, since its handle may be given to another at once.
static ppc_thread_slot *disown(pthread_t thread) {
  for (int i = 1; thread && i < used; i++) {
    if (atomic_compare_exchange_strong(&slots[i].thread, &(pthread_t){thread}, 0)) return &slots[i];
  }
  return NULL;
}

static int end_join(ppc_thread_slot *slot, pthread_t thread, int failure) {
  if (failure) {
    if (slot) slot->thread = thread;
    if (ppc_own_slot) note_poll(ppc_own_slot);
  } else if (slot) {
    step_of_last_poll = 0;
    note_join(slot);
    slot->holders--;
  }
  return failure;
}

PPC_EXPORT int pthread_join(pthread_t thread, void **result) {
  FIND_REAL(pthread_join);
  ppc_thread_slot *slot = disown(thread);
  return end_join(slot, thread, real(thread, result));
}

PPC_EXPORT int pthread_tryjoin_np(pthread_t thread, void **result) {
  FIND_REAL(pthread_tryjoin_np);
  ppc_thread_slot *slot = disown(thread);
  return end_join(slot, thread, real(thread, result));
}

PPC_EXPORT int pthread_timedjoin_np(pthread_t thread, void **result, const struct timespec *until) {
  FIND_REAL(pthread_timedjoin_np);
  ppc_thread_slot *slot = disown(thread);
  return end_join(slot, thread, real(thread, result, until));
}

// ThreadSanitizer knows only the join on the real-time clock, so the deadline moves to that.
PPC_EXPORT int pthread_clockjoin_np(pthread_t thread, void **result, clockid_t clock,
                                    const struct timespec *until) {
  if (clock != CLOCK_MONOTONIC && clock != CLOCK_REALTIME) return EINVAL;
  if (!until || clock == CLOCK_REALTIME) return pthread_timedjoin_np(thread, result, until);
  double left = (double)until->tv_sec + (double)until->tv_nsec / 1e9 - ppc_seconds_on(clock);
  double moved = ppc_seconds_on(CLOCK_REALTIME) + (left < 0           ? 0
                                                   : left < INT32_MAX ? left
                                                                      : INT32_MAX);
  struct timespec deadline = {.tv_sec = (time_t)moved};
  deadline.tv_nsec = (long)((moved - (double)deadline.tv_sec) * 1e9);
  return pthread_timedjoin_np(thread, result, &deadline);
}

PPC_EXPORT int pthread_detach(pthread_t thread) {
  FIND_REAL(pthread_detach);
  ppc_thread_slot *slot = disown(thread);
  if (slot) slot->holders--;
  return real(thread);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
