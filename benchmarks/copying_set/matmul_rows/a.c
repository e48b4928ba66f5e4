#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <ppc/problems/matmul_rows.h>

static bool validation(ppc_task *task) {
    return task->in->m > 0 && task->in->k > 0 && task->in->n > 0;
}

static bool run(ppc_task *task) {
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int m = task->in->m, k = task->in->k, n = task->in->n;

    int *sendcounts = malloc(size * sizeof(int));
    int *senddispls = malloc(size * sizeof(int));
    int *recvcounts = malloc(size * sizeof(int));
    int *recvdispls = malloc(size * sizeof(int));
    int row = 0;
    for (int i = 0; i < size; i++) {
        int r = m / size;
        if (i < m % size) r++;
        sendcounts[i] = r * k;
        senddispls[i] = row * k;
        recvcounts[i] = r * n;
        recvdispls[i] = row * n;
        row += r;
    }
    int local_rows = sendcounts[rank] / k;

    double *B = malloc(k * n * sizeof(double));
    if (rank == 0) memcpy(B, task->in->b, k * n * sizeof(double));
    MPI_Bcast(B, k * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);

    double *local_A = malloc(sendcounts[rank] * sizeof(double));
    double *local_C = malloc(recvcounts[rank] * sizeof(double));
    MPI_Scatterv(task->in->a, sendcounts, senddispls, MPI_DOUBLE, local_A, sendcounts[rank],
                 MPI_DOUBLE, 0, MPI_COMM_WORLD);

    for (int i = 0; i < local_rows; i++) {
        for (int j = 0; j < n; j++) {
            double sum = 0.0;
            for (int l = 0; l < k; l++) {
                sum += local_A[i * k + l] * B[l * n + j];
            }
            local_C[i * n + j] = sum;
        }
    }

    MPI_Gatherv(local_C, recvcounts[rank], MPI_DOUBLE, task->out->c, recvcounts, recvdispls,
                MPI_DOUBLE, 0, MPI_COMM_WORLD);

    free(local_A);
    free(local_C);
    free(B);
    free(sendcounts);
    free(senddispls);
    free(recvcounts);
    free(recvdispls);
    return true;
}

PPC_TASK(.validation = validation, .run = run);
