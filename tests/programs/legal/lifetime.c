// Finalizes from atexit, and makes the calls that are allowed before MPI_Init and after the end.
// expect: passed
// options: -n 2
#include <unistd.h>

#include "../program.h"

static void expect_state(int initialized, int finalized) {
  char text[MPI_MAX_LIBRARY_VERSION_STRING];
  int begun, ended, version, subversion, length;
  MPI_Initialized(&begun);
  MPI_Finalized(&ended);
  MPI_Get_version(&version, &subversion);
  MPI_Get_library_version(text, &length);
  if (begun != initialized || ended != finalized || version != MPI_VERSION) _exit(1);
}

static void finish(void) {
  MPI_Barrier(WORLD);
  MPI_Finalize();
  expect_state(1, 1);
}

int main(int argc, char **argv) {
  expect_state(0, 0);
  atexit(finish);
  MPI_Init(&argc, &argv);
  learn_world();
  expect_state(1, 0);
  if (rank == 0) exit(0);
  return 0;
}
