#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N 1200000

// returns the better of two pair numbers
int better(int* arr, int i, int j) {
    if (abs(arr[j] - arr[j + 1]) < abs(arr[i] - arr[i + 1]))
        return j;
    return i;
}

int main(int argc, char** argv) {
    MPI_Init(&argc, &argv);
    int size, rank;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);

    int chunk = N / size;
    int* arr = NULL;
    int* found = NULL;
    if (rank == 0) {
        srand(time(NULL));
        arr = (int*)malloc(sizeof(int) * N);
        found = (int*)malloc(sizeof(int) * size);
        for (int i = 0; i < N; i++)
            arr[i] = rand();
    }

    double start = MPI_Wtime();
    int* part = (int*)malloc(sizeof(int) * chunk);
    MPI_Scatter(arr, chunk, MPI_INT, part, chunk, MPI_INT, 0, MPI_COMM_WORLD);
    int idx = 0;
    for (int i = 1; i < chunk - 1; i++)
        idx = better(part, idx, i);
    idx += rank * chunk;
    MPI_Gather(&idx, 1, MPI_INT, found, 1, MPI_INT, 0, MPI_COMM_WORLD);

    if (rank == 0) {
        for (int p = 1; p < size; p++) {
            idx = better(arr, idx, p * chunk - 1);  // pair on the border
            idx = better(arr, idx, found[p]);
        }
        for (int i = size * chunk - 1; i < N - 1; i++)  // what did not divide
            idx = better(arr, idx, i);
        printf("Closest: %d, %d at %d\n", arr[idx], arr[idx + 1], idx);
        printf("Time: %f\n", MPI_Wtime() - start);
        free(arr);
        free(found);
    }
    free(part);
    MPI_Finalize();
    return 0;
}
