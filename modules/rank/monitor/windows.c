// One-sided calls and I/O are not checked. Only the calls at which their ranks meet are followed,
// so that a rank inside one does not hold up a message that the others wait for.
#include <stdlib.h>

#include "rank/monitor/collective.h"
#include "rank/monitor/waiting.h"

static ppc_map windows;

static void follow(MPI_Win window, MPI_Comm comm, ppc_comm *parent) {
  MPI_Group group;
  PMPI_Comm_group(comm, &group);
  ppc_comm *members = malloc(sizeof *members);
  ppc_comm_of_group(members, group, parent, PPC_LABEL_WINDOW);
  ppc_map_put(&windows, PPC_KEY(window), members);
  PMPI_Group_free(&group);
}

#define WINDOW(name, parameters, arguments)         \
  PPC_WRAPPER int MPI_##name parameters {           \
    PPC_CALL("MPI_" #name);                         \
    ppc_comm *parent = NULL;                        \
    PPC_TRY(ppc_collective_meet(comm, 0, &parent)); \
    ppc_process.uses_unchecked = true;              \
    PPC_TRY(PPC_UNLOCKED(PMPI_##name arguments));   \
    if (parent) follow(*win, comm, parent);         \
    return MPI_SUCCESS;                             \
  }

// clang-format off
#define WINDOWS(suffix, UNIT)                                                                      \
  WINDOW(Win_create##suffix, (void *base, MPI_Aint size, UNIT unit, MPI_Info info, MPI_Comm comm,  \
         MPI_Win *win), (base, size, unit, info, comm, win))                                       \
  WINDOW(Win_allocate##suffix, (MPI_Aint size, UNIT unit, MPI_Info info, MPI_Comm comm,            \
         void *base, MPI_Win *win), (size, unit, info, comm, base, win))                           \
  WINDOW(Win_allocate_shared##suffix, (MPI_Aint size, UNIT unit, MPI_Info info, MPI_Comm comm,     \
         void *base, MPI_Win *win), (size, unit, info, comm, base, win))

WINDOWS(, int)
WINDOW(Win_create_dynamic, (MPI_Info info, MPI_Comm comm, MPI_Win *win), (info, comm, win))
#if MPI_VERSION >= 4
WINDOWS(_c, MPI_Aint)
#endif
// clang-format on

PPC_WRAPPER int MPI_Win_fence(int assertion, MPI_Win win) {
  PPC_CALL("MPI_Win_fence");
  ppc_comm *members = ppc_map_get(&windows, PPC_KEY(win));
  if (members) ppc_collective_meet_on(members, 0);
  return PPC_UNLOCKED(PMPI_Win_fence(assertion, win));
}

PPC_WRAPPER int MPI_Win_wait(MPI_Win win) {
  PPC_CALL("MPI_Win_wait");
  for (int done = 0;; ppc_wait_for_mpi()) {
    PPC_TRY(PMPI_Win_test(win, &done));
    if (done) return MPI_SUCCESS;
    ppc_poll_failed();
  }
}

PPC_WRAPPER int MPI_Win_free(MPI_Win *win) {
  PPC_CALL("MPI_Win_free");
  ppc_comm *members = win ? ppc_map_remove(&windows, PPC_KEY(*win)) : NULL;
  if (members) {
    ppc_collective_meet_on(members, 0);
    ppc_comm_clear(&members->handle);
    free(members);
  }
  return PPC_UNLOCKED(PMPI_Win_free(win));
}

PPC_WRAPPER int MPI_File_open(MPI_Comm comm, const char *filename, int amode, MPI_Info info,
                              MPI_File *fh) {
  PPC_CALL("MPI_File_open");
  PPC_TRY(ppc_collective_meet(comm, 0, &(ppc_comm *){NULL}));
  ppc_process.uses_unchecked = true;
  return PPC_UNLOCKED(PMPI_File_open(comm, filename, amode, info, fh));
}
