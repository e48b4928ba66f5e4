// SMPI lets its timer run during these calls, so a rank would be charged for the simulator's own
// work and, while it waits, for what the others compute.
#include <smpi/smpi.h>

#include "rank/simulator/bursts.h"

#define UNTIMED(name, parameters, arguments) \
  int MPI_##name parameters {                \
    smpi_bench_end();                        \
    ppc_bursts_hold(true);                   \
    int error = PMPI_##name arguments;       \
    ppc_bursts_hold(false);                  \
    smpi_bench_begin();                      \
    return error;                            \
  }

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
// clang-format off
UNTIMED(Comm_dup, (MPI_Comm comm, MPI_Comm *made), (comm, made))
UNTIMED(Comm_dup_with_info, (MPI_Comm comm, MPI_Info info, MPI_Comm *made), (comm, info, made))
UNTIMED(Comm_create, (MPI_Comm comm, MPI_Group group, MPI_Comm *made), (comm, group, made))
UNTIMED(Comm_create_group, (MPI_Comm comm, MPI_Group group, int tag, MPI_Comm *made),
        (comm, group, tag, made))
UNTIMED(Comm_split, (MPI_Comm comm, int colour, int key, MPI_Comm *made), (comm, colour, key, made))
UNTIMED(Cart_create, (MPI_Comm comm, int ndims, const int *dims, const int *periods, int reorder,
        MPI_Comm *made), (comm, ndims, dims, periods, reorder, made))
UNTIMED(Cart_sub, (MPI_Comm comm, const int *remain, MPI_Comm *made), (comm, remain, made))
// clang-format on
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
