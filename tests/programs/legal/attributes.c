// Communicates and frees its handles in attribute callbacks, the last during MPI_Finalize.
// expect: passed
// options: -n 3
#include "../program.h"

static MPI_Comm library;
static MPI_Datatype type;
static MPI_Request pending;
static int copies, deletions, in;

static int on_copy(MPI_Comm comm, int key, void *state, void *value, void *copy, int *keep) {
  copies++;
  *(void **)copy = value;
  *keep = 1;
  return MPI_SUCCESS;
}

static int on_delete(MPI_Comm comm, int key, void *value, void *state) {
  deletions++;
  return MPI_Barrier(WORLD);
}

static int on_finalize(MPI_Comm comm, int key, void *value, void *state) {
  int finalized, sum;
  MPI_Finalized(&finalized);
  MPI_Send(&rank, 1, type, right, 0, WORLD);
  MPI_Wait(&pending, MPI_STATUS_IGNORE);
  MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD);
  CHECK(!finalized && in == left && sum == 3);
  MPI_Type_free(&type);
  return MPI_Comm_free(&library);
}

int main(void) {
  MPI_Comm copy;
  int key;
  MPI_Init(NULL, NULL);
  learn_world();
  MPI_Comm_dup(WORLD, &library);
  MPI_Comm_create_keyval(on_copy, on_delete, &key, NULL);
  MPI_Comm_set_attr(library, key, &copies);
  MPI_Comm_free_keyval(&key);
  MPI_Comm_dup(library, &copy);
  MPI_Barrier(copy);
  MPI_Comm_free(&copy);
  CHECK(copies == 1 && deletions == 1);

  MPI_Type_contiguous(1, MPI_INT, &type);
  MPI_Type_commit(&type);
  MPI_Irecv(&in, 1, MPI_INT, left, 0, WORLD, &pending);
  MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, on_finalize, &key, NULL);
  MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
  MPI_Comm_free_keyval(&key);
  MPI_Finalize();
  return deletions == 2 ? 0 : 1;
}
