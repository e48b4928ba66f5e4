// SMPI's timer is off within its calls, so code of the task's that they run would be free.
#include <smpi/smpi.h>

#include "rank/link/fault.h"
#include "rank/simulator/bursts.h"

#define SLOTS(SLOT) SLOT(0) SLOT(1) SLOT(2) SLOT(3) SLOT(4) SLOT(5) SLOT(6) SLOT(7)

enum { SLOT_COUNT = 8 };

static MPI_User_function *operators[PPC_MAX_SIMULATED_RANKS][SLOT_COUNT];

static void apply(int slot, void *in, void *result, int *count, MPI_Datatype *type) {
  bool is_timed = ppc_bursts_is_running();
  if (!is_timed) smpi_bench_begin();
  operators[ppc_current_rank()][slot](in, result, count, type);
  if (!is_timed) smpi_bench_end();
}

// An operator gets no argument by which to tell it from another, so each has its own stand-in.
#define STAND_IN(slot)                                                                  \
  static void stand_in_##slot(void *in, void *result, int *count, MPI_Datatype *type) { \
    apply(slot, in, result, count, type);                                               \
  }
#define NAME(slot) stand_in_##slot,

SLOTS(STAND_IN)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int MPI_Op_create(MPI_User_function *function, int commute, MPI_Op *op) {
  static MPI_User_function *const stand_ins[] = {SLOTS(NAME)};
  MPI_User_function **own = operators[ppc_current_rank()];
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    if (own[slot] && own[slot] != function) continue;
    own[slot] = function;
    return PMPI_Op_create(stand_ins[slot], commute, op);
  }
  ppc_fault_report(PPC_FAULT_UNSIMULATED, 0, "MPI_Op_create with this many functions", NULL);
}

// It is nothing but computation.
int MPI_Reduce_local(const void *in, void *result, int count, MPI_Datatype type, MPI_Op op) {
  bool was_held = ppc_bursts_hold(true);
  int error = PMPI_Reduce_local(in, result, count, type, op);
  ppc_bursts_hold(was_held);
  return error;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
