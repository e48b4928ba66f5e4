// Passes buffers whose declared type is not plainly the MPI type, yet holds it.
// expect: passed
// options: -n 2
#include <complex.h>
#include <stdint.h>

#include "../program.h"

typedef double real;
enum colour { RED, GREEN };

PROGRAM() {
  const int mine = rank;
  struct {
    int number;
    real reals[2];
    char name[4];
  } record = {mine, {mine, mine}, "no"};
  union {
    int number;
    float single;
  } either = {.single = (float)mine};
  real grid[2][3] = {{0}, {0, 0, mine}};
  double complex point = mine * I;
  int64_t wide = mine;
  size_t length = mine;
  enum colour colour = mine ? GREEN : RED;
  bool truth = mine;
  int variable[size];
  void *untyped = calloc(1, 2 * sizeof(double));
  fill(variable, size, mine);
  if (mine) strcpy(record.name, "yes");

  MPI_Bcast(&record, 1, MPI_INT, 1, WORLD);
  MPI_Bcast(record.reals, 2, MPI_DOUBLE, 1, WORLD);
  MPI_Bcast(record.name, 4, MPI_CHAR, 1, WORLD);
  CHECK(record.number == 1 && record.reals[1] == 1 && strcmp(record.name, "yes") == 0);
  MPI_Bcast(&either, 1, MPI_FLOAT, 1, WORLD);
  MPI_Bcast(grid, 6, MPI_DOUBLE, 1, WORLD);
  MPI_Bcast(&point, 2, MPI_DOUBLE, 1, WORLD);
  MPI_Bcast(&point, 1, MPI_C_DOUBLE_COMPLEX, 1, WORLD);
  CHECK(either.single == 1 && grid[1][2] == 1 && cimag(point) == 1);
  MPI_Bcast(&wide, 1, MPI_INT64_T, 1, WORLD);
  MPI_Bcast(&wide, 1, MPI_LONG, 1, WORLD);
  MPI_Bcast(&length, 1, MPI_UNSIGNED_LONG, 1, WORLD);
  MPI_Bcast(&colour, 1, MPI_INT, 1, WORLD);
  MPI_Bcast(&truth, 1, MPI_C_BOOL, 1, WORLD);
  MPI_Bcast(variable, size, MPI_INT, 1, WORLD);
  CHECK(wide == 1 && length == 1 && colour == GREEN && truth && is_filled(variable, size, 1));
  MPI_Bcast(untyped, 2, MPI_DOUBLE, 1, WORLD);
  MPI_Bcast(untyped, 4, MPI_INT, 1, WORLD);
  free(untyped);

  // The compiler may give the variables of these two blocks one place.
  {
    int numbers[4] = {mine};
    MPI_Bcast(numbers, 4, MPI_INT, 1, WORLD);
    CHECK(numbers[0] == 1);
  }
  {
    double reals[8] = {mine};
    MPI_Bcast(reals, 8, MPI_DOUBLE, 1, WORLD);
    CHECK(reals[0] == 1);
  }
}
