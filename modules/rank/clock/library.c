// The calls of wire/counting.h whose price depends on their arguments.
#include <math.h>
#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "rank/clock/library.h"
#include "rank/clock/scheduler.h"

#define CALL_CYCLES 4.0
#define MOVED_BYTES_PER_CYCLE 12.0
#define CACHE_BYTES 262144.0
#define UNCACHED_BYTES_PER_CYCLE 4.0
#define SCANNED_BYTES_PER_CYCLE 16.0
#define SORTING_CYCLES 12.0  // for each element and level, beside the comparison
#define YIELD_CYCLES 500.0

// Allocating costs as much as moving so many bytes, and finding a token as searching so many.
enum { ALLOCATION_BYTES = 256, TOKEN_BYTES = 24 };

void ppc_charge_copy(size_t bytes) {
  double cached = fmin((double)bytes, CACHE_BYTES);
  ppc_spend_cycles(PPC_MOVING, CALL_CYCLES + cached / MOVED_BYTES_PER_CYCLE +
                                   ((double)bytes - cached) / UNCACHED_BYTES_PER_CYCLE);
}

static void scanned(size_t bytes) {
  ppc_spend_cycles(PPC_WORKING, CALL_CYCLES + (double)bytes / SCANNED_BYTES_PER_CYCLE);
}

// For a search that looks at one byte at a time.
static void searched(size_t bytes) { ppc_spend_cycles(PPC_WORKING, CALL_CYCLES + (double)bytes); }

static void sorted(size_t count, size_t size) {
  double each = SORTING_CYCLES + (double)size / MOVED_BYTES_PER_CYCLE;
  ppc_spend_cycles(PPC_WORKING, each * (double)count * ilogb((double)count + 1));
}

static size_t alike(const void *one, const void *other, size_t most, bool ends_at_zero) {
  const char *left = one;
  const char *right = other;
  size_t count = 0;
  while (count < most && left[count] == right[count] && (left[count] || !ends_at_zero)) count++;
  return count;
}

static size_t up_to(const void *found, const void *start, size_t size) {
  return found ? (size_t)((const char *)found - (const char *)start) : size;
}

static size_t in_text(const char *found, const char *text) {
  return found ? (size_t)(found - text) : strlen(text);
}

#define STAND_IN(type, name, parameters, arguments, charge) \
  PPC_EXPORT type __wrap_##name parameters;                 \
  type __wrap_##name parameters {                           \
    type result = name arguments;                           \
    charge;                                                 \
    return result;                                          \
  }
#define COPIES(name)                                                                  \
  STAND_IN(void *, name, (void *to, const void *from, size_t size), (to, from, size), \
           ppc_charge_copy(size))
#define COPIES_TEXT(name) \
  STAND_IN(char *, name, (char *to, const char *from), (to, from), scanned(strlen(to)))
#define FINDS(type, name, wanted, charge) \
  STAND_IN(type, name, (const char *text, wanted what), (text, what), charge)

// NOLINTBEGIN(bugprone-reserved-identifier,clang-analyzer-security.*): the task makes these calls.
// clang-format off
COPIES(memcpy)
COPIES(mempcpy)
COPIES(memmove)
COPIES_TEXT(strcpy)
COPIES_TEXT(stpcpy)
COPIES_TEXT(strcat)
STAND_IN(char *, strncpy, (char *to, const char *from, size_t size), (to, from, size), ppc_charge_copy(size))
STAND_IN(char *, strncat, (char *to, const char *from, size_t size), (to, from, size),
         scanned(strlen(to)))
STAND_IN(void *, memset, (void *to, int value, size_t size), (to, value, size), ppc_charge_copy(size / 2))
STAND_IN(void *, calloc, (size_t count, size_t size), (count, size),
         ppc_charge_copy(ALLOCATION_BYTES + (result ? count * size / 2 : 0)))
// Whether a block moves depends on the heap, and on average it does so seldom.
STAND_IN(void *, realloc, (void *block, size_t size), (block, size),
         ppc_charge_copy(ALLOCATION_BYTES + (size_t)sqrt((double)size)))
STAND_IN(char *, strdup, (const char *text), (text), ppc_charge_copy(ALLOCATION_BYTES + strlen(text)))
STAND_IN(char *, strndup, (const char *text, size_t size), (text, size),
         ppc_charge_copy(ALLOCATION_BYTES + strnlen(text, size)))
