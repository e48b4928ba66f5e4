// Reduces with user operators, and with predefined ones on their less usual types.
// expect: passed
// options: -n 3
#include <complex.h>
#include <stdint.h>

#include "../program.h"

// Joins numbers written as (digits, power of ten), which does not commute.
static void join(void *first, void *second, int *count, MPI_Datatype *type) {
  const int *a = first;
  int *b = second, bytes;
  MPI_Type_size(*type, &bytes);
  CHECK(bytes == 2 * sizeof(int));
  for (int i = 0; i < *count; i++, a += 2, b += 2) {
    b[0] += a[0] * b[1];
    b[1] *= a[1];
  }
}

#define REDUCES(c_type, value, type, op, expected)       \
  do {                                                   \
    c_type x = (c_type)(value);                          \
    MPI_Allreduce(MPI_IN_PLACE, &x, 1, type, op, WORLD); \
    CHECK(x == (expected));                              \
  } while (0)

PROGRAM() {
  MPI_Op spare, op;
  MPI_Datatype two;
  MPI_Request request;
  int mine[2] = {rank + 1, 10}, all[2];

  // The spare one gives the same operator different handles on different ranks.
  if (rank == 1) MPI_Op_create(join, 1, &spare);
  MPI_Op_create(join, 0, &op);
  if (rank == 1) MPI_Op_free(&spare);
  MPI_Type_contiguous(2, MPI_INT, &two);
  MPI_Type_commit(&two);
  MPI_Allreduce(mine, all, 1, two, op, WORLD);
  CHECK(all[0] == 123);
  MPI_Reduce_local(mine, all, 1, two, op);
  CHECK(all[0] == 1000 * (rank + 1) + 123);
  MPI_Iallreduce(mine, all, 1, MPI_2INT, op, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK(all[0] == 123);
  MPI_Op_free(&op);
  MPI_Type_free(&two);

  struct {
    double value;
    int owner;
  } best = {-rank, rank};
  MPI_Allreduce(MPI_IN_PLACE, &best, 1, MPI_DOUBLE_INT, MPI_MINLOC, WORLD);
  MPI_Allreduce(mine, all, 1, MPI_2INT, MPI_MAXLOC, WORLD);
  CHECK(best.owner == 2 && all[0] == 3);
  REDUCES(unsigned char, 1 << rank, MPI_BYTE, MPI_BOR, 7);
  REDUCES(signed char, rank, MPI_SIGNED_CHAR, MPI_SUM, 3);
  REDUCES(unsigned char, rank, MPI_UNSIGNED_CHAR, MPI_MAX, 2);
  REDUCES(uint16_t, rank, MPI_UINT16_T, MPI_BXOR, 3);
  REDUCES(long, rank, MPI_LONG, MPI_LAND, 0);
  REDUCES(bool, rank == 1, MPI_C_BOOL, MPI_LXOR, true);
  REDUCES(MPI_Aint, rank, MPI_AINT, MPI_SUM, 3);
  REDUCES(MPI_Offset, rank + 4, MPI_OFFSET, MPI_BAND, 4);
  REDUCES(MPI_Count, rank, MPI_COUNT, MPI_MIN, 0);
  REDUCES(long double, rank + 1, MPI_LONG_DOUBLE, MPI_PROD, 6);
  REDUCES(double complex, I, MPI_C_DOUBLE_COMPLEX, MPI_PROD, -I);
}
