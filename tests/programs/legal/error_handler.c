// Handles errors in a function of its own, which must run once for each.
// expect: passed
// options: -n 2
#include "../program.h"

static int calls, last_class;
static MPI_Comm last_comm;

static void note(MPI_Comm *comm, int *code, ...) {
  calls++;
  last_comm = *comm;
  MPI_Error_class(*code, &last_class);
}

PROGRAM() {
  MPI_Errhandler handler;
  MPI_Comm parent, child;
  int own_class, sum;
  MPI_Comm_dup(WORLD, &parent);
  MPI_Comm_create_errhandler(note, &handler);
  MPI_Comm_set_errhandler(parent, handler);
  MPI_Errhandler_free(&handler);
  MPI_Comm_dup(parent, &child);
  CHECK(MPI_Send(&rank, 1, MPI_INT, size, 0, child) != MPI_SUCCESS);
  CHECK(calls == 1 && last_class == MPI_ERR_RANK && last_comm == child);
  CHECK(MPI_Bcast(&sum, -1, MPI_INT, 0, parent) != MPI_SUCCESS);
  CHECK(calls == 2 && last_class == MPI_ERR_COUNT && last_comm == parent);
  MPI_Add_error_class(&own_class);
  MPI_Comm_call_errhandler(parent, own_class);
  MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, parent);
  CHECK(calls == 3 && sum == 1);
  MPI_Comm_free(&child);
  MPI_Comm_free(&parent);
}
