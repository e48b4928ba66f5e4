// Reads a binary file of int32. Distance and position share one 64-bit key, so MPI_MIN finds both.
#include <inttypes.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t Key(int64_t left, int64_t right, uint32_t position) {
  return (uint64_t)llabs(left - right) << 32 | position;
}

static uint64_t ScanShare(FILE *file, int share, int shares) {
  fseek(file, 0, SEEK_END);
  const long pairs = ftell(file) / (long)sizeof(int32_t) - 1;
  const long begin = pairs * share / shares, end = pairs * (share + 1) / shares;
  uint64_t best = UINT64_MAX;
  int32_t window[2];
  if (begin >= end || fseek(file, begin * sizeof(int32_t), SEEK_SET)) return best;
  if (!fread(window, sizeof *window, 1, file)) return best;
  for (long at = begin; at < end && fread(window + 1, sizeof *window, 1, file); ++at) {
    const uint64_t key = Key(window[0], window[1], at);
    best = key < best ? key : best;
    window[0] = window[1];
  }
  return best;
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file) return MPI_Abort(MPI_COMM_WORLD, 66);

  int rank, size;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  uint64_t key = ScanShare(file, rank, size);
  fclose(file);
  MPI_Allreduce(MPI_IN_PLACE, &key, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);

  if (rank == 0) {
    if (key == UINT64_MAX) {
      puts("fewer than two elements");
    } else {
      printf("index %" PRIu32 ", distance %" PRIu64 "\n", (uint32_t)key, key >> 32);
    }
  }
  return MPI_Finalize();
}
