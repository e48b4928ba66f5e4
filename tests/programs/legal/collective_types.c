// Describes the same data differently on the two sides of a collective.
// expect: passed
// options: -n 3
#include "../program.h"

PROGRAM() {
  int out[6], in[6];
  MPI_Datatype two;
  MPI_Type_contiguous(2, MPI_INT, &two);
  MPI_Type_commit(&two);
  const int count = rank == 0 ? 2 : 1;
  const MPI_Datatype types[] = {MPI_INT, two, MPI_2INT};
  fill(out, 6, 2 * rank);
  MPI_Allgather(out, count, types[rank], in, 1, two, WORLD);
  CHECK(is_filled(in, 6, 0));
  MPI_Alltoall(out, 2, MPI_INT, in, count, types[rank], WORLD);
  CHECK(in[4] == 4 + 2 * rank);
  MPI_Bcast(out, 3 * count, types[rank], 1, WORLD);
  CHECK(is_filled(out, 6, 2));

  // Each rank sends a type of its own, and the same value to everyone.
  struct {
    double real;
    int number;
    char letter;
  } mine = {0.5, 7, 'x'}, got = {0, 0, 0};
  const MPI_Datatype kinds[] = {MPI_DOUBLE, MPI_INT, MPI_CHAR};
  const int ones[] = {1, 1, 1}, places[] = {0, sizeof(double), sizeof(double) + sizeof(int)};
  MPI_Alltoallw(&mine, ones, (int[]){places[rank], places[rank], places[rank]},
                (MPI_Datatype[]){kinds[rank], kinds[rank], kinds[rank]}, &got, ones, places, kinds,
                WORLD);
  CHECK(got.real == 0.5 && got.number == 7 && got.letter == 'x');
  MPI_Type_free(&two);
}
