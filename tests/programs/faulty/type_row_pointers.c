// Sends a matrix whose rows were allocated one by one.
// expect: type_mismatch
// message: `grid` holds a pointer
// message: addresses of rows
// options: -n 2
#include "../program.h"

PROGRAM() {
  long **grid = calloc(2, sizeof *grid);
  for (int i = 0; i < 2; i++) grid[i] = calloc(1, sizeof **grid);
  MPI_Bcast(grid, 2, MPI_LONG, 0, WORLD);  // here
  free(grid[0]);
  free(grid[1]);
  free(grid);
}
