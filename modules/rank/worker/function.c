#include "rank/worker/function.h"

#include <stdatomic.h>
#include <string.h>

#define SPOILING_STEP 1e9

static ppc_formula formula;
static int dimensions;
static double spoiling;
static bool notes_calls = true;
static void (*charge)(const ppc_formula *);
static _Atomic uint64_t digest;
// A hash of the last four points, which a coarse generator rarely repeats.
static _Thread_local uint64_t recent;
static _Atomic uint64_t sketch;  // the greatest of those

static void note_call(const double *point) {
  uint64_t hash = 1;
  for (int v = 0; v < dimensions; v++) {
    uint64_t bits = 0;
    memcpy(&bits, &point[v], sizeof bits);
    hash = (hash ^ bits) * UINT64_C(0x9E3779B97F4A7C15);
    hash ^= hash >> 32;
  }
  digest += hash;
  recent = (recent << 16) + hash;
  uint64_t greatest = sketch;
  while (recent > greatest && !atomic_compare_exchange_weak(&sketch, &greatest, recent)) continue;
}

static double value_at_point(const double *point) {
  if (notes_calls) note_call(point);
  if (charge) charge(&formula);
  volatile double value = 0;
  for (int turn = 0; turn <= (charge ? 0 : formula.effort); turn++) {
    const double *volatile afresh = point;  // or the compiler would keep the first result
    value = ppc_formula_value(&formula, afresh);
  }
  return value + spoiling;
}

static double value_at(double x) { return value_at_point((double[PPC_FORMULA_VARIABLES]){x}); }

void ppc_function_install(const ppc_formula *given, bool takes_point, int spoil, void *member) {
  formula = *given;
  dimensions = ppc_formula_dimensions(given);
  spoiling = spoil * SPOILING_STEP;
  digest = 0;
  recent = 0;
  sketch = 0;
  void (*function)(void) = takes_point ? (void (*)(void))value_at_point : (void (*)(void))value_at;
  memcpy(member, &function, sizeof function);
}

void ppc_function_stop_noting(void) { notes_calls = false; }

void ppc_function_charge_with(void (*price)(const ppc_formula *)) { charge = price; }

uint64_t ppc_function_digest(void) { return digest; }

uint64_t ppc_function_sketch(void) { return sketch; }
