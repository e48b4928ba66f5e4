// Receives packed data as typed, and typed data as packed.
// expect: passed
// options: -n 2
#include <stddef.h>

#include "../program.h"

typedef struct {
  int number;
  double reals[2];
} record;

static const record sample = {7, {0.5, 1.5}};

static bool is_sample(const record *r) {
  return r->number == 7 && r->reals[0] == 0.5 && r->reals[1] == 1.5;
}

static bool unpacks(const char *bytes, int length) {
  record in;
  int position = 0;
  MPI_Unpack(bytes, length, &position, &in.number, 1, MPI_INT, WORLD);
  MPI_Unpack(bytes, length, &position, in.reals, 2, MPI_DOUBLE, WORLD);
  return is_sample(&in);
}

PROGRAM() {
  MPI_Datatype type;
  MPI_Status status;
  char out[64], bytes[64];
  int length = 0, count;
  record in = {0};
  MPI_Type_create_struct(2, (int[]){1, 2}, (MPI_Aint[]){0, offsetof(record, reals)},
                         (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &type);
  MPI_Type_commit(&type);
  MPI_Pack(&sample.number, 1, MPI_INT, out, sizeof out, &length, WORLD);
  MPI_Pack(sample.reals, 2, MPI_DOUBLE, out, sizeof out, &length, WORLD);

  MPI_Sendrecv(out, length, MPI_PACKED, right, 0, &in, 1, type, left, 0, WORLD, &status);
  CHECK(is_sample(&in));
  MPI_Sendrecv(&sample, 1, type, right, 0, bytes, 64, MPI_PACKED, left, 0, WORLD, &status);
  MPI_Get_count(&status, MPI_PACKED, &count);
  CHECK(unpacks(bytes, count));
  MPI_Sendrecv(out, length, MPI_PACKED, right, 0, bytes, 64, MPI_PACKED, left, 0, WORLD, &status);
  CHECK(unpacks(bytes, length));

  in.number = 0;
  if (rank == 0) {
    MPI_Bcast(out, length, MPI_PACKED, 0, WORLD);
  } else {
    MPI_Bcast(&in, 1, type, 0, WORLD);
    CHECK(is_sample(&in));
  }

  // MPI_BYTE on both sides may carry any object.
  in.number = 0;
  MPI_Sendrecv(&sample, sizeof sample, MPI_BYTE, right, 0, &in, sizeof in, MPI_BYTE, left, 0, WORLD,
               &status);
  CHECK(is_sample(&in));
  MPI_Type_free(&type);
}
