#include <limits.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    int n = argc > 1 ? atoi(argv[1]) : 1000;
    int *v = NULL;
    if (rank == 0) {
        v = malloc(n * sizeof(int));
        for (int i = 0; i < n; i++) v[i] = rand() % 100000;
    }

    // we divide pairs, so the pieces overlap by one element
    int counts[size], displs[size];
    int pairs = n - 1, offset = 0;
    for (int i = 0; i < size; i++) {
        int p = pairs / size + (i < pairs % size);
        counts[i] = p > 0 ? p + 1 : 0;
        displs[i] = offset;
        offset += p;
    }
    int *local = malloc((counts[rank] + 1) * sizeof(int));
    MPI_Scatterv(v, counts, displs, MPI_INT, local, counts[rank], MPI_INT, 0, MPI_COMM_WORLD);

    struct { int diff; int index; } best = {INT_MAX, -1}, result;
    for (int i = 0; i + 1 < counts[rank]; i++) {
        int d = abs(local[i + 1] - local[i]);
        if (d < best.diff) {
            best.diff = d;
            best.index = displs[rank] + i;
        }
    }
    MPI_Reduce(&best, &result, 1, MPI_2INT, MPI_MINLOC, 0, MPI_COMM_WORLD);

    if (rank == 0 && result.index >= 0)
        printf("v[%d] = %d and v[%d] = %d\n", result.index, v[result.index], result.index + 1, v[result.index + 1]);
    free(local);
    free(v);
    MPI_Finalize();
    return 0;
}
