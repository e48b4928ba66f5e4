// Waits for a generalized request that another thread completes, beside ordinary ones.
// expect: passed
// options: -n 2
#include <pthread.h>
#include <unistd.h>

#include "../program.h"

static int releases;

static int query(void *state, MPI_Status *status) {
  status->MPI_SOURCE = MPI_UNDEFINED;
  status->MPI_TAG = MPI_UNDEFINED;
  MPI_Status_set_cancelled(status, 0);
  return MPI_Status_set_elements(status, MPI_INT, 3);
}

static int release(void *state) {
  releases++;
  return MPI_SUCCESS;
}

static int cancel(void *state, int complete) { return MPI_SUCCESS; }

static void *complete_late(void *request) {
  usleep(300000);
  MPI_Grequest_complete(*(MPI_Request *)request);
  return NULL;
}

int main(int argc, char **argv) {
  MPI_Request requests[3], copy;
  MPI_Status statuses[3];
  pthread_t thread;
  int provided, in, count, flag;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  learn_world();
  MPI_Grequest_start(query, release, cancel, NULL, &copy);
  MPI_Test(&copy, &flag, MPI_STATUS_IGNORE);
  MPI_Grequest_complete(copy);
  MPI_Wait(&copy, MPI_STATUS_IGNORE);
  CHECK(!flag && releases == 1);

  MPI_Irecv(&in, 1, MPI_INT, left, 0, WORLD, &requests[0]);
  MPI_Grequest_start(query, release, cancel, NULL, &requests[1]);
  MPI_Isend(&rank, 1, MPI_INT, right, 0, WORLD, &requests[2]);
  copy = requests[1];
  pthread_create(&thread, NULL, complete_late, &copy);
  MPI_Waitall(3, requests, statuses);
  pthread_join(thread, NULL);
  MPI_Get_count(&statuses[1], MPI_INT, &count);
  CHECK(in == left && count == 3 && releases == 2);
  MPI_Finalize();
  return 0;
}
