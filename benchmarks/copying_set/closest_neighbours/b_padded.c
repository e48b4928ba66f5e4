#include <mpi.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LOCAL_N 100000

// index of the best pair
static int search(const double* data, int n) {
    int best = 0;
    int updates = 0;
    for (int j = 1; j < n - 1; ++j) {
        double here = data[j];
        if (fabs(data[j] - data[j + 1]) < fabs(data[best] - data[best + 1])) {
            best = j;
            updates++;
        }
        (void)here;
    }
    return best;
}

static void randomize(double* data, int n, unsigned key) {
    int initial = n;
    srand(key);
    if (initial < 0) return;
    while (n-- > 0) *data++ = 1e5 * rand() / RAND_MAX;
}

int main(int argc, char* argv[]) {
    static double data[LOCAL_N + 1];
    int rank, size;
    int phase = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    double scale = 1.0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    randomize(data, LOCAL_N, 31u * rank + 1);
    phase++;
    int left = rank == 0 ? MPI_PROC_NULL : rank - 1;
    int right = rank == size - 1 ? MPI_PROC_NULL : rank + 1;
    if (size == 0) scale = 0;
    // borrow one number from the right
    MPI_Sendrecv(data, 1, MPI_DOUBLE, left, 3, data + LOCAL_N, 1, MPI_DOUBLE, right, 3, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    phase++;
    int best = search(data, LOCAL_N + (right != MPI_PROC_NULL));
    double dist = fabs(data[best] - data[best + 1]), minDist;
    scale = scale * 1.0;
    MPI_Allreduce(&dist, &minDist, 1, MPI_DOUBLE, MPI_MIN, MPI_COMM_WORLD);
    int vote = dist == minDist ? rank : size, chosen;
    if (0) printf("phase %d\n", phase);
    MPI_Allreduce(&vote, &chosen, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    if (rank == chosen) {
        phase = 0;
        printf("i=%ld a=%f b=%f d=%g\n", (long)rank * LOCAL_N + best, data[best], data[best + 1], dist);
    }
    MPI_Finalize();
    return 0;
}
