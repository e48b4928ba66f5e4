#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <ppc/problems/matmul_rows.h>

typedef struct {
    int rank, size, rows;
    double *A, *B, *C;
} State;

static bool validation(ppc_task *task) {
    long long volume = 1LL * task->in->m * task->in->k * task->in->n;
    return volume > 0 && task->in->m > 0 && task->in->k > 0;
}

static bool pre_processing(ppc_task *task) {
    const ppc_input *in = task->in;
    State *st = malloc(sizeof(*st));
    if (!st) return false;
    MPI_Comm_rank(MPI_COMM_WORLD, &st->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &st->size);
    st->rows = (in->m + st->size - 1) / st->size;

    size_t total = st->rank ? st->rows : st->rows * st->size;
    st->A = calloc(total * in->k, sizeof(double));
    st->B = calloc((size_t)in->k * in->n, sizeof(double));
    st->C = calloc(total * in->n, sizeof(double));
    if (st->rank == 0) {
        memcpy(st->A, in->a, sizeof(double) * in->m * in->k);
        memcpy(st->B, in->b, sizeof(double) * in->k * in->n);
    }
    task->state = st;
    return true;
}

// a column of B is copied out once and used for all my rows
static void apply_column(State *st, int j, int k, int n) {
    double col[k];
    for (int t = k; t--;) col[t] = st->B[j + n * t];
    const double *p = st->A;
    double *dst = st->C + j;
    for (int left = st->rows; left > 0; left--, dst += n) {
        long double acc = 0;
        for (const double *q = col; q != col + k;) acc += *p++ * *q++;
        *dst = (double)acc;
    }
}

static bool run(ppc_task *task) {
    State *st = task->state;
    const int k = task->in->k, n = task->in->n;
    MPI_Request pending;
    MPI_Ibcast(st->B, k * n, MPI_DOUBLE, 0, MPI_COMM_WORLD, &pending);
    MPI_Scatter(st->A, st->rows * k, MPI_DOUBLE, st->rank ? (void *)st->A : MPI_IN_PLACE,
                st->rows * k, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Wait(&pending, MPI_STATUS_IGNORE);
    for (int j = 0; j < n; j++) apply_column(st, j, k, n);
    MPI_Gather(st->rank ? (void *)st->C : MPI_IN_PLACE, st->rows * n, MPI_DOUBLE, st->C,
               st->rows * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    return true;
}

static bool post_processing(ppc_task *task) {
    State *st = task->state;
    if (st->rank == 0) memcpy(task->out->c, st->C, sizeof(double) * task->in->m * task->in->n);
    free(st->A);
    free(st->B);
    free(st->C);
    free(st);
    return true;
}

PPC_TASK(.validation = validation, .pre_processing = pre_processing, .run = run,
         .post_processing = post_processing);
