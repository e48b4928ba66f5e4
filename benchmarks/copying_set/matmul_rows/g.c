// One-sided version: a rank fetches what it needs from the root and puts its rows back.
#include <mpi.h>
#include <stdlib.h>
#include <ppc/problems/matmul_rows.h>

#define D ((MPI_Aint)sizeof(double))

static MPI_Win expose(const double *base, MPI_Aint cells, int me) {
    MPI_Win w;
    MPI_Win_create(me ? NULL : (void *)base, me ? 0 : cells * D, D, MPI_INFO_NULL, MPI_COMM_WORLD, &w);
    MPI_Win_fence(0, w);
    return w;
}

static void conceal(MPI_Win w) {
    MPI_Win_fence(0, w);
    MPI_Win_free(&w);
}

static double *fetch(const double *base, int cells, int from, int amount, int me) {
    double *copy = malloc(amount * D + D);
    MPI_Win w = expose(base, cells, me);
    if (amount) MPI_Get(copy, amount, MPI_DOUBLE, 0, from, amount, MPI_DOUBLE, w);
    conceal(w);
    return copy;
}

static void axpy(double alpha, const double *x, double *y, const double *y_end) {
    while (y != y_end) *y++ += alpha * *x++;
}

static bool positive(ppc_task *t) {
    const int dims[] = {t->in->m, t->in->k, t->in->n};
    for (int d = 0; d < 3; d++)
        if (dims[d] <= 0) return false;
    return true;
}

static bool multiply(ppc_task *t) {
    const ppc_input p = *t->in;
    int me, np;
    MPI_Comm_rank(MPI_COMM_WORLD, &me);
    MPI_Comm_size(MPI_COMM_WORLD, &np);
    const div_t split = div(p.m, np);
    const int top = me * split.quot + (me < split.rem ? me : split.rem);
    const int h = split.quot + (me < split.rem);

    double *lhs = fetch(p.a, p.m * p.k, top * p.k, h * p.k, me);
    double *rhs = fetch(p.b, p.k * p.n, 0, p.k * p.n, me);
    double *res = calloc(h * p.n + 1, D);
    const double *coef = lhs;
    for (double *line = res; line < res + h * p.n; line += p.n)
        for (int s = 0; s < p.k; s++) axpy(*coef++, rhs + s * p.n, line, line + p.n);

    MPI_Win w = expose(t->out->c, p.m * p.n, me);
    if (h) MPI_Put(res, h * p.n, MPI_DOUBLE, 0, top * p.n, h * p.n, MPI_DOUBLE, w);
    conceal(w);
    free(res);
    free(rhs);
    free(lhs);
    return true;
}

PPC_TASK(.validation = positive, .run = multiply);
