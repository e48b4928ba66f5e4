// Communicates from a second thread after a plain MPI_Init.
// expect: invalid_argument
// message: by another thread than the main one, which MPI_THREAD_SINGLE does not allow
// options: -n 2
#include <pthread.h>

#include "../program.h"

static void *meet(void *unused) {
  MPI_Barrier(WORLD);  // here
  return NULL;
}

PROGRAM() {
  pthread_t thread;
  pthread_create(&thread, NULL, meet, NULL);
  pthread_join(thread, NULL);
}
