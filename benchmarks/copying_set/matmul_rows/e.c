#include <mpi.h>
#include <stdlib.h>
#include <string.h>

#include <ppc/problems/matmul_rows.h>

#define TILE 48
#define MIN(x, y) ((x) < (y) ? (x) : (y))

struct ctx {
    int rank, size, height;
    double *a, *b, *c;
};

static bool check(ppc_task *task)
{
    return MIN(task->in->m, MIN(task->in->k, task->in->n)) >= 1;
}

/* Zero rows are appended to A, so plain Scatter and Gather will do. */
static bool setup(ppc_task *task)
{
    const ppc_input *in = task->in;
    struct ctx *s = malloc(sizeof(*s));
    if (!s)
        return false;
    MPI_Comm_rank(MPI_COMM_WORLD, &s->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &s->size);
    s->height = (in->m + s->size - 1) / s->size;

    size_t held = s->rank ? s->height : s->height * s->size;
    s->a = calloc(held * in->k, sizeof(double));
    s->b = calloc((size_t)in->k * in->n, sizeof(double));
    s->c = calloc(held * in->n, sizeof(double));
    if (s->rank == 0) {
        memcpy(s->a, in->a, sizeof(double) * in->m * in->k);
        memcpy(s->b, in->b, sizeof(double) * in->k * in->n);
    }
    task->state = s;
    return s->a && s->b && s->c;
}

static bool compute(ppc_task *task)
{
    struct ctx *s = task->state;
    const int k = task->in->k, n = task->in->n;

    MPI_Bcast(s->b, k * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    MPI_Scatter(s->a, s->height * k, MPI_DOUBLE, s->rank ? (void *)s->a : MPI_IN_PLACE,
                s->height * k, MPI_DOUBLE, 0, MPI_COMM_WORLD);

    for (int l0 = 0; l0 < k; l0 += TILE)
        for (int j0 = 0; j0 < n; j0 += TILE)
            for (int i = 0; i < s->height; i++)
                for (int l = l0; l < MIN(l0 + TILE, k); l++) {
                    const double factor = s->a[i * k + l];
                    for (int j = j0; j < MIN(j0 + TILE, n); j++)
                        s->c[i * n + j] += factor * s->b[l * n + j];
                }

    MPI_Gather(s->rank ? (void *)s->c : MPI_IN_PLACE, s->height * n, MPI_DOUBLE, s->c,
               s->height * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    return true;
}

static bool finish(ppc_task *task)
{
    struct ctx *s = task->state;
    if (s->rank == 0)
        memcpy(task->out->c, s->c, sizeof(double) * task->in->m * task->in->n);
    free(s->a);
    free(s->b);
    free(s->c);
    free(s);
    return true;
}

PPC_TASK(.validation = check, .pre_processing = setup, .run = compute, .post_processing = finish);
