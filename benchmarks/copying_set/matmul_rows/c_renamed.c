/* Matrix multiplication, horizontal stripes */
#include <stdlib.h>
#include <mpi.h>
#include <ppc/problems/matmul_rows.h>

/* datatype for one line of a matrix */
static MPI_Datatype make_line(int w)
{
    MPI_Datatype line;
    MPI_Type_contiguous(w, MPI_DOUBLE, &line);
    MPI_Type_commit(&line);
    return line;
}

static double scalar_product(const double *restrict u, const double *restrict v, int w)
{
    double s1 = 0.0, s2 = 0.0;
    int t = 0;
    for (; t + 1 < w; t += 2)
    {
        s1 += u[t] * v[t];
        s2 += u[t + 1] * v[t + 1];
    }
    if (t < w)
        s1 += u[t] * v[t];
    return s1 + s2;
}

static bool is_correct(ppc_task *job)
{
    const ppc_input *data = job->in;
    return data->m > 0 && data->n > 0 && data->k > 0;
}

static bool calculate(ppc_task *job)
{
    const ppc_input *data = job->in;
    int nproc, id;
    MPI_Comm_size(MPI_COMM_WORLD, &nproc);
    MPI_Comm_rank(MPI_COMM_WORLD, &id);
    int stripe[nproc], border[nproc + 1];
    for (int q = 0; q <= nproc; ++q)
        border[q] = (int)((int64_t)data->m * q / nproc);
    for (int q = 0; q < nproc; ++q)
        stripe[q] = border[q + 1] - border[q];

    MPI_Datatype in_line = make_line(data->k),
                 out_line = make_line(data->n);
    double (*columns)[data->k] = malloc(data->n * sizeof *columns);
    if (id == 0) /* turn the second matrix */
    {
        const double *ptr = data->b;
        for (int y = 0; y < data->k; ++y)
            for (int x = 0; x < data->n; ++x)
                columns[x][y] = *ptr++;
    }

    double (*left)[data->k] = malloc(stripe[id] * sizeof *left);
    double (*answer)[data->n] = malloc(stripe[id] * sizeof *answer);
    MPI_Scatterv(data->a, stripe, border, in_line,
                 left, stripe[id], in_line, 0, MPI_COMM_WORLD);
    MPI_Bcast(columns, data->n, in_line, 0, MPI_COMM_WORLD);

    for (int y = 0; y < stripe[id]; ++y)
        for (int x = 0; x < data->n; ++x)
            answer[y][x] = scalar_product(left[y], columns[x], data->k);

    MPI_Gatherv(answer, stripe[id], out_line,
                job->out->c, stripe, border, out_line, 0, MPI_COMM_WORLD);
    MPI_Type_free(&in_line); MPI_Type_free(&out_line);
    free(answer); free(left); free(columns);
    return true;
}

PPC_TASK(.validation = is_correct, .run = calculate);
