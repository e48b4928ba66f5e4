#include "rank/worker/lanes.h"

#include <dlfcn.h>
#include <ppc/task.h>
#include <sys/mman.h>
#include <unistd.h>

#include "rank/link/fault.h"
#include "rank/worker/seats.h"
#include "wire/seconds.h"

enum { MOST_LANES = 1024, STEPS_OF_A_WAIT = 1000 };  // std::thread takes hundreds

_Thread_local ppc_lane *ppc_own_lane;
static ppc_lane lanes[MOST_LANES];
static atomic_int used;
static _Atomic uint64_t starts;
static bool has_handler_stacks;

// A sanitizer that is linked into the worker is not "next".
// NOLINTBEGIN(bugprone-reserved-identifier): the runtimes choose these names.
__attribute__((weak)) __typeof__(pthread_create) __interceptor_pthread_create;
__attribute__((weak)) __typeof__(pthread_join) __interceptor_pthread_join;
__attribute__((weak)) __typeof__(pthread_detach) __interceptor_pthread_detach;
// NOLINTEND(bugprone-reserved-identifier)
#define FIND_REAL(name)                   \
  static __typeof__(name) *_Atomic real;  \
  if (!real) real = __interceptor_##name; \
  if (!real) real = (__typeof__(name) *)dlsym(RTLD_NEXT, #name)

static void occupy(ppc_lane *lane) {
  ppc_own_lane = lane;
  pthread_getcpuclockid(pthread_self(), &lane->clock);
  lane->id = gettid();
  lane->is_starting = false;
}

void ppc_lanes_open(bool watches_stacks) {
  has_handler_stacks = watches_stacks;
  lanes[0].holders = 1;
  occupy(&lanes[0]);
  used = 1;
}

int ppc_lane_count(void) { return used; }

ppc_lane *ppc_lane_at(int index) { return &lanes[index]; }

static uint64_t nanoseconds_on(clockid_t clock) { return (uint64_t)(ppc_seconds_on(clock) * 1e9); }

uint64_t ppc_lane_take_ns(ppc_lane *lane) {
  uint64_t total = lane->ended_ns;
  if (lane->id) total += nanoseconds_on(lane->clock);
  if (total <= lane->counted_ns) return 0;
  uint64_t news = total - lane->counted_ns;
  lane->counted_ns = total;
  return news;
}

static ppc_lane *claim(int holders) {
  for (int i = 1; used > 0 && i < MOST_LANES; i++) {
    if (!atomic_compare_exchange_strong(&lanes[i].holders, &(int){0}, holders)) continue;
    for (int seen = used; seen <= i && !atomic_compare_exchange_weak(&used, &seen, i + 1);)
      continue;
    return &lanes[i];
  }
  return NULL;
}

static void vacate(void *data) {
  ppc_lane *lane = data;
  if (lane->handler_stack) sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  ppc_own_lane = NULL;
  lane->id = 0;
  lane->ended_ns += nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
  lane->holders--;
}

static void *run_in_lane(void *data) {
  ppc_lane *lane = data;
  occupy(lane);
  ppc_seat_take((int)(lane - lanes));
  if (has_handler_stacks && !lane->handler_stack) {
    lane->handler_stack = mmap(NULL, PPC_HANDLER_STACK_BYTES, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  }
  if (has_handler_stacks) ppc_fault_watch_thread(lane->handler_stack);
  void *result = NULL;
  pthread_cleanup_push(vacate, lane);
  result = lane->body(lane->argument);
  pthread_cleanup_pop(true);
  return result;
}

static void note_start(ppc_lane *lane) {
  bool is_alone = ppc_own_lane == lanes;
  for (int i = 1; i < used; i++) is_alone &= &lanes[i] == lane || lanes[i].holders == 0;
  uint64_t number = ++starts;
  lane->start_number = is_alone ? number : 0;
  lane->first_step = lane->steps;
  lane->starters_step = is_alone ? lanes[0].steps : 0;
}

// A thread that ran alone, while the main thread only waited for it, has shared no work.
static void note_join(ppc_lane *lane) {
  if (ppc_own_lane != lanes || lane->start_number != starts || lane->steps < lane->first_step ||
      lanes[0].steps - lane->starters_step > STEPS_OF_A_WAIT)
    return;
  lanes[0].steps += lane->steps - lane->first_step;
  lane->steps = lane->first_step;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names.
PPC_EXPORT int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                              void *(*body)(void *), void *argument) {
  FIND_REAL(pthread_create);
  int state = PTHREAD_CREATE_JOINABLE;
  if (attributes) pthread_attr_getdetachstate(attributes, &state);
  bool is_joinable = state == PTHREAD_CREATE_JOINABLE;
  ppc_lane *lane = claim(1 + is_joinable);
  if (!lane) return real(thread, attributes, body, argument);
  note_start(lane);
  lane->body = body;
  lane->argument = argument;
  lane->is_starting = true;
  pthread_attr_t seated;
  pthread_getattr_default_np(&seated);
  ppc_seat_reserve(&seated, (int)(lane - lanes));
  int failure = real(thread, attributes ? attributes : &seated, run_in_lane, lane);
  pthread_attr_destroy(&seated);
  if (failure) {
    lane->is_starting = false;
    lane->holders = 0;
  }
  if (!failure && is_joinable) lane->thread = *thread;
  return failure;
}

// Before the thread is gone, since its handle may be given to another at once.
static ppc_lane *disown(pthread_t thread) {
  for (int i = 1; thread && i < used; i++) {
    if (atomic_compare_exchange_strong(&lanes[i].thread, &(pthread_t){thread}, 0)) return &lanes[i];
  }
  return NULL;
}

PPC_EXPORT int pthread_join(pthread_t thread, void **result) {
  FIND_REAL(pthread_join);
  ppc_lane *lane = disown(thread);
  int failure = real(thread, result);
  if (lane && !failure) note_join(lane);
  if (lane) lane->holders--;
  return failure;
}

PPC_EXPORT int pthread_detach(pthread_t thread) {
  FIND_REAL(pthread_detach);
  ppc_lane *lane = disown(thread);
  if (lane) lane->holders--;
  return real(thread);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
