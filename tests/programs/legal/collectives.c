// Runs every collective, blocking and not, in place and not, with junk in ignored arguments.
// expect: passed
// options: -n 3
#include "../program.h"

static bool nonblocking, in_place;
static MPI_Request request;
static int out[12], in[12];
static const int counts[] = {1, 2, 3}, starts[] = {6, 4, 0};

#define RUN(blocking, immediate, ...)         \
  do {                                        \
    if (nonblocking) {                        \
      MPI_##immediate(__VA_ARGS__, &request); \
      MPI_Wait(&request, MPI_STATUS_IGNORE);  \
    } else {                                  \
      MPI_##blocking(__VA_ARGS__);            \
    }                                         \
  } while (0)

// A buffer, its count and its type, of which MPI_IN_PLACE makes the last two meaningless.
#define UNLESS(placed, buffer, count)                          \
  (placed) ? MPI_IN_PLACE : (buffer), (placed) ? -1 : (count), \
      (placed) ? MPI_DATATYPE_NULL : MPI_INT

// Puts this rank's own block where a call in place looks for it.
static void reset(int start, int count) {
  fill(out, 12, 100 * rank);
  fill(in, 12, -100);
  if (in_place) fill(in + start, count, 100 * rank);
}

static void rooted(int root) {
  const bool is_root = rank == root, placed = is_root && in_place;
  MPI_Datatype type = is_root ? MPI_INT : MPI_DATATYPE_NULL;
  const int two = is_root ? 2 : -1;
  const int *root_counts = is_root ? counts : NULL, *root_starts = is_root ? starts : NULL;
  int *root_in = is_root ? in : NULL, *root_out = is_root ? out : NULL;

  reset(0, 0);
  RUN(Bcast, Ibcast, out, 3, MPI_INT, root, WORLD);
  CHECK(is_filled(out, 3, 100 * root));
  reset(2 * rank, 2);
  RUN(Gather, Igather, UNLESS(placed, out, 2), root_in, two, type, root, WORLD);
  for (int i = 0; is_root && i < size; i++) CHECK(is_filled(in + 2 * i, 2, 100 * i));
  reset(starts[rank], counts[rank]);
  RUN(Gatherv, Igatherv, UNLESS(placed, out, counts[rank]), root_in, root_counts, root_starts, type,
      root, WORLD);
  for (int i = 0; is_root && i < size; i++) CHECK(is_filled(in + starts[i], counts[i], 100 * i));
  reset(0, 0);
  RUN(Scatter, Iscatter, root_out, two, type, UNLESS(placed, in, 2), root, WORLD);
  CHECK(placed || is_filled(in, 2, 100 * root + 2 * rank));
  RUN(Scatterv, Iscatterv, root_out, root_counts, root_starts, type,
      UNLESS(placed, in, counts[rank]), root, WORLD);
  CHECK(placed || is_filled(in, counts[rank], 100 * root + starts[rank]));
  reset(0, 2);
  RUN(Reduce, Ireduce, placed ? MPI_IN_PLACE : out, root_in, 2, MPI_INT, MPI_SUM, root, WORLD);
  CHECK(!is_root || in[1] == 303);

  // Off the root the receive buffer is ignored, so it may be the send buffer.
  RUN(Reduce, Ireduce, out, is_root ? in : out, 2, MPI_INT, MPI_MAX, root, WORLD);
  CHECK(!is_root || in[1] == 201);
}

static void exchanges(void) {
  reset(2 * rank, 2);
  RUN(Allgather, Iallgather, UNLESS(in_place, out, 2), in, 2, MPI_INT, WORLD);
  for (int i = 0; i < size; i++) CHECK(is_filled(in + 2 * i, 2, 100 * i));
  reset(starts[rank], counts[rank]);
  RUN(Allgatherv, Iallgatherv, UNLESS(in_place, out, counts[rank]), in, counts, starts, MPI_INT,
      WORLD);
  for (int i = 0; i < size; i++) CHECK(is_filled(in + starts[i], counts[i], 100 * i));
  reset(0, 12);
  RUN(Alltoall, Ialltoall, UNLESS(in_place, out, 2), in, 2, MPI_INT, WORLD);
  for (int i = 0; i < size; i++) CHECK(is_filled(in + 2 * i, 2, 100 * i + 2 * rank));

  const int lengths[] = {rank, rank + 1, rank + 2}, places[] = {0, 4, 8};
  const int bytes[] = {0, 4 * sizeof(int), 8 * sizeof(int)};
  const MPI_Datatype types[] = {MPI_INT, MPI_INT, MPI_INT};
  const void *source = in_place ? MPI_IN_PLACE : out;
  reset(0, 12);
  RUN(Alltoallv, Ialltoallv, source, in_place ? NULL : lengths, in_place ? NULL : places,
      in_place ? MPI_DATATYPE_NULL : MPI_INT, in, lengths, places, MPI_INT, WORLD);
  for (int i = 0; i < size; i++) CHECK(is_filled(in + 4 * i, rank + i, 100 * i + 4 * rank));
  reset(0, 12);
  RUN(Alltoallw, Ialltoallw, source, in_place ? NULL : lengths, in_place ? NULL : bytes,
      in_place ? NULL : types, in, lengths, bytes, types, WORLD);
  for (int i = 0; i < size; i++) CHECK(is_filled(in + 4 * i, rank + i, 100 * i + 4 * rank));
}

static void reductions(void) {
  const void *source = in_place ? MPI_IN_PLACE : out;
  reset(0, 12);
  RUN(Allreduce, Iallreduce, source, in, 2, MPI_INT, MPI_SUM, WORLD);
  CHECK(in[1] == 303);
  reset(0, 12);
  RUN(Scan, Iscan, source, in, 2, MPI_INT, MPI_SUM, WORLD);
  CHECK(in[0] == 50 * rank * (rank + 1));
  reset(0, 12);
  RUN(Exscan, Iexscan, source, in, 2, MPI_INT, MPI_SUM, WORLD);
  CHECK(rank == 0 || in[0] == 50 * rank * (rank - 1));
  reset(0, 12);
  RUN(Reduce_scatter, Ireduce_scatter, source, in, counts, MPI_INT, MPI_MAX, WORLD);
  CHECK(is_filled(in, counts[rank], 200 + rank * (rank + 1) / 2));
  reset(0, 12);
  RUN(Reduce_scatter_block, Ireduce_scatter_block, source, in, 2, MPI_INT, MPI_MAX, WORLD);
  CHECK(is_filled(in, 2, 200 + 2 * rank));
}

PROGRAM() {
  for (int variant = 0; variant < 4; variant++) {
    nonblocking = variant & 1;
    in_place = variant & 2;
    RUN(Barrier, Ibarrier, WORLD);
    rooted(variant % size);
    exchanges();
    reductions();
  }
}
