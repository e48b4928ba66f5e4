// ThreadSanitizer does not follow fences. A fence orders nothing alone: it works through an atomic
// variable that is written after a release fence, or read before an acquire fence. So this notes
// who writes and reads each. Where two variables or threads share a record, more is ordered, never
// less.
#include <stdatomic.h>
#include <stdint.h>

#include "rank/worker/races/stand_in.h"

enum { VARIABLES = 4096, WORD_BITS = 64, THREADS = WORD_BITS };

// ThreadSanitizer keeps what was released at an address, so the address of each record is used too.
static _Atomic uint64_t fenced_writers[VARIABLES];  // a bit for each thread
static uint64_t release_fences[THREADS];

static _Thread_local uint64_t own_bit;  // from its first release fence on
static _Thread_local uint64_t read_since_fence[VARIABLES / WORD_BITS];
static bool task_has_fences;

// GCC puts flags of its own above the order.
static int plain(int order) { return order & INT8_MAX; }

static bool acquires(int order) {
  return plain(order) != __ATOMIC_RELAXED && plain(order) != __ATOMIC_RELEASE;
}

static bool releases(int order) { return plain(order) >= __ATOMIC_RELEASE; }

static size_t record_of(const volatile void *variable) {
  const size_t prime_below_variables = 4093;
  return (uintptr_t)variable % prime_below_variables;
}

static int take_lowest(uint64_t *bits) {
  int lowest = __builtin_ctzll(*bits);
  *bits &= *bits - 1;
  return lowest;
}

static void acquire_writers_fences(size_t record) {
  for (uint64_t writers = fenced_writers[record]; writers;)
    __tsan_acquire(&release_fences[take_lowest(&writers)]);
}

static void before_write(const volatile void *variable, int order) {
  if (!task_has_fences) return;
  if (own_bit) fenced_writers[record_of(variable)] |= own_bit;
  if (releases(order)) __tsan_release(&fenced_writers[record_of(variable)]);
}

static void after_read(const volatile void *variable, int order) {
  if (!task_has_fences) return;
  size_t record = record_of(variable);
  read_since_fence[record / WORD_BITS] |= UINT64_C(1) << record % WORD_BITS;
  if (acquires(order)) acquire_writers_fences(record);
}

static void fence(int order) {
  static atomic_uint threads;
  for (size_t word = 0; acquires(order) && word < VARIABLES / WORD_BITS; word++) {
    while (read_since_fence[word]) {
      size_t record = word * WORD_BITS + take_lowest(&read_since_fence[word]);
      __tsan_acquire(&fenced_writers[record]);
      acquire_writers_fences(record);
    }
  }
  if (releases(order)) {
    if (!own_bit) own_bit = UINT64_C(1) << threads++ % THREADS;
    __tsan_release(&release_fences[__builtin_ctzll(own_bit)]);
  }
  atomic_thread_fence(memory_order_seq_cst);
}

static void flush(void *place) { fence(__ATOMIC_SEQ_CST); }

// The loader calls these when it binds a task that has a fence. The atomics of all other tasks are
// spared the bookkeeping.
__attribute__((used)) static __typeof__(fence) *bind_fence(void) {
  task_has_fences = true;
  return fence;
}

__attribute__((used)) static __typeof__(flush) *bind_flush(void) {
  task_has_fences = true;
  return flush;
}

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the runtime's names.
PPC_EXPORT void __wrap___tsan_atomic_thread_fence(int order) __attribute__((ifunc("bind_fence")));
PPC_EXPORT void __wrap___kmpc_flush(void *place) __attribute__((ifunc("bind_flush")));

#define LOAD(type, name)                                           \
  type name(const volatile type *variable, int order);             \
  STAND_IN(type, name, const volatile type *variable, int order) { \
    __tsan_func_entry(CALLER);                                     \
    type found = name(variable, order);                            \
    __tsan_func_exit();                                            \
    after_read(variable, order);                                   \
    return found;                                                  \
  }

#define STORE(type, name)                                                \
  void name(volatile type *variable, type value, int order);             \
  STAND_IN(void, name, volatile type *variable, type value, int order) { \
    before_write(variable, order);                                       \
    __tsan_func_entry(CALLER);                                           \
    name(variable, value, order);                                        \
    __tsan_func_exit();                                                  \
  }

#define UPDATE(type, name)                                               \
  type name(volatile type *variable, type value, int order);             \
  STAND_IN(type, name, volatile type *variable, type value, int order) { \
    before_write(variable, order);                                       \
    __tsan_func_entry(CALLER);                                           \
    type found = name(variable, value, order);                           \
    __tsan_func_exit();                                                  \
    after_read(variable, order);                                         \
    return found;                                                        \
  }

#define COMPARE(type, name, result, expectation)                                               \
  result name(volatile type *variable, expectation expected, type value, int order,            \
              int otherwise);                                                                  \
  STAND_IN(result, name, volatile type *variable, expectation expected, type value, int order, \
           int otherwise) {                                                                    \
    before_write(variable, order);                                                             \
    __tsan_func_entry(CALLER);                                                                 \
    result found = name(variable, expected, value, order, otherwise);                          \
    __tsan_func_exit();                                                                        \
    after_read(variable, acquires(otherwise) ? otherwise : order);                             \
    return found;                                                                              \
  }

#define ATOMICS(type, prefix)                                  \
  LOAD(type, prefix##_load)                                    \
  STORE(type, prefix##_store)                                  \
  UPDATE(type, prefix##_exchange)                              \
  UPDATE(type, prefix##_fetch_add)                             \
  UPDATE(type, prefix##_fetch_sub)                             \
  UPDATE(type, prefix##_fetch_and)                             \
  UPDATE(type, prefix##_fetch_or)                              \
  UPDATE(type, prefix##_fetch_xor)                             \
  UPDATE(type, prefix##_fetch_nand)                            \
  COMPARE(type, prefix##_compare_exchange_strong, int, type *) \
  COMPARE(type, prefix##_compare_exchange_weak, int, type *)   \
  COMPARE(type, prefix##_compare_exchange_val, type, type)

ATOMICS(uint8_t, __tsan_atomic8)
ATOMICS(uint16_t, __tsan_atomic16)
ATOMICS(uint32_t, __tsan_atomic32)
ATOMICS(uint64_t, __tsan_atomic64)
ATOMICS(__uint128_t, __tsan_atomic128)
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)
