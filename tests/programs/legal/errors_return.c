// Asks for error codes, gets them for bad arguments and truncation, and carries on.
// expect: passed
// options: -n 2
#include "../program.h"

static int class_of(int code) {
  int error_class;
  MPI_Error_class(code, &error_class);
  return error_class;
}

PROGRAM() {
  int out[4] = {1, 2, 3, 4}, in[4];
  MPI_Request request;
  MPI_Status status;
  MPI_Comm copy;
  MPI_Datatype type;
  MPI_Errhandler handler;
  MPI_Comm_get_errhandler(WORLD, &handler);
  CHECK(handler == MPI_ERRORS_ARE_FATAL);
  MPI_Errhandler_free(&handler);

  // MPI 4 moved the errors that belong to no communicator from WORLD to SELF.
  MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
  MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
  MPI_Comm_dup(WORLD, &copy);
  CHECK(class_of(MPI_Send(out, 1, MPI_INT, size, 0, WORLD)) == MPI_ERR_RANK);
  CHECK(class_of(MPI_Send(out, 1, MPI_INT, right, -5, copy)) == MPI_ERR_TAG);
  CHECK(class_of(MPI_Irecv(in, -1, MPI_INT, left, 0, WORLD, &request)) == MPI_ERR_COUNT);
  CHECK(class_of(MPI_Send(out, 1, MPI_DATATYPE_NULL, right, 0, WORLD)) == MPI_ERR_TYPE);
  CHECK(class_of(MPI_Barrier(MPI_COMM_NULL)) == MPI_ERR_COMM);
  CHECK(class_of(MPI_Bcast(out, 1, MPI_INT, size, WORLD)) == MPI_ERR_ROOT);
  CHECK(class_of(MPI_Allreduce(out, in, 1, MPI_INT, MPI_OP_NULL, WORLD)) == MPI_ERR_OP);
  CHECK(MPI_Type_contiguous(-1, MPI_INT, &type) != MPI_SUCCESS);

  if (rank == 0) {
    for (int tag = 0; tag < 3; tag++) MPI_Send(out, 4, MPI_INT, 1, tag, WORLD);
  } else {
    CHECK(class_of(MPI_Recv(in, 2, MPI_INT, 0, 0, WORLD, &status)) == MPI_ERR_TRUNCATE);
    MPI_Irecv(in, 2, MPI_INT, 0, 1, WORLD, &request);
    CHECK(class_of(MPI_Wait(&request, &status)) == MPI_ERR_TRUNCATE);
    MPI_Irecv(in, 2, MPI_INT, 0, 2, WORLD, &request);
    CHECK(class_of(MPI_Waitall(1, &request, &status)) == MPI_ERR_IN_STATUS);
    CHECK(class_of(status.MPI_ERROR) == MPI_ERR_TRUNCATE);
  }
  CHECK(MPI_Allreduce(out, in, 4, MPI_INT, MPI_MAX, WORLD) == MPI_SUCCESS && is_filled(in, 4, 1));
  MPI_Comm_free(&copy);
}