STAND_IN(size_t, strlen, (const char *text), (text), scanned(result))
STAND_IN(size_t, strnlen, (const char *text, size_t size), (text, size), scanned(result))
STAND_IN(int, memcmp, (const void *a, const void *b, size_t size), (a, b, size),
         scanned(result ? alike(a, b, size, false) : size))
STAND_IN(int, bcmp, (const void *a, const void *b, size_t size), (a, b, size),
         scanned(result ? alike(a, b, size, false) : size))
STAND_IN(int, strcmp, (const char *a, const char *b), (a, b), scanned(alike(a, b, SIZE_MAX, true)))
STAND_IN(int, strncmp, (const char *a, const char *b, size_t size), (a, b, size),
         scanned(alike(a, b, size, true)))
STAND_IN(void *, memchr, (const void *bytes, int what, size_t size), (bytes, what, size),
         scanned(up_to(result, bytes, size)))
STAND_IN(void *, memrchr, (const void *bytes, int what, size_t size), (bytes, what, size),
         scanned(size - up_to(result, bytes, 0)))
STAND_IN(void *, memmem, (const void *bytes, size_t size, const void *what, size_t length),
         (bytes, size, what, length), searched(up_to(result, bytes, size)))
FINDS(char *, strchr, int, scanned(in_text(result, text)))
FINDS(char *, strrchr, int, scanned(strlen(text)))
FINDS(char *, strstr, const char *, searched(in_text(result, text)))
FINDS(char *, strpbrk, const char *, searched(in_text(result, text)))
FINDS(size_t, strspn, const char *, searched(result))
FINDS(size_t, strcspn, const char *, searched(result))
STAND_IN(char *, strtok, (char *text, const char *marks), (text, marks),
         searched(TOKEN_BYTES + (result ? strlen(result) : 0)))
STAND_IN(char *, strtok_r, (char *text, const char *marks, char **rest), (text, marks, rest),
         searched(TOKEN_BYTES + (result ? strlen(result) : 0)))
// clang-format on

PPC_EXPORT void __wrap_qsort(void *items, size_t count, size_t size, __compar_fn_t compare);
void __wrap_qsort(void *items, size_t count, size_t size, __compar_fn_t compare) {
  sorted(count, size);
  qsort(items, count, size, compare);
}

PPC_EXPORT void __wrap_qsort_r(void *items, size_t count, size_t size, __compar_d_fn_t compare,
                               void *data);
void __wrap_qsort_r(void *items, size_t count, size_t size, __compar_d_fn_t compare, void *data) {
  sorted(count, size);
  qsort_r(items, count, size, compare, data);
}

// Unlike a pool's idle thread, the task yields while it waits for another thread's work.
PPC_EXPORT int __wrap_sched_yield(void);
int __wrap_sched_yield(void) {
  ppc_spend_cycles(PPC_SPINNING, YIELD_CYCLES);
  ppc_take_turn();
  return 0;
}
PPC_EXPORT int __wrap_thrd_yield(void) __attribute__((alias("__wrap_sched_yield")));

// std::random_device would ask the processor.
PPC_EXPORT unsigned __wrap__ZNSt13random_device9_M_getvalEv(void);
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void) {
  unsigned value = 0;
  return getrandom(&value, sizeof value, 0) > 0 ? value : 0;
}
// NOLINTEND(bugprone-reserved-identifier,clang-analyzer-security.*)

// As the compiled ppc_formula_value would be counted.
void ppc_charge_formula(const ppc_formula *formula) {
  static const double of_factor[] = {
      [PPC_ONE] = 1, [PPC_POWER] = 4, [PPC_COSINE] = 45, [PPC_SINE] = 45, [PPC_EXPONENTIAL] = 25};
  double cycles = CALL_CYCLES;
  for (const ppc_term *term = formula->terms; term < formula->terms + formula->count; term++) {
    for (const ppc_factor *each = term->factors; each < term->factors + PPC_FORMULA_VARIABLES;
         each++)
      cycles += of_factor[each->kind] + 2 * each->power;
  }
  ppc_spend_cycles(PPC_WORKING, cycles * (formula->effort + 1));
}
