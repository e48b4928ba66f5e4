// Collectives of the sizes at which a library changes its algorithm, from several roots, on a count
// of ranks that is no power of two.
// expect: passed
// options: -n 7
#include "../program.h"

enum { LONGEST = 40409, RANKS = 7, MODULUS = 10007 };

static int own[LONGEST], result[LONGEST], all[RANKS * LONGEST];

// Pairs are the maps x -> a x + b, and composing them does not commute.
static void compose(void *first, void *second, int *count, MPI_Datatype *type) {
  const int *outer = first;
  int *inner = second;
  for (int i = 0; i < 2 * *count; i += 2) {
    inner[i + 1] = (outer[i] * inner[i + 1] + outer[i + 1]) % MODULUS;
    inner[i] = outer[i] * inner[i] % MODULUS;
  }
}

static void fill_maps(int *maps, int pairs, int whose) {
  for (int i = 0; i < 2 * pairs; i++) maps[i] = (i + 3 * whose + 2) % MODULUS;
}

static bool is_composed(const int *maps, int pairs, int ranks) {
  int *expected = all + LONGEST;
  fill_maps(expected, pairs, ranks - 1);
  for (int whose = ranks - 2; whose >= 0; whose--) {
    fill_maps(all, pairs, whose);
    compose(all, expected, &pairs, NULL);
  }
  return memcmp(maps, expected, 2 * sizeof(int) * pairs) == 0;
}

static void move(int count, int root) {
  fill(own, count, rank == root ? 5 : 0);
  MPI_Bcast(own, count, MPI_INT, root, WORLD);
  CHECK(is_filled(own, count, 5));
  fill(all, size * count, rank);
  MPI_Scatter(all, count, MPI_INT, own, count, MPI_INT, root, WORLD);
  CHECK(is_filled(own, count, root + rank * count));
  fill(all, size * count, -1);
  MPI_Gather(own, count, MPI_INT, all, count, MPI_INT, root, WORLD);
  CHECK(rank != root || is_filled(all, size * count, root));
  fill(all + rank * count, count, 9 + rank * count);
  MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, all, count, MPI_INT, WORLD);
  CHECK(is_filled(all, size * count, 9));
  MPI_Alltoall(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, all, count, MPI_INT, WORLD);
  for (int peer = 0; peer < size; peer++)
    CHECK(is_filled(all + peer * count, count, 9 + rank * count));
}

static void combine(int pairs, int root, MPI_Op op) {
  fill_maps(own, pairs, rank);
  MPI_Reduce(own, result, pairs, MPI_2INT, op, root, WORLD);
  CHECK(rank != root || is_composed(result, pairs, size));
  MPI_Scan(own, result, pairs, MPI_2INT, op, WORLD);
  CHECK(is_composed(result, pairs, rank + 1));
  MPI_Exscan(own, result, pairs, MPI_2INT, op, WORLD);
  CHECK(rank == 0 || is_composed(result, pairs, rank));
  MPI_Allreduce(MPI_IN_PLACE, own, pairs, MPI_2INT, op, WORLD);
  CHECK(is_composed(own, pairs, size));
  fill(own, 2 * pairs, rank);
  MPI_Reduce(rank == root ? MPI_IN_PLACE : own, own, 2 * pairs, MPI_INT, MPI_MAX, root, WORLD);
  CHECK(rank != root || is_filled(own, 2 * pairs, size - 1));
}

PROGRAM() {
  MPI_Op op;
  MPI_Op_create(compose, false, &op);
  for (int count = 4; count <= LONGEST; count = 100 * count + count % 7) {
    for (int root = 0; root < size; root += 3) {
      move(count, root);
      combine(count / 2, root, op);
    }
  }
  MPI_Op_free(&op);
}
