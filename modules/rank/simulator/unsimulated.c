// Calls that send a task to real timing, under their names. They never look at their arguments.
#include <ppc/task.h>
#include <stddef.h>

#include "rank/link/fault.h"

#define REFUSE(name)               \
  PPC_EXPORT int MPI_##name(void); \
  int MPI_##name(void) { ppc_fault_report(PPC_FAULT_UNSIMULATED, 0, "MPI_" #name, NULL); }

// SMPI would abort.
REFUSE(Intercomm_create)
REFUSE(Graph_create)
REFUSE(Dist_graph_create)
REFUSE(Dist_graph_create_adjacent)

// Their callbacks would not be timed.
REFUSE(Keyval_create)
REFUSE(Comm_create_keyval)
REFUSE(Type_create_keyval)
REFUSE(Win_create_keyval)
REFUSE(Grequest_start)
REFUSE(Comm_call_errhandler)
