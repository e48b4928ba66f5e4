// Blocks every main thread in a receive, until a thread that has not yet called MPI sends.
// expect: passed
// options: -n 2
#include <pthread.h>
#include <unistd.h>

#include "../program.h"

enum { THREADS = 2 };
static MPI_Comm comms[THREADS];
static MPI_Request handed_over;

static void *send_late(void *unused) {
  usleep(500000);
  MPI_Ssend(&rank, 1, MPI_INT, right, 0, WORLD);
  MPI_Ssend(&rank, 1, MPI_INT, rank, 1, WORLD);
  MPI_Isend(&rank, 1, MPI_INT, right, 2, WORLD, &handed_over);
  return NULL;
}

static void *work(void *argument) {
  MPI_Comm *comm = argument;
  for (int i = 0; i < 10; i++) {
    int sum, in;
    MPI_Request request;
    MPI_Message message;
    MPI_Isend(&rank, 1, MPI_INT, right, 3, WORLD, &request);
    MPI_Mprobe(MPI_ANY_SOURCE, 3, WORLD, &message, MPI_STATUS_IGNORE);
    MPI_Mrecv(&in, 1, MPI_INT, &message, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, *comm);
    CHECK(in == left && sum == 1);
  }
  return NULL;
}

int main(int argc, char **argv) {
  pthread_t threads[THREADS];
  int provided, in[3];
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  learn_world();
  CHECK(provided == MPI_THREAD_MULTIPLE);
  pthread_create(threads, NULL, send_late, NULL);
  MPI_Recv(&in[0], 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Recv(&in[1], 1, MPI_INT, rank, 1, WORLD, MPI_STATUS_IGNORE);
  MPI_Recv(&in[2], 1, MPI_INT, left, 2, WORLD, MPI_STATUS_IGNORE);
  pthread_join(threads[0], NULL);
  MPI_Wait(&handed_over, MPI_STATUS_IGNORE);
  CHECK(in[0] == left && in[1] == rank && in[2] == left);

  for (int i = 0; i < THREADS; i++) MPI_Comm_dup(WORLD, &comms[i]);
  for (int i = 0; i < THREADS; i++)
    pthread_create(&threads[i], NULL, work, &comms[(i + rank) % THREADS]);
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
  for (int i = 0; i < THREADS; i++) MPI_Comm_free(&comms[i]);
  MPI_Finalize();
  return 0;
}
